// Which puzzle comes next in each way of practising, and who can open it soonest.
import { type Catalogue, type GenerateRequest, LEVEL_STARTS, type PuzzleRecord } from "../contract";
import { dueAgain, levelAfter, levelInStreak, recentMistakes, themesInReach } from "../learner/levels";
import { ratingToServe } from "../learner/rating";
import { ratedResults, ratingOf, standings, streaks } from "../learner/standing";
import { askEngine, isEngineReady, whyNoEngine } from "../platform/engine";
import { loadData, newSeed } from "../platform/place";
import { askRecording } from "../platform/recording";
import { _ } from "../platform/text";
import { openPuzzle } from "../table/board";

const DAILY_LEVEL = 3;
const ON_MISTAKES_EVERY = 3;
const SPRINT_START = 450;
const SPRINT_RISE = 45;
const NEAR_ENOUGH = 250;
const HALF_A_LEVEL = 170;

export type Mode = "practice" | "daily" | "streak" | "sprint";

/** With no `theme` or `level`, the tutor chooses. `run` names the streak, and `sprint` is when the clock started. */
export interface Wishes {
  mode: Mode;
  rules: string;
  theme: string;
  level: string;
  run: number;
  sprint?: number;
}

export interface Chosen {
  exercise: PuzzleRecord;
  level?: number;
  note?: string;
  anew?: boolean;
}

const anyOf = (items: string[]): string | undefined => items[Math.floor(Math.random() * items.length)];
export const ratedThemes = ({ forms }: Catalogue, rules: string) => Object.keys(forms[rules]?.rated ?? {});
export const loadStarters = () => loadData("starters.js", () => globalThis.casinoStarters).catch(() => []);
const loadStarter = (id: string) => loadData(`rated/${id}.js`, () => globalThis.casinoRated?.[id]);
const wantsHeadStart = () => !isEngineReady() && !whyNoEngine();

function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
}

const solvedInSprint = ({ sprint = 0 }: Wishes) => streaks().get(-sprint) ?? 0;

function order(wishes: Wishes, themes: string[]): GenerateRequest {
  const { mode, rules, theme, level, run } = wishes;
  if (mode === "daily")
    return { rules, theme: themes[today() % themes.length], level: DAILY_LEVEL, seed: `daily/${today()}` };
  const seed = newSeed();
  const past = standings();
  const inReach = themesInReach(past, themes);
  if (mode !== "practice") {
    const solved = mode === "streak" ? (streaks().get(run) ?? 0) : solvedInSprint(wishes);
    return { rules, seed, theme: anyOf(inReach), level: levelInStreak(solved) };
  }
  const mistake = theme || inReach.length === 1 ? undefined : anyOf(recentMistakes(past));
  const chosen = theme || (mistake ? undefined : anyOf(inReach));
  return { rules, seed, theme: chosen, mistake, level: Number(level) || levelAfter(past, theme) };
}

async function generated(wishes: Wishes, themes: string[]): Promise<Chosen> {
  const wanted = order(wishes, themes);
  const { exercise } = await askEngine("generate", wanted);
  return { exercise, level: wanted.level, note: wanted.mistake && _("Chosen from your recent mistakes.") };
}

/** While the engine loads, one of the few that the build recorded will do. */
async function rated(rules: string, rating: number, theme: string, skipped: string[]): Promise<Chosen> {
  const seen = [...skipped, ...standings().map(({ id }) => id)].filter(ratingOf);
  const distance = (each: { rating: number }) => Math.abs(each.rating - rating);
  const [starter] = (wantsHeadStart() && !theme ? await loadStarters() : [])
    .filter((each) => each.rules === rules && !seen.includes(each.id) && distance(each) < NEAR_ENOUGH)
    .sort((a, b) => distance(a) - distance(b));
  if (starter) return { exercise: (await loadStarter(starter.id)).exercise, level: starter.level };
  return askEngine("rated", { rules, rating, theme, seen, seed: newSeed() });
}

/** `themes` are the generator's for these rules, and `skipped` the ids that have been on the table. */
export function nextPuzzle(
  catalogue: Catalogue,
  wishes: Wishes,
  themes: string[],
  skipped: string[],
): Promise<Chosen> {
  const { mode, rules, theme, level } = wishes;
  const inBank = ratedThemes(catalogue, rules);
  if (!inBank.length || mode === "streak") return generated(wishes, themes);
  if (mode === "daily") return askEngine("daily", { rules, day: today() });
  if (mode === "sprint")
    return rated(rules, SPRINT_START + SPRINT_RISE * solvedInSprint(wishes), "", skipped);
  const past = standings();
  const isOnMistakes = !theme && past.length % ON_MISTAKES_EVERY === 2 && recentMistakes(past).length > 0;
  const onlyInBank = theme && !themes.includes(theme);
  if (!onlyInBank && (level || (theme && !inBank.includes(theme)) || (isOnMistakes && !wantsHeadStart())))
    return generated(wishes, themes);
  const start = [2 * HALF_A_LEVEL, ...LEVEL_STARTS][Number(level) - 1];
  return rated(rules, level ? start + HALF_A_LEVEL : ratingToServe(ratedResults()), theme, skipped);
}

export async function opened(exercise: PuzzleRecord) {
  const id = exercise.id ?? "";
  if (wantsHeadStart() && (await loadStarters()).some((each) => each.id === id)) {
    const starter = await loadStarter(id);
    return openPuzzle(starter.exercise, askRecording(starter.recording));
  }
  const puzzle = await openPuzzle(exercise, askEngine);
  askEngine("hints", { exercise }).catch(() => {}); // the engine solves it while the learner thinks
  return puzzle;
}

/** A missed puzzle that fits these wishes and is due again, other than the one on show. */
export const missedOne = ({ mode, rules, theme }: Wishes, onShow?: string) =>
  mode === "practice"
    ? dueAgain(standings()).find(
        ({ exercise }) =>
          (!theme || exercise.theme === theme) &&
          (exercise.rules ?? "norwegian") === rules &&
          exercise.id !== onShow,
      )
    : undefined;
