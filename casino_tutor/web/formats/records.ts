// What the browser stores. Each kind of record has its key, its version, and the shape it must have.
import * as v from "valibot";
import { MAX_SEAT, type SavedGame, type ScorePad, type SideCount } from "../contract";
import { PUZZLE } from "./links";

/** A key that ends in a colon holds a record for each name that follows it. */
export interface RecordKind<Value> {
  key: string;
  /** The `shape` reads each version from the `oldest` to this one. */
  version: number;
  shape: v.GenericSchema<unknown, Value>;
  oldest: number;
  /** The version to write, if an earlier one can say it. A tab from an older release can then still read it. */
  versionOf?(value: Value): number;
}
export type Stored<Of> = Of extends RecordKind<infer Value> ? Value : never;

/* @__NO_SIDE_EFFECTS__ */
export function kind<Value>(
  key: string,
  version: number,
  shape: v.GenericSchema<unknown, Value>,
  oldest = version,
): RecordKind<Value> {
  return { key, version, shape, oldest };
}

export const writeRecord = <Value extends object>({ version, versionOf }: RecordKind<Value>, value: Value) =>
  JSON.stringify({ ...value, v: versionOf?.(value) ?? version });

/** Anything but a sound record of this kind gives null. */
export function readRecord<Value>(
  { version, oldest, shape }: RecordKind<Value>,
  record: unknown,
): Value | null {
  const result = v.safeParse(shape, record);
  return result.success &&
    v.is(v.object({ v: v.pipe(whole, v.minValue(oldest), v.maxValue(version)) }), record)
    ? result.output
    : null;
}

/** Another copy of the book on this site may be a later release. */
export const isNewer = ({ version }: RecordKind<unknown>, record: unknown) =>
  v.is(v.object({ v: v.pipe(whole, v.minValue(version + 1)) }), record);

export const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const seatNumber = v.pipe(whole, v.minValue(1), v.maxValue(MAX_SEAT));
const texts = v.array(v.string());

/** Each learner on the device, under a number. A `removed` one is kept, out of sight. */
export const LEARNER = kind("learner:", 2, v.object({ name: v.string(), removed: v.optional(v.boolean()) }));
export const CURRENT_LEARNER = kind("current-learner", 2, v.object({ id: v.pipe(v.string(), v.digits()) }));
/** Her records have plain keys, as they had before there were several. Another's are under `of:NUMBER:`. */
export const FIRST_LEARNER = "1";
/** The records that each learner has to herself. The rest belong to the device. */
export const PERSONAL = [
  ...[
    "log:puzzle/",
    "found:puzzle/",
    "streak",
    "played:",
    "place",
    "my-game",
    "practice",
    "game",
    "shared-game",
    "challenge:",
    "table:",
    "finished:",
    "memory",
    "game-choices",
    "code:",
    "senses",
    "gestures",
    "card-back",
    "day:",
  ],
  ...["history:game", "history:shared-game", "history:progress", "history:finished"],
];

export const THEME = kind("theme", 1, v.object({ theme: v.picklist(["light", "dark"]) }));
/** The language that the reader chose. The page's own first script reads it too. */
export const EDITION = kind("edition", 1, v.object({ language: v.string() }));
export const PLACE = kind("place", 1, v.object({ page: v.string(), title: v.optional(v.string(), "") }));
const senses = { sound: v.boolean(), voice: v.boolean() };
export const SENSES = kind("senses", 1, v.object(senses));
/** The same in class work, where they hold for one `sitting`: a seat in a set. */
export const CLASS_SENSES = kind("class-senses", 1, v.object({ ...senses, sitting: v.string() }));
/** Those that the hand has shown, and she has made. */
export const GESTURES = kind("gestures", 1, v.object({ made: texts }));
export const CARD_BACK = kind("card-back", 1, v.object({ back: v.string() }));
/** She made a move in a game on the day of this number. The log has the days of her puzzles. */
export const GAME_DAY = kind("day:", 1, v.object({}));
/** A reader's version of a cell, under its page and the cell's name. */
export const CELL_CODE = kind("code:", 1, v.object({ code: v.string(), at: whole }));
export const HOUSE_RULES = kind("rules", 1, v.object({ rules: v.string() }));
/** The rules that a learner plays by. With none, she follows the house rules of the device. */
export const MY_GAME = kind("my-game", 1, v.object({ rules: v.string() }));
/** A puzzle that was dealt at the time `since`. With `anew`, it starts a new go. */
const dealt = v.object({
  exercise: PUZZLE,
  level: v.optional(whole),
  since: v.optional(v.number()),
  anew: v.optional(v.boolean()),
});
/**
 * `run` names the streak being played under these `rules`, and `inStreak` is the puzzle that it has come to.
 * `sprint` is when the clock was started, and `showing` was last on the table.
 */
export const PRACTICE = kind(
  "practice",
  4,
  v.object({
    theme: v.string(),
    level: v.string(),
    mode: v.optional(v.picklist(["practice", "daily", "streak", "sprint", "memory"]), "practice"),
    rules: v.optional(v.string()),
    run: v.optional(v.number(), 0),
    sprint: v.optional(v.number()),
    showing: v.optional(dealt),
    inStreak: v.optional(dealt),
  }),
  1,
);

