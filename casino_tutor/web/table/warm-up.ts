// A browser's first search for a font with ♠ or ✓ in it is slow, and would fall just as the cards set off.
import { h, rich } from "../platform/dom";

const SIGNS = "✓✕↻★";
const CARDS = "A♠A♥A♦A♣";

/** Lays the signs out once, unseen, in each size that a board gives them. */
export function warmUpSigns() {
  const sample = (name: string) => h("div", { class: name }, h("strong", {}, SIGNS), rich(CARDS));
  const parts = [
    h("div", { class: "ct-reply" }, sample("ct-status")),
    ...["ct-sum", "ct-sweep", "ct-prize"].map(sample),
  ];
  const board = h("div", { class: "ct-board", style: "position:fixed;visibility:hidden" }, parts);
  document.body.append(board);
  board.getBoundingClientRect();
  board.remove();
}
