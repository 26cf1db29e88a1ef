// A whole game. One loop shows the table, gets a move from whoever sits in the seat, and plays it.
import {
  type CardAttempt,
  type Frame,
  type GameView,
  type MarkedMove,
  NEXT_ROUND,
  type Ranking,
  type SavedGame,
  type Step,
  type TypedAttempt,
  type Verdict,
} from "../contract";
import { _, sentences } from "../platform/text";
import type { Ask } from "../platform/transport";
import { type Ending, endingOf } from "./ending";
import { reviewOf, type Summary } from "./review";
import { onOneDevice, type Seat } from "./seats";
import { type AtTheTable, type Clock, Session } from "./session";

const OWN_MOVE_MS = 1100;
const TRAIL_SHARE = 0.4; // of the pause for a move with sums to read
const LINE_MS = 1800;
const SETTLE_MS = 450;
export const WAIT_FOR_ME = 0;

export interface Preferences {
  pace: number;
  closed: boolean;
}
export const USUAL: Preferences = { pace: 2200, closed: false };

/** Where a game is kept. */
export interface GameStore {
  /** `peeked` says that an undo has gone back across a deal. */
  save(game: SavedGame, peeked: boolean): void;
  /** Called whenever the end is shown. Gives anything more to say of it. */
  finish?(ending: Ending): { note?: string; isFirstWin?: boolean };
  /** The coach has been through the whole game. */
  marked?(marks: MarkedMove[]): void;
}

export interface GameOptions {
  game: SavedGame;
  ask: Ask;
  store?: GameStore;
  seats?: Seat[];
  preferences?: Preferences;
  /** What to say first. */
  news?: string;
  /** With neither the coach nor undo. */
  isUnaided?: boolean;
  /** The game is a server's, which alone can take a move back. */
  takeBack?: () => Promise<unknown>;
  /** Takes a server's game to where a move of it can be tried again. */
  retryElsewhere?: (index: number, ending: Ending) => void;
  /** A finished game opens on its review, or on trying the move at this place again. */
  opensOn?: "review" | number;
  /** Nobody moves. The page steps through the game with `showAfter`. */
  isReplay?: boolean;
  /** A person is to move. `isThinking` holds until they do. */
  onTurn?: (game: SavedGame, view: GameView, isThinking: () => boolean) => void;
  /** The game itself could not be opened. */
  onRefused?: (error: unknown) => void;
}

/** The table as `viewer` sees it, or an onlooker for 0. The cards that leave go to the seat `captor`. */
interface TablePicture {
  shown: GameView;
  viewer: number;
  step?: Step;
  captor?: number;
  still?: boolean;
}

export interface GameState extends AtTheTable {
  phase: "busy" | "waiting" | "turn" | "hand-over" | "counted" | "won" | "review";
  game: SavedGame;
  isUnaided?: boolean;
  /** The real game, while a move from its review is being tried again. */
  real?: SavedGame;
  picture?: TablePicture;
  /** Cards that are about to appear. */
  coming?: Pick<Step, "card" | "view">;
  ending?: Ending;
  /** It has only just happened. */
  isFirstWin?: boolean;
  /** The buttons under the table. A new object is new buttons. */
  offer?: { is: "moves" | "retry" | "count" | "summary" | "review" } | { is: "continue"; label: string };
  /** The move on show in a review. */
  reviewed?: { index: number; canRetry?: boolean };
  summary?: Summary;
  ranking?: Ranking;
}

export class GameSession extends Session<GameState> {
  readonly preferences: Preferences;
  /** The seat of the only person here, if there is just one. */
  readonly home?: number;
  readonly people: number[];
  private seats: Seat[];
  private round?: ReturnType<typeof reviewOf>;
  /** A move made while the table was still moving. It is played as soon as it can be. */
  private early?: CardAttempt | TypedAttempt;
  private news = "";
  /** Ends the pause or the wait that the game is in. */
  goOn = () => {};

  constructor(
    private options: GameOptions,
    private clock: Clock,
  ) {
    super({ phase: "busy", game: options.game, jumps: 0, said: { tone: "", text: _("Shuffling…") } });
    this.preferences = { ...(options.preferences ?? USUAL) };
    this.seats = options.seats ?? onOneDevice(options.ask, options.game);
    this.people = this.seats.flatMap(({ is }, index) => (is === "here" ? [index + 1] : []));
    this.home = this.people.length === 1 ? this.people[0] : undefined;
    this.state.isUnaided = options.isUnaided;
  }

  /** A server keeps its deal secret until the game is over. */
  get canRetry() {
    return !this.options.takeBack || Boolean(this.options.retryElsewhere && this.state.ending?.count.over);
  }

