// Correcting a tile: choosing it by tap or by keyboard, and the form that follows.
import { byId } from "./dom.js";

const board = byId("board");
const dialog = byId("correction");
let solved;
let cell = [0, 0];

const tileAt = (place) => board.querySelector(`[data-cell="${place}"]`);
const cellOf = (tile) => tile.dataset.cell.split(",").map(Number);

// The board is one stop for the Tab key; arrows move within it.
function moveTo(place) {
  tileAt(cell)?.removeAttribute("tabindex");
  cell = place;
  tileAt(cell).setAttribute("tabindex", 0);
}

function ask(tile) {
  moveTo(cellOf(tile));
  const [row, column] = cell;
  byId("correction-title").textContent = `Row ${row + 1}, column ${column + 1}`;
  byId("correction-error").textContent = "";
  byId("tile").value = solved.board[row][column];
  byId("bonus").value = solved.bonus[cell] ?? "none";
  dialog.showModal();
  byId("tile").select();
}

board.onclick = (event) => event.target.dataset.cell && ask(event.target);

board.addEventListener("keydown", (event) => {
  const move = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  if (move) {
    const next = [cell[0] + move[0], cell[1] + move[1]];
    if (tileAt(next)) moveTo(next);
    tileAt(cell).focus();
  } else if (event.key === "Enter" || event.key === " ") ask(event.target);
  else return;
  event.preventDefault();
});

byId("correction-cancel").onclick = () => dialog.close();

// Let the tiles of a freshly drawn board be corrected. `change` solves it again.
export function offerCorrection(drawn, change) {
  const correcting = dialog.open;
  dialog.close(); // what was being typed was meant for the board before
  solved = drawn;
  moveTo(tileAt(cell) ? cell : [0, 0]);
  if (correcting) tileAt(cell).focus();

  dialog.onsubmit = (event) => {
    event.preventDefault();
    const letters = byId("tile").value.trim();
    const complete = letters === "." || letters.includes(":"); // a hole has no bonus
    const tile = complete ? letters : `${letters}:${byId("bonus").value}`;
    change({ fix: `${cell[0] + 1},${cell[1] + 1}=${tile}` }).catch((error) => {
      byId("correction-error").textContent = error.message;
    });
  };
}
