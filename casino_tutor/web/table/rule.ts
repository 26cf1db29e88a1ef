// An entry of the rule book, opened in place over the board.
import type { RuleText } from "../contract";
import { h, primary, rich } from "../platform/dom";
import { _, sentences } from "../platform/text";

export const drawRule = ({ id, title, text }: RuleText) =>
  h("div", { "data-entry": id }, h("strong", {}, rich(title)), h("p", {}, rich(sentences(...text))));

/** Closing it gives the keyboard back to `opener`. */
export function openRules(board: HTMLElement, rules: RuleText[], opener: HTMLElement) {
  closeRules(board);
  function close() {
    closeRules(board);
    opener.focus({ preventScroll: true });
  }
  const panel = h(
    "div",
    {
      class: "ct-rule",
      role: "note",
      tabindex: 0,
      onkeydown: (event: KeyboardEvent) => event.key === "Escape" && close(),
    },
    h("small", {}, _("The rule book: {form}", { form: rules[0].form })),
    rules.map(drawRule),
    primary(_("Got it"), close, { "data-action": "close-rule" }),
  );
  board.append(panel);
  panel.focus({ preventScroll: true });
  panel.scrollIntoView({ block: "nearest" });
}

export const closeRules = (board: HTMLElement) => board.querySelector(".ct-rule")?.remove();
