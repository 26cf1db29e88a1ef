// The site's entry point: brings every board and tool on the page to life.
import { mountBoard } from "../board/board.js";
import { createStatus, fill, messageOf } from "../board/dom.js";
import { askRecording } from "../board/recording.js";
import { startChrome } from "./chrome.js";
import { askEngine } from "./engine.js";
import { houseRulesPage } from "./house-rules.js";
import { keepThisPage } from "./offline.js";
import { BOOK } from "./place.js";
import { playPage } from "./play.js";
import { practicePage } from "./practice.js";
import { recordOf, tracker } from "./progress.js";
import { progressPage } from "./progress-page.js";
import { resultsPage } from "./results.js";
import { scorePadPage } from "./score-pad.js";
import { drawShare } from "./set-share.js";
import { setWorkPage } from "./set-work.js";
import { tryPage } from "./try.js";
import { workPage } from "./work.js";
import { worksheetPage } from "./worksheet.js";

const BOARDS_AT_ONCE = 3;
/** @type {Record<string, (page: HTMLElement) => Promise<unknown>>} */
const PAGES = {
  try: tryPage,
  "house-rules": houseRulesPage,
  "score-pad": scorePadPage,
  practice: practicePage,
  progress: progressPage,
  play: playPage,
  "set-work": setWorkPage,
  work: workPage,
  results: resultsPage,
  worksheet: worksheetPage,
};

/** @param {string} selector */
const all = (selector) =>
  [...document.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);

/** @param {HTMLElement} element @param {unknown} error */
function showError(element, error) {
  const status = createStatus();
  status.say("error", messageOf(error));
  fill(element, status.element);
}

/** @param {HTMLElement} element @param {number} index */
async function startBoard(element, index) {
  const exercise = JSON.parse(element.dataset.exercise ?? "{}");
  const ask = askRecording(JSON.parse(document.getElementById(`recording-${index}`)?.textContent ?? "{}"));
  await mountBoard(element, { exercise, ask, book: BOOK, onEvent: tracker(exercise) });
  if (exercise.id && recordOf(exercise.id)?.solved) element.dataset.solved = "";
}

/** @returns {Promise<unknown>} */
const idle = () =>
  new Promise((resolve) =>
    "requestIdleCallback" in globalThis
      ? requestIdleCallback(resolve, { timeout: 300 })
      : setTimeout(resolve),
  );

/** The boards up to the first puzzle start at once. The rest of a long chapter follows in idle moments. */
async function startBoards() {
  let puzzleIsLive = false;
  for (const [index, board] of all("[data-exercise]").entries()) {
    if (puzzleIsLive && index % BOARDS_AT_ONCE === 0) await idle();
    await startBoard(board, index);
    if (board.id && !puzzleIsLive) await idle();
    puzzleIsLive ||= Boolean(board.id);
  }
}

async function start() {
  for (const page of all("[data-casino-page]")) {
    PAGES[page.dataset.casinoPage ?? ""](page).catch((error) => showError(page, error));
    addEventListener("hashchange", () => location.hash.includes("=") && location.reload());
  }
  startChrome();
  await startBoards();
  for (const set of all("[data-casino-set]")) fill(set, await drawShare(set.dataset.casinoSet ?? ""));
  document.documentElement.dataset.ready = "";
  // The boards have grown, so a link to a section needs finding again.
  document.querySelector(":target")?.scrollIntoView();
  keepThisPage();
}

// The same door that the pages use, for tests, benchmarks and the curious.
Object.assign(globalThis, { casino: { ask: askEngine } });
start();