  /** To begin, and to try again after a failure. */
  start() {
    this.news ||= this.options.news ?? "";
    return this.safely(() => this.advance());
  }

  attempt(made: CardAttempt | TypedAttempt) {
    const { phase, game } = this.state;
    const refused = "card" in made ? { ...made } : undefined;
    if (phase !== "turn") {
      if (!this.home || phase !== "busy") return this.set({ refused });
      this.early = made;
      return this.goOn();
    }
    const isNewest = this.enter("busy");
    this.safely(async () => {
      const reply = await this.options.ask("game-attempt", { game, attempt: made });
      await this.clock.nextTask(); // taking in the reply and acting on it are a task each
      if (!isNewest()) return;
      if (reply.move) return this.play(reply, Math.min(this.preferences.pace || OWN_MOVE_MS, OWN_MOVE_MS));
      this.early = undefined;
      this.set({
        phase: "turn",
        said: { tone: reply.verdict, text: reply.text, reply },
        refused,
      });
    });
  }

  /** Her move in this `game` was made somewhere else: in another tab, or by a computer while she was away. */
  catchUp(game: SavedGame, move: string) {
    if (game !== this.state.game) return;
    this.set({ phase: "turn" });
    this.attempt({ text: move });
  }

  /** Names, or what she is allowed, have changed. */
  async refresh(isUnaided: boolean) {
    this.set({ isUnaided });
    const { game, picture, phase } = this.state;
    if (!picture || (phase !== "turn" && phase !== "waiting")) return;
    const shown = await this.options.ask("game", { game, viewer: picture.viewer });
    if (picture !== this.state.picture || game !== this.state.game) return;
    this.set({ picture: { ...picture, shown, still: true } });
    if (this.state.phase === "waiting") this.sayWhoIsNext(shown);
  }

  async hint() {
    if (this.state.phase !== "turn" || this.state.isUnaided) return;
    const isSameTurn = this.sameWork();
    const pointer = await this.options.ask("game-hint", { game: this.state.game });
    if (isSameTurn()) this.set({ pointer, said: { tone: "hint", text: pointer.text } });
  }

  async undo(): Promise<unknown> {
    const { phase, game, real } = this.state;
    if (phase === "review" || phase === "won" || this.state.isUnaided) return;
    if (this.options.takeBack) return this.options.takeBack();
    const { undo } = await this.options.ask("game", { game, viewer: 0 });
    if (game !== this.state.game) return undo && this.undo();
    if (!undo) return this.state.phase === "turn" && this.say("hint", _("There is nothing to undo yet."));
    const peeks = undo.peeks && !real;
    const warning = _("You have seen the next deal, so this game will not count on the ladder.");
    this.goTo(game.moves.slice(0, undo.index), peeks && this.home ? warning : _("Taken back."), peeks);
  }

  nextRound() {
    if (this.state.phase === "counted") this.goTo([...this.state.game.moves, NEXT_ROUND]);
  }

  /** At the end it is of the whole game, and before that of the round. */
  review() {
    const { game, ending } = this.state;
    const start = ending?.count.over ? 0 : (ending?.count.start ?? 0);
    if (this.round?.end !== game.moves.length)
      this.round = reviewOf(game, start, this.people, this.options.ask);
    const [{ round }, isNewest] = [this, this.enter("review")];
    this.set({ offer: { is: "summary" }, reviewed: { index: start - 1 }, said: { tone: "", text: "" } });
    return this.guard(async () => {
      const marks = await round?.summarise((summary) => isNewest() && this.set({ summary }), isNewest);
      if (marks && start === 0) this.options.store?.marked?.(marks);
    });
  }

  async stepBy(turns: number) {
    const [{ game, reviewed, offer }, { round }, isNewest] = [this.state, this, this.begin()];
    if (!round || !reviewed) return;
    const wanted =
      reviewed.index + turns + (game.moves[reviewed.index + turns] === NEXT_ROUND ? Math.sign(turns) : 0);
    const index = Math.max(round.start, Math.min(wanted, game.moves.length - 1));
    const still = index !== reviewed.index + 1 || offer?.is === "summary";
    this.set({ reviewed: { ...reviewed, index } });
    const { picture, seat, text } = await round.turnAt(index);
    if (!isNewest()) return;
    this.set({
      said: { tone: "", text },
      reviewed: { index, canRetry: this.people.includes(seat) && this.canRetry },
      picture: { ...picture, still },
      jumps: this.state.jumps + Number(still),
      offer: offer?.is === "review" ? offer : { is: "review" },
      summary: undefined,
    });
    const tip = await round.tipAt(index);
    if (!tip || !isNewest()) return;
    this.set({ said: { tone: "hint", text: round.faultOf(tip), tip }, pointer: { ...tip } });
    this.playOut(tip.played_line, true);
  }

