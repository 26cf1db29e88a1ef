// A chapter's cells: the reader's edits, and running them in one Python, as in a notebook.
import type { Envelope } from "../contract";
import type { CellOutput, KernelNews } from "../formats/outputs";
import { CELL_CODE } from "../formats/records";
import { messageOf } from "../platform/errors";
import type { Store } from "../platform/store";
import { _, sentences } from "../platform/text";
import type { AnyReply } from "../platform/transport";
import type { Clock } from "./session";

export const MAX_CODE = 50_000;
const SLOW_REPLY_MS = 1000;

export type KernelJob =
  | { kind: "run"; cell: number; code: string; quiet: boolean }
  | { kind: "ask"; widget: number; request: Envelope }
  | { kind: "solved"; widget: number };

/** Jobs are done in turn. `stop` ends Python, and fails every job that is not done. */
export interface Python {
  start(onProgress: (share: number) => void): Promise<void>;
  do(job: KernelJob, hear: (news: KernelNews) => void): Promise<unknown>;
  stop(): void;
}

export interface Cell {
  name: string;
  /** The order in which cells run. */
  number: number;
  /** The book's code. It is empty for an edit whose cell the chapter no longer has. */
  original: string;
  code: string;
  /** The last run, whose outputs take the place of the book's. A new array is a new run. */
  ran?: { code: string; outputs: CellOutput[] };
  busy?: { text: string; share?: number };
  note?: string;
  /** Her code, until she edits again after Restore. */
  discarded?: string;
}

/** What this Python has been through. */
interface Memory {
  /** Cells whose names it has from the book's own code. */
  primed: Set<Cell>;
  last: Map<Cell, { code: string; failed: boolean }>;
}
const nothingYet = (): Memory => ({ primed: new Set(), last: new Map() });

interface NotebookOptions {
  page: string;
  cells: Pick<Cell, "name" | "number" | "original">[];
  python: Python;
  store: Store;
  clock: Pick<Clock, "now" | "pause">;
  draw: (cell: Cell) => void;
}

export class Notebook {
  readonly cells: Cell[];
  private memory = nothingYet();
  private queue: Promise<unknown> = Promise.resolve();
  /** Code that had to be stopped is run again only when she asks for that very cell. */
  private stopped = new Map<Cell, string>();
  private active?: { cell: Cell; code: string };
  private thinker = "";

  constructor(private options: NotebookOptions) {
    const { cells, store, page } = options;
    const strays = [...store.loadAll(CELL_CODE, `${page}/`).keys()]
      .filter((name) => !cells.some((cell) => cell.name === name))
      .map((name, place) => ({ name, number: cells.length + place + 1, original: "" }));
    this.cells = [...cells, ...strays]
      .map((cell) => ({ ...cell, code: this.kept(cell) }))
      .sort((a, b) => a.number - b.number);
    store.watch([CELL_CODE.key], () => {
      for (const cell of this.cells)
        if (cell.code !== this.kept(cell)) this.change(cell, { code: this.kept(cell) });
    });
  }

  private kept({ name, original }: Pick<Cell, "name" | "original">) {
    return this.options.store.load(CELL_CODE, `${this.options.page}/${name}`)?.code ?? original;
  }

  private change(cell: Cell, changes: Partial<Cell>) {
    this.options.draw(Object.assign(cell, changes));
  }

  edit(cell: Cell, code: string) {
    const { store, page, clock } = this.options;
    if (code.length > MAX_CODE)
      return this.change(cell, { note: _("A cell has room for {limit} characters.", { limit: MAX_CODE }) });
    if (code === cell.original) store.remove(CELL_CODE, `${page}/${cell.name}`);
    else store.save(CELL_CODE, { code, at: clock.now() }, `${page}/${cell.name}`);
    this.change(cell, { code, discarded: undefined, note: undefined });
  }

  /** The book's names come back too, before the next run. */
  restore(cell: Cell) {
    const { code, original } = cell;
    if (cell.busy) this.stop();
    this.edit(cell, original);
    if (this.memory.last.get(cell)?.code !== original) this.memory.primed.delete(cell);
    this.memory.last.delete(cell);
    this.change(cell, { ran: undefined, discarded: code === original ? undefined : code });
  }

  run(target: Cell) {
    if (target.busy) return this.queue;
    const { memory } = this;
    this.change(target, { busy: { text: _("Waiting…") }, note: undefined });
    this.queue = this.queue.then(async () => {
      try {
        if (memory === this.memory) await this.runUpTo(target, memory);
      } catch (error) {
        if (memory === this.memory) this.end(messageOf(error));
      }
    });
    return this.queue;
  }

