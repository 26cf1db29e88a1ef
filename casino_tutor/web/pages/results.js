// The teacher's grid, from result codes.
import { button, createStatus, field, fill, h, primary, row, scrollable } from "../board/dom.js";
import { form, submitButton, textInput } from "./controls.js";
import { call } from "./engine.js";
import { catalogue, download } from "./place.js";
import { addressFor, withSet } from "./set-opener.js";
import { drawShare } from "./set-share.js";
import * as store from "./store.js";

/** @type {Record<string, string>} */
const SIGNS = { first: "✓", helped: "◐", missed: "✕", unreached: "·" };
const LEGEND = "✓ first try   ◐ after hints or a retry   ✕ missed   · not reached";

/** @param {string} key */
const savedGrid = (key) =>
  store.load(key, (record) => typeof record.text === "string" && typeof record.set === "string");

/** @param {Json} grid */
function drawGrid({ rows, size }) {
  const head = ["Seat", "Name", ...Array.from({ length: size }, (_, index) => index + 1)].map((name) =>
    h("th", { scope: "col" }, name),
  );
  /** @param {Json} mark */
  const cell = (mark) =>
    h(
      "td",
      { "data-outcome": mark.outcome },
      h("span", { role: "img", "aria-label": mark.label }, SIGNS[mark.outcome]),
      mark.mistake && h("small", {}, mark.mistake),
    );
  const lines = rows.map((/** @type {Json} */ pupil) =>
    h("tr", {}, h("th", { scope: "row" }, pupil.seat), h("td", {}, pupil.name), pupil.marks.map(cell)),
  );
  return scrollable(
    "The class grid",
    h("table", { class: "ct-table ct-grid" }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, lines)),
  );
}

/** @param {HTMLElement} page @param {import("./sets.js").ClassSet} set */
async function results(page, set) {
  const key = `grid:${set.key}`;
  const status = createStatus();
  const [output, followUp] = [h("div"), h("div")];
  const [name, code] = [
    textInput("name"),
    textInput("code", "", { autocapitalize: "characters", class: "ct-wide" }),
  ];
  const pasted = h(
    "textarea",
    { name: "codes", rows: 5, class: "ct-wide", spellcheck: "false" },
    savedGrid(key)?.text,
  );
  let timer = 0;

  /** @param {Json[]} common */
  const makeFollowUp = (common) =>
    status.guard(async () => {
      const reply = await call("set-follow-up", {
        set: set.query,
        mistakes: common.map((each) => each.kind),
        catalogue: (await catalogue()).puzzles,
      });
      fill(followUp, await drawShare(reply.set)).scrollIntoView({ block: "nearest" });
    });

  const update = () =>
    status.guard(async () => {
      const grid = await call("grid", { set: set.query, text: pasted.value });
      const { rows, notes, common } = grid;
      status.say(
        notes.length ? "error" : "",
        `Pupils in the grid: ${rows.length}.`,
        notes.length > 0 &&
          h(
            "ul",
            {},
            notes.map((/** @type {string} */ note) => h("li", {}, note)),
          ),
      );
      fill(
        output,
        rows.length > 0 && [
          h("p", { class: "ct-legend" }, LEGEND),
          drawGrid(grid),
          // The byte order mark makes Excel read the names as UTF-8.
          row(button("Export as CSV", () => download("casino-results.csv", `\ufeff${grid.csv}`, "text/csv"))),
          common.length > 0 && [
            h("h2", {}, "The commonest mistakes"),
            h(
              "ol",
              { "data-common": true },
              common.map((/** @type {Json} */ each) =>
                h("li", {}, h("b", {}, each.name), ` (${each.times}): ${each.pupils.join(", ")}`),
              ),
            ),
            row(primary("Make a follow-up set", () => makeFollowUp(common))),
          ],
        ],
      );
    });

  function changed() {
    store.save(key, { set: set.query, title: set.title, text: pasted.value });
    clearTimeout(timer);
    timer = setTimeout(update, 250);
  }

  function add() {
    if (!code.value.trim()) return;
    pasted.value = `${pasted.value.trimEnd()}\n${name.value}\t${code.value}`.replace(/^\n/, "");
    name.value = code.value = "";
    name.focus();
    changed();
  }

  pasted.addEventListener("input", changed);
  store.watch(key, () => {
    pasted.value = savedGrid(key)?.text ?? "";
    update();
  });
  fill(
    page,
    h("h2", {}, set.title),
    form(add, row(field("Name (optional)", name), field("Code", code), submitButton("Add"))),
    row(field("Or paste all the codes. Mend a mistyped one here.", pasted)),
    status.element,
    output,
    followUp,
  );
  await update();
}

/** @param {HTMLElement} page */
export function resultsPage(page) {
  const earlier = store.keys("grid:").flatMap((key) => savedGrid(key) ?? []);
  const links = earlier.map((grid) => h("li", {}, h("a", { href: addressFor(grid.set) }, grid.title)));
  return withSet(
    page,
    (set) => results(page, set),
    links.length > 0 && [h("h2", {}, "Earlier grids"), h("ul", {}, links)],
  );
}
