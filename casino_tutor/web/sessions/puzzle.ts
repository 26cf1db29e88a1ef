// One puzzle. It sends what was played to `ask`, and keeps what the replies have made of the board.
import type {
  Attempt,
  CardAttempt,
  PuzzleRecord,
  RecordedBoard,
  Start,
  Step,
  TableView,
  Verdict,
} from "../contract";
import type { AttemptLog } from "../learner/log";
import { _, sentences } from "../platform/text";
import { type Ask, keepRecording } from "../platform/transport";
import { type AtTheTable, type Clock, Session } from "./session";

const GATHERED_MS = 1300;
const LAID_MS = 500;
export const HINTS = 3;
const MISSES_TO_LEAD = 2;

export interface OpenPuzzle {
  exercise: PuzzleRecord;
  ask: Ask;
  start: Start;
}

export const openPuzzle = async (exercise: PuzzleRecord, ask: Ask): Promise<OpenPuzzle> => ({
  exercise,
  ask,
  start: await ask("start", { exercise }),
});

export function openRecorded(board: RecordedBoard, ask: Ask): OpenPuzzle {
  return { exercise: keepRecording(board).exercise, ask, start: board.recording.start };
}

export interface PuzzleOptions extends OpenPuzzle {
  /** The puzzle's way into the store. */
  log?: AttemptLog;
  /** Solved earlier, so it has its tick, and the way on is open. */
  ticked?: boolean;
  onAttempt?: (attempt: Attempt) => void;
  /** With this, a solved board offers Next. So does an example, once it has been seen. */
  onNext?: () => void;
  /** The label of a way on that is always open. */
  skip?: string;
  /** For a learner who can hardly read. The board has few words, and marks the move when she is stuck. */
  brief?: boolean;
}

/** How far a go has come: both sides' `moves`, the table that they left, and the hints since. */
interface Go {
  moves: string[];
  view: TableView;
  hints: number;
}

export interface PuzzleState extends AtTheTable, Go {
  /** `over` is a table that has been played on without solving anything. */
  phase: "open" | "over" | "solved";
  ticked?: boolean;
  found: Verdict[];
  offer: "answers" | "next" | "back";
  /** What lies on the felt, which lags behind `view` while moves are `showing`. */
  picture: { view: TableView; step?: Step; live: boolean; still?: boolean };
  showing?: Step[];
}

function opening(
  start: Start,
  { moves, view, hints }: Go = { moves: [], view: start.view, hints: 0 },
  still = false,
) {
  const text = start.coach ?? (start.guide ? _("Tap what is marked.") : "");
  return {
    ...{ moves, view, hints, found: [], showing: undefined, pointer: { point: start.guide } },
    ...({ phase: "open", offer: "answers", said: { tone: "", text } } as const),
    picture: { view, live: start.input === "cards", still },
  };
}

export class PuzzleSession extends Session<PuzzleState> {
  private asking: Promise<unknown> = Promise.resolve();
  private beforeTheMiss?: Go;
  private finds: Attempt[] = [];
  private misses = 0;

  constructor(
    private options: PuzzleOptions,
    private clock: Clock,
  ) {
    const { start, ticked } = options;
    super({ ...opening(start), ticked, jumps: 0 });
    if (ticked || start.input === "none") this.offerNext();
    if (start.collect) this.asking = this.guard(() => this.recallFinds());
  }

  /** The captures that she had found before the page was loaded again. */
  private async recallFinds() {
    const [{ exercise, ask, log, start }, isSameGo] = [this.options, this.sameWork()];
    for (const attempt of log?.found?.load().slice(0, (start.collect ?? 0) - 1) ?? []) {
      const reply = await ask("attempt", { exercise, moves: [], attempt });
      if (!isSameGo()) return;
      if (reply.verdict !== "found" || this.hasFound(reply.found)) continue;
      this.finds.push(attempt);
      this.say("", this.collect(reply).text);
    }
  }

  private keepFinds(finds: Attempt[]) {
    this.finds = finds;
    if (this.options.start.collect) this.options.log?.found?.save(finds);
  }

  restart(from?: Go, still?: boolean) {
    this.begin();
    this.keepFinds([]);
    this.set({ ...opening(this.options.start, from, still), jumps: this.state.jumps + 1 });
  }

  takeBack() {
    this.restart(this.beforeTheMiss);
  }

  demonstrate(demo: Verdict) {
    this.restart(undefined, true);
    this.show(demo);
    this.offerNext();
  }

  /** Attempts wait their turn, so that one made during a slow reply is judged after it. */
  send(attempt: Attempt) {
    const [{ exercise, ask, onAttempt }, isSameGo] = [this.options, this.sameWork()];
    const judge = async () => {
      if (!isSameGo() || this.state.phase !== "open") return;
      this.hurry();
      onAttempt?.(attempt);
      const reply = await ask("attempt", { exercise, moves: this.state.moves, attempt });
      await this.clock.nextTask(); // the tap and the verdict are a task each
      if (isSameGo()) this.show(reply, attempt);
    };
    this.asking = this.asking.then(() => this.guard(judge));
    return this.asking;
  }

