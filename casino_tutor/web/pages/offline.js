// The page's side of working offline.
import { button, h } from "../board/dom.js";
import { engineReady } from "./engine.js";
import { notify } from "./notices.js";
import { ASSETS, ROOT } from "./place.js";

const ENGINE_FILES = [
  "worker.js",
  ...["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python.zip"].map(
    (file) => `pyodide/${file}`,
  ),
];
const possible = () => location.protocol !== "file:" && "serviceWorker" in navigator;

async function activeWorker() {
  await navigator.serviceWorker.register(`${ROOT}offline.js`);
  return (await navigator.serviceWorker.ready).active;
}

/** The first page loads before the service worker exists, so hand it what that page used. */
export async function keepThisPage() {
  if (!possible()) return;
  const worker = await activeWorker().catch(() => null);
  /** @param {string[]} more */
  const send = (more) =>
    worker?.postMessage({
      seen: [...more, ...performance.getEntriesByType("resource").map((entry) => entry.name)],
    });
  send([location.href]);
  // Waiting for the engine's own download means that a slow network carries it only once.
  engineReady.then(() => send(ENGINE_FILES.map((file) => ASSETS + file)));
}

export async function saveForOffline() {
  /** @param {string} text */
  const finish = (text) =>
    notify(
      "offline",
      text,
      button("OK", () => notify("offline")),
    );
  const worker = possible() && (await activeWorker().catch(() => null));
  if (!worker)
    return finish(
      "Saving for offline needs an https address or localhost, in a browser that allows storage.",
    );
  const progress = h("progress", { "aria-label": "Saving the book" });
  notify("offline", "Saving the book…", progress);
  const channel = new MessageChannel();
  channel.port1.onmessage = ({ data }) => {
    if (data.finished) finish("Saved. The whole book now works without a network.");
    else if (data.failed)
      finish("The book could not be saved completely. Check the network, reload, and try again.");
    else progress.value = data.done / data.all;
  };
  worker.postMessage({ all: true }, [channel.port2]);
}
