// The play view: one path at a time, advancing by itself, on a tap or on a key.
import { drawBoard, trace } from "./board.js";
import { byId, isTaken } from "./dom.js";
import { routesOf } from "./routes.js";
import { preferences } from "./preferences.js";
import { headline, spelling, wordItem } from "./wording.js";

const RELATIVE_TIME = 0.5; // a word on a path just swiped takes about half as long as the first
const COMING = 3;

const view = byId("play");
const pace = byId("pace");
let solved;
let routes = [];
let place = 0;
let paused = false;
let timer;
let countdown;

function stopClock() {
  clearTimeout(timer);
  countdown?.cancel();
}

function startClock() {
  stopClock();
  byId("play-pause").textContent = paused ? "Resume" : "Pause";
  byId("pace-shown").textContent = `${pace.value} s`;
  if (paused || document.hidden || !view.open || place >= routes.length - 1) return;
  const duration = 1000 * pace.value * (1 + RELATIVE_TIME * routes[place].others.length);
  timer = setTimeout(() => go(place + 1), duration);
  countdown = byId("play-timer").animate({ transform: ["scaleX(1)", "scaleX(0)"] }, duration);
}

function go(to) {
  place = Math.max(0, Math.min(to, routes.length - 1));
  const { best, others = [] } = routes[place] ?? {};
  const coming = routes.slice(place + 1, place + 1 + COMING).map((next) => spelling(next.best));
  headline(byId("play-word"), byId("play-points"), best);
  byId("play-others").replaceChildren(
    ...others.map(({ word, branch }) => wordItem(word, { class: branch ? "branch" : "" })),
  );
  byId("play-coming").textContent = coming.length ? `Then ${coming.join(" · ")}` : "That is all";
  byId("play-place").textContent = best ? `${place + 1} / ${routes.length}` : "";
  trace(byId("play-board"), routes[place]);
  startClock();
}

function togglePause() {
  paused = !paused;
  startClock();
}

function setPace(seconds) {
  pace.value = seconds;
  preferences.pace = pace.value;
  startClock();
}

// Nobody touches the second screen during a round. Browsers allow this on localhost, not on a LAN.
async function stayAwake() {
  const lock = await navigator.wakeLock?.request().catch(() => null);
  view.addEventListener("close", () => lock?.release(), { once: true });
}

function open() {
  preferences.view = "play";
  routes = routesOf(solved.words);
  paused = false;
  drawBoard(byId("play-board"), solved);
  if (!view.open) {
    view.showModal();
    stayAwake();
  }
  go(0);
}

// Make a new board the one to play, and start at once if the player left this view chosen.
export function offerPlay(latest) {
  solved = latest;
  byId("play-open").hidden = false;
  if (view.open || preferences.view === "play") open();
}

const next = () => go(place + 1);
const back = () => go(place - 1);
const faster = () => setPace(Number(pace.value) - Number(pace.step));
const slower = () => setPace(Number(pace.value) + Number(pace.step));
const KEYS = {
  " ": next, Enter: next, ArrowRight: next, ArrowDown: next, PageDown: next,
  ArrowLeft: back, ArrowUp: back, PageUp: back, Home: () => go(0),
  p: togglePause, P: togglePause, "+": faster, "=": faster, "-": slower,
};

addEventListener("keydown", (event) => {
  if (isTaken(event) || !solved) return;
  const pressesButton = event.target.matches("button") && [" ", "Enter"].includes(event.key);
  const action = view.open ? KEYS[event.key] : { p: open, P: open }[event.key];
  if (!action || pressesButton || byId("correction").open) return;
  event.preventDefault();
  action();
});

document.addEventListener("visibilitychange", () => {
  startClock();
  if (view.open && !document.hidden) stayAwake();
});

// After a click, keys should drive the view again, not the control that was clicked.
view.onpointerup = () => setTimeout(() => byId("play-stage").focus());
view.onclose = () => {
  preferences.view = "list";
  stopClock();
};
byId("play-open").onclick = open;
byId("play-close").onclick = () => view.close();
byId("play-stage").onclick = byId("play-next").onclick = next;
byId("play-back").onclick = back;
byId("play-pause").onclick = togglePause;
pace.oninput = () => setPace(pace.value);
pace.value = preferences.pace ?? pace.value;
