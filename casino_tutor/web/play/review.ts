// After a round: the few moves that cost most.
import type { ReviewedMove } from "../contract";
import { button, fill, h, rich } from "../platform/dom";
import { _, sentences } from "../platform/text";

const MOVES_SHOWN = 3;

export async function showReview(
  element: HTMLElement,
  indexes: number[],
  reviewOf: (index: number) => Promise<ReviewedMove | null>,
  tryAgain: (index: number) => void,
) {
  const looking = _("Looking at your moves…");
  const progress = h("progress", { max: indexes.length, value: 0, "aria-label": looking });
  fill(element, h("p", {}, looking, " ", progress));
  const found = [];
  for (const index of indexes) {
    if (!element.isConnected) return;
    const review = await reviewOf(index);
    if (review) found.push(review);
    progress.value += 1;
  }
  const worst = found.sort((a, b) => b.cost - a.cost).slice(0, MOVES_SHOWN);
  const items = worst.map(({ turn, name, played, better, reason, figure, index }) =>
    h(
      "li",
      {},
      h("p", {}, h("b", {}, _("Turn {turn}, {name}:", { turn, name })), " ", rich(played)),
      h("p", {}, h("b", {}, _("Better:")), " ", rich(sentences(better, reason))),
      h("p", { class: "ct-mistake" }, _("What it cost: {figure}", { figure })),
      button(_("Try it again"), () => tryAgain(index), { "data-action": "retry-move" }),
    ),
  );
  fill(
    element,
    items.length ? h("ol", {}, items) : h("p", {}, _("The coach found nothing better. Well played!")),
  );
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
}
