// After a round: the few moves that cost most.
import { button, fill, h, rich } from "./dom.js";

const MOVES_SHOWN = 3;

/**
 * @param {HTMLElement} element @param {number[]} indexes the moves to look at
 * @param {(op: string, more: Json) => Promise<Json>} ask @param {(index: number) => void} tryAgain
 */
export async function showReview(element, indexes, ask, tryAgain) {
  const progress = h("progress", { max: indexes.length, value: 0, "aria-label": "Looking at your moves" });
  fill(element, h("p", {}, "Looking at your moves… ", progress));
  const found = [];
  for (const index of indexes) {
    if (!element.isConnected) return;
    const { review } = await ask("game-review", { index });
    if (review) found.push(review);
    progress.value += 1;
  }
  const worst = found.sort((a, b) => b.cost - a.cost).slice(0, MOVES_SHOWN);
  const items = worst.map((move) =>
    h(
      "li",
      {},
      h("p", {}, h("b", {}, `Turn ${move.turn}, ${move.name}: `), rich(move.played)),
      h("p", {}, h("b", {}, "Better: "), rich(move.better), " ", move.reason),
      h("p", { class: "ct-mistake" }, `What it cost: ${move.figure}`),
      button("Try it again", () => tryAgain(move.index), { "data-action": "retry-move" }),
    ),
  );
  fill(
    element,
    items.length ? h("ol", {}, items) : h("p", {}, "The coach found nothing better. Well played!"),
  );
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
}
