// Draws a view on the felt, and keeps track of which cards are picked.
import type { CardAttempt, Hint, PileView, SeatView, Step, TableView, Verdict } from "../contract";
import { all, button, type Child, fill, h, rich, row } from "../platform/dom";
import { _, ngettext } from "../platform/text";
import { face } from "./faces";

type Action = CardAttempt["action"];
const ACTIONS: Record<Action, string> = {
  capture: _("Capture"),
  build: _("Build"),
  double: _("Double"),
  trail: _("Trail"),
};

function drawTag({ build, count }: PileView) {
  if (!build) return count && h("span", { class: "ct-tag" }, `×${count}`);
  const lock = build.locked && h("span", { class: "ct-lock" });
  return h("span", { class: "ct-tag" }, h("b", {}, build.total), " ", lock, build.owner);
}

function drawPile(pile: PileView, onclick?: () => void) {
  const parts = [
    (pile.build?.cards ?? [pile.card]).map(face),
    pile.badge && h("span", { class: "ct-badge" }, pile.badge),
    drawTag(pile),
  ];
  const common = {
    class: `ct-pile${pile.count ? " ct-doubled" : ""}`,
    "data-card": pile.card,
    "aria-label": pile.label,
  };
  return onclick
    ? h("button", { ...common, type: "button", "aria-pressed": "false", onclick }, parts)
    : h("span", { ...common, role: "img" }, parts);
}

const zone = (name: string, kind: string, piles: Child[]) =>
  h(
    "div",
    { class: "ct-zone", "data-zone": kind, role: "group", "aria-label": name },
    h("div", { class: "ct-zone-name", "aria-hidden": "true" }, name),
    h("div", { class: "ct-cards", "data-empty": kind === "table" && _("The table is empty") }, piles),
  );

function drawSeat({ name, cards, hidden = 0 }: SeatView) {
  if (cards)
    return zone(
      name,
      "seat",
      cards.map((card) => drawPile(card)),
    );
  const backs = Array.from({ length: hidden }, () => h("span", { class: "ct-face ct-back" }));
  const label = ngettext("{n} hidden card", "{n} hidden cards", hidden);
  return zone(name, "seat", [h("span", { class: "ct-pile", role: "img", "aria-label": label }, backs)]);
}

export function createFelt() {
  const sums = h("div", { class: "ct-sums", "aria-hidden": "true" });
  const element = h("div", { class: "ct-felt", tabindex: -1 });
  const picked = { card: "", piles: new Set<string>() };
  const piles = () => all("[data-card]", element);

  function mark(name: string, valueFor: (card: string) => unknown) {
    for (const pile of piles()) {
      const value = valueFor(pile.dataset.card ?? "");
      if (value) pile.dataset[name] = String(value);
      else delete pile.dataset[name];
    }
  }

  function showPicks() {
    mark("tried", () => false);
    for (const pile of all("button[data-card]", element)) {
      const card = pile.dataset.card ?? "";
      pile.setAttribute("aria-pressed", String(card === picked.card || picked.piles.has(card)));
    }
  }

  function pickCard(card: string) {
    picked.card = picked.card === card ? "" : card;
    showPicks();
  }

  function pickPile(card: string) {
    if (!picked.piles.delete(card)) picked.piles.add(card);
    showPicks();
  }

  /** Cards can be picked if it is `live`. A hand with no name is not shown. */
  function draw(view: TableView, live = false, handName = _("Your hand")) {
    const hadFocus = element.contains(document.activeElement);
    picked.card = "";
    picked.piles.clear();
    const drawAll = (list: PileView[], pick?: (card: string) => void) =>
      list.map((pile) => drawPile(pile, live && pick ? () => pick(pile.card) : undefined));
    const hasCards = Boolean(view.hand.length || view.table.length || view.seats);
    fill(
      element,
      view.seats && h("div", { class: "ct-seats" }, view.seats.map(drawSeat)),
      hasCards && [
        zone(_("Table"), "table", drawAll(view.table, pickPile)),
        sums,
        handName !== "" && zone(handName, "hand", drawAll(view.hand, pickCard)),
      ],
      view.pile && zone(_("Your pile"), "pile", drawAll(view.pile)),
      view.note && h("p", { class: "ct-note" }, view.note),
    );
    if (hadFocus) element.focus({ preventScroll: true });
  }

  /** Light up a move's card and its groups, with their sums. With no step, put the lights out. */
  function showStep(step?: Step) {
    const shown = step?.sums ?? [];
    mark("point", () => false);
    mark("group", (card) => shown.findIndex((sum) => sum.piles.includes(card)) + 1);
    mark("played", (card) => card === step?.card);
    const onShow = piles().some((pile) => pile.dataset.card === step?.card);
    fill(
      sums,
      step?.card && !onShow && h("span", { class: "ct-pile", "data-played": true }, face(step.card)),
      shown.map((sum, index) => h("span", { class: "ct-sum", "data-group": index + 1 }, rich(sum.text))),
    );
  }

  /** Outline the cards of a hint. */
  const point = ({ card, point }: Omit<Hint, "text"> = {}) =>
    mark("point", (each) => each === (card ?? point?.card) || point?.piles.includes(each));

  /** Take the picked cards as an attempt, leaving a trace of them. */
  function attempt(action: Action): CardAttempt | null {
    const { card } = picked;
    const chosen = action === "trail" ? [] : [...picked.piles];
    if (!card) return null;
    picked.card = "";
    picked.piles.clear();
    showPicks();
    mark("tried", (each) => each === card || chosen.includes(each));
    return { action, card, piles: chosen };
  }

  const actionButtons = (
    actions: Action[],
    send: (attempt: CardAttempt) => void,
    nudge: (text: string) => void,
  ) =>
    actions.map((action) =>
      button(
        ACTIONS[action],
        () => {
          const made = attempt(action);
          if (made) send(made);
          else nudge(_("Pick a card from your hand first."));
        },
        { class: "ct-button ct-action", "data-action": action },
      ),
    );

  return { element, draw, showStep, point, actionButtons };
}

export type Felt = ReturnType<typeof createFelt>;

/** The buttons of a "which do you mean?" reply. */
export const choiceButtons = ({ choices }: Verdict, send: (attempt: CardAttempt) => void) =>
  choices &&
  row(
    choices.map(({ label, attempt }) => button(label, () => send(attempt), { "data-total": attempt.total })),
  );
