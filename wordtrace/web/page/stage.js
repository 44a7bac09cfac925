// The board and the word above it, which every view but the picture shares.
import { byId } from "./dom.js";
import { paintBoard, paintLayers } from "./paint.js";
import { preferences } from "./preferences.js";
import { canReject, rejectWord } from "./rejecting.js";
import { board, onBoard } from "./session.js";
import { capitals, counted, details, masked } from "./wording.js";

const canvas = byId("board");

export const hinting = () => preferences.hints === "true";

function tileName(row, column) {
  const tile = board.board[row][column];
  const unsure = board.unsure.some((cell) => cell[0] === row && cell[1] === column);
  const parts = [tile === "." ? "hole" : tile, board.bonus[[row, column]], unsure && "unsure"];
  return `Row ${row + 1}, column ${column + 1}: ${parts.filter(Boolean).join(", ")}`;
}

onBoard(() => {
  document.body.style.setProperty("--rows", board.board.length);
  for (const { row, column, element } of paintBoard(canvas, board.drawing)) {
    element.setAttribute("role", "button");
    element.setAttribute("aria-label", tileName(row, column));
  }
});

// Put a title over the board, and these layers on it.
export function showOnStage(title, detail, layers, zoom = false) {
  byId("word").textContent = title;
  byId("word").style.setProperty("--letters", title.length);
  byId("detail").textContent = detail;
  byId("reject").disabled = true;
  paintLayers(canvas, layers, { zoom });
  document.body.dataset.board = `${board.id}/${board.version}`;
}

// Show a move, or only its hint. `beneath` are other moves that stay on the board.
export function showMove(move, { hidden = false, beneath = [], zoom = false } = {}) {
  if (!move) return showOnStage("No words", "Check the tiles, the game and the language", []);
  const [best] = move.words;
  const layers = [...beneath.map(({ layer }) => layer), hidden ? move.hint : move.layer];
  if (beneath.length && !hidden) layers.push(move.hint); // marks it out from the others
  const [row, column] = best.path[0];
  const [, , width, height] = layers.at(-1).focus;
  const zoomed = zoom && (width < board.drawing.width || height < board.drawing.height);
  const where = zoomed ? ` · row ${row + 1}, column ${column + 1}` : "";
  if (hidden) {
    const length = `${best.spangram ? "Spangram · " : ""}${counted(best.word.length, "letter")}`;
    return showOnStage(masked(best.word), length + where, layers, zoom);
  }
  showOnStage(capitals(best.word), details(best, board.goal.scored) + where, layers, zoom);
  byId("reject").disabled = !canReject();
  byId("reject").onclick = () => rejectWord(best.word);
}
