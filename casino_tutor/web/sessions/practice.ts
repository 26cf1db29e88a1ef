// A practice run: puzzles chosen by the learner, by her rating or from what she has missed.
import { type LinkFields, linkedPuzzle } from "../formats/links";
import { HOUSE_RULES, PRACTICE } from "../formats/records";
import { logOwnWork } from "../learner/log";
import { ratingAfter } from "../learner/rating";
import { bestStreak, hasEnded, PROGRESS, ratedResults, ratingOf, solvedAmong } from "../learner/standing";
import { isBadData } from "../platform/errors";
import { _, sentences } from "../platform/text";
import {
  type Chosen,
  missedOne,
  nextPuzzle,
  ratedThemes,
  seedFrom,
  solvedSoFar,
  type Wishes,
  type World,
} from "./next-puzzle";
import { openPuzzle, type PuzzleOptions } from "./puzzle";
import { type Said, Session } from "./session";

const SPRINT_MS = 180_000;
const TICK_MS = 250;

export interface PracticeState {
  said: Said;
  wishes: Wishes;
  /** Those that the rules allow. */
  themes: string[];
  /** `isAskedFor` if she has just asked for it, so that it may take the keyboard. */
  shown?: { puzzle: PuzzleOptions; level?: number; note?: string; isAskedFor: boolean };
  /** Left of the three minutes. */
  seconds: number;
}

export class PracticeSession extends Session<PracticeState> {
  /** So that a skipped puzzle does not come straight back. */
  private onTheTable: string[] = [];

  /** `usualRules` gives hers, which another tab may change. */
  constructor(
    private world: World,
    private usualRules: () => string,
  ) {
    const wishes: Wishes = { mode: "practice", rules: usualRules(), theme: "", level: "", run: 0 };
    super({ said: { tone: "", text: "" }, wishes, themes: Object.keys(world.catalogue.themes), seconds: 0 });
    world.store.watch(PROGRESS, () => this.set({}));
  }

  /** Goes on with what was last chosen. It opens on the puzzle that was on the table then, or on a link's. */
  async start(linked: LinkFields | null) {
    const { store } = this.world;
    const { showing, ...saved } = store.load(PRACTICE) ?? { ...this.state.wishes, showing: undefined };
    const wishes = { ...saved, rules: saved.rules ?? this.usualRules() };
    // The daily puzzle is made again, since the day may have changed.
    let given = wishes.mode !== "daily" && (linked || wishes.mode !== "practice") ? showing : undefined;
    if (linked && !(linked.id && linked.id === showing?.exercise.id)) {
      given = linked.goal
        ? { exercise: linkedPuzzle(linked), level: Number(linked.level) || undefined }
        : undefined;
      Object.assign(wishes, { mode: "practice", theme: given ? wishes.theme : (linked.theme ?? "") });
    }
    // Rules that the engine refuses are set aside, or the page could never open.
    await this.themesFor(wishes.rules).catch((error) => {
      if (!isBadData(error)) throw error;
      store.setAside(store.load(PRACTICE)?.rules ? PRACTICE : HOUSE_RULES);
      wishes.rules = this.usualRules();
    });
    await this.advance(wishes, given);
  }

  /** Looking at another mode leaves a streak running. New rules start a new one. */
  change(changed: Partial<Wishes>) {
    const { wishes, seconds } = this.state;
    const goesOn = wishes.run && !changed.rules && !this.hasStreakEnded();
    const run = goesOn ? wishes.run : seedFrom(this.world);
    return this.guard(() =>
      this.advance({ ...wishes, ...changed, sprint: seconds ? wishes.sprint : undefined, run }),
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
    if (wishes.mode === "sprint")
      return seconds ? _("Solved: {count}.", { count: solvedSoFar(store, wishes) }) : "";
    if (wishes.mode === "daily")
      return solvedAmong(store, [id]).size
        ? _("Today’s puzzle is solved. Come back tomorrow!")
        : _("Today’s puzzle is the same for everyone.");
    if (wishes.mode === "streak") {
      const places = { streak: solvedSoFar(store, wishes), best: bestStreak(store) };
      return this.hasStreakEnded()
        ? _("That ends a streak of {streak}. Best: {best}.", places)
        : _("Streak: {streak}. Best: {best}.", places);
    }
    const ratings = { rating: ratingAfter(ratedResults(store)), puzzle: ratingOf(id) };
    return sentences(
      shown?.note,
      ratings.puzzle > 0 && _("Your rating: {rating}. This puzzle: {puzzle}.", ratings),
    );
  }

  private async themesFor(rules: string) {
    return this.world.catalogue.forms[rules]?.themes ?? (await this.world.ask("rules", { rules })).themes;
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
    const generated = await this.themesFor(asked.rules);
    if (!isNewest()) return;
    const themes = [...new Set([...generated, ...ratedThemes(catalogue, asked.rules)])];
    const wishes = !asked.theme || themes.includes(asked.theme) ? asked : { ...asked, theme: "" };
    this.set({ wishes, themes });
    // Rules are kept only if they differ from the usual, so that new house rules still take effect.
    const kept = { ...wishes, rules: wishes.rules === this.usualRules() ? undefined : wishes.rules };
    const missed = missedOne(world, wishes, store.load(PRACTICE)?.showing?.exercise.id);
    store.save(PRACTICE, { ...kept, showing: given });
    const { mode, run, sprint } = wishes;
    if (mode === "sprint" && !this.state.seconds) return this.set({ shown: undefined });
    const counted = mode === "streak" ? { run } : mode === "sprint" && { sprint };
    const chosen = given ??
      missed ?? { ...(await nextPuzzle(world, wishes, generated, this.onTheTable)), anew: Boolean(counted) };
    const { level, note, anew } = chosen;
    const { id = "" } = chosen.exercise;
    const recorded = catalogue.starters.some((each) => each.id === id) && (await world.headStart(id));
    const exercise = recorded && "exercise" in recorded ? recorded.exercise : chosen.exercise;
    const opened = await openPuzzle(exercise, ask);
    ask("hints", { exercise }).catch(() => {}); // the engine solves it while the learner thinks
    if (!isNewest()) return;
    this.onTheTable.push(id);
    store.save(PRACTICE, { ...kept, showing: { exercise, level } });
    let isLeaving = false;
    const onNext = () => {
      const next = mode === "streak" && this.hasStreakEnded() ? { ...wishes, run: seedFrom(world) } : wishes;
      if (!isLeaving) this.guard(() => this.advance(next, undefined, true));
      isLeaving = true;
    };
    const puzzle = {
      ...opened,
      ticked: mode !== "practice" && solvedAmong(store, [id]).size > 0 && !anew,
      log: logOwnWork(store, clock.now, exercise, { level, anew, ...counted }),
      onNext: mode === "daily" ? undefined : onNext,
      skip: mode === "practice" || mode === "sprint" ? _("Next puzzle") : undefined,
    };
    this.set({ shown: { puzzle, level, note, isAskedFor }, said: { tone: "", text: "" } });
  }
}
