// The one log: every attempt, written as it happens. All else about a learner is derived from it.
import { type Entry, LOG, OWN_WORK, type PuzzleLog } from "../../formats/log";
import type { Attempt, PuzzleRecord } from "../contract";
import * as store from "../platform/store";

/** Solving a puzzle again this soon shows only that the answer is remembered. */
const REST_MS = 12 * 60 * 60 * 1000;

export type Listener = (event: Exclude<Entry["event"], "part">, mistake?: string) => void;

/** The attempts of the latest go at a puzzle. A reload does not start a new one. */
export function latestGo({ attempts }: PuzzleLog) {
  const start = attempts.map((each) => Boolean(each.fresh)).lastIndexOf(true);
  return attempts.slice(Math.max(start, 0));
}

export const isSolve = ({ event }: Entry) => event === "solved";

/** After each clean go, a missed puzzle waits this many days, and comes once more. */
export const DAYS_AWAY = [1, 3, 7];

/** Infinity, if it was never missed. */
export function cleanGoesSinceMiss(attempts: Entry[]) {
  const missed = attempts.map(isSolve).lastIndexOf(false);
  return missed < 0 ? Infinity : attempts.slice(missed + 1).filter((each) => each.fresh).length;
}

/** Two attempts in one millisecond, or a clock set back, must not change their order. */
const after = (log: PuzzleLog | null) => Math.max(Date.now(), (log?.attempts.at(-1)?.at ?? 0) + 1);

interface Showing {
  level?: number;
  /** Practice has chosen to bring it up, which starts a new go. */
  anew?: boolean;
  run?: number;
}

/** Logs one showing of a puzzle that the learner does for herself. */
export function logOwnWork(exercise: PuzzleRecord, { level, anew, run }: Showing = {}): Listener {
  let isFirst = true;
  return (event, mistake) => {
    if (!exercise.id) return;
    const old = store.load(LOG, OWN_WORK + exercise.id);
    const solve = old && latestGo(old).find(isSolve);
    const fresh = !old || Boolean(isFirst && (anew || (solve && Date.now() - solve.at > REST_MS)));
    const entry = { at: after(old), event, mistake, fresh: fresh || undefined, run: fresh ? run : undefined };
    isFirst = false;
    if (solve && !fresh) return;
    const attempts = [...(old?.attempts ?? []), entry];
    const log = {
      theme: exercise.theme ?? "basics",
      level: level ?? old?.level,
      // Practice brings back a missed puzzle of a theme, and never a deal of the coached round.
      exercise: cleanGoesSinceMiss(attempts) > DAYS_AWAY.length || exercise.script ? undefined : exercise,
      attempts,
    };
    store.save(LOG, log, OWN_WORK + exercise.id);
  };
}

/** Logs a puzzle of a class set, under `name`. There is only ever one go at it. */
export function logSetWork(name: string) {
  let latest: Attempt | undefined;
  function log(event: Entry["event"], mistake?: string) {
    const old = store.load(LOG, name);
    const attempts = old?.attempts ?? [];
    if (attempts.some(isSolve)) return;
    const answer = event === "helped" || attempts.some((each) => each.answer) ? undefined : latest;
    store.save(LOG, { theme: "", attempts: [...attempts, { at: after(old), event, mistake, answer }] }, name);
  }
  function onAttempt(attempt: Attempt) {
    latest = attempt;
  }
  return { onAttempt, onEvent: log, onPart: () => log("part") };
}
