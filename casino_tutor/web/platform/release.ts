// A page can outlive its release: in a cache, or in a tab that was left open.
import { pause } from "./dom";
import { ROOT } from "./place";

const TAKEOVER_MS = 20_000;

/** `offline.js` names the release that is published, and the service worker never answers for it. */
export async function isOutdated() {
  const published = await fetch(`${ROOT}offline.js`, { cache: "no-store" })
    .then((response) => response.text())
    .catch(() => "");
  const newest = published.match(/"id":"(\w+)"/)?.[1];
  return Boolean(newest) && newest !== document.documentElement.dataset.release;
}

/** On a slow network the old service worker would give the old page again, so the new one goes first. */
export async function loadNewestRelease() {
  async function takeOver() {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration?.update();
    if (registration?.installing ?? registration?.waiting)
      await new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
  }
  await Promise.race([takeOver().catch(() => {}), pause(TAKEOVER_MS)]);
  location.reload();
}
