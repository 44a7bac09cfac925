// After the round: the words that were played, what each earned, and the best that were missed.
import { all, byId, html } from "./dom.js";
import { complain } from "./notices.js";
import { board, change, choices } from "./session.js";
import { showOnStage } from "./stage.js";
import { stopTracing, traceWord } from "./tracing.js";
import { addView } from "./views.js";
import { capitals, counted } from "./wording.js";

const played = byId("played");
let typedFor; // the board that the field's words were typed for

function entry({ word, score, path, verdict }) {
  const name = html("b", {}, capitals(word));
  if (!path) return html("li", { class: "void" }, name, " ", html("span", {}, verdict));
  const button = html("button", {}, name, " ", html("span", {}, board.goal.scored ? score : "✓"));
  button.onclick = () => {
    for (const other of all("#review button")) other.setAttribute("aria-pressed", other === button);
    traceWord(word);
  };
  return html("li", {}, button);
}

const section = (title, words) =>
  words.length ? [html("h3", {}, title), html("ul", { class: "list" }, ...words.map(entry))] : [];

function show() {
  const { review } = board;
  if (typedFor !== board.id) played.value = choices().get("played") ?? "";
  typedFor = board.id;
  if (!review) {
    byId("review").replaceChildren(
      html(
        "p",
        { class: "aside" },
        "Put spaces, commas or new lines between them. You will see which count, and the best that you missed.",
      ),
    );
    return showOnStage("After the round", "Check the words that you played", []);
  }
  const counting = review.played.filter(({ path }) => path).length;
  const tally = `${counting} of ${counted(review.played.length, "word")} ${counting === 1 ? "counts" : "count"}`;
  showOnStage(
    board.goal.scored ? counted(review.total, "point") : counted(counting, "word"),
    tally,
    [],
  );
  byId("review").replaceChildren(
    ...section("You played", review.played),
    ...section("You missed", review.missed),
  );
}

addView("check", { show, hide: stopTracing });

byId("check-form").onsubmit = (event) => {
  event.preventDefault();
  const text = played.value.trim();
  change((query) => (text ? query.set("played", text) : query.delete("played"))).catch(complain);
};
