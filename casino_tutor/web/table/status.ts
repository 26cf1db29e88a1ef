// The line where a board answers.
import { type Child, fill, h, rich } from "../platform/dom";
import { _, sentences } from "../platform/text";
import type { Tone } from "../sessions/session";
import { cue } from "./cues";

const HEADINGS: Partial<Record<Tone, string>> = {
  solved: _("Solved!"),
  good: _("Good."),
  found: _("Found one."),
  legal: _("That is allowed."),
  missed: _("Not quite."),
  illegal: _("Not allowed."),
};

/** `idle` shows while there is nothing to say. */
export function createStatus(idle = "") {
  const element = h("div", { class: "ct-status", role: "status", tabindex: -1, "data-idle": idle });
  function say(tone: Tone, text: string, ...more: Child[]) {
    element.dataset.verdict = tone;
    const heading = HEADINGS[tone] && h("strong", {}, `${HEADINGS[tone]} `);
    fill(element, text && h("p", {}, heading, rich(text)), more);
    cue(element, "said", { tone, text: sentences(HEADINGS[tone], text) });
  }
  /** Scroll the page, if it must, so that this line shows with as much of its `board` as fits. */
  function bringIntoView(board: HTMLElement) {
    const { top, bottom } = element.getBoundingClientRect();
    const covered = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
    if (top >= covered && bottom <= innerHeight) return;
    for (const part of [board, element]) part.scrollIntoView({ block: "nearest" });
  }
  return { element, say, bringIntoView };
}

export type Status = ReturnType<typeof createStatus>;
