// Where a learner stands: ticks, first tries and streaks, all read off the log.
import { LOG, OWN_WORK, type PuzzleLog, STREAK } from "../../formats/log";
import type { PuzzleRecord } from "../contract";
import { keysIn } from "../platform/storage";
import * as store from "../platform/store";
import { isSolve, latestGo } from "./log";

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

export const bestStreak = () => Math.max(store.load(STREAK)?.best ?? 0, ...streaks().values());
