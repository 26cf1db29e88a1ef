// The teacher's own puzzles: from a spreadsheet, or kept from "Try any position".
import { button, createStatus, field, fill, h, row, scrollable } from "../board/dom.js";
import { fileField } from "./controls.js";
import { call } from "./engine.js";
import * as store from "./store.js";

const MAX_BYTES = 1_000_000;
const MAX_PUZZLES = 1000;
const ROWS_AT_ONCE = 25;
const SOLUTIONS_SHOWN = 3;

/** @returns {Json[]} */
export const ownPuzzles = () => store.load("own", (record) => Array.isArray(record.puzzles))?.puzzles ?? [];

/** @param {Json[]} puzzles */
export function addOwnPuzzles(puzzles) {
  const same = (/** @type {Json} */ each) =>
    JSON.stringify([each.title, each.hand, each.table, each.goal, each.rules]);
  const slim = puzzles.map(({ solutions, ...rest }) => ({
    ...rest,
    solutions: solutions.slice(0, SOLUTIONS_SHOWN),
    count: solutions.length,
  }));
  const all = [...new Map([...ownPuzzles(), ...slim].map((each) => [same(each), each])).values()];
  if (all.length > MAX_PUZZLES)
    throw new Error(
      `That would make ${all.length} puzzles, and the limit is 1,000. Remove the earlier ones first.`,
    );
  store.save("own", { puzzles: all });
}

/** The engine works out the file's encoding, so it gets the bytes. @param {File} file */
async function base64Of(file) {
  if (file.size > MAX_BYTES) throw new Error("This file is larger than 1 MB. Split it into smaller files.");
  return btoa(
    Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""),
  );
}

export function ownPuzzlesPanel() {
  const status = createStatus();
  const list = h("div");
  const cells = h("textarea", {
    name: "cells",
    rows: 4,
    class: "ct-wide",
    placeholder: "title,hand,table,goal\nNines,9H 2C,9S 6D 3C,most-cards",
  });

  /** @param {Json[]} puzzles */
  function replace(puzzles) {
    const before = ownPuzzles();
    store.save("own", { puzzles });
    draw();
    status.say(
      "",
      puzzles.length < before.length ? "Removed." : "",
      puzzles.length < before.length && button("Undo", () => replace(before)),
    );
  }

  function draw() {
    const puzzles = ownPuzzles();
    const lines = puzzles.map((puzzle) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, puzzle.title),
        [
          puzzle.hand,
          puzzle.table,
          puzzle.goal,
          puzzle.solutions.join("; ") + (puzzle.count > SOLUTIONS_SHOWN ? ` (${puzzle.count} in all)` : ""),
        ].map((text) => h("td", {}, text)),
        h(
          "td",
          {},
          button("Remove", () => replace(puzzles.filter((other) => other !== puzzle)), {
            class: "ct-button ct-quiet",
          }),
        ),
      ),
    );
    const head = h(
      "tr",
      {},
      ["Title", "Hand", "Table", "Goal", "Solutions", "Change"].map((name) =>
        h("th", { scope: "col" }, name),
      ),
    );
    fill(
      list,
      puzzles.length > 0 && [
        h(
          "div",
          { class: "ct-tall" },
          scrollable(
            "Your puzzles",
            h("table", { class: "ct-table", "data-own": true }, h("thead", {}, head), h("tbody", {}, lines)),
          ),
        ),
        row(button("Remove them all", () => replace([]))),
      ],
    );
  }

  /** @param {Json} source */
  async function read(source) {
    const { rows } = await call("sheet-rows", source);
    const progress = h("progress", { max: rows.length, value: 0, "aria-label": "Solving your puzzles" });
    status.say("", "Solving your puzzles…", progress);
    /** @type {Json[]} */
    const checked = [];
    while (checked.length < rows.length) {
      checked.push(
        ...(await call("sheet-check", { rows: rows.slice(checked.length, checked.length + ROWS_AT_ONCE) }))
          .checked,
      );
      progress.value = checked.length;
    }
    const problems = checked.flatMap((each) => each.problem ?? []);
    addOwnPuzzles(checked.flatMap((each) => each.puzzle ?? []));
    draw();
    status.say(
      problems.length ? "error" : "",
      `Kept ${checked.length - problems.length} of ${checked.length} rows.`,
      problems.length > 0 &&
        h(
          "ul",
          {},
          problems.map((problem) => h("li", {}, problem)),
        ),
    );
  }

  draw();
  store.watch("own", draw);
  return h(
    "div",
    {},
    h(
      "p",
      {},
      "Use the columns title, hand, table and goal, and rules if you need it. Up to 1,000 puzzles or 1 MB.",
    ),
    row(field("Paste cells from a spreadsheet", cells)),
    row(
      button("Read the cells", () => status.guard(() => read({ text: cells.value }))),
      fileField("Or open a CSV file", ".csv,.tsv,.txt", (file) =>
        status.guard(async () => read({ base64: await base64Of(file) })),
      ),
    ),
    status.element,
    list,
  );
}
