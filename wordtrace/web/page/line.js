// Adding a row or a column that the reading missed.
import { onSubmit, openDialog } from "./dialogs.js";
import { byId } from "./dom.js";
import { addFixes, lettersOf } from "./fixes.js";
import { board, onBoard } from "./session.js";
import { counted } from "./wording.js";

const dialog = byId("line");

// A fix in line 0, or one past the last, adds that line. Line 0 is line 1 from then on.
function fixesFor(side, tiles) {
  const [rows, columns] = [board.board.length, board.board[0].length];
  const isRow = side === "above" || side === "below";
  const needed = isRow ? columns : rows;
  if (tiles.length !== needed) {
    throw new Error(
      `this ${isRow ? "row" : "column"} needs ${counted(needed, "tile")}, not ${tiles.length}`,
    );
  }
  return tiles.map((tile, index) => {
    const line = { below: rows + 1, right: columns + 1 }[side] ?? Math.min(index, 1);
    return isRow ? [line, index + 1, tile] : [index + 1, line, tile];
  });
}

onSubmit(dialog, async () => {
  const tiles =
    byId("line-tiles")
      .value.normalize("NFKC")
      .match(/\[[^\]]*\]|[^\s,]/gu) ?? [];
  await addFixes(fixesFor(byId("side").value, tiles.map(lettersOf)), "The tiles are added.");
});

byId("line-open").onclick = byId("correction-line").onclick = () => {
  byId("line-tiles").value = "";
  openDialog(dialog);
};

onBoard((isNew) => isNew && dialog.close());
