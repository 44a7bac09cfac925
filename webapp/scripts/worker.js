// The Web Worker that runs Python. It is sent one job at a time (see solver.js).

import { pixelsOf } from "./pixels.js";
import { startPython } from "./python.js";
import { Refusal, serviceIn } from "./service.js";

let service;

const jobs = {
  async start() {
    service = serviceIn(await startPython((title) => postMessage({ fetching: title })));
    return service.ask("menu");
  },

  async solveImage(file, size, query) {
    const { rgb, width, shrink, backdrop } = await pixelsOf(file, size, service);
    const board = service.ask("solve_pixels", rgb, width, shrink, query, file.name || "image");
    return { board, shrink, backdrop };
  },

  reject(...values) {
    const board = service.ask("reject", ...values);
    postMessage({ rejected: JSON.stringify(service.ask("rejected_words")) });
    return board;
  },

  async mark(jpeg) {
    return new Blob([service.marked(await jpeg.arrayBuffer())], { type: jpeg.type });
  },

  ask: (...values) => service.ask(...values),
};

onmessage = async ({ data: { job, values, rejected } }) => {
  postMessage({ alive: true });
  try {
    service?.ask("use_rejected_words", rejected);
    postMessage({ done: true, value: await jobs[job](...values) });
  } catch (error) {
    const kind = error instanceof Refusal ? error.kind : "crash";
    postMessage({ done: true, kind, message: String(error?.message ?? error) });
  }
};
