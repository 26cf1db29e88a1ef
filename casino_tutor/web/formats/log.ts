// The log of attempts, the progress file, and the version 1 records that the log took over from.
import * as v from "valibot";
import type { Attempt } from "../contract";
import { PUZZLE } from "./links";
import { kind, type RecordKind, type Stored, seatNumber, whole } from "./records";
import { parsed, Unreadable } from "./unreadable";

const FILE_FORMAT = "casino-tutor-progress";

const attempt: v.GenericSchema<unknown, Attempt> = v.union([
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
  attempts: v.pipe(v.array(v.pipe(loggedAttempt, v.transform(withSprint))), v.minLength(1)),
});
export type PuzzleLog = v.InferOutput<typeof puzzleLog>;

// Each puzzle has its own key, so that two tabs never write over each other.
export const LOG: RecordKind<PuzzleLog> = {
  ...kind("log:", 3, puzzleLog, 2),
  versionOf: ({ attempts }) => (attempts.some(({ sprint }) => sprint) ? 3 : 2),
};
export const OWN_WORK = "puzzle/";
export const setWork = (set: string) => `set/${set}/`;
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

export interface Progress {
  /** Whose it is, if she has given a name. */
  name: string;
  logs: Map<string, PuzzleLog>;
  games: Map<string, GameResult>;
  streak: number;
}

/** `damaged` is what was set aside, for someone to mend by hand. */
export function writeProgressFile({ name, logs, games, streak }: Progress, damaged: Record<string, string>) {
  const puzzles = [...logs].map(([id, log]) => ({ id, ...log }));
  const content = { name, puzzles, games: Object.fromEntries(games), streak, damaged };
  return JSON.stringify({ format: FILE_FORMAT, v: 3, ...content });
}

export function readProgressFile(text: string): Progress {
  const file = parsed(text);
  const outline = v.object({
    format: v.literal(FILE_FORMAT),
    v: v.number(),
    name: v.optional(v.string()),
    puzzles: v.array(v.unknown()),
    games: v.optional(v.record(v.string(), gameResult)),
    streak: v.nullish(whole),
  });
  if (!v.is(outline, file)) throw new Unreadable("not-a-progress-file");
  if (![1, 2, 3].includes(file.v)) throw new Unreadable("progress-newer");
  const shape = file.v === 1 ? v.pipe(outcome, v.transform(logOfOutcome)) : puzzleLog;
  const logs = file.puzzles.map((each, index): [string, PuzzleLog] => {
    const log = v.safeParse(shape, each);
    if (!log.success || !v.is(v.object({ id: v.string() }), each))
      throw new Unreadable("progress-entry", { number: index + 1 });
    return [each.id, log.output];
  });
  return {
    name: file.name ?? "",
    logs: new Map(logs),
    games: new Map(Object.entries(file.games ?? {})),
    streak: file.streak ?? 0,
  };
}
