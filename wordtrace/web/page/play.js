// The play view: the solver's plan, a move at a time, advancing by itself, on a tap or on a key.
import { letSleep, stayAwake } from "./awake.js";
import { showSideWords, whatFollows } from "./beside.js";
import { changePace, countDown, stopClock } from "./clock.js";
import { coverChips, movesOf } from "./cover.js";
import { byId } from "./dom.js";
import { veiledAs } from "./notices.js";
import { thisTab } from "./preferences.js";
import { board } from "./session.js";
import { hinting, showMove } from "./stage.js";
import { addView, view } from "./views.js";

let moves = [];
let place = 0;
let revealed = false;
let paused = false;
let plannedFor; // the choices that `moves` answer

const isHidden = () => hinting() && !revealed;

function runClock() {
  stopClock();
  const timed = board.goal.timed && !hinting();
  byId("pause").hidden = !timed;
  byId("pause-text").textContent = paused ? "Resume" : "Pause";
  const watched =
    view === "play" && !document.hidden && !veiledAs && !document.querySelector("dialog[open]");
  if (timed && watched && !paused && place < moves.length - 1) countDown(moves[place].beats, next);
}

function showBeside(move) {
  const { covers } = board.goal;
  byId("play").classList.toggle("cover", covers);
  if (covers) byId("others").replaceChildren(...coverChips(moves, place, isHidden(), go));
  else showSideWords(move && !isHidden() ? move.words.slice(1) : []);
  byId("coming-words").textContent = hinting() || covers ? "" : whatFollows(moves, place);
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
  showBeside(moves[place]);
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
  if (board.choices !== plannedFor) return 0;
  const played = moves.slice(0, place).flatMap(({ words }) => words.map(({ word }) => word));
  return board.moves.findIndex(({ words }) => !played.includes(words[0].word));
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
