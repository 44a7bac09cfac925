// The words that games have refused, as JSON: {"game/language": [word, ...]}. No update touches it.

const KEY = "wordtrace.rejected";
let unsaved = null; // where storage is blocked or full, they last as long as the page

export function rejectedWords() {
  try {
    return unsaved ?? localStorage.getItem(KEY) ?? "{}";
  } catch {
    return "{}";
  }
}

// Returns whether they were stored.
export function keepRejectedWords(words) {
  try {
    localStorage.setItem(KEY, words);
    unsaved = null;
  } catch {
    unsaved = words;
  }
  return unsaved === null;
}
