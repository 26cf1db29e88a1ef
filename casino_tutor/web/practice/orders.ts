// Which puzzle to ask the generator for, in each way of practising.
import type { GenerateRequest } from "../contract";
import { dueAgain, levelAfter, levelInStreak, recentMistakes, themesInReach } from "../learner/levels";
import { standings, streaks } from "../learner/standing";
import { newSeed } from "../platform/place";

const DAILY_LEVEL = 3;

export type Mode = "practice" | "daily" | "streak";

/** With no `theme` or `level`, the tutor chooses. `run` names the streak being played. */
export interface Wishes {
  mode: Mode;
  rules: string;
  theme: string;
  level: string;
  run: number;
}

const anyOf = (items: string[]): string | undefined => items[Math.floor(Math.random() * items.length)];

/** `themes` are those that the rules allow. */
export function order({ mode, rules, theme, level, run }: Wishes, themes: string[]): GenerateRequest {
  if (mode === "daily") {
    const now = new Date();
    const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
    return { rules, theme: themes[day % themes.length], level: DAILY_LEVEL, seed: `daily/${day}` };
  }
  const seed = newSeed();
  const past = standings();
  const inReach = themesInReach(past, themes);
  if (mode === "streak")
    return { rules, seed, theme: anyOf(inReach), level: levelInStreak(streaks().get(run) ?? 0) };
  const mistake = theme || inReach.length === 1 ? undefined : anyOf(recentMistakes(past));
  const chosen = theme || (mistake ? undefined : anyOf(inReach));
  return { rules, seed, theme: chosen, mistake, level: Number(level) || levelAfter(past, theme) };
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
