// A set on paper: versions A and B, each with an answer key.
import { fill, h, primary, rich, row } from "../board/dom.js";
import { createFelt } from "../board/felt.js";
import { withSet } from "./set-opener.js";
import { askPuzzle, openSet } from "./sets.js";

const ANSWERS_SHOWN = 12;

/** @param {Json} puzzle @param {number} index */
function question({ start }, index) {
  const felt = createFelt();
  felt.draw(start.view);
  const options = start.options?.map((/** @type {string} */ option) => h("div", {}, "☐ ", option));
  return h(
    "div",
    { class: "ct-question" },
    h(
      "p",
      {},
      h("b", {}, `${index + 1}. `),
      rich(start.prompt),
      start.claim && h("span", { class: "ct-claim" }, rich(start.claim)),
    ),
    felt.element,
    options ??
      Array.from({ length: Math.min(start.collect ?? 1, 8) }, () => h("div", { class: "ct-answer-line" })),
    h("small", {}, [start.rules, ...start.house].join(". ")),
  );
}

/** @param {Json} puzzle */
function answer({ start, solutions }) {
  const lines = solutions
    .slice(0, ANSWERS_SHOWN)
    .map((/** @type {Json[]} */ steps) => steps.map((step) => step.text).join(" "));
  const more = solutions.length > ANSWERS_SHOWN && ` And ${solutions.length - ANSWERS_SHOWN} more.`;
  return h(
    "li",
    {},
    lines.map((/** @type {string} */ line, /** @type {number} */ index) =>
      h("div", {}, index > 0 && !start.collect && "Or: ", rich(line)),
    ),
    more,
  );
}

/** Generated sets get new puzzles of the same level for B. Fixed sets get another order. @param {import("./sets.js").ClassSet} set @param {string} name */
async function version(set, name) {
  const loaders = (await openSet(set, name === "A" ? 1 : 2, true)).slice(0, set.size);
  const half = Math.ceil(set.size / 2);
  const generated = new URLSearchParams(set.query).has("themes");
  const order = name === "B" && !generated ? [...loaders.slice(half), ...loaders.slice(0, half)] : loaders;
  const puzzles = [];
  for (const load of order) {
    const puzzle = await load();
    puzzles.push({
      start: await askPuzzle(puzzle, "start"),
      solutions: (await askPuzzle(puzzle, "reveal")).solutions,
    });
  }
  return {
    sheet: h(
      "section",
      { class: "ct-paper", "data-version": name },
      h("h2", {}, `${set.title}: sheet ${name}`),
      h("p", {}, "Name: ______________________   Seat: ______"),
      h("div", { class: "ct-questions" }, puzzles.map(question)),
    ),
    key: [h("h2", {}, `${set.title}: answers to sheet ${name}`), h("ol", {}, puzzles.map(answer))],
  };
}

/** @param {HTMLElement} page */
export const worksheetPage = (page) =>
  withSet(page, async (set) => {
    const [a, b] = [await version(set, "A"), await version(set, "B")];
    fill(
      page,
      h("div", { class: "no-print" }, row(primary("Print", () => print()))),
      a.sheet,
      b.sheet,
      h("section", { class: "ct-paper", "data-version": "answers" }, a.key, b.key),
    );
  });
