// The felt: it shows a view, moves the cards to the next one, and keeps track of which are picked.

import type { CardAttempt, Hint, Step, TableView } from "../contract";
import { all, h } from "../platform/dom";
import { _ } from "../platform/text";
import type { AtTheTable } from "../sessions/session";
import { arrange, cardsIn } from "./cards";
import { cue } from "./cues";
import { allowDragging } from "./drag";
import { prefersStillness, sendBack, settle, travel } from "./motion";
import { createZones } from "./zones";

const HEAP_FACES = 5;

interface FeltOptions {
  /** With this, cards can be picked and dragged. */
  onDrop?: (attempt: CardAttempt) => void;
  /** Shows the table that an attempt will be judged on, if the felt is still on its way there. */
  catchUp?: () => void;
  buttons?: () => HTMLElement[];
  /** Parts above and below the cards, and where each seat's captures go. */
  above?: HTMLElement;
  below?: HTMLElement;
  heapOf?: (seat: number) => HTMLElement | undefined;
}

export interface Showing {
  /** A move to show: its card on the table, and its groups gathered with their sums. */
  step?: Step;
  live?: boolean;
  handName?: string;
  /** The seat that gets the cards that leave. By default, whoever made the capture on show. */
  captor?: number;
  still?: boolean;
}

