// The passing message at the foot of the screen, and whether the server can be heard.

const READING_TIME_MS = 7000;
let fading;

function writeAll(selector, text) {
  for (const node of document.querySelectorAll(selector)) node.textContent = text;
}

export function say(text) {
  clearTimeout(fading);
  writeAll(".notice", text);
}

export function complain(error) {
  say(error.message);
  fading = setTimeout(say, READING_TIME_MS, "");
}

export function showLink(live) {
  document.body.classList.toggle("offline", !live);
  writeAll(".link", live ? "Live" : "Offline");
}
