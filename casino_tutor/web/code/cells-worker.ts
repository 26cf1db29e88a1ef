// Starts Pyodide from files that it is handed, since it has no network. A null tells the page of a crash.
import { avoidWasmGcInWebKit } from "../platform/webkit";
import type { Supplies } from "./sandbox";

async function start({ files, language }: Supplies, port: MessagePort) {
  const module = (name: string) =>
    import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  const noNetwork = fetch;
  globalThis.fetch = async (address) =>
    new Response(files[String(address).split("/").pop() ?? ""], {
      headers: { "Content-Type": "application/wasm" },
    });
  avoidWasmGcInWebKit(() => {});
  const [{ loadPyodide }, runtime] = await Promise.all([module("pyodide.mjs"), module("pyodide.asm.mjs")]);
  const indexURL = "https://supplies.invalid/";
  const pyodide = await loadPyodide({
    indexURL,
    stdLibURL: `${indexURL}python-cells.zip`,
    createPyodideModule: runtime.default,
  });
  globalThis.fetch = noNetwork;
  const post = (news: string) => port.postMessage(news);
  const kernel = pyodide.pyimport("casino_tutor.cells").Kernel(post, language, pyodide.globals);
  port.onmessage = ({ data }) => {
    try {
      kernel.do(data);
    } catch {
      port.postMessage(null);
    }
  };
  post(JSON.stringify({ kind: "done", reply: null }));
}

addEventListener(
  "message",
  ({ data, ports: [port] }: MessageEvent<Supplies>) =>
    start(data, port).catch((error) => {
      console.error(error);
      port.postMessage(null);
    }),
  { once: true },
);
