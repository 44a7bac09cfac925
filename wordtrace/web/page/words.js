// The list of words, and the chosen one traced on the board.
import { trace } from "./board.js";
import { byId, isTaken } from "./dom.js";
import { headline, wordItem } from "./wording.js";

const list = byId("words");
let words = [];
let chosen = 0;

function choose(index) {
  list.children[chosen]?.setAttribute("aria-selected", false);
  chosen = Math.max(0, Math.min(index, words.length - 1));
  list.children[chosen]?.setAttribute("aria-selected", true);
  list.setAttribute("aria-activedescendant", `word-${chosen}`);
  headline(byId("word"), byId("points"), words[chosen]);
  trace(byId("board"), words[chosen]);
}

export function showWords(found) {
  words = found;
  const items = document.createDocumentFragment();
  words.forEach((word, index) => {
    items.append(wordItem(word, { id: `word-${index}`, role: "option", "data-index": index }));
  });
  list.replaceChildren(items);
  list.scrollTop = 0;
  choose(0);
}

list.onclick = (event) => {
  const item = event.target.closest("li");
  if (item) choose(Number(item.dataset.index));
};

// Arrows step through the ranking from anywhere on the page, however many columns it fills.
addEventListener("keydown", (event) => {
  if (event.defaultPrevented || isTaken(event) || document.querySelector("dialog[open]")) return;
  const move = {
    ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1, Home: -Infinity, End: Infinity,
  }[event.key];
  if (!move || !words.length) return;
  event.preventDefault();
  choose(chosen + move);
  list.children[chosen].scrollIntoView({ block: "nearest" });
});
