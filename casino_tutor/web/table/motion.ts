// Cards travel. A change is made at once, and each card then glides from where it was.
import { all, layOut, nextTask } from "../platform/dom";

const TRAVEL_MS = 420;
const DEAL_GAP_MS = 70;
const FADE_PARTS = 20; // a dealt card appears during the first of them
const EASING = "cubic-bezier(0.3, 0.7, 0.25, 1)";
const CARDS = ":is(.ct-cards, .ct-heap) .ct-face";

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

interface Offset {
  x: number;
  y: number;
  scale: number;
}

function offset(from: DOMRect, to: DOMRect, scale = from.width / to.width): Offset {
  const x = from.left + from.width / 2 - (to.left + to.width / 2);
  return { x, y: from.top + from.height / 2 - (to.top + to.height / 2), scale };
}

/** A dealt card waits unseen for its turn. A captured one shows until it lands, face down or not. */
function glide(element: Element, { x, y, scale }: Offset, delay = 0, opacity?: number) {
  if (Math.hypot(x, y) < 2 && Math.abs(scale - 1) < 0.03) return;
  const frames = {
    transform: [`translate(${x}px, ${y}px) scale(${scale})`, "none"],
    ...(opacity !== undefined && { opacity: [opacity, ...Array(FADE_PARTS).fill(1)] }),
  };
  element.animate(frames, { duration: TRAVEL_MS, delay, easing: EASING, fill: "backwards" });
}

const holderOf = (face: HTMLElement) => face.closest<HTMLElement>(".ct-pile[data-card]");
const isCaptured = (face: HTMLElement) => face.parentElement?.matches(".ct-heap");
const isHeld = (face: HTMLElement) => face.closest("[data-dragging]");

/** Measures from the felt's corner, since the page may scroll between two measurements. */
function rulerOn(felt: HTMLElement) {
  const corner = felt.getBoundingClientRect();
  return (part: Element) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return new DOMRect(x - corner.x, y - corner.y, width, height);
  };
}

/** The steps that are left before a felt's cards are on their way. */
const departures = new WeakMap<HTMLElement, Generator>();

function depart(felt: HTMLElement) {
  for (const _step of departures.get(felt) ?? []);
}

/**
 * Each step has a task of its own, but a frame that comes sooner takes all that are left.
 * After a pause the browser puts a frame first, so a change is best made `afterPaint`.
 */
async function departInSteps(felt: HTMLElement, steps: Generator) {
  departures.set(felt, steps);
  requestAnimationFrame(() => depart(felt));
  do await nextTask();
  while (!steps.next().done);
}

/** Stop whatever is moving, except the card in the player's fingers. */
export function settle(felt: HTMLElement) {
  departures.get(felt)?.return(undefined);
  for (const animation of felt.getAnimations({ subtree: true }))
    if (animation.constructor === Animation) animation.cancel();
  for (const part of all(".ct-pile[style]:not([data-dragging])", felt)) part.removeAttribute("style");
}

/** `originOf` says where a card that was not on show comes from. Those from the deck are dealt in turn. */
export function travel(
  felt: HTMLElement,
  change: () => void,
  originOf: (face: HTMLElement) => Element | null | undefined,
) {
  depart(felt);
  const placeOf = rulerOn(felt);
  const before = new Map(all(CARDS, felt).map((face) => [face, placeOf(face)]));
  settle(felt);
  change();

  function* steps() {
    const placeOf = rulerOn(felt);
    const faces = all(CARDS, felt).filter((face) => !isHeld(face));
    // Everything is measured before anything starts, so that the page is laid out only once.
    const journeys = faces.flatMap((face) => {
      const [was, now, origin] = [before.get(face), placeOf(face), before.has(face) ? null : originOf(face)];
      const from = was?.width ? was : origin && placeOf(origin);
      if (!from?.width || !now.width) return [];
      const dealt = Boolean(origin?.matches(".ct-stock"));
      return [
        { face, dealt, by: offset(from, now, origin ? Math.min(from.height / now.height, 1) : undefined) },
      ];
    });
    yield;
    setOff(journeys);
    layOut();
  }
  departInSteps(felt, steps());
}

function setOff(journeys: { face: HTMLElement; dealt: boolean; by: Offset }[]) {
  const clearing = journeys.some(({ face, by }) => isCaptured(face) && Math.hypot(by.x, by.y) > 2);
  let dealAt = clearing ? TRAVEL_MS : 0;
  const carried = new Map<HTMLElement, Offset>();
  for (const { face, by, dealt } of journeys) {
    const holder = holderOf(face);
    const lead = holder && carried.get(holder);
    // A pile moves with its first card, and any other card makes up its own difference.
    if (lead) glide(face, { x: by.x - lead.x, y: by.y - lead.y, scale: 1 });
    else if (dealt) glide(holder ?? face, by, dealAt, 0);
    else glide(holder ?? face, by, 0, isCaptured(face) ? 1 : undefined);
    if (holder && !lead) carried.set(holder, by);
    if (dealt) dealAt += DEAL_GAP_MS;
  }
}

/** A refused card goes back to the hand: from where it was dropped, or after a try at its target. */
export function sendBack(card: HTMLElement, target?: HTMLElement) {
  const dropped = card.style.transform;
  card.removeAttribute("style");
  if (prefersStillness()) return;
  const { x, y } = target
    ? offset(target.getBoundingClientRect(), card.getBoundingClientRect())
    : { x: 0, y: -60 };
  const out = dropped ? [dropped] : ["none", `translate(${x * 0.7}px, ${y * 0.7}px)`];
  const frames = [...out, "rotate(-5deg)", "rotate(3deg)", "none"].map((transform) => ({
    transform,
    easing: "ease-out",
  }));
  card.animate(frames, TRAVEL_MS * 1.5);
}
