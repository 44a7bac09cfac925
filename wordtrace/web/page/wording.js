// How words, points, ages and messages are written.

export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const capitals = (text) => text.toUpperCase();

// A word's first letter, and a dot for each of the others.
export const masked = (text) => capitals(text[0]) + "·".repeat(text.length - 1);

// Python's messages are written to follow "wordtrace:" in a terminal.
export const sentence = (text) =>
  text.replace(/^(?!wordtrace)\p{Ll}/u, capitals).replace(/(?<end>[^.?!…])$/, "$<end>.");

export function ago(seconds) {
  if (seconds < 60) return `${Math.floor(seconds)} s ago`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min ago`;
  if (seconds < 86400) return `${Math.floor(seconds / 3600)} h ago`;
  return `${counted(Math.floor(seconds / 86400), "day")} ago`;
}

// The line under a word: what it earns, what must be swapped for it, and how sure it is.
export function details({ word, score, swaps, spangram, certain }, scored) {
  const parts = [
    scored && counted(score, "point"),
    !scored && (spangram ? "Spangram" : counted(word.length, "letter")),
    swaps.length && `swap ${swaps.map(({ from, to }) => capitals(`${from}→${to}`)).join(" ")}`,
    certain !== null && (certain ? "certain" : "not certain"),
  ];
  return parts.filter(Boolean).join(" · ");
}
