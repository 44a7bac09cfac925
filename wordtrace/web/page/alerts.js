// What is in doubt about the board, and the solver's notes. A tap leads to the remedy, or
// puts a note away.
import { keepsChoices } from "./choices.js";
import { correctTile } from "./correction.js";
import { byId, html } from "./dom.js";
import { board, onBoard } from "./session.js";
import { openSettings } from "./settings.js";
import { counted } from "./wording.js";

const ABOUT_SETTINGS = ["language", "word-list"];
const UNWRITTEN = "The picture’s file could not be written. The terminal says why.";

function line(kind, text, onclick) {
  return Object.assign(html(onclick ? "button" : "p", { class: kind }, text), { onclick });
}

onBoard(() => {
  const overruled = keepsChoices() && board.looks_like;
  const { unsure, warnings, notes, unwritten } = board;
  const doubt = `Unsure of ${counted(unsure.length, "tile")} (?). Tap to correct.`;
  byId("alerts").replaceChildren(
    ...(unsure.length ? [line("doubt", doubt, () => correctTile(unsure[0]))] : []),
    ...warnings.map(({ kind, message }) =>
      line("doubt", message, ABOUT_SETTINGS.includes(kind) ? openSettings : null),
    ),
    ...(overruled
      ? [line("doubt", `This looks like ${overruled}, but you keep ${board.title}.`, openSettings)]
      : []),
    ...(unwritten ? [line("doubt", UNWRITTEN)] : []),
    ...notes.map((note) => line("note", note, ({ target }) => target.remove())),
  );
});
