// The nodes of a felt's cards. Each card has one for as long as the felt lasts.
import type { PileView } from "../contract";
import { h } from "../platform/dom";
import { face } from "./faces";
import { fanStep } from "./layout";

/** Put these children in this order, and leave alone any that are already in place. */
export function arrange(parent: Element, children: (Element | false | undefined)[]) {
  const wanted = children.filter((child) => child instanceof Element);
  for (const child of [...parent.children]) if (!wanted.includes(child)) child.remove();
  for (const [index, child] of wanted.entries())
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
}

/** What `map` holds for `key`, made on first need. */
export function kept<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value) {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}

export const cardsIn = (pile: PileView) => pile.build?.cards ?? [pile.card];

function drawTag({ build, count }: PileView) {
  if (!build) return count ? h("span", { class: "ct-tag" }, `×${count}`) : undefined;
  const lock = build.locked && h("span", { class: "ct-lock" });
  return h("span", { class: "ct-tag" }, h("b", {}, build.total), " ", lock, h("span", {}, build.owner));
}

export function createCards() {
  const faces = new Map<string, HTMLElement>();
  const holders = new Map<string, HTMLElement>();
  const faceOf = (card: string) => kept(faces, card, () => face(card));

  /** A pile is a button if it can ever be picked. It is named by its top card. */
  function pileOf(pile: PileView, isButton: boolean) {
    const holder = kept(holders, `${pile.card} ${isButton}`, () =>
      isButton
        ? h("button", { type: "button", "data-card": pile.card })
        : h("span", { role: "img", "data-card": pile.card }),
    );
    const cards = cardsIn(pile).map(faceOf);
    if (
      holder.getAttribute("aria-label") === pile.label &&
      cards.every((each) => each.parentElement === holder)
    )
      return holder;
    holder.className = pile.count ? "ct-pile ct-doubled" : "ct-pile";
    holder.setAttribute("aria-label", pile.label);
    for (const [index, each] of cards.entries())
      each.style.marginLeft = index ? `calc(var(--card) * ${fanStep(cards.length) - 1})` : "";
    arrange(holder, [
      ...cards,
      pile.badge ? h("span", { class: "ct-badge" }, pile.badge) : undefined,
      drawTag(pile),
    ]);
    return holder;
  }

  return { faceOf, pileOf };
}
