// The line where a board answers.
import type { Verdict } from "../contract";
import { type Child, fill, h, rich } from "../platform/dom";
import { messageOf } from "../platform/errors";
import { _ } from "../platform/text";

export type Tone = Verdict["verdict"] | "hint" | "error" | "";

const HEADINGS: Partial<Record<Tone, string>> = {
  solved: _("Solved!"),
  good: _("Good."),
  found: _("Found one."),
  legal: _("Legal."),
  missed: _("Not yet."),
  illegal: _("Not allowed."),
};

export function createStatus() {
  const element = h("div", { class: "ct-status", role: "status" });
  function say(tone: Tone, text: string, ...more: Child[]) {
    element.dataset.verdict = tone;
    const heading = HEADINGS[tone] && h("strong", {}, `${HEADINGS[tone]} `);
    fill(element, text && h("p", {}, heading, rich(text)), more);
  }
  /** Run something that may fail, and say so if it does. */
  const guard = (work: () => Promise<unknown>) => work().catch((error) => say("error", messageOf(error)));
  return { element, say, guard };
}

export type Status = ReturnType<typeof createStatus>;
