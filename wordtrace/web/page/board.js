// Draws a board, and one path on it, into an <svg>. Styles are in board.css.
import { svg } from "./dom.js";

const PITCH = 100;
const TILE = 94;
const STOP = 29; // the radius of the disc under each letter of a path
const LETTER = 44;
const HOLE = ".";

const centre = ([row, column]) => [(column + 0.5) * PITCH, (row + 0.5) * PITCH];

function cellsOf({ board, values, bonus = {}, unsure = [] }) {
  const doubted = new Set(unsure.map(String));
  return board.flatMap((tiles, row) =>
    tiles.map((tile, column) => {
      const key = `${row},${column}`;
      const [x, y] = centre([row, column]);
      const value = values?.[row][column];
      return { key, row, column, x, y, tile, value, bonus: bonus[key], unsure: doubted.has(key) };
    }),
  );
}

function face({ key, row, column, x, y, tile, bonus, unsure }) {
  const name = [tile === HOLE ? "hole" : tile, bonus, unsure && "unsure"].filter(Boolean).join(", ");
  return svg("rect", {
    class: `tile${tile === HOLE ? " hole" : ""}${unsure ? " unsure" : ""}`,
    x: x - TILE / 2, y: y - TILE / 2, width: TILE, height: TILE, rx: 14,
    role: "button", "aria-label": `Row ${row + 1}, column ${column + 1}: ${name}`, "data-cell": key,
  });
}

function letters({ key, x, y, tile }) {
  const size = tile.length === 1 ? LETTER : (1.45 * LETTER) / tile.length;
  return svg("text", { x, y, "font-size": size, "data-letters": key }, tile === HOLE ? "" : tile);
}

const worth = ({ x, y, value }) => svg("text", { class: "value", x: x + 33, y: y - 35 }, value || "");

function marks({ x, y, bonus, unsure }) {
  const badge = { class: `badge ${bonus}`, x: x - 47, y: y - 47, width: 28, height: 17, rx: 7 };
  const query = { class: "query", cx: x + 37, cy: y + 37, r: 9 };
  return [
    ...(bonus ? [svg("rect", badge), svg("text", { x: x - 33, y: y - 38.5 }, bonus)] : []),
    ...(unsure ? [svg("circle", query), svg("text", { x: x + 37, y: y + 37 }, "?")] : []),
  ];
}

export function drawBoard(canvas, solved) {
  const cells = cellsOf(solved);
  const [rows, columns] = [solved.board.length, solved.board[0].length];
  canvas.setAttribute("viewBox", `0 0 ${columns * PITCH} ${rows * PITCH}`);
  canvas.replaceChildren(
    svg("g", {}, ...cells.map(face)),
    svg("g", { "aria-hidden": true }, ...cells.map(worth)),
    svg("g", { class: "trace" }),
    svg("g", { "aria-hidden": true }, ...cells.map(letters)),
    svg("g", { class: "marks", "aria-hidden": true }, ...cells.flatMap(marks)),
  );
}

function line(kind, from, to) {
  const [[x1, y1], [x2, y2]] = [centre(from), centre(to)];
  return svg("line", { class: kind, x1, y1, x2, y2 });
}

function disc(kind, cell, r) {
  const [cx, cy] = centre(cell);
  return svg("circle", { class: kind, cx, cy, r });
}

// A step's casing lifts it over an earlier step that it crosses. A diagonal has an arrow on
// either side of its middle, which is where such a crossing falls.
function step(from, to) {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const turn = `translate(${centre(from)}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
  const arrows = (down && across ? [47, 96] : [51]).map((along) =>
    svg("path", { class: "arrow", d: `M${along - 7} -6.5l16 6.5l-16 6.5l3.5 -6.5z`, transform: turn }),
  );
  return [line("casing", from, to), line("line", from, to), ...arrows];
}

// Show `path`. `endings` are the cells on it where shorter words end, and `branches` are
// [from, to] steps by which other words leave it.
export function trace(canvas, { path = [], endings = [], branches = [] } = {}) {
  canvas.querySelector(".trace").replaceChildren(
    ...branches.map(([from, to]) => line("branch", from, to)),
    ...path.slice(1).flatMap((cell, index) => step(path[index], cell)),
    ...branches.map(([, to]) => disc("twig", to, STOP)),
    ...endings.map((cell) => disc("ending", cell, STOP + 6)),
    ...path.map((cell, index) => (index ? disc("stop", cell, STOP) : disc("stop start", cell, STOP + 7))),
  );
  const keys = path.map(String);
  for (const text of canvas.querySelectorAll("[data-letters]")) {
    const place = keys.indexOf(text.dataset.letters);
    text.classList.toggle("on-start", place === 0);
    text.classList.toggle("on-path", place > 0);
  }
}
