// The play view: the solver's plan, a move at a time, advancing by itself, on a tap or on a key.
import { letSleep, stayAwake } from "./awake.js";
import { changePace, countDown, stopClock } from "./clock.js";
import { coverChips, movesOf } from "./cover.js";
import { byId, html } from "./dom.js";
import { veiledAs } from "./notices.js";
import { thisTab } from "./preferences.js";
import { canReject, rejectWord } from "./rejecting.js";
import { board } from "./session.js";
import { hinting, showMove } from "./stage.js";
import { addView, view } from "./views.js";
import { capitals } from "./wording.js";

const COMING = 3;

let moves = [];
let place = 0;
let revealed = false;
let paused = false;
let plannedFor; // the choices that `moves` answer

const isHidden = () => hinting() && !revealed;
const bestOf = (move) => move.words[0].word;

function runClock() {
  stopClock();
  const timed = board.goal.timed && !hinting();
  byId("pause").hidden = !timed;
  byId("pause-text").textContent = paused ? "Resume" : "Pause";
  const watched =
    view === "play" && !document.hidden && !veiledAs && !document.querySelector("dialog[open]");
  if (timed && watched && !paused && place < moves.length - 1) countDown(moves[place].beats, next);
}

function sideWord({ word, score }) {
  const parts = [html("b", {}, capitals(word)), html("span", {}, board.goal.scored ? score : "")];
  if (!canReject()) return html("li", {}, ...parts);
  const cross = html("button", { "aria-label": `Reject ${capitals(word)}` }, "×");
  cross.onclick = () => rejectWord(word);
  return html("li", {}, ...parts, cross);
}

function showAround(move) {
  const { covers } = board.goal;
  const sideWords = () => (move && !isHidden() ? move.words.slice(1).map(sideWord) : []);
  byId("others").replaceChildren(
    ...(covers ? coverChips(moves, place, isHidden(), go) : sideWords()),
  );
  byId("others").style.setProperty(
    "--letters",
    Math.max(1, ...(move?.words.slice(1) ?? []).map(({ word }) => word.length)),
  );
  const coming = moves
    .slice(place + 1, place + 1 + COMING)
    .map(bestOf)
    .map(capitals);
  const ahead = coming.length ? `Then ${coming.join(" · ")}` : "That is all";
  byId("coming-words").textContent = hinting() || covers || !move ? "" : ahead;
  byId("place").textContent = move ? `${place + 1} / ${moves.length}` : "";
  byId("next-text").textContent = isHidden() ? "Reveal" : "Next";
}

function go(to, reveal = false) {
  moves = movesOf(board);
  [place, revealed] = [Math.max(0, Math.min(to, moves.length - 1)), reveal];
  thisTab.place = `${board.id} ${place}`;
  const others = hinting() ? moves.slice(0, place) : moves.filter((move) => move !== moves[place]);
  showMove(moves[place], {
    hidden: isHidden(),
    beneath: board.goal.covers ? others : [],
    zoom: !board.goal.covers,
  });
  showAround(moves[place]);
  runClock();
}

function next() {
  if (isHidden()) go(place, true);
  else if (place < moves.length - 1) go(place + 1);
}

const back = () => go(place - 1, place > 0);

function togglePause() {
  paused = !paused;
  runClock();
}

// A rejected word changes the plan. Play goes on from its first move that has not been shown.
function placeInNewPlan() {
  const played = new Set(
    moves.slice(0, place).flatMap((move) => move.words.map(({ word }) => word)),
  );
  return board.choices === plannedFor
    ? board.moves.findIndex((move) => !played.has(bestOf(move)))
    : 0;
}

function show(why) {
  const [id, reached] = (thisTab.place ?? "").split(" ");
  const reloaded = why === "new" && id === board.id;
  if (why === "new" || why === "opened") paused = reloaded;
  const from = { revised: placeInNewPlan(), hints: place }[why] ?? (reloaded ? Number(reached) : 0);
  plannedFor = board.choices;
  go(from);
  stayAwake();
}

function hide() {
  stopClock();
  letSleep();
}

const pace = (steps) => () => changePace(steps);
const keys = {
  " ": next,
  Enter: next,
  ArrowRight: next,
  ArrowDown: next,
  PageDown: next,
  ArrowLeft: back,
  ArrowUp: back,
  PageUp: back,
  Home: () => go(0),
  p: togglePause,
  "+": pace(-1),
  "=": pace(-1),
  "-": pace(1),
};
addView("play", { show, hide, keys });

// The clock waits while the board is out of sight.
const resume = () => view === "play" && runClock();
document.addEventListener("visibilitychange", resume);
for (const name of ["veil", "dialog", "pace"]) addEventListener(name, resume);

byId("stage").addEventListener("click", () => view === "play" && next());
byId("next").onclick = next;
byId("back").onclick = back;
byId("pause").onclick = togglePause;
