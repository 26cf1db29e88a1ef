// The end of a round: the count item by item, and who won.
import { all, h } from "../platform/dom";
import type { Ending } from "../sessions/ending";
import { portrait, setMood } from "../table/portraits";
import { drawSheet } from "../table/sheet";

/** CSS brings in each row in turn, by its --order, and the headline after them. */
export function drawCount({ count, winners, outcome, headline }: Ending, seats: string[]) {
  const sheet = drawSheet(count.sheet);
  const rows = all("tbody tr, tfoot tr", sheet);
  for (const [order, row] of rows.entries()) row.style.setProperty("--order", String(order));
  const faces = winners.map((seat) => portrait(seats[seat - 1]));
  for (const face of faces) setMood(face, "happy");
  const look = { class: "ct-ending", style: `--order:${rows.length}`, "data-outcome": count.over && outcome };
  return h("div", { class: "ct-count" }, h("p", look, faces, headline), sheet);
}