export function createFelt({ onDrop, catchUp, buttons, above, below, heapOf }: FeltOptions = {}) {
  const element = h("div", { class: "ct-felt", tabindex: -1 });
  const zones = createZones(Boolean(onDrop));
  const banner = h("div", { class: "ct-sweep", "aria-hidden": "true" });
  /** Picks outlast any change that leaves their cards in place, so motion never costs one. */
  const picked = { card: "", piles: new Set<string>() };
  let onShow: Step | undefined;
  let capturingWith: string | undefined;
  const pileNamed = (card?: string) =>
    element.querySelector<HTMLElement>(`[data-card="${card}"]`) ?? undefined;

  const liesOnTable = (card: string) => Boolean(pileNamed(card)?.closest("[data-zone=table]"));
  /** A capturing card never stays on the table, so it is still the player's while it lies there. */
  const isHeld = (card: string) =>
    Boolean(pileNamed(card)?.closest("[data-zone=hand]")) || card === capturingWith;

  function mark(name: string, isMarked: (card: string) => unknown) {
    for (const pile of all("[data-card]", element))
      pile.toggleAttribute(`data-${name}`, Boolean(isMarked(pile.dataset.card ?? "")));
  }

  function showPicks() {
    for (const pile of all("button[data-card]", element)) {
      const card = pile.dataset.card ?? "";
      const pressed = String(card === picked.card || picked.piles.has(card));
      if (pile.getAttribute("aria-pressed") !== pressed) pile.setAttribute("aria-pressed", pressed);
    }
  }

  function clearPicks() {
    picked.card = "";
    picked.piles.clear();
    showPicks();
  }

  function pick({ target }: Event) {
    const pile = target instanceof Element && target.closest<HTMLElement>("button[data-card]:enabled");
    if (!pile) return;
    const card = pile.dataset.card ?? "";
    if (isHeld(card)) picked.card = picked.card === card ? "" : card;
    else if (!picked.piles.delete(card)) picked.piles.add(card);
    mark("tried", () => false);
    showPicks();
  }

  /** Take the picked cards as an attempt, leaving a trace of them. */
  function attempt(action: CardAttempt["action"]): CardAttempt | null {
    if (picked.card) catchUp?.();
    const made = { action, card: picked.card, piles: action === "trail" ? [] : [...picked.piles] };
    if (!made.card) return null;
    clearPicks();
    mark("tried", (card) => card === made.card || made.piles.includes(card));
    return made;
  }

  function drop(card: string, pile?: string) {
    catchUp?.();
    const dropped = pileNamed(card);
    if (!isHeld(card) || (pile && !liesOnTable(pile))) return dropped && sendBack(dropped);
    picked.card = card;
    if (pile) picked.piles.add(pile);
    const made = attempt(pile ? "play" : "trail");
    if (made) onDrop?.(made);
  }

  /** Cards that have left the table go to their captor's heap. */
  function collect(lying: HTMLElement[], captor?: number) {
    const heap = captor ? (heapOf ?? zones.heapOf)(captor) : undefined;
    const taken = lying.filter((face) => !face.isConnected);
    if (!heap || !taken.length) return;
    for (const face of taken) face.style.marginLeft = "";
    arrange(heap, [...[...heap.children].slice(-HEAP_FACES), ...taken]);
  }

  function show(
    view: TableView,
    { step, live = false, handName = _("Your hand"), captor, still }: Showing = {},
  ) {
    const focused = element.contains(document.activeElement) && (document.activeElement as HTMLElement);
    const taker = captor ?? (onShow?.captures ? onShow.seat : undefined);
    function change() {
      if (step?.sweeps) banner.textContent = step.call ?? _("Sweep!");
      const lying = all("[data-zone=table] .ct-face", element);
      arrange(element, [above, ...zones.draw(view, handName, step), below, step?.sweeps && banner]);
      collect(lying, taker);
      for (const pile of element.querySelectorAll<HTMLButtonElement>("button[data-card]"))
        pile.toggleAttribute("disabled", !live);
      capturingWith = view.hand.find(({ card }) => step?.captures && card === step.card)?.card;
      if (!isHeld(picked.card)) picked.card = "";
      for (const card of picked.piles) if (!liesOnTable(card)) picked.piles.delete(card);
      showPicks();
      mark("tried", () => false);
      point();
      mark("played", (card) => card === step?.card);
      // A card that changes its zone loses the keyboard's focus.
      if (focused)
        (focused.isConnected && focused.matches(":enabled") ? focused : element).focus({
          preventScroll: true,
        });
    }
    const originOf = ({ dataset }: HTMLElement) =>
      step?.card && dataset.face === step.card ? zones.seatOf(step.seat) : zones.stock;
    if (still || !element.isConnected || prefersStillness()) {
      if (element.isConnected) settle(element);
      change();
    } else travel(element, change, originOf);
    if (step?.card && step !== onShow && !still) cue(element, "move", step);
    onShow = step;
  }

  /** Forget the picks, the move on show and what has been captured. `then` shows the new start. */
  function reset(then: () => unknown) {
    onShow = undefined;
    clearPicks();
    then();
    for (const heap of all(".ct-heap", element)) heap.replaceChildren();
  }

  /** Draw the faces that are about to appear, so that the task which moves them is shorter. */
  function prepare({ card, view }: Pick<Step, "card" | "view">) {
    const piles = view ? [...view.hand, ...view.table] : [];
    for (const each of [...(card ? [card] : []), ...piles.flatMap(cardsIn)]) zones.faceOf(each);
  }

  /** Outline the cards of a hint, and its button. */
  function point({ card, point }: Omit<Hint, "text"> = {}) {
    mark("point", (each) => each === (card ?? point?.card) || point?.piles.includes(each));
    for (const action of buttons?.() ?? [])
      action.toggleAttribute("data-point", action.dataset.action === point?.action);
  }

  function refuse({ card, piles }: CardAttempt) {
    const refused = pileNamed(card);
    if (refused) sendBack(refused, pileNamed(piles[0]));
  }

  /** What any session's change does to the cards. `draw` shows its picture, if that has changed. */
  function follow(state: AtTheTable, changed: (part: keyof AtTheTable) => boolean, draw: () => unknown) {
    if (changed("jumps")) reset(draw);
    else draw();
    if (changed("pointer")) point(state.pointer);
    if (changed("refused") && state.refused) refuse(state.refused);
  }

  if (onDrop) {
    allowDragging(element, drop, sendBack);
    element.addEventListener("click", pick);
  }
  return { element, show, prepare, reset, attempt, point, follow };
}

export type Felt = ReturnType<typeof createFelt>;

export function stillFelt({ view, step }: { view: TableView; step?: Step }) {
  const felt = createFelt();
  felt.show(view, { step });
  return felt.element;
}
