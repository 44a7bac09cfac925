// The game and language in the top bar, and the sheet of choices that they open.
import { links } from "./backend.js";
import { fitted, keep, keepsChoices, menu, takes } from "./choices.js";
import { openDialog, showError } from "./dialogs.js";
import { all, byId, html, offer } from "./dom.js";
import { hasFixes, undoFix } from "./fixes.js";
import { complain } from "./notices.js";
import { preferences } from "./preferences.js";
import { board, change, choices, onBoard } from "./session.js";
import { hinting } from "./stage.js";
import { refreshView } from "./views.js";

const MOST_ANSWERS = 12; // 48 tiles in words of four letters
const LONGEST_MINIMUM = 8;
const dialog = byId("settings");
const selects = all("#settings select");

const numbers = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, step) => [from + step, from + step]);

export function fillSettings() {
  const automatic = ["", "Automatic"];
  offer(byId("game"), [
    automatic,
    ...Object.entries(menu.games).map(([name, { title }]) => [name, title]),
  ]);
  offer(byId("lang"), [
    automatic,
    ...Object.entries(menu.languages).sort((a, b) => a[1].localeCompare(b[1])),
  ]);
  offer(byId("count"), [automatic, ...numbers(2, MOST_ANSWERS)]);
  offer(byId("swaps"), numbers(0, menu.most_swaps));
  offer(byId("min-length"), [automatic, ...numbers(2, LONGEST_MINIMUM)]);
  showChoices();
}

// The controls follow the player's last wish, and never an answer to an earlier one.
function showChoices() {
  if (!menu) return;
  const query = choices();
  const game = query.get("game") ?? board?.game ?? menu.game;
  const inUse = { game: board?.title, lang: board?.language_name, count: board?.count };
  for (const select of selects) {
    select.value = query.get(select.name) ?? (select.name === "swaps" ? menu.swaps : "");
    const found = !query.has(select.name) && inUse[select.name];
    if (select.name in inUse) select.options[0].text = found ? `Automatic: ${found}` : "Automatic";
  }
  byId("count").parentNode.hidden = !board || !takes(game, "count");
  byId("swaps").parentNode.hidden = !takes(game, "swaps");
  byId("common").checked = query.has("common")
    ? !["0", "no", "false"].includes(query.get("common"))
    : menu.common;
  byId("keep").checked = keepsChoices();
  byId("undo-fix").hidden = !hasFixes();
  byId("line-open").hidden = !board || board.typed !== null;
  const kept = [menu.games[query.get("game")]?.title, menu.languages[query.get("lang")]].filter(
    Boolean,
  );
  byId("game-name").textContent = board?.title ?? "wordtrace";
  byId("language-name").textContent = board ? inUse.lang : kept.join(", ") || "Settings";
}

// With no board yet, a choice can only be meant for the next.
function choose(name, value) {
  const edit = (query) => (value === "" ? query.delete(name) : query.set(name, value));
  const query = choices();
  edit(query);
  keep(new URLSearchParams(fitted(query, false)), keepsChoices() || (!board && name !== "common"));
  showError(dialog, null);
  const failed = (error) => (dialog.open ? showError(dialog, error) : complain(error));
  if (board) change(edit).catch(failed).then(showChoices);
  showChoices();
}

function setHints(on) {
  preferences.hints = byId("hints").checked = on;
  byId("hint").setAttribute("aria-pressed", on);
  refreshView("hints");
}

export const openSettings = () => openDialog(dialog);

for (const select of selects) select.onchange = () => choose(select.name, select.value);
byId("common").onchange = ({ target }) =>
  choose("common", target.checked === menu?.common ? "" : Number(target.checked));
byId("keep").onchange = ({ target }) => keep(choices(), target.checked);
byId("hints").onchange = ({ target }) => setHints(target.checked);
byId("hint").onclick = () => setHints(!hinting());
byId("undo-fix").onclick = () =>
  undoFix().then(
    () => dialog.close(),
    (error) => showError(dialog, error),
  );
byId("settings-open").onclick = openSettings;
byId("links").append(...links.map(({ title, href }) => html("a", { href }, title)));
byId("undo-fix").hidden = byId("line-open").hidden = true;
setHints(hinting());
onBoard(showChoices);
