// Mastery by theme as a picture, and moving progress between devices and learners.
import { button, createStatus, fill, h, row } from "../board/dom.js";
import { fileField } from "./controls.js";
import { catalogue, download, linkTo } from "./place.js";
import * as progress from "./progress.js";
import * as store from "./store.js";

const WINDOW = 10;
const MAX_FILE_BYTES = 5_000_000;

/** A fan of the theme's last ten puzzles: a card turns face up for each first-try answer. @param {string} theme @param {string} title @param {Json[]} all */
function tile(theme, title, all) {
  const recent = all
    .filter((record) => record.theme === theme)
    .slice(0, WINDOW)
    .reverse();
  const clean = recent.filter((record) => record.clean).length;
  const fan = Array.from({ length: WINDOW }, (_, index) =>
    h("span", {
      style: `--turn:${index - (WINDOW - 1) / 2}`,
      "data-mark": recent[index] ? (recent[index].clean ? "clean" : "missed") : "none",
    }),
  );
  return h(
    "a",
    { class: "ct-mastery", href: linkTo("tools/practice", { theme }), "data-theme-name": theme },
    h("span", { class: "ct-fan", "aria-hidden": "true" }, fan),
    h("b", {}, title),
    h("span", {}, recent.length ? `${clean} of the last ${recent.length} at first try` : "Not tried yet"),
  );
}

/** @param {HTMLElement} page */
export async function progressPage(page) {
  const { themes, puzzles } = await catalogue();
  const status = createStatus();
  const picture = h("div");

  function draw() {
    const all = progress.records();
    const solved = new Set(all.filter((record) => record.solved).map((record) => record.id));
    const inBook = puzzles.filter((puzzle) => solved.has(puzzle.id)).length;
    const totals = [
      [`${inBook}/${puzzles.length}`, "book puzzles"],
      [solved.size - inBook, "practice puzzles"],
      [store.load("streak")?.best ?? 0, "best streak"],
    ];
    fill(
      picture,
      h(
        "div",
        { class: "ct-totals" },
        totals.map(([number, name]) => h("div", {}, h("b", {}, number), name)),
      ),
      h(
        "div",
        { class: "ct-tiles" },
        Object.entries(themes).map(([theme, title]) => tile(theme, title, all)),
      ),
    );
  }

  /** @param {File} file */
  const importFile = (file) =>
    status.guard(async () => {
      if (file.size > MAX_FILE_BYTES)
        throw new Error("This file is larger than 5 MB, so it is not a progress file.");
      status.say("", `Imported. Puzzles in the file: ${progress.importText(await file.text())}.`);
    });

  const saveFile = (text = progress.exportText()) =>
    download("casino-progress.json", text, "application/json");

  function newLearner() {
    const text = progress.exportText();
    store.save("last-learner", { text });
    progress.clear();
    offerUndo(text, "Ready for a new learner.");
  }

  /** @param {string} text @param {string} message */
  function offerUndo(text, message) {
    const undo = () =>
      status.guard(async () => {
        progress.importText(text);
        store.remove("last-learner");
        status.say("", "The earlier progress is back.");
      });
    status.say(
      "",
      message,
      row(
        button("Bring it back", undo),
        button("Export it", () => saveFile(text)),
      ),
    );
  }

  fill(
    page,
    picture,
    h("h2", {}, "Keep it or pass it on"),
    row(
      button("Export", () => saveFile()),
      fileField("Import a progress file", ".json", importFile),
      button("New learner", newLearner),
    ),
    status.element,
  );
  const earlier = store.load("last-learner")?.text;
  if (earlier) offerUndo(earlier, "The last learner’s progress is kept until the next one’s replaces it.");
  draw();
  store.watch("puzzle:", draw);
  addEventListener("casino-progress", draw);
}
