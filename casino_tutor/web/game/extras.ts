// What is folded away during a game: the pace, the piles' switch, the tracker and the log.

import type { GameView } from "../contract";
import { button, type Child, field, fill, h, rich, row } from "../platform/dom";
import { _ } from "../platform/text";
import { type Preferences, WAIT_FOR_ME } from "../sessions/game";
import { tool } from "../table/actions";
import { arrange, kept } from "../table/cards";
import { face } from "../table/faces";

const PACES: [number, string][] = [
  [WAIT_FOR_ME, _("Wait for me")],
  [4000, _("Slow")],
  [2200, _("Steady")],
  [600, _("Quick")],
];

const check = (label: string, box: HTMLInputElement) =>
  h("label", { class: "ct-check" }, box, h("span", {}, label));

/** `more` is whatever the page adds. */
export function createExtras(preferences: Preferences, onChange: () => void, more: Child) {
  let shown: GameView | undefined;
  const pace = h(
    "select",
    { onchange: changed },
    PACES.map(([value, label]) => h("option", { value, selected: value === preferences.pace }, label)),
  );
  const closed = h("input", {
    type: "checkbox",
    name: "closed",
    checked: preferences.closed,
    onchange: changed,
  });
  const tracking = h("input", { type: "checkbox", name: "tracker", onchange: () => draw(shown) });
  const trackingLine = check(_("Show the unseen cards"), tracking);
  const tracker = h("div", { class: "ct-tracker" });
  const log = h("ol", { class: "ct-log", "aria-label": _("Moves so far, newest first") });
  const logged = new Map<string, HTMLElement>();
  const opener = tool("more", _("More"), () => fold(!element.hidden));
  const element = h(
    "div",
    {
      class: "ct-extras",
      hidden: true,
      tabindex: 0,
      role: "group",
      "aria-label": _("More"),
      onkeydown: (event: KeyboardEvent) => event.key === "Escape" && fold(true),
    },
    row(
      field(_("Pace"), pace),
      button(_("Close"), () => fold(true)),
    ),
    check(_("Close the piles until the count"), closed),
    trackingLine,
    tracker,
    more,
    log,
  );

  function changed() {
    Object.assign(preferences, { pace: Number(pace.value), closed: closed.checked });
    onChange();
  }

  function fold(hidden: boolean) {
    element.hidden = hidden;
    opener.setAttribute("aria-expanded", String(!hidden));
    draw(shown);
    (hidden ? opener : element).focus({ preventScroll: true });
  }

  function draw(view?: GameView) {
    shown = view;
    if (!view) return;
    const unseen =
      tracking.checked &&
      !trackingLine.hidden &&
      view.tracker !== "" && // nobody's hand is on show
      !element.hidden &&
      view.unseen.map(({ card, label }) => h("span", { role: "img", "aria-label": label }, face(card)));
    fill(tracker, unseen && [h("p", {}, view.tracker), h("div", { class: "ct-unseen" }, unseen)]);
    const lines = view.log.map(({ turn, text }, index) =>
      kept(logged, `${index} ${text}`, () =>
        h("li", { value: turn || false, class: !turn && "ct-news" }, rich(text)),
      ),
    );
    arrange(log, lines.reverse());
  }

  opener.setAttribute("aria-expanded", "false");
  return { element, opener, tracking: trackingLine, draw };
}
