// The whole Python package, in Pyodide in a worker. It starts when it is first asked something.
import type { Envelope } from "../contract";
import { type Answer, askThrough, type Transport } from "./ask";
import { h, primary } from "./dom";
import { NO_ENGINE } from "./errors";
import { notify } from "./notices";
import { ASSETS } from "./place";
import { _, sentences } from "./text";

export type Question = { id: number; request: Envelope };
export type News =
  | { kind: "progress"; loaded: number }
  | { kind: "ready" }
  | { kind: "answer"; id: number; answer: Answer }
  | { kind: "failed"; wasReady: boolean };

const STALLED_MS = 30_000;
/** Unanswered requests. They are sent again after a retry, so a failure loses nothing. */
const waiting = new Map<number, { request: Envelope; resolve: (answer: Answer) => void }>();
let worker: Worker | null = null;
let failed = false;
let nextId = 0;
let watchdog = 0;
export const engineReady = new Promise((resolve) => addEventListener("casino-engine", resolve));
export const isEngineReady = () => document.documentElement.dataset.engine === "ready";
export const engineMegabytes = () => Number(document.documentElement.dataset.engineMb);

function fail(problem: string) {
  worker?.terminate();
  worker = null;
  failed = true;
  clearTimeout(watchdog);
  notify(
    "engine",
    sentences(problem, _("Nothing is lost.")),
    primary(_("Try again"), start, { "data-action": "retry" }),
  );
}

function watchForStall() {
  clearTimeout(watchdog);
  if (waiting.size) watchdog = setTimeout(() => fail(_("The card engine has stalled.")), STALLED_MS);
}

function hear({ data: news }: MessageEvent<News>) {
  if (news.kind === "failed")
    return fail(
      news.wasReady ? _("The card engine has stopped.") : _("The card engine could not be downloaded."),
    );
  if (news.kind === "ready") {
    document.documentElement.dataset.engine = "ready";
    dispatchEvent(new Event("casino-engine"));
    notify("engine");
  } else if (news.kind === "answer") {
    waiting.get(news.id)?.resolve(news.answer);
    waiting.delete(news.id);
  } else document.querySelector("[data-notice=engine] progress")?.setAttribute("value", String(news.loaded));
  watchForStall();
}

const post = (question: Question) => worker?.postMessage(question);

function start() {
  failed = false;
  const loading = _("Loading the card engine…");
  notify("engine", loading, h("progress", { "aria-label": loading }));
  worker = new Worker(`${ASSETS}worker.js?bytes=${document.documentElement.dataset.engineBytes}`, {
    type: "module",
  });
  worker.onmessage = hear;
  worker.onerror = () => fail(_("The card engine could not be started."));
  for (const [id, { request }] of waiting) post({ id, request });
  watchForStall();
}

export function whyNoEngine() {
  if (location.protocol === "file:")
    return _(
      "This page needs the card engine, which cannot run from a file on disk. Run “casino-tutor serve” and open the address it shows.",
    );
  if (!engineMegabytes())
    return _(
      "This copy of the book was built without the card engine. Build it again with a network connection.",
    );
}

/** For a page that is sure to need the engine soon. */
export function warmUp() {
  if (!worker && !failed && !whyNoEngine()) start();
}

export const engineTransport: Transport = async (request) => {
  const error = whyNoEngine();
  if (error) return { error, reason: NO_ENGINE };
  warmUp();
  return new Promise((resolve) => {
    const id = nextId++;
    waiting.set(id, { request, resolve });
    post({ id, request });
    if (worker) watchForStall();
  });
};

export const askEngine = askThrough(engineTransport);
