// Where a learner stands: ticks, first tries and streaks, all read off the log.

import { type PuzzleRecord, RATED_ID } from "../contract";
import { LOG, OWN_WORK, type PuzzleLog, STREAK } from "../formats/log";
import { tally } from "../platform/lists";
import type { Store } from "../platform/store";
import { cleanGoesSinceMiss, isSolve, latestGo, outcomeOf, wasSolved } from "./log";
import type { RatedResult } from "./rating";

/** Watch these to hear of any change in what this module gives. */
export const PROGRESS = [LOG.key + OWN_WORK, STREAK.key];

export interface Standing {
  id: string;
  theme: string;
  level?: number;
  at: number;
  /** Ever. */
  solved: boolean;
  /** The latest go was right at the first try. If not, these are its mistakes. */
  clean: boolean;
  mistakes: string[];
  /** How many times it has been right at the first try since it was last missed. */
  mended: number;
  exercise?: PuzzleRecord;
}

export const ownLogs = (store: Store) => store.loadAll(LOG, OWN_WORK);

function standingOf([id, log]: [string, PuzzleLog]): Standing {
  const { attempts, ...details } = log;
  const go = latestGo(log);
  const mistakes = [...new Set(go.flatMap(({ mistake }) => mistake ?? []))];
  return {
    ...details,
    id,
    at: go[go.length - 1].at,
    solved: wasSolved(log),
    clean: outcomeOf(go) === "first",
    mistakes,
    mended: cleanGoesSinceMiss(attempts),
  };
}

/** Newest first. */
export const standings = (store: Store) => [...ownLogs(store)].map(standingOf).sort((a, b) => b.at - a.at);

/** Which of these puzzles have been solved. It reads no other part of the log. */
export function solvedAmong(store: Store, ids: string[]) {
  const tried = new Set(store.keysIn(LOG.key + OWN_WORK));
  return new Set(
    ids.filter((id) => tried.has(LOG.key + OWN_WORK + id) && wasSolved(store.load(LOG, OWN_WORK + id))),
  );
}

export const everyAttempt = (store: Store) =>
  [...ownLogs(store).values()].flatMap(({ attempts }) => attempts);

/** Whether a streak has met its miss. */
export const hasEnded = (store: Store, run: number) =>
  everyAttempt(store).some((each) => each.run === run && !isSolve(each));

/** First-try solves in each streak, or in each three minutes. A miss ends a streak, so its solves are all in a row. */
export const solvesBy = (store: Store, field: "run" | "sprint") =>
  tally(everyAttempt(store).flatMap((each) => (isSolve(each) ? (each[field] ?? []) : [])));

export const bestStreak = (store: Store) =>
  Math.max(store.load(STREAK)?.best ?? 0, ...solvesBy(store, "run").values());
export const bestSprint = (store: Store) => Math.max(0, ...solvesBy(store, "sprint").values());

/** A rated puzzle has its rating in its id. */
export const ratingOf = (id = "") =>
  id.startsWith(RATED_ID) ? Number(id.slice(RATED_ID.length).match(/^\d{1,4}(?=-)/)?.[0]) || 0 : 0;

/** Her first answer to each rated puzzle, oldest first. Those against the clock do not count. */
export const ratedResults = (store: Store): RatedResult[] =>
  [...ownLogs(store)]
    .map(([id, { attempts }]) => ({ rating: ratingOf(id), first: attempts[0] }))
    .filter(({ rating, first }) => rating && !first.sprint)
    .sort((a, b) => a.first.at - b.first.at)
    .map(({ rating, first }) => ({ rating, solved: isSolve(first) }));
