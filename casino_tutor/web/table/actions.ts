// A board's buttons: the actions under the felt, the small tools above it, and the answers to a question.
import type { CardAttempt, Start, Verdict } from "../contract";
import { button, type Child, h } from "../platform/dom";
import { _ } from "../platform/text";
import type { Felt } from "./felt";

const SECOND_TAP_MS = 600;
const ACTIONS: Record<Start["actions"][number], string> = {
  capture: _("Capture"),
  build: _("Build"),
  double: _("Double"),
  trail: _("Trail"),
};
const ICONS = {
  hint: "M9 18h6M10 21h4M12 3a6 6 0 0 0-3.5 10.9V15h7v-1.1A6 6 0 0 0 12 3z",
  reset: "M4 5v5h5M4.6 14a8 8 0 1 0 .9-6.6L4 10",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  project: "M3 5h18v11H3zM9 20h6M12 16v4",
  "next-puzzle": "M5 5l9 7-9 7zM19 5v14",
  close: "M6 6l12 12M18 6 6 18",
  rank: "M4 6h16M4 12h11M4 18h6",
  more: "M4 7h16M4 12h16M4 17h16",
};

function withIcon(element: HTMLButtonElement, path: string) {
  element.insertAdjacentHTML(
    "afterbegin",
    `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`,
  );
  return element;
}

export const tool = (action: keyof typeof ICONS, label: string, onclick: () => unknown) =>
  withIcon(
    button(h("span", {}, label), onclick, {
      class: "ct-button ct-tool",
      "data-action": action,
      "aria-label": label,
    }),
    ICONS[action],
  );

export const iconButton = (action: string, path: string, label: string, onclick: () => unknown) =>
  withIcon(
    button("", onclick, {
      class: "ct-button ct-icon",
      "data-action": action,
      "aria-label": label,
      title: label,
    }),
    path,
  );

/** The second half of a double tap does nothing, except on a button that is meant for pressing again and again. */
export function ignoreSecondTaps(root: HTMLElement) {
  let first: Element | null = null;
  function guard(event: MouseEvent) {
    const pressed = event.target instanceof Element ? event.target.closest("button, a, summary") : null;
    if (event.detail < 2) first = pressed;
    else if (pressed && !(pressed === first && pressed.hasAttribute("data-repeats"))) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  root.addEventListener("click", guard, true);
}

/** A button that appears under a finger waits a moment, since not every browser reports a double tap. */
export function unhurried(element: HTMLButtonElement, then?: () => void) {
  element.disabled = true;
  setTimeout(() => {
    element.disabled = false;
    then?.();
  }, SECOND_TAP_MS);
  return element;
}

/** With no card picked, a button asks for one, unless it has only just been used. */
export function actionButtons(
  felt: Felt,
  actions: Start["actions"],
  send: (attempt: CardAttempt) => void,
  needCard: (text: string) => void,
) {
  let usedAt = Number.NEGATIVE_INFINITY;
  function press(action: CardAttempt["action"]) {
    const made = felt.attempt(action);
    if (made) {
      usedAt = performance.now();
      send(made);
    } else if (performance.now() - usedAt > 2 * SECOND_TAP_MS)
      needCard(_("Pick a card from your hand first."));
  }
  return actions.map((action) =>
    button(ACTIONS[action], () => press(action), { class: "ct-button ct-action", "data-action": action }),
  );
}

/** The buttons of a "which do you mean?" reply. */
export const choiceButtons = ({ choices }: Verdict, send: (attempt: CardAttempt) => void) =>
  choices &&
  h(
    "div",
    { class: "ct-meanings" },
    choices.map(({ label, sums, attempt }) =>
      button([label, sums && h("small", {}, sums)], () => send(attempt), {
        "data-meaning": attempt.action,
        "data-total": attempt.total,
      }),
    ),
  );

/** Marks an element as a board, and gives its head. */
export function headOf(board: HTMLElement, label: string, title: Node, rules: Node, ...tools: Child[]) {
  board.classList.add("ct-board");
  board.dataset.casinoBoard = "";
  board.setAttribute("role", "group");
  board.setAttribute("aria-label", label || _("Card table"));
  return h("div", { class: "ct-head" }, title, rules, h("div", { class: "ct-tools" }, tools));
}
