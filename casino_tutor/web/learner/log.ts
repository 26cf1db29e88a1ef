// The one log: every attempt, written as it happens. All else about a learner is derived from it.

import { type Attempt, type PuzzleRecord, SOLVED_OUTCOMES } from "../contract";
import type { Mark } from "../formats/codes";
import { FOUND, LOG, type LoggedAttempt, OWN_WORK, type PuzzleLog } from "../formats/log";
import type { Store } from "../platform/store";

/** Solving a puzzle again this soon shows only that the answer is remembered. */
const REST_MS = 12 * 60 * 60 * 1000;

type Logging = (attempt: Pick<LoggedAttempt, "event" | "mistake" | "answer">) => void;
/** `found` has the captures found so far, where a puzzle asks for all. */
export type AttemptLog = Logging & { found?: { load(): Attempt[]; save(attempts: Attempt[]): void } };

const withFound = (store: Store, name: string | undefined, log: Logging): AttemptLog =>
  Object.assign(log, {
    found: {
      load: () => (name && store.load(FOUND, name)?.attempts) || [],
      save: (attempts: Attempt[]) =>
        name && (attempts.length ? store.save(FOUND, { attempts }, name) : store.remove(FOUND, name)),
    },
  });

/** The attempts of the latest go at a puzzle. A reload does not start a new one. */
export function latestGo({ attempts }: PuzzleLog) {
  const start = attempts.map((each) => Boolean(each.fresh)).lastIndexOf(true);
  return attempts.slice(Math.max(start, 0));
}

export const isSolve = ({ event }: LoggedAttempt) => event === "solved";
export const isSetback = ({ event }: LoggedAttempt) => event === "wrong" || event === "helped";

export function outcomeOf(attempts: LoggedAttempt[] = []): Mark["outcome"] {
  const solve = attempts.findIndex(isSolve);
  if (solve >= 0) return attempts.slice(0, solve).some(isSetback) ? "helped" : "first";
  return !attempts.length ? "unreached" : attempts.every(isSetback) ? "missed" : "partly";
}

/** What "solved" means, on a tick, a stage, a pupil's sheet and the teacher's grid alike. */
export const isSolved = ({ outcome }: Mark) => SOLVED_OUTCOMES.some((each) => each === outcome);
export const wasSolved = (log?: PuzzleLog | null) => isSolved({ outcome: outcomeOf(log?.attempts) });

/** After each clean go, a missed puzzle waits this many days, and comes once more. */
export const DAYS_AWAY = [1, 3, 7];

/** Infinity, if it was never missed. */
export function cleanGoesSinceMiss(attempts: LoggedAttempt[]) {
  const missed = attempts.map(isSolve).lastIndexOf(false);
  return missed < 0 ? Infinity : attempts.slice(missed + 1).filter((each) => each.fresh).length;
}

/** Two attempts in one millisecond, or a clock set back, must not change their order. */
const after = (log: PuzzleLog | null, now: number) => Math.max(now, (log?.attempts.at(-1)?.at ?? 0) + 1);

interface Occasion extends Pick<LoggedAttempt, "run" | "sprint"> {
  level?: number;
  /** Practice has chosen to bring it up, which starts a new go. */
  anew?: boolean;
}

/** Logs one showing of a puzzle that the learner does for herself. */
export function logOwnWork(
  store: Store,
  now: () => number,
  exercise: PuzzleRecord,
  { level, anew, ...counted }: Occasion = {},
): AttemptLog {
  let isFirst = true;
  return withFound(store, exercise.id && OWN_WORK + exercise.id, ({ event, mistake }) => {
    if (!exercise.id || event === "part") return;
    const old = store.load(LOG, OWN_WORK + exercise.id);
    const solve = old && latestGo(old).find(isSolve);
    const fresh = !old || Boolean(isFirst && (anew || (solve && now() - solve.at > REST_MS)));
    isFirst = false;
    // A second solve changes no figure, but it is hers even if the first came with an import that is undone.
    if (solve && !fresh && event !== "solved") return;
    const attempts = [
      ...(old?.attempts ?? []),
      { at: after(old, now()), event, mistake, ...(fresh && { fresh, ...counted }) },
    ];
    const log = {
      theme: exercise.theme ?? "basics",
      level: level ?? old?.level,
      // Practice brings back a missed puzzle of a theme, and never a deal of the coached round.
      exercise: cleanGoesSinceMiss(attempts) > DAYS_AWAY.length || exercise.script ? undefined : exercise,
      attempts,
    };
    store.save(LOG, log, OWN_WORK + exercise.id);
  });
}

/** Logs a puzzle of a class set, under `name`. There is only ever one go at it, and its first answer is kept. */
export const logSetWork = (store: Store, now: () => number, name: string) =>
  withFound(store, name, (attempt) => {
    const old = store.load(LOG, name);
    const attempts = old?.attempts ?? [];
    const answer = attempts.some((each) => each.answer) ? undefined : attempt.answer;
    if (!wasSolved(old) || attempt.event === "solved")
      store.save(
        LOG,
        { theme: "", attempts: [...attempts, { at: after(old, now()), ...attempt, answer }] },
        name,
      );
  });
