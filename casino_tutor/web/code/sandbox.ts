// The reader's own Python. It is in a worker inside a frame that has no origin and no network,
// so it can reach neither the store, nor the offline cache, nor a class server.
import { type KernelNews, readKernelNews } from "../formats/outputs";
import { whyNoEngine } from "../platform/engine";
import { Refused } from "../platform/errors";
import { ASSETS, ENGINE } from "../platform/place";
import { isOutdated } from "../platform/release";
import { _, LANGUAGE, sentences } from "../platform/text";
import { isWebKit } from "../platform/webkit";
import type { KernelJob, Python } from "../sessions/notebook";

const FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python-cells.zip"];
// With no origin, Chromium starts a module only from data, and WebKit lets it import only if it came from a blob.
const WORKER_ADDRESS = isWebKit()
  ? 'URL.createObjectURL(new Blob([data.script], { type: "text/javascript" }))'
  : '"data:text/javascript," + encodeURIComponent(data.script)';
const FRAME = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data: blob:; worker-src data: blob:">
<script>
let worker;
onmessage = ({ data, ports, source }) => {
  if (source !== parent) return;
  if (!data) return worker?.terminate();
  worker = new Worker(${WORKER_ADDRESS}, { type: "module" });
  worker.onerror = () => parent.postMessage("failed", "*");
  worker.postMessage(data, ports);
};
</script>`;
/** What the frame passes on to its worker. */
export type Supplies = { script: string; language: string; files: Record<string, ArrayBuffer> };

const stopped = () => new Refused("stopped", _("Stopped."));
const crashed = () =>
  new Refused("crashed", _("Python broke down, perhaps for lack of memory. The next run starts it afresh."));

async function download(onBytes: (bytes: number) => void): Promise<Supplies> {
  async function get(address: string) {
    const response = await fetch(address);
    if (!response.ok) throw new Error(response.statusText);
    const reader = response.clone().body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read())
      onBytes(part.value.length);
    return response;
  }
  const file = async (name: string) => [name, await (await get(ENGINE + name)).arrayBuffer()];
  try {
    const [script, files] = await Promise.all([
      get(`${ASSETS}cells-worker.js`),
      Promise.all(FILES.map(file)),
    ]);
    return { script: await script.text(), language: LANGUAGE, files: Object.fromEntries(files) };
  } catch {
    const cure = (await isOutdated())
      ? _("The book has been updated. Reload this page to go on. Your saved work is kept.")
      : _("Check the network, and run it again.");
    throw new Refused("not-loaded", sentences(_("Python could not be downloaded."), cure));
  }
}

interface Waiting {
  hear(news: KernelNews): void;
  resolve(reply: unknown): void;
  reject(error: Error): void;
}

export class Sandbox implements Python {
  private supplies?: Promise<Supplies>;
  private running?: { frame: HTMLIFrameElement; port: MessagePort; ready: Promise<unknown> };
  /** The first is the one being done. Starting counts as a job. */
  private jobs: Waiting[] = [];
  private onProgress = (_share: number) => {};

  async start(onProgress: (share: number) => void) {
    const why =
      location.protocol === "file:"
        ? _("Code cannot run from a file on disk. Run “casino-tutor serve” and open the address it shows.")
        : whyNoEngine();
    if (why) throw new Refused("no-engine", why);
    this.onProgress = onProgress;
    this.running ??= this.open();
    await this.running.ready;
  }

  private open() {
    const [frame, { port1: port, port2 }] = [document.createElement("iframe"), new MessageChannel()];
    frame.sandbox.add("allow-scripts");
    Object.assign(frame, { hidden: true, srcdoc: FRAME });
    const loaded = new Promise((done) => frame.addEventListener("load", done));
    document.body.append(frame);
    addEventListener(
      "message",
      ({ source }) => source && source === frame.contentWindow && this.stop(crashed()),
    );
    port.onmessage = ({ data }) => {
      const news = readKernelNews(data);
      if (data === null) this.stop(crashed());
      else if (news?.kind === "done") this.jobs.shift()?.resolve(news.reply);
      else if (news) this.jobs[0]?.hear(news);
    };
    let bytes = 0;
    this.onProgress(this.supplies ? 1 : 0);
    this.supplies ??= download((more) => {
      bytes += more;
      this.onProgress(bytes / Number(document.documentElement.dataset.codeBytes));
    });
    Promise.all([this.supplies, loaded]).then(
      ([supplies]) =>
        this.running?.frame === frame && frame.contentWindow?.postMessage(supplies, "*", [port2]),
      (error) => {
        this.supplies = undefined;
        this.stop(error);
      },
    );
    return { frame, port, ready: this.expect(() => {}) };
  }

  private expect(hear: Waiting["hear"]) {
    return new Promise((resolve, reject) => this.jobs.push({ hear, resolve, reject }));
  }

  do(job: KernelJob, hear: Waiting["hear"]) {
    if (!this.running) return Promise.reject(stopped());
    this.running.port.postMessage(JSON.stringify(job));
    return this.expect(hear);
  }

  stop(why: Error = stopped()) {
    const { frame, port } = this.running ?? {};
    this.running = undefined;
    if (port) port.onmessage = null;
    frame?.contentWindow?.postMessage(null, "*");
    setTimeout(() => frame?.remove(), 1000);
    for (const job of this.jobs.splice(0)) job.reject(why);
  }
}
