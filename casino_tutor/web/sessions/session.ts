// What a puzzle, a game and a practice run share: one state, which only they change and a view draws.
import type { CardAttempt, Hint, ReviewedMove, Verdict } from "../contract";
import { messageOf } from "../platform/errors";

export interface Clock {
  now(): number;
  pause(milliseconds: number): Promise<unknown>;
  /** These two keep each task short, so that a slow tablet goes on drawing. */
  nextTask(): Promise<unknown>;
  afterPaint(): Promise<unknown>;
}

export type Tone = Verdict["verdict"] | "hint" | "error" | "";

/** A new object is a new thing to say, even in the same words. */
export interface Said {
  tone: Tone;
  text: string;
  reply?: Verdict;
  tip?: ReviewedMove;
}

/** `jumps` counts the times that the cards were laid out afresh, and not moved there. */
export interface AtTheTable {
  said: Said;
  jumps: number;
  pointer?: Omit<Hint, "text">;
  refused?: CardAttempt;
}

export type Drawing<State> = (state: State, changed: (part: keyof State) => boolean) => void;

export class Session<State extends { said: Said }> {
  private draw?: Drawing<State>;
  private work = 0;

  constructor(public state: State) {}

  /** `draw` is called at once, and after each change. */
  watch(draw: Drawing<State>) {
    this.draw = draw;
    draw(this.state, () => true);
  }

  /** Nothing more is drawn, saved or logged. */
  stop() {
    this.draw = undefined;
    this.work++;
  }

  say(tone: Tone, text: string) {
    this.set({ said: { tone, text } } as Partial<State>);
  }

  protected set(changes: Partial<State>) {
    const before = this.state;
    const state = { ...before, ...changes };
    this.state = state;
    this.draw?.(state, (part) => state[part] !== before[part]);
  }

  /** Gives a test of whether the work in hand is still the newest. A late reply to older work is dropped. */
  protected sameWork() {
    const mine = this.work;
    return () => mine === this.work;
  }

  protected begin() {
    this.work++;
    return this.sameWork();
  }

  /** Run something that may fail, and say so if it does. */
  guard(work: () => Promise<unknown>) {
    return work().catch((error) => this.say("error", messageOf(error)));
  }
}
