// What to practise next: the level, the mistake to aim at, and the missed puzzle that is due.
import { TOP_LEVEL } from "../contract";
import { DAYS_AWAY } from "./log";
import type { Standing } from "./standing";

const SOLVED_FOR_A_LEVEL = 3;
const PUZZLES_BEFORE_RETURN = 3;
const SOLVED_FOR_A_THEME = 2;
const RECENT = 12;
const DAY_MS = 86_400_000;
const EARLY_MS = DAY_MS / 3; // so that an evening's puzzle is due by the next afternoon

const inRange = (level: number) => Math.min(TOP_LEVEL, Math.max(1, level));

/** Up a level after a run of first-try answers, and down after a miss. `past` is newest first. */
export function levelAfter(past: Standing[], theme: string) {
  const recent = past
    .filter((each) => each.level && (!theme || each.theme === theme))
    .slice(0, SOLVED_FOR_A_LEVEL);
  const level = recent[0]?.level ?? 1;
  if (recent[0]?.clean === false) return inRange(level - 1);
  const run = recent.filter((each) => each.clean && each.level === level);
  return inRange(run.length === SOLVED_FOR_A_LEVEL ? level + 1 : level);
}

export const levelInStreak = (streak: number) => inRange(1 + Math.floor(streak / SOLVED_FOR_A_LEVEL));

/** A newcomer starts on the first theme. More open as she solves, or meets them in the book. */
export function themesInReach(past: Standing[], themes: string[]) {
  const solved = past.filter((each) => each.solved);
  const opened = 1 + Math.floor(solved.length / SOLVED_FOR_A_THEME);
  return themes.filter((theme, place) => place < opened || solved.some((each) => each.theme === theme));
}

export const recentMistakes = (past: Standing[]) => past.slice(0, RECENT).flatMap((each) => each.mistakes);

/** The missed puzzles that have waited long enough, oldest first. */
export const dueAgain = (past: Standing[], now: number) =>
  past
    .filter(({ clean, mended, at }, since) =>
      clean ? now - at > DAYS_AWAY[mended - 1] * DAY_MS - EARLY_MS : since >= PUZZLES_BEFORE_RETURN,
    )
    .flatMap(({ exercise, level }) => (exercise ? [{ exercise, level }] : []))
    .reverse();
