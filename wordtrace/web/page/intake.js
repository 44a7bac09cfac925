// The ways of handing the page an image: pick, photograph, drop and paste.
import { byId } from "./dom.js";

export function acceptImages(onImage) {
  const take = (files) => files.length && onImage(files[0]);

  byId("pick").onclick = byId("welcome-pick").onclick = () => byId("file").click();
  byId("photograph").onclick = () => byId("camera").click();
  for (const input of [byId("file"), byId("camera")]) {
    input.onchange = () => {
      take(input.files);
      input.value = ""; // or picking the same file again would do nothing
    };
  }

  addEventListener("paste", (event) => take(event.clipboardData.files));

  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dragging");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dragging"));
  addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dragging");
    take(event.dataTransfer.files);
  });
}
