// Everything that the page asks of the server.

const RECONNECT_MS = 1000;
const token = new URLSearchParams(location.search).get("token");

function address(path, query = {}) {
  const url = new URL(path, location.origin);
  url.search = new URLSearchParams(token ? { ...query, token } : query);
  return url;
}

async function post(url, body) {
  // Under the page's no-referrer policy some browsers send `Origin: null`, which is refused.
  // This policy names the origin and still keeps the token out of the referrer.
  const request = { method: "POST", body, referrerPolicy: "strict-origin" };
  const response = await fetch(url, request).catch(() => {
    throw new Error("wordtrace does not answer. Is it still running?");
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error.message);
  return answer;
}

export function upload(file) {
  const form = new FormData();
  form.append("image", file);
  return post(address("/boards"), form);
}

export const solveAgain = (solved, change) => post(address(`/boards/${solved.id}`, change));

export const pictureAddress = (solved) => address(`/boards/${solved.id}/picture`);

// Hear of the latest board, and of each that follows, for as long as the page is open.
export function follow(onBoard, onLink) {
  const url = address("/live");
  url.protocol = url.protocol.replace("http", "ws");
  const socket = new WebSocket(url);
  socket.onopen = () => onLink(true);
  socket.onmessage = (message) => onBoard(JSON.parse(message.data));
  socket.onclose = () => {
    onLink(false);
    setTimeout(follow, RECONNECT_MS, onBoard, onLink);
  };
}