  /** The page shows a notebook that has been run, so the book's names are there before any edit of hers. */
  private async runUpTo(target: Cell, memory: Memory) {
    const tell = (text: string, share?: number) =>
      memory === this.memory && this.change(target, { busy: { text, share } });
    await this.options.python.start((share) => tell(_("Starting Python…"), share));
    let unfinished: Cell | undefined;
    for (const cell of this.cells.filter(({ number }) => number <= target.number)) {
      if (memory !== this.memory) return;
      const [{ code, original }, isTarget] = [cell, cell === target];
      tell(isTarget ? _("Running…") : _("Running the cells before this one…"));
      if (!memory.primed.has(cell) && !(isTarget && code === original))
        await this.options.python.do(
          { kind: "run", cell: cell.number, code: original, quiet: true },
          () => {},
        );
      memory.primed.add(cell);
      const wasStopped = this.stopped.get(cell) === code && code !== original;
      const isNew = code !== (memory.last.get(cell)?.code ?? original);
      if (isTarget || (isNew && !wasStopped)) await this.show(cell, code, memory);
      if (!isTarget && (wasStopped || memory.last.get(cell)?.failed)) unfinished = cell;
    }
    const note =
      unfinished &&
      _("Cell {number} did not run to its end, so this may have used its earlier code.", {
        number: unfinished.number,
      });
    this.change(target, { busy: undefined, note });
  }

  private async show(cell: Cell, code: string, memory: Memory) {
    const [ran, { busy }] = [{ code, outputs: [] as CellOutput[] }, cell];
    this.active = { cell, code };
    this.stopped.delete(cell);
    this.change(cell, { ran, note: undefined, busy: { text: _("Running…") } });
    await this.options.python.do({ kind: "run", cell: cell.number, code, quiet: false }, (news) =>
      this.hear(cell, ran.outputs, news),
    );
    memory.last.set(cell, { code, failed: ran.outputs.some(({ kind }) => kind === "error") });
    this.active = undefined;
    this.change(cell, { busy });
  }

  private hear(cell: Cell, outputs: CellOutput[], news: KernelNews) {
    if (news.kind === "thinking") this.thinker = news.name;
    else if (news.kind === "progress") {
      const text = _("{number} of {count} games", { number: news.done, count: news.total });
      this.change(cell, { busy: { text, share: news.done / news.total } });
    } else if (news.kind !== "done") {
      outputs.push(news);
      this.change(cell, {});
    }
  }

  stop() {
    const name = this.thinker;
    this.end(name ? _("Stopped while the player “{name}” was thinking.", { name }) : _("Stopped."));
  }

  private end(note: string) {
    this.thinker = "";
    if (this.active) this.stopped.set(this.active.cell, this.active.code);
    this.active = undefined;
    this.memory = nothingYet();
    this.options.python.stop();
    for (const cell of this.cells) {
      const { busy, ran } = cell;
      // A puzzle outlives its Python, but a game's players do not.
      if (ran?.outputs.some(({ kind }) => kind === "game")) {
        const outputs = ran.outputs.filter(({ kind }) => kind !== "game");
        const again = sentences(note, _("Run the cell again for a new game."));
        this.change(cell, { ran: { ...ran, outputs }, busy: undefined, note: again });
      } else if (busy) this.change(cell, { busy: undefined, note });
    }
  }

  /** The way to Python for a board or a game that this cell has just shown. */
  lineFor(cell: Cell, shown: Extract<CellOutput, { widget: number }>) {
    const [{ python, clock }, { memory }, outputs] = [this.options, this, cell.ran?.outputs ?? []];
    const send = async (job: KernelJob) => {
      let [isDone, mine] = [false, { text: _("Running…") }];
      clock.pause(SLOW_REPLY_MS).then(() => isDone || cell.busy || this.change(cell, { busy: mine }));
      try {
        await python.start(() => {});
        return await python.do(job, (news) => this.hear(cell, outputs, news));
      } finally {
        isDone = true;
        if (cell.busy === mine) this.change(cell, { busy: undefined });
      }
    };
    const widget = () => (memory === this.memory ? shown.widget : 0);
    return {
      solved: () => send({ kind: "solved", widget: widget() }).catch(() => {}),
      line: (request: Envelope) => send({ kind: "ask", widget: widget(), request }) as Promise<AnyReply>,
    };
  }
}
