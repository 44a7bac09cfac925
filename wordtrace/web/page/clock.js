// The play view's countdown, at the pace that the player has set.
import { byId } from "./dom.js";
import { preferences } from "./preferences.js";

const pace = byId("pace");
let timer;
let bar;

export function stopClock() {
  clearTimeout(timer);
  bar?.cancel();
}

// Call `done` after this many times the pace, which is the time for a single word.
export function countDown(beats, done) {
  const duration = 1000 * pace.value * beats;
  timer = setTimeout(done, duration);
  bar = byId("timer").animate({ transform: ["scaleX(1)", "scaleX(0)"] }, duration);
}

function setPace(seconds) {
  pace.value = seconds;
  preferences.pace = pace.value;
  byId("pace-shown").textContent = `${pace.value} s`;
  dispatchEvent(new Event("pace"));
}

export const changePace = (steps) => setPace(Number(pace.value) + steps * pace.step);

pace.oninput = () => setPace(pace.value);
setPace(preferences.pace ?? pace.value);
