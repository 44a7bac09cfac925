// How words, points and doubts are written.
import { html } from "./dom.js";

export const counted = (count, noun) => `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;

export const spelling = (word) => (word ? word.word.toUpperCase() : "No words");

// Fill a headline. Its styles shrink a long word to fit, by the number of letters.
export function headline(title, points, word) {
  title.textContent = spelling(word);
  title.style.setProperty("--letters", spelling(word).length);
  points.textContent = word ? counted(word.score, "pt") : "";
}

export const wordItem = (word, attributes) =>
  html("li", attributes, html("b", {}, spelling(word)), " ", html("span", {}, word.score));

export function doubts({ unsure, warnings }) {
  const tiles = unsure.length ? [`Unsure of ${counted(unsure.length, "tile")}, marked “?”.`] : [];
  return [...tiles, ...warnings.map((warning) => warning.message)].join(" ");
}