export const SAVED_GAME: v.GenericSchema<unknown, SavedGame> = v.object({
  v: v.picklist([1, 2]),
  single: v.optional(v.boolean()),
  rules: v.string(),
  seats: texts,
  names: texts,
  seed: whole,
  moves: texts,
});
/** `id` tells it from another game on the same deal. A player who has `peeked` has seen cards ahead of time. */
const gameInPlay = v.object({
  game: SAVED_GAME,
  pace: v.optional(whole),
  id: v.optional(whole),
  peeked: v.optional(v.boolean()),
  link: v.optional(v.string()),
});
export const GAME = kind("game", 2, gameInPlay, 1);
/** A game taken up from somebody's link, which never displaces the player's own. */
export const SHARED_GAME = kind("shared-game", 2, gameInPlay);
/** Her go at the challenge in its `link`, under that link's checksum. */
export const CHALLENGE = kind("challenge:", 1, gameInPlay);
const marks = v.array(v.object({ index: whole, better: v.string() }));
/** A game that is over. She was in this `seat`, unless several shared the device. Her `marks` become `puzzles`. */
export const FINISHED = kind(
  "finished:",
  1,
  v.object({
    game: SAVED_GAME,
    at: whole,
    seat: v.optional(whole),
    outcome: v.picklist(["won", "lost", "drawn"]),
    scores: v.array(v.object({ name: v.string(), total: whole })),
    marks: v.optional(marks),
    puzzles: v.optional(v.array(PUZZLE)),
  }),
);
/** How long a round the memory drill shows next. */
export const MEMORY = kind("memory", 1, v.object({ level: whole }));
/** Written by the tab that takes a game up, under that game's key, so that any other tab stops. */
export const CLAIM = kind("claim:", 2, v.object({ at: v.number() }));
/** What the player last chose. A name is empty if she left it to the book. `dealt` counts recorded openings used. */
export const GAME_CHOICES = kind(
  "game-choices",
  2,
  v.partial(
    v.object({
      rules: v.string(),
      seats: texts,
      names: texts,
      single: v.boolean(),
      builds: v.boolean(),
      closed: v.boolean(),
      pace: whole,
      dealt: whole,
    }),
  ),
);

/** What is typed in each field of the round being counted. */
export type Draft = Record<string, string>;
const draft = v.record(v.string(), v.string());
const sideCount: v.GenericSchema<unknown, SideCount> = v.object(
  v.entriesFromList(
    ["cards", "spades", "aces", "sweeps", "big_casino", "little_casino", "last_capture"],
    v.optional(whole),
  ),
);
/** Its own `draft` is what was half typed when the pad was put away. */
export const SCORE_PAD: RecordKind<ScorePad & { draft: Draft }> = kind(
  "score-pad",
  1,
  v.object({
    v: v.number(),
    rules: v.string(),
    names: texts,
    rounds: v.array(v.array(sideCount)),
    draft: v.optional(draft, {}),
  }),
);
/** Apart from the pad, so that undoing leaves it alone. A correction names its round by its place, and as it `was`. */
export const PAD_TYPING = kind(
  "pad-typing",
  2,
  v.object({
    next: v.optional(draft),
    correction: v.optional(v.object({ round: whole, was: v.string(), draft })),
  }),
);

/** It keeps the first few `solutions` of `count`. */
const ownPuzzle = v.object({
  ...v.entriesFromList(["id", "title", "theme", "rules", "hand", "table", "goal"], v.string()),
  players: v.optional(whole),
  level: whole,
  solutions: texts,
  count: whole,
});
export type OwnPuzzle = v.InferOutput<typeof ownPuzzle>;
export const OWN = kind("own", 1, v.object({ puzzles: v.array(ownPuzzle) }));

/** A set too long for the address bar. */
export const LONG_SET = kind("set:", 1, v.object({ query: v.string() }));
const sitting = v.object({ seat: seatNumber, at: whole, focus: v.optional(whole), plan: v.optional(whole) });
/** Who is working on a set here, the puzzle that she is `at`, the teacher's last `focus` obeyed, and her `plan`. */
export const SEAT: RecordKind<v.InferOutput<typeof sitting>> = {
  ...kind("seat:", 3, sitting, 2),
  versionOf: ({ plan }) => (plan === undefined ? 2 : 3),
};

/** A field of a record. With a place or a name, it is one thing in a field that holds many. */
const part = v.tuple([v.string(), v.nullable(v.union([whole, v.string()])), v.unknown()]);
export type RecordPart = v.InferOutput<typeof part>;
/** The checksums of the parts that an action `gave` a record, and the parts that it `took`. */
const change = v.object({ gave: texts, took: v.array(part), isNew: v.optional(v.boolean()) });
export type RecordChange = v.InferOutput<typeof change>;
/** Oldest first. Under each key, a step has what it changed, or the whole text that it replaced. */
const steps = v.array(v.record(v.string(), v.union([v.string(), change])));
export type History = Record<"undo" | "redo", v.InferOutput<typeof steps>>;
export const HISTORY: RecordKind<History> = {
  ...kind("history:", 3, v.object({ undo: steps, redo: steps }), 2),
  versionOf: ({ undo, redo }) =>
    [...undo, ...redo].flatMap(Object.values).every((each) => typeof each === "string") ? 2 : 3,
};
