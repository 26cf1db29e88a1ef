// The whole Python package, in Pyodide in a worker. It starts when it is first asked something.
import { h, primary, throwing } from "../board/dom.js";
import { notify } from "./notices.js";
import { ASSETS } from "./place.js";

const STALLED_MS = 30_000;
/** Unanswered requests. They are sent again after a retry, so a failure loses nothing. */
const waiting = new Map();
/** @type {Worker | null} */
let worker = null;
let failed = false;
let nextId = 0;
let watchdog = 0;
export const engineReady = new Promise((resolve) => addEventListener("casino-engine", resolve));

/** @param {string} problem */
function fail(problem) {
  worker?.terminate();
  worker = null;
  failed = true;
  clearTimeout(watchdog);
  notify("engine", `${problem} Nothing is lost.`, primary("Try again", start, { "data-action": "retry" }));
}

function watchForStall() {
  clearTimeout(watchdog);
  if (waiting.size) watchdog = setTimeout(() => fail("The card engine has stalled."), STALLED_MS);
}

/** @param {MessageEvent} event */
function hear({ data }) {
  if (data.failed)
    return fail(data.ready ? "The card engine has stopped." : "The card engine could not be downloaded.");
  if (data.ready) {
    document.documentElement.dataset.engine = "ready";
    dispatchEvent(new Event("casino-engine"));
    notify("engine");
  } else if (data.reply) {
    waiting.get(data.id)?.resolve(data.reply);
    waiting.delete(data.id);
  } else document.querySelector("[data-notice=engine] progress")?.setAttribute("value", data.loaded);
  watchForStall();
}

function start() {
  failed = false;
  notify("engine", "Loading the card engine…", h("progress", { "aria-label": "Loading the card engine" }));
  worker = new Worker(`${ASSETS}worker.js?bytes=${document.documentElement.dataset.engineBytes}`, {
    type: "module",
  });
  worker.onmessage = hear;
  worker.onerror = () => fail("The card engine could not be started.");
  for (const [id, { request }] of waiting) worker.postMessage({ id, request });
  watchForStall();
}

export const engineMegabytes = () => Number(document.documentElement.dataset.engineMb);

/** @type {Ask} */
export async function askEngine(request) {
  if (location.protocol === "file:") {
    return {
      error:
        "This page needs the card engine, which cannot run from a file on disk. Run “casino-tutor serve” and open the address it shows.",
    };
  }
  if (!engineMegabytes())
    return {
      error:
        "This copy of the book was built without the card engine. Build it again with a network connection.",
    };
  return new Promise((resolve) => {
    const id = nextId++;
    waiting.set(id, { request, resolve });
    if (worker) {
      worker.postMessage({ id, request });
      watchForStall();
    } else if (!failed) start();
  });
}

/** Ask the engine; an error reply is thrown. @param {string} op @param {Json} fields */
export const call = (op, fields) => throwing(askEngine)({ op, ...fields });
