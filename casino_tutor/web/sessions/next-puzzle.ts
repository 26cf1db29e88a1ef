// Which puzzle comes next in each way of practising.
import { type Catalogue, type DescribedRules, LEVEL_STARTS, type PuzzleRecord } from "../contract";
import type { PRACTICE, Stored } from "../formats/records";
import { dayOf } from "../learner/days";
import { dueAgain, levelAfter, levelInStreak, recentMistakes, themesInReach } from "../learner/levels";
import { MAIN_GAME } from "../learner/my-game";
import { PLACEMENT, ratingToServe } from "../learner/rating";
import { ratedResults, ratingOf, solvesBy, standings } from "../learner/standing";
import type { Store } from "../platform/store";
import { _ } from "../platform/text";
import type { Ask, Recorded, Request } from "../platform/transport";
import { finishedGames, makePuzzles } from "./finished-games";
import type { Clock } from "./session";

const DAILY_LEVEL = 3;
const ON_MISTAKES_EVERY = 3;
const OWN_IN_A_ROW = 3;
const SPRINT_START = 450;
const SPRINT_RISE = 45;
const NEAR_ENOUGH = 250;
const HALF_A_LEVEL = 170;

/** All that a practice run needs from outside. `headStart` gives a recording only while the engine `isLoading`. */
export interface World {
  catalogue: Catalogue;
  clock: Clock;
  store: Store;
  ask: Ask;
  random(): number;
  isLoading(): boolean;
  headStart(name: string): Promise<Recorded | undefined>;
}

/** With no `theme` or `level`, the tutor chooses. */
export type Wishes = Omit<Stored<typeof PRACTICE>, "showing" | "inStreak"> & { rules: string };
/** The generator's `themes` for some rules, and the form whose rated puzzles hold under them, if any. */
export type Offered = Pick<DescribedRules, "themes" | "bank">;

export interface Chosen {
  exercise: PuzzleRecord;
  level?: number;
  note?: string;
  anew?: boolean;
  since?: number;
}

export const seedFrom = ({ random }: World) => Math.floor(random() * 1e9);
export const ratedThemes = ({ forms }: Catalogue, rules: string) => Object.keys(forms[rules]?.rated ?? {});

/** In the streak, or the three minutes, that is being played. */
export const solvedSoFar = (store: Store, { mode, run, sprint = 0 }: Wishes) =>
  (mode === "sprint" ? solvesBy(store, "sprint").get(sprint) : solvesBy(store, "run").get(run)) ?? 0;

/** Her first games against Pip have no builds. */
export const isOfGame = ({ rules = MAIN_GAME }: PuzzleRecord, ...hers: string[]) =>
  hers.some((each) => [each, `${each},building=no`].includes(rules));

export const today = (clock: Clock) => dayOf(clock.now());

function order(world: World, wishes: Wishes, themes: string[]): Request<"generate"> {
  const [{ mode, rules, theme, level }, day] = [wishes, today(world.clock)];
  if (mode === "daily")
    return { rules, theme: themes[day % themes.length], level: DAILY_LEVEL, seed: `daily/${day}` };
  const anyOf = (items: string[]): string | undefined => items[Math.floor(world.random() * items.length)];
  const [seed, past] = [seedFrom(world), standings(world.store)];
  const inReach = themesInReach(past, themes);
  if (mode !== "practice")
    return { rules, seed, theme: anyOf(inReach), level: levelInStreak(solvedSoFar(world.store, wishes)) };
  const mistake = theme || inReach.length === 1 ? undefined : anyOf(recentMistakes(past));
  const chosen = theme || (mistake ? undefined : anyOf(inReach));
  return { rules, seed, theme: chosen, mistake, level: Number(level) || levelAfter(past, theme) };
}

export const isPlacing = (store: Store, bank: string) =>
  Boolean(bank) && ratedResults(store).length < PLACEMENT;

/** `skipped` are the ids that have been on the table. */
export async function nextPuzzle(
  world: World,
  wishes: Wishes,
  { themes, bank }: Offered,
  skipped: string[],
): Promise<Chosen> {
  const { catalogue, clock, store, ask } = world;
  const [{ mode, theme, level }, past] = [wishes, standings(store)];

  async function generated() {
    const wanted = order(world, wishes, themes);
    const { exercise } = await ask("generate", wanted);
    return { exercise, level: wanted.level, note: wanted.mistake && _("Chosen from your recent mistakes.") };
  }

  async function rated(rating: number, theme = "") {
    const seen = [...skipped, ...past.map(({ id }) => id)].filter(ratingOf);
    const distance = (each: { rating: number }) => Math.abs(each.rating - rating);
    const [starter] = catalogue.starters
      .filter(
        (each) => !theme && each.rules === bank && !seen.includes(each.id) && distance(each) < NEAR_ENOUGH,
      )
      .sort((a, b) => distance(a) - distance(b));
    const recorded = starter && (await world.headStart(starter.id));
    if (recorded && "exercise" in recorded) return { exercise: recorded.exercise, level: starter.level };
    return ask("rated", { rules: bank, rating, theme, seen, seed: seedFrom(world) });
  }

  const inBank = ratedThemes(catalogue, bank);
  if (!inBank.length || mode === "streak") return generated();
  if (mode === "daily") return ask("daily", { rules: bank, day: today(clock) });
  if (mode === "sprint") return rated(SPRINT_START + SPRINT_RISE * solvedSoFar(store, wishes));
  const isOnMistakes =
    !theme &&
    !isPlacing(store, bank) &&
    past.length % ON_MISTAKES_EVERY === 2 &&
    recentMistakes(past).length > 0;
  const onlyInBank = theme && !themes.includes(theme);
  if (!onlyInBank && (level || (theme && !inBank.includes(theme)) || (isOnMistakes && !world.isLoading())))
    return generated();
  const start = [2 * HALF_A_LEVEL, ...LEVEL_STARTS][Number(level) - 1];
  return rated(level ? start + HALF_A_LEVEL : ratingToServe(ratedResults(store)), theme);
}

/** A missed puzzle that fits these wishes and is due again, other than the one on show. */
export function missedOne(
  { store, clock }: World,
  { mode, rules, theme }: Wishes,
  { bank }: Offered,
  onShow?: string,
): Chosen | undefined {
  const fits = ({ exercise }: Chosen) =>
    (!theme || exercise.theme === theme) && isOfGame(exercise, rules, bank) && exercise.id !== onShow;
  const missed = mode === "practice" && dueAgain(standings(store), clock.now()).find(fits);
  return missed ? { ...missed, anew: true, note: _("You missed this one before. Try it again.") } : undefined;
}

/** A mistake from one of her own games that she has not met yet. They never crowd out all else. */
export async function ownMistake(
  { store, ask }: World,
  { mode, rules, theme, level }: Wishes,
  skipped: string[],
): Promise<Chosen | undefined> {
  if (mode !== "practice" || level) return;
  await makePuzzles(store, ask);
  const [own, past] = [finishedGames(store).flatMap(([, { puzzles = [] }]) => puzzles), standings(store)];
  const isOwn = (id: string) => own.some((each) => each.id === id);
  if (skipped.length >= OWN_IN_A_ROW && skipped.slice(-OWN_IN_A_ROW).every(isOwn)) return;
  const met = new Set([...skipped, ...past.map(({ id }) => id)]);
  const exercise = own.find(
    (each) => !met.has(each.id ?? "") && isOfGame(each, rules) && (!theme || each.theme === theme),
  );
  return exercise && { exercise, note: _("You had these cards in a game. Find a better move.") };
}
