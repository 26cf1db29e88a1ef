// An entry of the rule book, or another note, opened in place over the board.
import type { RuleText } from "../contract";
import { type Child, h, primary, rich } from "../platform/dom";
import { _, sentences } from "../platform/text";

export const drawRule = ({ id, title, text }: RuleText) =>
  h("div", { "data-entry": id }, h("strong", {}, rich(title)), h("p", {}, rich(sentences(...text))));

/** Where forms are compared, each one's entries follow its name. */
export function openRules(board: HTMLElement, rules: RuleText[], opener: HTMLElement) {
  const title = (form: string) => _("The rule book: {form}", { form });
  const entries = (form: string) => rules.filter((rule) => rule.form === form).map(drawRule);
  const [first, ...others] = new Set(rules.map(({ form }) => form));
  const more = others.flatMap((form) => [h("small", {}, title(form)), ...entries(form)]);
  openSheet(board, title(first), [...entries(first), ...more], opener);
}

/** Closing it gives the keyboard back to `opener`. */
export function openSheet(board: HTMLElement, title: string, content: Child, opener: HTMLElement) {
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
    h("small", {}, title),
    content,
    primary(_("Got it"), close, "close-rule"),
  );
  board.append(panel);
  panel.focus({ preventScroll: true });
  panel.scrollIntoView({ block: "nearest" });
}

export const closeRules = (board: HTMLElement) => board.querySelector(".ct-rule")?.remove();
