// The log of attempts, and the version 1 records that the log took over from.
import * as v from "valibot";
import type { Attempt } from "../contract";
import { PUZZLE } from "./links";
import { kind, type RecordKind, type Stored, seatNumber, whole } from "./records";

export const attempt: v.GenericSchema<unknown, Attempt> = v.union([
  v.object({ answer: whole }),
  v.object({ text: v.string() }),
  v.object({
    action: v.picklist(["capture", "build", "double", "trail", "play"]),
    card: v.string(),
    piles: v.array(v.string()),
    total: v.optional(whole),
  }),
]);

const loggedAttempt = v.object({
  at: v.number(),
  /** A `part` is a right step that does not finish the puzzle. Only class work logs one. */
  event: v.picklist(["wrong", "helped", "part", "solved"]),
  /** In class work, the first thing that was tried. */
  answer: v.optional(attempt),
  mistake: v.optional(v.string()),
  /** It opens a new go at the puzzle, so a solve here is at the first try. */
  fresh: v.optional(v.boolean()),
  /** The streak that it was part of. */
  run: v.optional(v.number()),
  /** When the three minutes that it was part of began. */
  sprint: v.optional(v.number()),
});
export type LoggedAttempt = v.InferOutput<typeof loggedAttempt>;

/** Version 2 had no `sprint`, and kept its start as a `run` below 0. */
const withSprint = ({ run, ...rest }: LoggedAttempt): LoggedAttempt =>
  run === undefined ? rest : { ...rest, ...(run < 0 ? { sprint: -run } : { run }) };

/** One puzzle's part of the log, oldest first. The `exercise` is kept while it may come back. */
const puzzleLog = v.object({
  theme: v.string(),
  level: v.optional(whole),
  exercise: v.optional(PUZZLE),
  attempts: v.pipe(
    v.array(v.pipe(loggedAttempt, v.transform(withSprint))),
    v.minLength(1),
    v.sortItems((a, b) => a.at - b.at),
  ),
});
export type PuzzleLog = v.InferOutput<typeof puzzleLog>;

// Each puzzle has its own key, so that two tabs never write over each other.
export const LOG: RecordKind<PuzzleLog> = {
  ...kind("log:", 3, puzzleLog, 2),
  versionOf: ({ attempts }) => (attempts.some(({ sprint }) => sprint) ? 3 : 2),
};
/** The captures found so far in a puzzle that asks for all, under the same name as its log. */
export const FOUND = kind("found:", 1, v.object({ attempts: v.array(attempt) }));
export const OWN_WORK = "puzzle/";
export const CLASS_WORK = "set/";
export const setWork = (set: string) => `${CLASS_WORK}${set}/`;
export const seatWork = (set: string, seat: number) => `${setWork(set)}${seat}/`;

/** Both logs' attempts, each once, with the newer log's details. */
export function merged(one: PuzzleLog | null, other: PuzzleLog): PuzzleLog {
  if (!one) return other;
  const all = [...one.attempts, ...other.attempts];
  const once = new Map(all.map((each) => [`${each.at} ${each.event} ${each.mistake}`, each]));
  const [older, newer] = [one, other].sort(
    (a, b) => (a.attempts.at(-1)?.at ?? 0) - (b.attempts.at(-1)?.at ?? 0),
  );
  return { ...older, ...newer, attempts: [...once.values()].sort((a, b) => a.at - b.at) };
}

// Version 1 kept outcomes. Each becomes the shortest run of attempts that has that outcome.

function timed(attempts: Omit<LoggedAttempt, "at">[], last: number): LoggedAttempt[] {
  return attempts.map((each, index) => ({
    ...each,
    at: last - (attempts.length - 1 - index),
    ...(index === 0 && { fresh: true }),
  }));
}

const outcome = v.object({
  theme: v.string(),
  level: v.optional(whole),
  solved: v.boolean(),
  clean: v.boolean(),
  mistakes: v.array(v.string()),
  at: v.number(),
  exercise: v.optional(PUZZLE),
});
export const PUZZLE_V1 = kind("puzzle:", 1, outcome);

export function logOfOutcome(old: Stored<typeof PUZZLE_V1>): PuzzleLog {
  const { solved, clean, mistakes, at, ...details } = old;
  const attempts: Omit<LoggedAttempt, "at">[] = mistakes.map((mistake) => ({ event: "wrong", mistake }));
  if (!attempts.length && !(solved && clean)) attempts.push({ event: "helped" });
  if (solved) attempts.push({ event: "solved", fresh: clean });
  return { ...details, attempts: timed(attempts, at) };
}

const mark = v.object({
  outcome: v.picklist(["first", "helped", "missed"]),
  mistake: v.optional(v.string()),
});
export const WORK_V1 = kind(
  "work:",
  1,
  v.object({ seat: seatNumber, at: v.optional(whole, 0), marks: v.record(v.string(), mark) }),
);

/** Version 1 kept no time for a mark. */
export function logOfMark({ outcome, mistake }: v.InferOutput<typeof mark>): PuzzleLog {
  const attempts: Omit<LoggedAttempt, "at">[] = [];
  if (outcome !== "first") attempts.push(mistake ? { event: "wrong", mistake } : { event: "helped" });
  if (outcome !== "missed") attempts.push({ event: "solved" });
  return { theme: "", attempts: timed(attempts, 1) };
}

/** A finished game against the computer, under the game's id. Only a `fair` one counts on the ladder. */
const gameResult = v.object({
  at: v.number(),
  level: v.string(),
  outcome: v.picklist(["won", "lost", "drawn"]),
  fair: v.boolean(),
});
export type GameResult = v.InferOutput<typeof gameResult>;
export const PLAYED = kind("played:", 2, gameResult);

/** The best streak from before the log, or from an imported file. */
export const STREAK = kind("streak", 1, v.object({ best: whole }));
/** The progress file of the learner before this one. */
export const LAST_LEARNER_V1 = kind("last-learner", 1, v.object({ text: v.string() }));
