// Runs `respond` in Pyodide, off the page's thread.
import { NEED_LIBRARIES } from "../contract";
import type { News, Posted } from "./engine";
import { avoidWasmGcInWebKit } from "./webkit";

const HERE = new URL(import.meta.url);
const FOLDER = new URL("pyodide/", HERE).href;
const BASE =
  HERE.searchParams.get("up") === "true"
    ? FOLDER.replace(/[^/]+\/(?=_static\/casino\/\w+\/pyodide\/$)/, "")
    : FOLDER;
const REPORT_EVERY_MS = 250; // each report repaints the page, which slows the start
let nextReport = 0;
const tell = (news: News) => postMessage(news);

// Pyodide fetches its own files. Watching those downloads gives the page progress, and tells a
// slow network from a dead one.
const plainFetch = fetch;
const sizes = {
  loaded: 0,
  underWay: 0,
  expected: Number(HERE.searchParams.get("bytes")),
};
globalThis.fetch = async (address, init) => {
  sizes.underWay++;
  try {
    const response = await plainFetch(address, init);
    if (!response.ok) throw new Error(response.statusText);
    report(response.clone());
    return response;
  } catch (error) {
    tell({ kind: "failed", part: "download" });
    throw error;
  }
};

const tellProgress = () =>
  tell({ kind: "progress", loaded: sizes.loaded / sizes.expected, finished: !sizes.underWay });

/** A script that would not download is a TypeError. One that this browser cannot read is not. */
function failedToLoad(error: unknown) {
  if (error instanceof SyntaxError || error instanceof WebAssembly.CompileError) tell({ kind: "too-old" });
  else tell({ kind: "failed", part: error instanceof TypeError ? "download" : "start" });
}

// Pyodide only logs a failure here, and then waits for ever.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (...given) => {
  const started = instantiateStreaming(...given);
  started.catch(failedToLoad);
  return started;
};

async function report(response: Response) {
  try {
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      sizes.loaded += part.value.length;
      if (performance.now() < nextReport) continue;
      nextReport = performance.now() + REPORT_EVERY_MS;
      tellProgress();
    }
    sizes.underWay--;
    tellProgress();
  } catch {
    tell({ kind: "failed", part: "download" });
  }
}

async function load() {
  let calls: "wasm-gc" | "javascript" = "wasm-gc";
  avoidWasmGcInWebKit(() => {
    calls = "javascript";
  });
  const { loadPyodide } = await import(`${BASE}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL: BASE, stdLibURL: `${BASE}python-zip.wasm` });
  const respond: (request: string) => string = pyodide.pyimport("casino_tutor.protocol").respond_json;
  pyodide.pyimport("casino_tutor.protocol.games"); // the least that any page asks for
  // For the benchmark, which reads the size of Python's memory.
  Object.assign(globalThis, { pyodide });
  tell({ kind: "ready", calls });

  /** Python's library is exchanged for a larger one, which can read and write teachers' files. */
  async function addLibraries() {
    const larger = new Uint8Array(await (await fetch(`${BASE}python-files.zip`)).arrayBuffer());
    const sys = pyodide.pyimport("sys");
    const path = [...sys.path].find((each: string) => each.endsWith(".zip"));
    pyodide.FS.writeFile(path, larger);
    sys.path_importer_cache.get(path).invalidate_caches();
  }
  let libraries: Promise<void> | undefined;

  /** A form's rated puzzles are fetched when Python first misses their file. */
  async function answer(request: string): Promise<string> {
    try {
      return respond(request);
    } catch (error) {
      const [, path, name] = String(error).match(/FileNotFoundError.*'(\/banks\/([\w-]+\.tsv))'/) ?? [];
      if (!path) throw error;
      const rows = await (await fetch(BASE + name)).text();
      pyodide.FS.mkdirTree("/banks");
      pyodide.FS.writeFile(path, rows);
      return answer(request);
    }
  }

  return async (request: Posted["request"]) => {
    if (NEED_LIBRARIES.some((op) => op === request.op)) {
      libraries ??= addLibraries();
      await libraries;
    }
    return JSON.parse(await answer(JSON.stringify(request)));
  };
}

const loading = load().catch(failedToLoad);
addEventListener("message", async ({ data: { id, request } }: MessageEvent<Posted>) => {
  const respond = await loading;
  if (!respond) return;
  try {
    tell({ kind: "answer", id, answer: await respond(request) });
  } catch (error) {
    // After an exception Python is still sound, and starting it again would only repeat the fault.
    if (!(error instanceof Error && error.name === "PythonError"))
      return tell({ kind: "failed", part: "answer" });
    console.error(error);
    tell({ kind: "answer", id, answer: null });
  }
});
