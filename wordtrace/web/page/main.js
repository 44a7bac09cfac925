// Joins the page to its back end. Each part of the page follows the board in session.js.
import "./picture.js";
import "./play.js";
import "./words.js";
import "./review.js";
import "./alerts.js";
import "./line.js";
import * as backend from "./backend.js";
import { setMenu } from "./choices.js";
import { byId } from "./dom.js";
import { takeImage } from "./intake.js";
import { complain, say, veilFailure, veiledAs } from "./notices.js";
import { onBoard, receive, showOlder } from "./session.js";
import { fillSettings } from "./settings.js";
import { checkKept, showStatus } from "./status.js";
import { showBoardInView } from "./views.js";

onBoard(showBoardInView); // last, when the other parts have painted the board and cleared up
byId("welcome-text").textContent = backend.welcome;

backend.connect({
  onStatus: showStatus,
  onMenu(menu) {
    setMenu(menu);
    fillSettings();
  },
  onImage: takeImage,
  onNotice: (text) => say(text),
  onBoard: (board) => receive(board).catch(complain),
  onKept: checkKept,
  onOlder: (id) =>
    say("An older screenshot arrived.", {
      title: "Show it",
      run: () => showOlder(id).catch(complain),
    }),
  onFailure(text) {
    if (veiledAs !== "busy" && veiledAs !== "failed") veilFailure(text); // our own upload says more
  },
});
