// Answers that cover the board together, as in Strands: which are certain, and their rivals.
import { html } from "./dom.js";
import { board, onBoard } from "./session.js";
import { hinting } from "./stage.js";
import { capitals } from "./wording.js";

let preferred = []; // the rivals that the player has put in place of the solver's answers

onBoard(() => {
  preferred = [];
});

const wordOf = (move) => move.words[0];
const listed = (words) => capitals(words.join(" + "));

// The plan, with each preferred rival standing where the first answer that it replaces stood.
export const movesOf = ({ moves }) =>
  moves.flatMap((move) => {
    const rival = preferred.find(({ instead_of }) => instead_of.includes(wordOf(move).word));
    if (!rival) return [move];
    return rival.instead_of[0] === wordOf(move).word ? rival.moves : [];
  });

function chip(kind, text, onclick) {
  return html("li", { class: kind }, Object.assign(html("button", {}, text), { onclick }));
}

function rivalChips(move, go) {
  const goTo = (word) =>
    go(
      movesOf(board).findIndex((each) => wordOf(each).word === word),
      true,
    );
  const current = preferred.find(({ moves }) => moves.includes(move));
  const clashes = (one, other) => one.instead_of.some((word) => other.instead_of.includes(word));
  if (current) {
    return [
      chip("rival", `or ${listed(current.instead_of)}`, () => {
        preferred = preferred.filter((rival) => rival !== current);
        goTo(current.instead_of[0]);
      }),
    ];
  }
  return board.rivals
    .filter(({ instead_of }) => instead_of.includes(wordOf(move).word))
    .map((rival) => {
      const words = rival.moves.map((each) => wordOf(each).word);
      return chip("rival", `or ${listed(words)}`, () => {
        preferred = [...preferred.filter((other) => !clashes(rival, other)), rival];
        goTo(words[0]);
      });
    });
}

// The rivals of the answer at `place`, then every answer that hints have not kept back.
export function coverChips(moves, place, hidden, go) {
  const known = hinting() ? moves.slice(0, hidden ? place : place + 1) : moves;
  const answers = known.map((move, index) => {
    const { word, certain } = wordOf(move);
    const kind = `answer${index === place ? " current" : ""}${certain ? "" : " uncertain"}`;
    return chip(kind, capitals(word) + (certain ? "" : "?"), () => go(index, true));
  });
  return [...(hidden || !moves.length ? [] : rivalChips(moves[place], go)), ...answers];
}
