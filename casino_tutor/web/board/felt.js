// Draws a view on the felt, and keeps track of which cards are picked.
import { button, fill, h, rich, scrollable } from "./dom.js";
import { face } from "./faces.js";

/** @type {Record<string, string>} */
const ACTIONS = { capture: "Capture", build: "Build", double: "Double", trail: "Trail" };

/** @param {Json} pile @param {(() => void)} [onclick] */
function drawPile(pile, onclick) {
  const tag = pile.fan
    ? h(
        "span",
        { class: "ct-tag" },
        h("b", {}, pile.total),
        " ",
        pile.locked && h("span", { class: "ct-lock" }),
        pile.owner,
      )
    : pile.count && h("span", { class: "ct-tag" }, `×${pile.count}`);
  const parts = [
    (pile.fan ?? [pile.card]).map(face),
    pile.badge && h("span", { class: "ct-badge" }, pile.badge),
    tag,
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

/** @param {string} name @param {string} kind @param {Child[]} piles */
const zone = (name, kind, piles) =>
  h(
    "div",
    { class: "ct-zone", "data-zone": kind, role: "group", "aria-label": name },
    h("div", { class: "ct-zone-name", "aria-hidden": "true" }, name),
    h("div", { class: "ct-cards" }, piles),
  );

/** @param {Json} seat */
function drawSeat(seat) {
  const backs = Array.from({ length: seat.hidden ?? 0 }, () => h("span", { class: "ct-face ct-back" }));
  const hidden = h(
    "span",
    { class: "ct-pile", role: "img", "aria-label": `${backs.length} hidden cards` },
    backs,
  );
  return zone(seat.name, "seat", seat.cards?.map((/** @type {Json} */ card) => drawPile(card)) ?? [hidden]);
}

/** @param {Json} sheet */
export function drawSheet(sheet) {
  /** @param {(string | number)[]} cells */
  const line = ([name, ...points]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, rich(String(name))),
      points.map((each) => h("td", {}, each || "–")),
    );
  const head = ["Points for", ...sheet.names].map((name) => h("th", { scope: "col" }, name));
  const table = h(
    "table",
    { class: "ct-table ct-sheet" },
    h("thead", {}, h("tr", {}, head)),
    h("tbody", {}, sheet.rows.map(line)),
    h("tfoot", {}, line(["Total", ...sheet.totals.map(String)])),
  );
  return scrollable("The score", table);
}

export function createFelt() {
  const sums = h("div", { class: "ct-sums", "aria-hidden": "true" });
  const element = h("div", { class: "ct-felt" });
  const picked = { card: "", piles: new Set() };
  /** @returns {HTMLElement[]} */
  const piles = () => [...element.querySelectorAll("[data-card]")].filter((e) => e instanceof HTMLElement);

  /** @param {string} name @param {(card: string) => unknown} valueFor */
  function mark(name, valueFor) {
    for (const pile of piles()) {
      const value = valueFor(pile.dataset.card ?? "");
      if (value) pile.dataset[name] = String(value);
      else delete pile.dataset[name];
    }
  }

  function showPicks() {
    mark("tried", () => false);
    for (const pile of piles().filter((each) => each.tagName === "BUTTON")) {
      const card = pile.dataset.card;
      pile.setAttribute("aria-pressed", String(card === picked.card || picked.piles.has(card)));
    }
  }

  /** @param {string} card */
  function pickCard(card) {
    picked.card = picked.card === card ? "" : card;
    showPicks();
  }

  /** @param {string} card */
  function pickPile(card) {
    if (!picked.piles.delete(card)) picked.piles.add(card);
    showPicks();
  }

  /** @param {Json} view @param {boolean} [live] whether cards can be picked */
  function draw(view, live = false) {
    const hadFocus = element.contains(document.activeElement);
    picked.card = "";
    picked.piles.clear();
    /** @param {Json[]} list @param {(card: string) => void} [pick] */
    const drawAll = (list, pick) =>
      list.map((pile) => drawPile(pile, live && pick ? () => pick(pile.card) : undefined));
    const hasCards = view.hand?.length || view.table?.length || view.seats;
    fill(
      element,
      view.seats && h("div", { class: "ct-seats" }, view.seats.map(drawSeat)),
      hasCards ? zone("Table", "table", drawAll(view.table, pickPile)) : null,
      hasCards ? sums : null,
      hasCards && view.handName !== ""
        ? zone(view.handName ?? "Your hand", "hand", drawAll(view.hand, pickCard))
        : null,
      view.pile && zone("Your pile", "pile", drawAll(view.pile)),
      view.note && h("p", { class: "ct-note" }, view.note),
    );
    element.tabIndex = -1;
    if (hadFocus) element.focus({ preventScroll: true });
  }

  /** Light up a move's card and its first `count` groups, with their sums. @param {Json} step */
  function showStep(step, count = Number.POSITIVE_INFINITY) {
    /** @type {Json[]} */
    const shown = (step.sums ?? []).slice(0, count);
    mark("point", () => false);
    mark("group", (card) => shown.findIndex((sum) => sum.piles.includes(card)) + 1);
    mark("played", (card) => card === step.card);
    const onShow = piles().some((pile) => pile.dataset.card === step.card);
    fill(
      sums,
      step.card && !onShow && h("span", { class: "ct-pile", "data-played": true }, face(step.card)),
      shown.map((sum, index) => h("span", { class: "ct-sum", "data-group": index + 1 }, rich(sum.text))),
    );
  }

  /** Outline the cards of a hint. @param {Json} [pointer] */
  const point = (pointer) =>
    mark("point", (card) => card === pointer?.card || pointer?.piles?.includes(card));

  /** Take the picked cards as an attempt, leaving a trace of them. @param {string} action */
  function attempt(action) {
    const { card } = picked;
    const chosen = action === "trail" ? [] : [...picked.piles];
    if (!card) return null;
    picked.card = "";
    picked.piles.clear();
    showPicks();
    mark("tried", (each) => each === card || chosen.includes(each));
    return { action, card, piles: chosen };
  }

  /** @param {string[]} actions @param {(attempt: Json) => void} send @param {(text: string) => void} nudge */
  const actionButtons = (actions, send, nudge) =>
    actions.map((action) =>
      button(
        ACTIONS[action],
        () => {
          const made = attempt(action);
          if (made) send(made);
          else nudge("Pick a card from your hand first.");
        },
        { class: "ct-button ct-action", "data-action": action },
      ),
    );

  return { element, draw, showStep, point, actionButtons };
}

/** The buttons of a "which do you mean?" reply. @param {Json} reply @param {(attempt: Json) => void} send */
export const choiceButtons = (reply, send) =>
  reply.choices &&
  h(
    "div",
    { class: "ct-row" },
    reply.choices.map((/** @type {Json} */ choice) =>
      button(choice.label, () => send(choice.attempt), { "data-total": choice.attempt.total }),
    ),
  );
