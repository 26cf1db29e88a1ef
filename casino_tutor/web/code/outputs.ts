// Draws what a cell gave. Markup is cleaned even when it is the book's own, since her code could have changed how it is made.
import purify from "dompurify";
import type { CellOutput } from "../formats/outputs";
import { mountWidget } from "../mount-widget";
import { h } from "../platform/dom";
import { _ } from "../platform/text";
import type { Cell, Notebook } from "../sessions/notebook";

const words = (list: string) => list.split(" ");
const ONLY_TO_LOOK_AT = {
  ALLOWED_TAGS: words(
    "b br caption div figcaption figure h2 h3 i li p rect section small span svg table tbody td text tfoot th thead tr ul",
  ),
  ALLOWED_ATTR: words(
    "class data-face data-used data-verdict fill font-size font-weight height role rx scope stroke stroke-width style tabindex text-anchor viewbox width x y",
  ),
  ALLOW_DATA_ATTR: false,
  RETURN_DOM_FRAGMENT: true,
} as const;
// Anything that could fetch a file is a CSS function, or is hidden behind an escape.
purify.addHook("uponSanitizeAttribute", (_element, attribute) => {
  if (attribute.attrName !== "aria-label" && /[(\\]/.test(attribute.attrValue)) attribute.keepAttr = false;
});

/** One run's outputs, which `update` adds to as they come. */
export function createOutputs(notebook: Notebook, cell: Cell, outputs: CellOutput[]) {
  const [element, unmounts] = [h("div", { class: "cell_output", "data-ran": true }), [] as (() => void)[]];
  let drawn = 0;

  function add(output: CellOutput) {
    const last = element.lastElementChild;
    if (output.kind === "text" && last?.matches("pre:not(.ct-error)")) return last.append(output.text);
    if (output.kind === "text") return element.append(h("pre", { tabindex: 0 }, output.text));
    if (output.kind === "error")
      return element.append(h("pre", { class: "ct-error", role: "alert", tabindex: 0 }, output.text));
    if (output.kind === "cut")
      return element.append(
        h("p", { class: "ct-cell-note" }, _("The output was too long, so the rest is cut.")),
      );
    const holder = element.appendChild(h("div"));
    if (output.kind !== "picture")
      return unmounts.push(mountWidget(holder, { ...output, ...notebook.lineFor(cell, output) }));
    holder.className = "ct-drawn";
    holder.append(purify.sanitize(output.markup, ONLY_TO_LOOK_AT) ?? "");
  }

  return {
    element,
    outputs,
    update() {
      while (drawn < outputs.length) add(outputs[drawn++]);
    },
    remove() {
      for (const unmount of unmounts) unmount();
      element.remove();
    },
  };
}
