// Showing any one of the board's words on the stage. Python draws it when it is chosen.
import * as backend from "./backend.js";
import { complain } from "./notices.js";
import { about, board, onBoard } from "./session.js";
import { showMove, showOnStage } from "./stage.js";
import { capitals } from "./wording.js";

let turn = 0;

// Drop the answer that is on its way, because the stage is wanted for something else.
export function stopTracing() {
  turn += 1;
}

onBoard(stopTracing);

export async function traceWord(word, hidden = false) {
  const mine = (turn += 1);
  const planned = board.moves.find(({ words }) => words[0].word === word);
  if (!word || planned?.words.length === 1) return showMove(planned, { hidden });
  try {
    const move = await about((now) => backend.trace(now, word));
    if (mine === turn) showMove(move, { hidden });
  } catch (error) {
    if (mine !== turn) return;
    if (planned) return showMove(planned, { hidden });
    showOnStage(hidden ? "" : capitals(word), "Its path could not be fetched", []);
    complain(error);
  }
}