  /** A move from the review, and the reply to it. Then the cards go back, with the better move outlined. */
  async playOut(line: Frame[], hasBegun = false) {
    const [{ picture, said }, isNewest] = [this.state, this.begin()];
    const { tip } = said;
    if (!picture || !tip) return;
    const show = (view: Frame["view"], step: Step | undefined, still: boolean) =>
      this.set({
        picture: { ...picture, shown: { ...picture.shown, view }, step, still },
        jumps: this.state.jumps + Number(still),
      });
    for (const [at, { view, step, text }] of line.entries()) {
      if (at || !hasBegun) show(view, step, !at);
      if (!hasBegun) this.set({ said: { ...said, text } });
      await this.clock.pause(LINE_MS);
      if (!isNewest()) return;
    }
    show(line[0].view, undefined, true);
    this.set({ pointer: { ...tip } });
    if (this.state.said.text !== this.round?.faultOf(tip))
      this.set({ said: { ...said, text: this.round?.faultOf(tip) ?? "" } });
  }

  async nextTip() {
    const [isNewest, from = 0] = [this.begin(), this.state.reviewed?.index];
    this.say("", _("Looking at your moves…"));
    const index = await this.round?.nextTip(from, isNewest);
    if (!isNewest()) return;
    if (index !== undefined) return this.stepBy(index - from);
    this.say("", _("The coach found nothing better after this turn. Well played!"));
  }

  tryAgain(index = this.state.reviewed?.index ?? 0) {
    const { game, ending } = this.state;
    if (this.options.retryElsewhere && ending) return this.options.retryElsewhere(index, ending);
    this.set({ real: game });
    this.goTo(game.moves.slice(0, index), _("Play on from here. It will not change your game."));
  }

  /** From trying a move again, it is back to the review. */
  backToTheCount() {
    if (this.state.real) this.options = { ...this.options, opensOn: "review" };
    const game = this.state.real ?? this.state.game;
    this.set({ game, real: undefined });
    this.goTo(game.moves);
  }

  /** The move on show in a review, or the last one of a replay, among those that could have been made. */
  async rank() {
    const [{ game, reviewed }, isSameMove] = [this.state, this.sameWork()];
    const index = reviewed?.index ?? game.moves.length - 1;
    if (index < 0 || game.moves[index] === NEXT_ROUND) return this.say("hint", _("Step on to a move first."));
    const ranking = await this.options.ask("game-rank", { game, index });
    if (isSameMove() || !this.state.reviewed) this.set({ ranking });
  }

  /** For a replay. One move onwards is played out on the table. */
  async showAfter(moves: string[]) {
    const [{ game, phase }, { ask }, viewer] = [this.state, this.options, this.home ?? 0];
    const text = moves.at(-1) ?? "";
    if (moves.length !== game.moves.length + 1 || text === NEXT_ROUND || phase === "waiting")
      return this.goTo(moves);
    const isNewest = this.enter("waiting");
    this.set({ game: { ...game, moves }, ranking: undefined });
    await this.safely(async () => {
      const [shown, reply] = await Promise.all([
        ask("game", { game, viewer }),
        ask("game-attempt", { game, attempt: { text } }),
      ]);
      if (isNewest()) await this.play(reply, OWN_MOVE_MS, game, { shown, viewer });
    });
  }

  private enter(phase: GameState["phase"]) {
    this.set({ phase });
    return this.begin();
  }

  /** The game is kept whatever fails, and the player can try again. */
  private safely(task: () => Promise<unknown>) {
    return this.guard(() =>
      task().catch((error) => {
        if (!this.state.picture) this.options.onRefused?.(error);
        this.set({ offer: { is: "retry" } });
        throw error;
      }),
    );
  }

  /** With no time, it waits for `goOn` alone. */
  private rest(milliseconds?: number) {
    return new Promise<void>((resolve) => {
      this.goOn = resolve;
      if (milliseconds !== undefined) this.clock.pause(this.early ? 0 : milliseconds).then(() => resolve());
    });
  }

  private waitFor(label: string) {
    const waiting = this.rest();
    this.set({ offer: { is: "continue", label } });
    return waiting;
  }

  private setMoves(moves: string[], peeked = false) {
    const game = { ...this.state.game, moves };
    this.set({ game });
    if (this.state.real) return;
    this.options.store?.save(game, peeked);
  }

