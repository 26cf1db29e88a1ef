// Dragging a hand card. Only hand cards hold on to a finger, so the rest of the felt scrolls the page.
import { all } from "../platform/dom";

const SLIP_PX = 8; // a tap moves a little too
const REACH_PX = 6;

const holds = ({ left, right, top, bottom }: DOMRect, x: number, y: number, reach = 0) =>
  x >= left - reach && x <= right + reach && y >= top - reach && y <= bottom + reach;

/** A pile, the felt itself, or null for anywhere else, the hand included. */
function targetAt(felt: HTMLElement, { clientX: x, clientY: y }: PointerEvent) {
  const piles = all("[data-zone=table] [data-card]", felt).reverse();
  const pile = piles.find((each) => holds(each.getBoundingClientRect(), x, y, REACH_PX));
  const handTop = felt.querySelector("[data-zone=hand]")?.getBoundingClientRect().top ?? 0;
  return pile ?? (y < handTop && holds(felt.getBoundingClientRect(), x, y) ? felt : null);
}

/** `onDrop` gets no pile for bare felt. The card stays where it fell until the felt next changes. */
export function allowDragging(
  felt: HTMLElement,
  onDrop: (card: string, pile?: string) => void,
  onCancel: (card: HTMLElement) => void,
) {
  let drag: { card: HTMLElement; pointer: number; x: number; y: number; moved: boolean } | null = null;
  let over: HTMLElement | null = null;
  let justDragged = false;

  function hover(target: HTMLElement | null) {
    if (target === over) return;
    over?.removeAttribute("data-over");
    target?.setAttribute("data-over", "");
    over = target;
  }

  felt.addEventListener("pointerdown", (event) => {
    justDragged = false;
    const card =
      event.target instanceof Element && event.target.closest<HTMLElement>("[data-zone=hand] button:enabled");
    if (!card || event.button || drag?.card.isConnected) return;
    drag = { card, pointer: event.pointerId, x: event.clientX, y: event.clientY, moved: false };
    card.setPointerCapture(event.pointerId);
  });

  felt.addEventListener("pointermove", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const [x, y] = [event.clientX - drag.x, event.clientY - drag.y];
    if (!drag.moved && Math.hypot(x, y) < SLIP_PX) return;
    if (!drag.moved) for (const animation of drag.card.getAnimations()) animation.cancel();
    drag.moved = true;
    hover(targetAt(felt, event));
    drag.card.dataset.dragging = "";
    drag.card.style.transform = `translate(${x}px, ${y}px)`;
  });

  function end(event: PointerEvent) {
    if (drag?.pointer !== event.pointerId) return;
    const { card, moved } = drag;
    drag = null;
    hover(null);
    if (!moved) return;
    justDragged = true;
    delete card.dataset.dragging;
    const target = event.type === "pointerup" ? targetAt(felt, event) : null;
    if (target) onDrop(card.dataset.card ?? "", target.dataset.card);
    else onCancel(card);
  }
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const)
    felt.addEventListener(type, end);

  // A mouse sends a click after a drag, which must not pick the card. A key's click has no detail.
  felt.addEventListener(
    "click",
    (event) => justDragged && event.detail > 0 && event.stopImmediatePropagation(),
    true,
  );
}
