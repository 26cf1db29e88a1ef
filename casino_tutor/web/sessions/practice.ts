// A practice run: puzzles chosen by the learner, by her rating or from what she has missed.
import { type LinkFields, linkedPuzzle } from "../formats/links";
import { LOG, OWN_WORK } from "../formats/log";
import { PRACTICE, type Stored } from "../formats/records";
import { isSolve, logOwnWork } from "../learner/log";
import { HER_GAME, MAIN_GAME, myGame, setGameAside } from "../learner/my-game";
import { PLACEMENT, ratingAfter } from "../learner/rating";
import { bestStreak, hasEnded, PROGRESS, ratedResults, ratingOf, solvedAmong } from "../learner/standing";
import { isBadData } from "../platform/errors";
import { _, sentences } from "../platform/text";
import { findMarks } from "./finished-games";
import {
  type Chosen,
  isOfGame,
  missedOne,
  nextPuzzle,
  type Offered,
  ownMistake,
  ratedThemes,
  seedFrom,
  solvedSoFar,
  today,
  type Wishes,
  type World,
} from "./next-puzzle";
import { openPuzzle, type PuzzleOptions } from "./puzzle";
import { type Said, Session } from "./session";

const SPRINT_MS = 180_000;
const TICK_MS = 250;
const MIDNIGHT_MS = 5000;

export interface PracticeState {
  said: Said;
  wishes: Wishes;
  /** Those that the rules allow. */
  themes: string[];
  shown?: {
    puzzle: PuzzleOptions;
    level?: number;
    note?: string;
    /** She has just asked for it, so it may take the keyboard. */
    isAskedFor: boolean;
    /** Her first answer to it will move her rating. */
    isRated: boolean;
    /** Its place among the first puzzles, which find her level. */
    placing?: number;
    /** Its rules, if a link brought others than hers. */
    brought?: string;
  };
  /** Left of the three minutes. */
  seconds: number;
}

export class PracticeSession extends Session<PracticeState> {
  /** So that a skipped puzzle does not come straight back. */
  private onTheTable: string[] = [];

  constructor(private world: World) {
    const { store, catalogue } = world;
    const wishes: Wishes = { mode: "practice", rules: myGame(store), theme: "", level: "", run: 0 };
    super({ said: { tone: "", text: "" }, wishes, themes: Object.keys(catalogue.themes), seconds: 0 });
    store.watch(PROGRESS, () => this.set({}));
  }

  /** Goes on with what was last chosen. It opens on the puzzle that was on the table then, or on a link's. */
  async start(linked: LinkFields | null) {
    const { store } = this.world;
    await this.offered(myGame(store)).catch((error) => {
      if (!isBadData(error)) throw error;
      setGameAside(store);
    });
    const saved: Stored<typeof PRACTICE> = store.load(PRACTICE) ?? this.state.wishes;
    const { showing, inStreak: _waiting, rules = myGame(store), ...chosen } = saved;
    const isSameGame = rules === myGame(store);
    const wishes = { ...chosen, rules: myGame(store), run: isSameGame ? saved.run : seedFrom(this.world) };
    // The daily puzzle is made again, since the day may have changed.
    const resumes = isSameGame && wishes.mode !== "daily" && (linked || wishes.mode !== "practice");
    let given = resumes ? showing : undefined;
    if (linked && !(linked.id && linked.id === showing?.exercise.id)) {
      given = linked.goal
        ? { exercise: linkedPuzzle(linked), level: Number(linked.level) || undefined }
        : undefined;
      const mode = !given && linked.mode === "daily" ? "daily" : "practice";
      Object.assign(wishes, { mode, theme: given ? wishes.theme : (linked.theme ?? "") });
    }
    store.watch(HER_GAME, () => myGame(store) !== this.state.wishes.rules && this.change({}));
    await this.advance(wishes, given);
    findMarks(store, this.world.ask).catch(() => {}); // it is tried again at her next visit
  }

  /** Looking at another mode leaves a streak running, at the same puzzle. Another game starts a new one. */
  change(changed: Partial<Omit<Wishes, "rules">>) {
    const [{ wishes, seconds }, rules] = [this.state, myGame(this.world.store)];
    const goesOn = wishes.run && rules === wishes.rules && !this.hasStreakEnded();
    const run = goesOn ? wishes.run : seedFrom(this.world);
    return this.guard(() =>
      this.advance({ ...wishes, ...changed, rules, sprint: seconds ? wishes.sprint : undefined, run }),
    );
  }

  /** The clock waits for the engine. */
  async startClock() {
    const { wishes } = this.state;
    await this.world.ask("rules", { rules: wishes.rules });
    await this.advance({ ...wishes, sprint: this.world.clock.now() }, undefined, true);
  }

  hasStreakEnded() {
    return hasEnded(this.world.store, this.state.wishes.run);
  }

