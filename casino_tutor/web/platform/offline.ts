// The page's side of working offline.
import { h, pause } from "./dom";
import { engineReady } from "./engine";
import { notify, tell } from "./notices";
import { ASSETS, ENGINE, ROOT } from "./place";
import { _ } from "./text";

const ENGINE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python-zip.wasm",
];
const PATIENCE_MS = 15_000;
const possible = () => location.protocol !== "file:" && "serviceWorker" in navigator;

/** A message to an outgoing worker would wake it, and keep the new release waiting. */
async function newestWorker() {
  // Registering waits for any check for a new release, and that request can hang.
  const known = await navigator.serviceWorker.getRegistration(ROOT).catch(() => null);
  const found =
    known?.scope === ROOT && known.active
      ? known
      : await navigator.serviceWorker.register(`${ROOT}offline.js`).catch(() => null);
  return found?.installing ?? found?.waiting ?? found?.active;
}

/** A page can load before its release's service worker exists, so hand that what the page used. */
export function keepThisPage() {
  if (!possible()) return;
  const used = [location.href];
  const send = async () =>
    (await newestWorker())?.postMessage({
      seen: [...used, ...performance.getEntriesByType("resource").map((entry) => entry.name)],
    });
  navigator.serviceWorker.addEventListener("controllerchange", send);
  send();
  // Waiting for the engine's own download means that a slow network carries it only once.
  engineReady.then(() => {
    used.push(`${ASSETS}worker.js`, ...ENGINE_FILES.map((file) => ENGINE + file));
    send();
  });
}

export async function saveForOffline() {
  const failed = () =>
    tell("offline", _("The book could not be saved completely. Check the network, reload, and try again."));
  const worker =
    possible() && (await Promise.race([newestWorker(), pause(PATIENCE_MS).then(() => "late" as const)]));
  if (worker === "late") return failed();
  if (!worker)
    return tell(
      "offline",
      _("Saving for offline needs an https address or localhost, in a browser that allows storage."),
    );
  const progress = h("progress", { "aria-label": _("Saving the book…") });
  notify("offline", _("Saving the book…"), progress);
  const channel = new MessageChannel();
  channel.port1.onmessage = ({ data }) => {
    if (data.finished) tell("offline", _("Saved. The whole book now works without a network."));
    else if (data.failed) failed();
    else progress.value = data.done / data.all;
  };
  worker.postMessage({ all: true }, [channel.port2]);
}
