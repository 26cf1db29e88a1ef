// What every page's script begins with.

import { upgradeRecords } from "../learner/upgrade";
import { store } from "../platform/device";
import { pyodide } from "../platform/engine";
import { keepThisPage } from "../platform/offline";
import { ignoreSecondTaps } from "../table/actions";
import { startChrome } from "./chrome";

export async function startPage(bringToLife: () => unknown) {
  // The same line to Python that the pages use, for tests, benchmarks and the curious.
  Object.assign(globalThis, { casino: { ask: pyodide } });
  ignoreSecondTaps(document.body);
  upgradeRecords(store);
  startChrome();
  await bringToLife();
  document.documentElement.dataset.ready = "";
  // The boards have grown, so a link to a section needs finding again.
  document.querySelector(":target")?.scrollIntoView();
  keepThisPage();
}