  /** Where she stands, in this mode. */
  note() {
    const [{ store }, { wishes, shown, seconds }] = [this.world, this.state];
    const id = shown?.puzzle.exercise.id ?? "";
    if (wishes.mode === "memory") return _("Keep track of the aces, 2♠, 10♦ and the spades.");
    if (wishes.mode === "sprint")
      return seconds ? _("Solved: {count}.", { count: solvedSoFar(store, wishes) }) : "";
    const cost = shown?.isRated && _("Any hint costs rating.");
    if (wishes.mode === "daily")
      return solvedAmong(store, [id]).size
        ? _("Today’s puzzle is solved. Come back tomorrow!")
        : sentences(_("Today’s puzzle is the same for everyone."), cost);
    if (wishes.mode === "streak") {
      const places = { streak: solvedSoFar(store, wishes), best: bestStreak(store) };
      return this.hasStreakEnded()
        ? _("That ends a streak of {streak}. Best: {best}.", places)
        : sentences(_("Streak: {streak}. Best: {best}.", places), _("Any hint ends it."));
    }
    const ratings = { rating: ratingAfter(ratedResults(store)), puzzle: ratingOf(id) };
    return sentences(
      shown?.note,
      shown?.placing !== undefined &&
        _("Finding your level: {number} of {count}.", { number: shown.placing, count: PLACEMENT }),
      ratings.puzzle > 0 && _("Your rating: {rating}. This puzzle: {puzzle}.", ratings),
      cost,
    );
  }

  private async offered(rules: string): Promise<Offered> {
    const form = this.world.catalogue.forms[rules];
    return form ? { themes: form.themes, bank: rules } : this.world.ask("rules", { rules });
  }

  /** A tab may be left open overnight. */
  private async awaitTomorrow(isNewest: () => boolean) {
    const { clock } = this.world;
    const day = today(clock);
    while (isNewest() && today(clock) === day) await clock.pause(MIDNIGHT_MS);
    if (isNewest()) this.change({});
  }

  private async tick(isNewest: () => boolean) {
    const [{ clock }, { sprint = 0 }] = [this.world, this.state.wishes];
    while (isNewest()) {
      const left = sprint > clock.now() ? 0 : sprint + SPRINT_MS - clock.now();
      const seconds = Math.max(0, Math.ceil(left / 1000));
      if (seconds !== this.state.seconds) this.set({ seconds });
      if (!seconds) return;
      await clock.pause(TICK_MS);
    }
  }

  /** A theme that the rules do not allow gives way to the tutor's choice. */
  private async advance(asked: Wishes, given?: Chosen, isAskedFor = false) {
    const [{ world }, isNewest] = [this, this.begin()];
    const { catalogue, clock, store, ask } = world;
    this.set({ wishes: asked });
    this.tick(isNewest);
    if (asked.mode === "daily") this.awaitTomorrow(isNewest);
    const offered = await this.offered(asked.rules);
    if (!isNewest()) return;
    const themes = [...new Set([...offered.themes, ...ratedThemes(catalogue, offered.bank)])];
    const wishes = !asked.theme || themes.includes(asked.theme) ? asked : { ...asked, theme: "" };
    this.set({ wishes, themes });
    const [{ mode, run, sprint }, saved] = [wishes, store.load(PRACTICE)];
    const isStreak = mode === "streak";
    // A record from before `inStreak` has the streak's puzzle on show.
    const reached =
      saved?.run === run
        ? (saved.inStreak ?? (saved.mode === "streak" ? saved.showing : undefined))
        : undefined;
    const waiting = isStreak && isAskedFor ? undefined : reached;
    const keep = (showing?: Chosen) =>
      store.save(PRACTICE, { ...wishes, showing, inStreak: (isStreak && showing) || waiting });
    const missed = missedOne(world, wishes, offered, saved?.showing?.exercise.id);
    keep(given);
    if (mode === "memory" || (mode === "sprint" && !this.state.seconds))
      return this.set({ shown: undefined });
    const counted = isStreak ? { run } : mode === "sprint" && { sprint };
    const chosen: Chosen = (isStreak ? waiting : given) ??
      missed ??
      (await ownMistake(world, wishes, this.onTheTable)) ?? {
        ...(await nextPuzzle(world, wishes, offered, this.onTheTable)),
        anew: Boolean(counted),
      };
    const { level, note, since = clock.now() } = chosen;
    const { id = "" } = chosen.exercise;
    const recorded = catalogue.starters.some((each) => each.id === id) && (await world.headStart(id));
    const exercise = recorded && "exercise" in recorded ? recorded.exercise : chosen.exercise;
    const opened = await openPuzzle(exercise, ask);
    ask("hints", { exercise }).catch(() => {}); // the engine solves it while the learner thinks
    if (!isNewest()) return;
    this.onTheTable.push(id);
    keep({ exercise, level, since, anew: chosen.anew });
    let isLeaving = false;
    const onNext = () => {
      const next = isStreak && this.hasStreakEnded() ? { ...wishes, run: seedFrom(world) } : wishes;
      if (!isLeaving) this.guard(() => this.advance(next, undefined, true));
      isLeaving = true;
    };
    // A reload finds the go as it was left.
    const attempts = store.load(LOG, OWN_WORK + id)?.attempts ?? [];
    const thisGo = attempts.filter(({ at }) => at >= since);
    const anew = chosen.anew && !thisGo.length;
    const puzzle = {
      ...opened,
      ticked: (mode === "practice" || chosen.anew ? thisGo : attempts).some(isSolve),
      log: logOwnWork(store, clock.now, exercise, { level, anew, ...counted }),
      onNext: mode === "daily" ? undefined : onNext,
      skip: mode === "practice" || mode === "sprint" ? _("Next puzzle") : undefined,
    };
    const isRated = ratingOf(id) > 0 && !attempts.length;
    const number = ratedResults(store).length + 1;
    const placing = isRated && number <= PLACEMENT ? number : undefined;
    const brought = isOfGame(exercise, wishes.rules, offered.bank)
      ? undefined
      : (exercise.rules ?? MAIN_GAME);
    this.set({
      shown: { puzzle, level, note, isAskedFor, isRated, placing, brought },
      said: { tone: "", text: "" },
    });
  }
}
