// A round's score, item by item.
import type { Sheet } from "../contract";
import { h, rich } from "../platform/dom";
import { _ } from "../platform/text";

const line = (label: string, cells: (number | string)[]) =>
  h(
    "tr",
    {},
    h("th", { scope: "row" }, rich(label)),
    cells.map((cell) => h("td", {}, cell)),
  );

export function drawSheet({ names, rows, totals }: Sheet) {
  const head = [_("Points for"), ...names].map((name) => h("th", { scope: "col" }, name));
  const items = rows.map(({ label, points }) =>
    line(
      label,
      points.map((each) => each || "–"),
    ),
  );
  return h(
    "div",
    { class: "ct-scroll", tabindex: 0, role: "group", "aria-label": _("The score") },
    h(
      "table",
      { class: "ct-table ct-sheet" },
      h("thead", {}, h("tr", {}, head)),
      h("tbody", {}, items),
      h("tfoot", {}, line(_("Total"), totals)),
    ),
  );
}
