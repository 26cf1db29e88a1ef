// Runs `respond` in Pyodide, off the page's thread.
const BASE = new URL("pyodide/", import.meta.url).href;
const REPORT_EVERY_MS = 250; // each report repaints the page, which slows the start
let ready = false;
let nextReport = 0;

// Pyodide fetches its own files. Watching those downloads gives the page progress, and tells a
// slow network from a dead one.
const plainFetch = fetch;
const sizes = { loaded: 0, expected: Number(new URL(import.meta.url).searchParams.get("bytes")) };
/** @param {RequestInfo | URL} address @param {RequestInit} [init] */
globalThis.fetch = async (address, init) => {
  try {
    const response = await plainFetch(address, init);
    if (!response.ok) throw new Error(response.statusText);
    report(response.clone());
    return response;
  } catch (error) {
    postMessage({ failed: true });
    throw error;
  }
};

/** @param {Response} response */
async function report(response) {
  try {
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      sizes.loaded += part.value.length;
      if (performance.now() < nextReport) continue;
      nextReport = performance.now() + REPORT_EVERY_MS;
      postMessage({ loaded: sizes.loaded / sizes.expected });
    }
  } catch {
    postMessage({ failed: true });
  }
}

async function load() {
  const { loadPyodide } = await import(`${BASE}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL: BASE, stdLibURL: `${BASE}python.zip` });
  const respond = pyodide.pyimport("casino_tutor.protocol").respond_json;
  // For the benchmark, which reads the size of Python's memory.
  Object.assign(globalThis, { pyodide });
  ready = true;
  postMessage({ ready });
  return respond;
}

const loading = load();
addEventListener("message", async ({ data }) => {
  try {
    const respond = await loading;
    postMessage({ id: data.id, reply: JSON.parse(respond(JSON.stringify(data.request))) });
  } catch {
    postMessage({ failed: true, ready });
  }
});
