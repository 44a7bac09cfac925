// What the play view shows beside a move: the words that go with it, and the moves to come.
import { byId, html } from "./dom.js";
import { canReject, rejectWord } from "./rejecting.js";
import { board } from "./session.js";
import { capitals } from "./wording.js";

const COMING = 3;

function sideWord({ word, score }) {
  const parts = [html("b", {}, capitals(word)), html("span", {}, board.goal.scored ? score : "")];
  if (!canReject()) return html("li", {}, ...parts);
  const cross = html("button", { "aria-label": `Reject ${capitals(word)}` }, "×");
  cross.onclick = () => rejectWord(word);
  return html("li", {}, ...parts, cross);
}

// The styles shrink them to fit two lines, by the letters of the longest.
export function showSideWords(words) {
  const longest = Math.max(1, ...words.map(({ word }) => word.length));
  byId("others").style.setProperty("--letters", longest);
  byId("others").replaceChildren(...words.map(sideWord));
}

// The best word of each of the next few moves.
export function whatFollows(moves, place) {
  const coming = moves.slice(place + 1, place + 1 + COMING);
  if (coming.length)
    return `Then ${capitals(coming.map(({ words }) => words[0].word).join(" · "))}`;
  const shown = moves.flatMap(({ words }) => words).length;
  return shown < board.words.length ? "The rest are in Words" : "That is all";
}
