// The teacher's page: choose puzzles, and get a link and a QR code.
import { button, checked, createStatus, field, fill, h, row, select } from "../board/dom.js";
import { form, group, rulesSelect, submitButton, textInput } from "./controls.js";
import { call } from "./engine.js";
import { ownPuzzles, ownPuzzlesPanel } from "./own-puzzles.js";
import { catalogue, newSeed } from "./place.js";
import { drawShare } from "./set-share.js";

/** @typedef {{label: string, element: HTMLElement, fields: () => Json}} Source */

/** @param {HTMLElement} element @param {string} problem */
function ticked(element, problem) {
  const values = [...element.querySelectorAll("input:checked")].map((box) => box.getAttribute("value"));
  if (!values.length) throw new Error(problem);
  return values.join(" ");
}

/** @param {Json[]} puzzles @returns {Source} */
function bookSource(puzzles) {
  const chapters = [...new Set(puzzles.map((puzzle) => puzzle.chapter))].map((chapter) =>
    h(
      "details",
      {},
      h("summary", {}, chapter),
      h(
        "div",
        { class: "ct-columns" },
        puzzles
          .filter((puzzle) => puzzle.chapter === chapter)
          .map((puzzle) =>
            checked(
              `${puzzle.title} (level ${puzzle.level})`,
              h("input", { type: "checkbox", value: puzzle.id }),
            ),
          ),
      ),
    ),
  );
  const element = h(
    "div",
    {},
    h("p", {}, "The book’s own puzzles load fast, even on poor wifi. Everyone gets the same set."),
    chapters,
  );
  return {
    label: "Pick from the book",
    element,
    fields: () => ({ book: ticked(element, "Tick at least one puzzle.") }),
  };
}

/** @param {Record<string, string>} themes @returns {Promise<Source>} */
async function generatedSource(themes) {
  const rules = await rulesSelect();
  const boxes = h(
    "div",
    { class: "ct-columns ct-narrow" },
    Object.entries(themes).map(([value, title]) =>
      checked(title, h("input", { type: "checkbox", value, checked: value === "sums" })),
    ),
  );
  const level = select(
    [1, 2, 3, 4, 5].map((each) => [each, each]),
    2,
    { name: "level" },
  );
  const length = textInput("length", "10", { inputmode: "numeric", size: 4 });
  const varied = h("input", { type: "checkbox", name: "varied" });
  const [easier, harder] = ["easier", "harder"].map((name) =>
    textInput(name, "", { placeholder: "such as 3, 7, 20-24" }),
  );
  const element = h(
    "div",
    {},
    row(field("Rules", rules), field("Level", level), field("Puzzles (up to 30)", length)),
    group("Themes", boxes),
    checked("Give each seat its own puzzles, at the same level", varied),
    row(field("Seats one level easier", easier), field("Seats one level harder", harder)),
  );
  const fields = () => ({
    themes: ticked(boxes, "Tick at least one theme."),
    rules: rules.value,
    level: level.value,
    length: length.value,
    varied: Number(varied.checked),
    easier: easier.value,
    harder: harder.value,
    seed: newSeed(),
  });
  return { label: "Make new puzzles", element, fields };
}

/** @param {HTMLElement} page */
export async function setWorkPage(page) {
  const { puzzles, themes } = await catalogue();
  const status = createStatus();
  const title = textInput("title", "Casino puzzles", { maxlength: 80, class: "ct-wide" });
  const [panel, share] = [h("div"), h("div", { tabindex: -1 })];
  /** @type {Source[]} */
  const sources = [
    bookSource(puzzles),
    await generatedSource(themes),
    { label: "My own puzzles", element: ownPuzzlesPanel(), fields: () => ({ own: ownPuzzles() }) },
  ];
  let source = sources[0];
  const tabs = sources.map((each) => button(each.label, () => choose(each)));

  /** @param {Source} chosen */
  function choose(chosen) {
    source = chosen;
    fill(panel, source.element);
    for (const [index, tab] of tabs.entries())
      tab.setAttribute("aria-pressed", String(sources[index] === source));
  }

  const make = () =>
    status.guard(async () => {
      fill(share);
      const { set } = await call("set-make", { fields: { title: title.value, ...source.fields() } });
      status.say("", "");
      fill(share, await drawShare(set)).focus();
    });

  choose(source);
  fill(
    page,
    form(make, row(field("Title", title)), row(tabs), panel, row(submitButton("Make the link"))),
    status.element,
    share,
  );
}
