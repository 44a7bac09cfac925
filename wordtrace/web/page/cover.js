// Answers that cover the board together, as in Strands: which are certain, and their rivals.
import { html } from "./dom.js";
import { board, onBoard } from "./session.js";
import { hinting } from "./stage.js";
import { capitals } from "./wording.js";

let preferred = []; // the rivals that the player has put in place of the solver's answers

onBoard(() => {
  preferred = [];
});

const spelling = (move) => move.words[0].word;
const overlap = (one, other) => one.instead_of.some((word) => other.instead_of.includes(word));

// The plan, with each preferred rival standing where the first answer that it replaces stood.
export const movesOf = ({ moves }) =>
  moves.flatMap((move) => {
    const rival = preferred.find(({ instead_of }) => instead_of.includes(spelling(move)));
    if (!rival) return [move];
    return rival.instead_of[0] === spelling(move) ? rival.moves : [];
  });

const chip = (kind, text, onclick) =>
  html("li", { class: kind }, Object.assign(html("button", {}, text), { onclick }));

// The other ways to cover this answer's tiles: their words, and the rivals to prefer for each.
// A rival would give away the answers that it replaces, so all of those must be `known`.
function alternatives(move, known) {
  const current = preferred.find(({ moves }) => moves.includes(move));
  const without = (rival) => preferred.filter((other) => !overlap(rival, other));
  if (current) return [{ words: current.instead_of, prefer: without(current) }];
  const isKnown = (word) => !hinting() || known.map(spelling).includes(word);
  return board.rivals
    .filter(({ instead_of }) => instead_of.includes(spelling(move)) && instead_of.every(isKnown))
    .map((rival) => ({ words: rival.moves.map(spelling), prefer: [...without(rival), rival] }));
}

// The rivals of the answer at `place`, then every answer that hints have not kept back.
export function coverChips(moves, place, hidden, go) {
  const known = hinting() ? moves.slice(0, hidden ? place : place + 1) : moves;
  const rivals = (known[place] ? alternatives(known[place], known) : []).map(({ words, prefer }) =>
    chip("rival", `or ${capitals(words.join(" + "))}`, () => {
      preferred = prefer;
      go(movesOf(board).map(spelling).indexOf(words[0]), true);
    }),
  );
  const answers = known.map(({ words: [{ word, certain }] }, index) => {
    const kind = `answer${index === place ? " current" : ""}${certain ? "" : " uncertain"}`;
    return chip(kind, capitals(word) + (certain ? "" : "?"), () => go(index, true));
  });
  return [...rivals, ...answers];
}
