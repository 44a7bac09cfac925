// Joins the page's parts: a board comes from the server, and each part shows its share.
import { drawBoard, trace } from "./board.js";
import { offerCorrection } from "./correction.js";
import { byId, html } from "./dom.js";
import { acceptImages } from "./intake.js";
import { complain, say, showLink } from "./notice.js";
import { offerPlay } from "./play.js";
import { follow, pictureAddress, solveAgain, upload } from "./server.js";
import { counted, doubts } from "./wording.js";
import { showWords } from "./words.js";

const seen = new Set();

function showPicture(solved) {
  byId("source").textContent = byId("source").title = solved.source;
  byId("picture").src = byId("enlarge").href = byId("save").href = pictureAddress(solved);
  byId("enlarge").scrollTop = 0;
  byId("save").download = solved.picture;
}

function showGame(solved, change) {
  const game = byId("game");
  game.replaceChildren(...solved.games.map(({ name, title }) => html("option", { value: name }, title)));
  game.value = solved.game;
  game.onchange = () =>
    change({ game: game.value }).catch((error) => {
      game.value = solved.game;
      complain(error);
    });
  const unit = solved.game === "generic" ? "generic point" : "point";
  byId("summary").textContent = `${counted(solved.words.length, "word")}\n${counted(solved.total, unit)}`;
}

function showDoubts(solved) {
  for (const line of document.querySelectorAll(".doubt")) {
    line.textContent = doubts(solved);
    line.hidden = !line.textContent;
  }
}

// A board comes twice when this page asked for it, and again after a lost connection.
function show(solved) {
  if (seen.has(solved.id)) return;
  seen.add(solved.id);
  const change = (query) => solveAgain(solved, query).then(show);
  byId("welcome").hidden = true;
  byId("result").hidden = false;
  say("");
  scrollTo(0, 0);
  drawBoard(byId("board"), solved);
  showWords(solved.words);
  showGame(solved, change);
  showDoubts(solved);
  showPicture(solved);
  offerCorrection(solved, change);
  offerPlay(solved);
}

drawBoard(byId("sample"), { board: ["TRO", "WAD", "ECS"].map((row) => [...row]) });
trace(byId("sample"), { path: [[0, 0], [0, 1], [1, 1], [2, 1], [2, 0]] });

acceptImages((file) => {
  say("Reading the board…");
  upload(file).then(show, complain);
});
follow(show, showLink);
