// Where a learner stands: ticks, first tries and streaks, all read off the log.
import { LOG, OWN_WORK, type PuzzleLog, STREAK } from "../../formats/log";
import { type PuzzleRecord, RATED_ID } from "../contract";
import { keysIn } from "../platform/storage";
import * as store from "../platform/store";
import { cleanGoesSinceMiss, isSolve, latestGo } from "./log";
import type { Result } from "./rating";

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

export const ownLogs = () => store.loadAll(LOG, OWN_WORK);

function standingOf([id, log]: [string, PuzzleLog]): Standing {
  const { attempts, ...details } = log;
  const go = latestGo(log);
  const mistakes = [...new Set(go.flatMap(({ mistake }) => mistake ?? []))];
  return {
    ...details,
    id,
    at: go[go.length - 1].at,
    solved: attempts.some(isSolve),
    clean: isSolve(go[0]),
    mistakes,
    mended: cleanGoesSinceMiss(attempts),
  };
}

/** Newest first. */
export const standings = () => [...ownLogs()].map(standingOf).sort((a, b) => b.at - a.at);

/** Which of these puzzles have been solved. It reads no other part of the log. */
export function solvedAmong(ids: string[]) {
  const tried = new Set(keysIn(LOG.key + OWN_WORK));
  const isSolved = (name: string) =>
    tried.has(LOG.key + name) && store.load(LOG, name)?.attempts.some(isSolve);
  return new Set(ids.filter((id) => isSolved(OWN_WORK + id)));
}

/** Whether a streak has met its miss. */
export const hasEnded = (run: number) =>
  [...ownLogs().values()].some(({ attempts }) =>
    attempts.some((entry) => entry.run === run && !isSolve(entry)),
  );

/** The length of each streak, by its `run`. A miss ends a run, so its solves are all in a row. */
export function streaks() {
  const lengths = new Map<number, number>();
  for (const entry of [...ownLogs().values()].flatMap(({ attempts }) => attempts))
    if (entry.run !== undefined && isSolve(entry)) lengths.set(entry.run, (lengths.get(entry.run) ?? 0) + 1);
  return lengths;
}

const lengthsOf = (wanted: (run: number) => boolean) =>
  [...streaks()].flatMap(([run, length]) => (wanted(run) ? [length] : []));
export const bestStreak = () => Math.max(store.load(STREAK)?.best ?? 0, ...lengthsOf((run) => run >= 0));
export const bestSprint = () => Math.max(0, ...lengthsOf((run) => run < 0));

/** A rated puzzle has its rating in its id. */
export const ratingOf = (id = "") =>
  id.startsWith(RATED_ID) ? Number(id.slice(RATED_ID.length).match(/^\d{1,4}(?=-)/)?.[0]) || 0 : 0;

/** Her first answer to each rated puzzle, oldest first. Those against the clock do not count. */
export const ratedResults = (): Result[] =>
  [...ownLogs()]
    .map(([id, { attempts }]) => ({ rating: ratingOf(id), first: attempts[0] }))
    .filter(({ rating, first }) => rating && (first.run ?? 0) >= 0)
    .sort((a, b) => a.first.at - b.first.at)
    .map(({ rating, first }) => ({ rating, solved: isSolve(first) }));