  private goTo(moves: string[], text = "", peeked = false) {
    const still = moves.length <= this.state.game.moves.length;
    [this.news, this.early] = [text, undefined];
    this.setMoves(moves, peeked);
    this.set({
      said: { tone: "", text },
      jumps: this.state.jumps + 1,
      reviewed: undefined,
      summary: undefined,
    });
    this.safely(() => this.advance(still));
  }

  /** Show the table, then do whatever comes next. */
  private async advance(still = false): Promise<unknown> {
    const [{ ask, isReplay }, { afterPaint }, { game }] = [this.options, this.clock, this.state];
    const [isNewest, viewer] = [this.enter("busy"), this.home ?? 0];
    const shown = await ask("game", { game, viewer });
    this.set({ coming: shown });
    await afterPaint();
    if (!isNewest()) return;
    const last = shown.count?.last ?? null;
    this.set({
      picture: { shown, viewer, still, captor: last === null ? undefined : shown.scores[last].seats[0] },
    });
    await afterPaint().then(afterPaint);
    if (!isNewest()) return;
    const ending = shown.count && endingOf(shown, shown.count, isReplay ? undefined : this.home);
    if (isReplay) return this.set({ ending, said: { tone: "", text: shown.log.at(-1)?.text ?? "" } });
    if (ending) return this.end(ending);
    this.set({ offer: { is: "moves" }, ending });
    const [seat, { pace }] = [this.seats[shown.seat - 1], this.preferences];
    if (seat.is === "elsewhere") {
      // A person may take a day, and a move picked meanwhile would meet another table.
      this.early = undefined;
      this.set({ phase: "waiting" });
      this.sayWhoIsNext(shown);
      const reply = await seat.move(game);
      return isNewest() && this.play(reply, this.preferences.pace);
    }
    if (seat.is === "computer") {
      const [reply] = await Promise.all([seat.move(game), this.rest(Math.min(pace || SETTLE_MS, SETTLE_MS))]);
      return isNewest() && this.play(reply, this.preferences.pace);
    }
    if (!this.home) await this.handOver(shown.seat, isNewest);
    if (!isNewest()) return;
    const { early, news } = this;
    [this.news, this.early] = ["", undefined];
    this.set({ phase: "turn", said: { tone: "", text: sentences(news, _("Your turn.")) } });
    if (early) this.attempt(early);
    else this.options.onTurn?.(game, shown, isNewest);
  }

  private sayWhoIsNext({ view, seat }: GameView) {
    const name = view.seats?.find((each) => each.seat === seat)?.name ?? "";
    this.say("", sentences(this.news, _("{name} is to move.", { name })));
  }

  private async handOver(viewer: number, isNewest: () => boolean) {
    const { game } = this.state;
    const name = game.names[viewer - 1];
    this.set({
      phase: "hand-over",
      said: { tone: "", text: sentences(this.news, _("Pass the device to {name}.", { name })) },
    });
    await this.waitFor(_("Show {name}’s cards", { name }));
    const picture = { shown: await this.options.ask("game", { game, viewer }), viewer, still: true };
    if (isNewest()) this.set({ picture, jumps: this.state.jumps + 1, offer: { is: "moves" } });
  }

  private async play(
    { move = "", steps: [step] = [], text }: Verdict,
    pace: number,
    game = this.state.game,
    on = this.state.picture,
  ) {
    const isNewest = this.enter("busy");
    this.setMoves([...game.moves, move]);
    this.news = text;
    this.set({ said: { tone: "", text }, coming: step });
    await this.clock.nextTask().then(this.clock.afterPaint);
    if (!isNewest()) return;
    if (on) this.set({ picture: { shown: on.shown, viewer: on.viewer, step } });
    if (pace === WAIT_FOR_ME && !this.early) await this.waitFor(_("Continue"));
    else await this.rest(step.sums.length ? pace : pace * TRAIL_SHARE);
    return isNewest() && this.advance();
  }

  private end(ending: Ending) {
    const [{ real }, { over }] = [this.state, ending.count];
    const { note, isFirstWin } = (over && !real && this.options.store?.finish?.(ending)) || {};
    const text = real
      ? _("That is how the round would have ended.")
      : sentences(ending.headline, ...ending.totals, note);
    this.set({
      phase: over ? "won" : "counted",
      ending,
      isFirstWin,
      said: { tone: "", text },
      offer: { is: "count" },
    });
    const { opensOn } = this.options;
    this.options = { ...this.options, opensOn: undefined };
    if (opensOn === "review") this.review();
    else if (opensOn !== undefined) this.tryAgain(opensOn);
  }
}
