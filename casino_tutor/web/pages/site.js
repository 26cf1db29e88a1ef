// The site's entry point: brings every board and tool on the page to life.
import { createStatus, fill, messageOf } from "../board/dom.js";
import { startBoards } from "./chapter.js";
import { startChrome } from "./chrome.js";
import { askEngine } from "./engine.js";
import { houseRulesPage } from "./house-rules.js";
import { keepThisPage } from "./offline.js";
import { playPage } from "./play.js";
import { practicePage } from "./practice.js";
import { progressPage } from "./progress-page.js";
import { resultsPage } from "./results.js";
import { scorePadPage } from "./score-pad.js";
import { drawShare } from "./set-share.js";
import { setWorkPage } from "./set-work.js";
import { tryPage } from "./try.js";
import { workPage } from "./work.js";
import { worksheetPage } from "./worksheet.js";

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

async function start() {
  for (const page of all("[data-casino-page]")) {
    PAGES[page.dataset.casinoPage ?? ""](page).catch((error) => showError(page, error));
    addEventListener("hashchange", () => location.hash.includes("=") && location.reload());
  }
  startChrome();
  await startBoards(all("[data-exercise]"));
  for (const set of all("[data-casino-set]")) fill(set, await drawShare(set.dataset.casinoSet ?? ""));
  document.documentElement.dataset.ready = "";
  // The boards have grown, so a link to a section needs finding again.
  document.querySelector(":target")?.scrollIntoView();
  keepThisPage();
}

// The same door that the pages use, for tests, benchmarks and the curious.
Object.assign(globalThis, { casino: { ask: askEngine } });
start();
