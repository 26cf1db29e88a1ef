// What happens on a board, for whatever the page adds: sounds, a voice, a hand or an animal.
import type { Step } from "../contract";
import type { Tone } from "../sessions/session";

interface Cues {
  /** A new board, with all that it says. */
  task: string;
  said: { tone: Tone; text: string };
  move: Step;
  /** The marked cards or the buttons have changed. */
  marks: undefined;
  won: { isFirst?: boolean };
}

export const cue = <Name extends keyof Cues>(from: Element, name: Name, detail: Cues[Name]) =>
  from.dispatchEvent(new CustomEvent(`casino-${name}`, { detail, bubbles: true }));

export const onCue = <Name extends keyof Cues>(
  name: Name,
  hear: (detail: Cues[Name]) => unknown,
  within: EventTarget = document,
) => within.addEventListener(`casino-${name}`, (event) => hear((event as CustomEvent).detail));