  drop(attempt: CardAttempt) {
    if (attempt.action !== "trail" || this.options.start.actions.includes("trail")) return this.send(attempt);
    this.set({ refused: attempt });
    this.say("hint", _("Drop your card on a table card. To take several, tap them first."));
  }

  /** An action was pressed with no card picked. */
  needCard(text: string) {
    const { phase } = this.state;
    if (phase !== "solved")
      this.say("hint", phase === "over" ? _("Press “Start again” to try another move.") : text);
    if (phase === "open") this.leadIfStuck();
  }

  private leadIfStuck() {
    const [{ exercise, ask, brief, start, log }, { moves }, isSameGo] = [
      this.options,
      this.state,
      this.sameWork(),
    ];
    if (!brief || !start.puzzle || ++this.misses < MISSES_TO_LEAD) return;
    this.guard(async () => {
      const pointer = (await ask("hints", { exercise, moves })).hints.at(-1);
      if (!isSameGo() || moves !== this.state.moves) return;
      this.set({ hints: HINTS, pointer });
      log?.({ event: "helped" });
    });
  }

  async hint() {
    if (this.state.phase !== "open") this.restart();
    const [{ exercise, ask, log }, isSameGo] = [this.options, this.sameWork()];
    const reply = await ask("hints", { exercise, moves: this.state.moves });
    if (!isSameGo()) return;
    this.hurry();
    const hints = Math.min(this.state.hints + 1, HINTS);
    const pointer = reply.hints.filter(({ capture }) => !this.hasFound(capture))[hints - 1];
    const text = sentences(_("Hint {number} of {count}.", { number: hints, count: HINTS }), pointer.text);
    this.set({
      hints,
      pointer: { point: this.state.pointer?.point, ...pointer },
      said: { tone: "hint", text },
    });
    log?.({ event: "helped" });
  }

  /** Any new input cuts short the moves on show. */
  hurry() {
    const { showing, view, phase } = this.state;
    const live = phase === "open" && this.options.start.input === "cards";
    if (showing) this.set({ showing: undefined, picture: { view, live } });
  }

  private hasFound(capture?: number) {
    return this.state.found.some(({ found }) => found === capture);
  }

  private offerNext() {
    if (this.options.onNext) this.set({ offer: "next" });
  }

  /** The last of the captures solves the puzzle. */
  private collect(reply: Verdict): Verdict {
    this.set({ found: [reply, ...this.state.found], hints: 0, pointer: {} });
    const [number, { collect: count = 0, done = "" }] = [this.state.found.length, this.options.start];
    if (number === count) return { ...reply, verdict: "solved", text: done };
    return { ...reply, text: _("That is {number} of {count}.", { number, count }) };
  }

  private show(answer: Verdict, attempt?: Attempt) {
    const isRepeat = answer.verdict === "found" && this.hasFound(answer.found);
    if (attempt && "card" in attempt && (isRepeat || !answer.steps))
      this.clock.nextTask().then(() => this.set({ refused: { ...attempt } }));
    if (isRepeat) return this.say("hint", _("You have found that one already."));
    const reply = answer.verdict === "found" ? this.collect(answer) : answer;
    const { verdict, text, mistake, rule, steps = [], played = [] } = reply;
    const [before, left, isSolved] = [this.state, steps.at(-1)?.view, verdict === "solved"];
    this.beforeTheMiss = before;
    if (attempt && answer.verdict === "found") this.keepFinds(isSolved ? [] : [...this.finds, attempt]);
    this.set({
      said: { tone: verdict, text, reply },
      view: left ?? before.view,
      ...(left && verdict !== "good" && { phase: "over" }),
      ...(left && verdict === "missed" && { offer: "back" }),
      ...(verdict === "good" && {
        moves: [...before.moves, ...played],
        hints: 0,
        pointer: { point: reply.guide },
      }),
      ...(isSolved && { phase: "solved", ticked: true, pointer: {} }),
    });
    if (isSolved || verdict === "legal") this.offerNext();
    if (steps.length) this.animate(before.view, steps);
    const event = isSolved
      ? "solved"
      : rule
        ? "wrong"
        : (verdict === "good" || verdict === "found") && "part";
    if (event) this.options.log?.({ event, mistake: mistake?.kind, answer: attempt });
    if (steps.length) this.misses = 0;
    else this.leadIfStuck();
  }

  /** Show each move's sums, then the table it leaves. A move that leaves none goes back. */
  private async animate(from: TableView, steps: Step[]) {
    const [{ pause, afterPaint, nextTask }, isSameGo] = [this.clock, this.sameWork()];
    const isCutShort = () => this.state.showing !== steps || !isSameGo();
    let view = from;
    this.set({ showing: steps });
    await afterPaint().then(nextTask);
    for (const step of steps) {
      if (isCutShort()) return;
      this.set({ picture: { view, step, live: this.state.phase === "open" } });
      await pause(step.sums.length ? GATHERED_MS : LAID_MS).then(afterPaint);
      if (isCutShort()) return;
      view = step.view ?? view;
      this.set({ picture: { view, live: this.state.phase === "open" } });
      if (step !== steps.at(-1)) await pause(LAID_MS).then(afterPaint);
    }
    this.set({ showing: undefined });
  }
}
