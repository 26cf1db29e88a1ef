// The whole Python package, in Pyodide in a worker. It starts when it is first asked something.
import type { Envelope } from "../contract";
import { h, primary } from "./dom";
import { NO_ENGINE } from "./errors";
import { notify } from "./notices";
import { ASSETS, ENGINE, loadData } from "./place";
import { isOutdated, loadNewestRelease } from "./release";
import { tooOld, whatTheBrowserLacks } from "./support";
import { _, sentences } from "./text";
import { type AnyReply, askThrough, keepRecording, type Line } from "./transport";

export type Posted = { id: number; request: Envelope };
type Failure = "download" | "start" | "answer";
export type News =
  | { kind: "progress"; loaded: number; finished: boolean }
  | { kind: "ready"; calls: "wasm-gc" | "javascript" }
  | { kind: "answer"; id: number; answer: AnyReply }
  | { kind: "failed"; part: Failure }
  | { kind: "too-old" };

const SILENT_MS = 30_000;
const SLOWEST_START_MS = 300_000;
/** Unanswered requests. They are sent again after a retry, so a failure loses nothing. */
const waiting = new Map<number, { request: Envelope; resolve: (answer: AnyReply) => void }>();
/** The bar tells a screen reader, which would otherwise read out every step. */
const percent = h("b", { "aria-hidden": "true" });
let worker: Worker | null = null;
let stage: "downloading" | "starting" | "ready" = "downloading";
let failed = false;
let lacking: string | undefined;
let nextId = 0;
let watchdog = 0;
export const engineReady = new Promise((resolve) => addEventListener("casino-engine", resolve));
export const engineMegabytes = () => Number(document.documentElement.dataset.engineMb);

function stop() {
  worker?.terminate();
  worker = null;
  clearTimeout(watchdog);
}

const offerRetry = (text: string, act: () => unknown = retry, label = _("Try again")) =>
  notify("engine", text, primary(label, act, "retry"));

function showLoading(text = _("Getting the cards ready…")) {
  notify("engine", text, h("progress", { "aria-label": text }), percent);
}

function retry() {
  stop();
  start();
}

function reload() {
  showLoading(_("Loading the new version…"));
  loadNewestRelease();
}

async function fail(problem: string) {
  stop();
  failed = true;
  offerRetry(sentences(problem, _("Nothing is lost.")));
  if ((await isOutdated()) && failed)
    offerRetry(
      _("The book has been updated. Reload this page to go on. Your saved work is kept."),
      reload,
      _("Reload"),
    );
}

/** No download or second try can help. */
function giveUp() {
  stop();
  lacking = tooOld(_("The game does not work in this browser, so it is probably too old."));
  notify("engine");
  for (const { resolve } of waiting.values()) resolve({ error: lacking, reason: NO_ENGINE });
  waiting.clear();
}

/** Silence never stops the engine: a slow tablet is silent too, for as long as it compiles or thinks. */
function watchForStall() {
  clearTimeout(watchdog);
  if (!waiting.size) return;
  const stalled = () => offerRetry(_("The game is slow, or has stalled. You can wait, or try again."));
  watchdog = setTimeout(() => {
    if (stage !== "starting") return stalled();
    showLoading(
      _("The game is downloaded, and this device is still starting it. That can take a few minutes."),
    );
    watchdog = setTimeout(stalled, SLOWEST_START_MS);
  }, SILENT_MS);
}

function hear({ data: news }: MessageEvent<News>) {
  const { dataset } = document.documentElement;
  if (news.kind === "too-old") return giveUp();
  if (news.kind === "failed") return fail(problemWith(news.part));
  if (news.kind === "progress") {
    if (stage === "ready") return watchForStall();
    stage = news.finished ? "starting" : "downloading";
    if (!progressBar()) showLoading();
    progressBar()?.setAttribute("value", String(news.loaded));
    percent.textContent = _("{percent}%", { percent: Math.floor(100 * Math.min(news.loaded, 0.99)) });
  } else notify("engine");
  if (news.kind === "ready") {
    stage = "ready";
    Object.assign(dataset, { engine: "ready", engineCalls: news.calls });
    dispatchEvent(new Event("casino-engine"));
  } else if (news.kind === "answer") {
    waiting.get(news.id)?.resolve(news.answer);
    waiting.delete(news.id);
  }
  watchForStall();
}

const progressBar = () => document.querySelector("[data-notice=engine] progress");

function problemWith(part: Failure) {
  if (part === "download") return _("The game could not be downloaded.");
  return part === "start" ? _("The game could not be started.") : _("The game has stopped.");
}

const post = (question: Posted) => worker?.postMessage(question);

function start() {
  failed = false;
  stage = "downloading";
  showLoading();
  // The script is this edition's own, so that its service worker serves it.
  const told = new URLSearchParams({
    bytes: document.documentElement.dataset.engineBytes ?? "",
    up: String(!ENGINE.startsWith(ASSETS)),
  });
  worker = new Worker(`${ASSETS}worker.js?${told}`, {
    type: "module",
  });
  worker.onmessage = hear;
  worker.onerror = () => fail(problemWith(stage === "ready" ? "answer" : "start"));
  for (const [id, { request }] of waiting) post({ id, request });
  watchForStall();
}

export function whyNoEngine() {
  if (location.protocol === "file:")
    return _(
      "This page cannot run from a file on disk. Run “casino-tutor serve” and open the address it shows.",
    );
  if (!engineMegabytes())
    return _("This copy of the book was built without the game. Build it again with a network connection.");
  lacking ??= whatTheBrowserLacks();
  return lacking;
}

/** For a page that is sure to need the engine soon. */
export function warmUp() {
  if (!worker && !failed && !whyNoEngine()) start();
}

export const pyodide: Line = async (request) => {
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

export const askEngine = askThrough(pyodide);

export const isLoading = () => document.documentElement.dataset.engine !== "ready" && !whyNoEngine();

/** While the engine loads, one of the few first puzzles or first turns that the build recorded will do. */
export async function headStart(name: string) {
  const load = () => loadData(`head-starts/${name}.js`, () => globalThis.casinoHeadStarts?.[name]);
  return isLoading() ? load().then(keepRecording, () => undefined) : undefined;
}
