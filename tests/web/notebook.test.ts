import { expect, test } from "vitest";
import { readKernelNews } from "../../casino_tutor/web/formats/outputs";
import { readProgressFile, writeProgressFile } from "../../casino_tutor/web/formats/progress-file";
import { addLearner, switchTo } from "../../casino_tutor/web/learner/learners";
import { everyonesWork, importWork } from "../../casino_tutor/web/learner/transfer";
import { MAX_CODE, Notebook } from "../../casino_tutor/web/sessions/notebook";
import { heard, newClock, newDevice, python, settled } from "./world";

const LOOP = "while True: pass";
const BOOK = ["a = 1\nseen = []", "seen.append(a)\nb = a + 1\nb", "a, b, seen"];
let pythons = 0;

/** The real kernel, except that it never answers the endless loop. */
function newPython() {
  let [name, fail] = [pythons++, () => {}];
  return {
    start: async () => {},
    async do(job, hear) {
      if (job.code === LOOP) {
        hear({ kind: "thinking", name: "ola" });
        return new Promise((_resolve, reject) => {
          fail = reject;
        });
      }
      const said = (await python("cell", name, job)).map(readKernelNews);
      said.forEach(hear);
      return said.at(-1).reply;
    },
    stop() {
      name = pythons++;
      fail();
    },
  };
}

function open(store = newDevice().tab(), book = BOOK) {
  const cells = book.map((original, place) => ({ name: `${original.length}`, number: place + 1, original }));
  const notebook = new Notebook({
    page: "book/x",
    cells,
    python: newPython(),
    store,
    clock: newClock(),
    draw() {},
  });
  async function run(place: number, code?: string) {
    if (code !== undefined) notebook.edit(notebook.cells[place], code);
    await notebook.run(notebook.cells[place]);
    return notebook.cells[place].ran.outputs
      .map(({ text }) => text)
      .join("")
      .trim();
  }
  return { notebook, cells: notebook.cells, run };
}

test("a late cell runs first, and the earlier ones run once", async () => {
  const { cells, run } = open();
  expect([await run(2), await run(2)]).toEqual(["(1, 2, [1])", "(1, 2, [1])"]);
  expect(cells.map(({ ran, busy }) => [Boolean(ran), busy])).toEqual([
    [false, undefined],
    [false, undefined],
    [true, undefined],
  ]);
});

test("an edit outlasts a reload and reaches later cells, and Restore brings back the book's names", async () => {
  const device = newDevice();
  await open(device.tab()).run(0, "a = 5");
  const { notebook, cells, run } = open(device.tab());
  expect(await run(2)).toBe("(5, 6, [5])");
  notebook.restore(cells[0]);
  expect([cells[0].code, cells[0].ran, cells[0].discarded, device.texts.size]).toEqual([
    BOOK[0],
    undefined,
    "a = 5",
    0,
  ]);
  expect(await run(2)).toBe("(1, 6, [])");
});

test("a broken cell does not block the next, which says so until it is mended", async () => {
  const { cells, run } = open();
  expect(await run(1, "b = 1 / 0")).toContain("ZeroDivisionError");
  expect([await run(2), cells[2].note]).toEqual([
    "(1, 2, [1])",
    expect.stringContaining("Cell 2 did not run"),
  ]);
  await run(1, "b = 7");
  expect([await run(2), cells[2].note]).toEqual(["(1, 7, [1])", undefined]);
});

test("Stop names the thinker, ends what was waiting, and the loop is not run again on the way to a later cell", async () => {
  const { notebook, cells, run } = open();
  notebook.edit(cells[0], LOOP);
  notebook.run(cells[0]);
  notebook.run(cells[1]);
  await settled();
  notebook.stop();
  expect(cells.slice(0, 2).map(({ busy, note }) => busy ?? note)).toEqual(
    Array(2).fill("Stopped while the player “ola” was thinking."),
  );
  expect([await run(2), cells[2].note]).toEqual([
    "(1, 2, [1])",
    expect.stringContaining("Cell 1 did not run"),
  ]);
});

test("after a Stop a puzzle goes on, and a game asks to be run again", async () => {
  const { notebook, cells, run } = open();
  await run(2, "from casino_tutor.widgets import *\ndisplay(puzzle('9H', '9S', 'sweep'), Play())");
  const [board] = cells[2].ran.outputs.map((output) => notebook.lineFor(cells[2], output));
  const { exercise } = cells[2].ran.outputs[0];
  notebook.stop();
  expect(await board.line({ op: "start", exercise })).toMatchObject({
    puzzle: true,
  });
  expect(cells[2].ran.outputs.map(({ kind }) => kind)).toEqual(["board"]);
  expect(cells[2].note).toContain("Run the cell again");
});

test("edits follow another tab, are each learner's own, and have a limit", async () => {
  const device = newDevice();
  const [store, other] = [device.tab(), open(device.tab())];
  const { notebook, cells } = open(store);
  notebook.edit(cells[0], "a = 2");
  notebook.edit(cells[0], "#".repeat(MAX_CODE + 1));
  await heard();
  expect([other.cells[0].code, cells[0].note]).toEqual(["a = 2", expect.stringContaining("room for")]);
  switchTo(store, addLearner(store, "Bo"));
  await heard();
  expect([cells[0].code, other.cells[0].code]).toEqual([BOOK[0], BOOK[0]]);
});

test("no edit is lost when the book's cell changes, or when a file brings another version", () => {
  const [home, school] = [newDevice().tab(), newDevice().tab()];
  for (const [store, code] of [
    [home, "a = 2"],
    [school, "a = 3"],
  ]) {
    addLearner(store, "Ann");
    const { notebook, cells } = open(store);
    notebook.edit(cells[0], code);
  }
  expect(open(home, ["a = 100"]).cells.map(({ code }) => code)).toEqual(["a = 100", "a = 2"]);
  const file = readProgressFile(writeProgressFile(everyonesWork(school), {}));
  for (const _time of [1, 2]) importWork(home, file, new Map());
  expect(open(home).cells.map(({ code }) => code)).toEqual(["a = 2", ...BOOK.slice(1), "a = 3"]);
});
