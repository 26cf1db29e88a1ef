// What a teacher keeps: her classes, her sets with their results, and the file that backs them up.
import * as v from "valibot";
import { kind, OWN, type RecordKind, type Stored, seatNumber, whole } from "./records";
import { parsed, Unreadable } from "./unreadable";

const FILE_FORMAT = "casino-tutor-classes";

const pupil = v.object({ seat: seatNumber, name: v.string() });
/**
 * Someone who had this seat in these `sets`, and in any made before the day `until`.
 * One who `stays` is still in the class, in another seat.
 */
const former = v.object({
  ...pupil.entries,
  sets: v.optional(v.array(v.string())),
  until: v.optional(v.pipe(v.string(), v.isoDate())),
  stays: v.optional(v.boolean()),
});
export type FormerPupil = v.InferOutput<typeof former>;
const group = v.object({
  name: v.string(),
  pupils: v.array(pupil),
  left: v.optional(v.array(former)),
  /** The ids that it had in backups. */
  was: v.optional(v.array(v.string())),
  removed: v.optional(v.boolean()),
});
export type Group = v.InferOutput<typeof group>;
/** A class, under an id of its own. A `removed` one is only hidden. */
export const GROUP: RecordKind<Group> = {
  ...kind("class:", 3, group, 2),
  versionOf: ({ left, was }) => (was?.length || left?.some(({ sets }) => sets) ? 3 : 2),
};

/** The secret behind a class's seat codes: three `letters` for each seat. */
export const LOCK = kind("lock:", 1, v.object({ group: v.string(), letters: v.string() }));
/** A set that was erased here, and that the class server has yet to forget. `group` is its link's class. */
export const ERASING = kind("erasing:", 2, v.object({ group: v.optional(v.string(), "") }), 1);

/**
 * `holder` stands for the pupil on the server. A card that replaces a lost one has the same, and is `issued` later.
 * `listed` is each seat and name that she has had, so that her card outlasts a change to the list, and its undoing.
 */
const card = v.object({
  listed: v.array(pupil),
  ...v.entriesFromList(["holder", "code", "secret"], v.string()),
  issued: whole,
});
export type PupilsCard = v.InferOutput<typeof card>;
/** A class on the class server, under the id that its links have. The sets from `before` its cards are not on them. */
export const ENROLLED = kind(
  "enrolled:",
  1,
  v.object({ key: v.string(), isAccepted: v.boolean(), cards: v.array(card), before: v.array(v.string()) }),
);
export type Enrolled = Stored<typeof ENROLLED>;
/** Lets a teacher make classes on a school's server. */
export const INVITATION = kind("invitation", 1, v.object({ key: v.string() }));

const pair = v.array(whole);
/** A pupil who is alone plays a computer. A win is worth 2 `marks`, and a draw 1. */
const pairing = v.object({ pupils: pair, result: v.nullable(v.object({ points: pair, marks: pair })) });
export type Pairing = v.InferOutput<typeof pairing>;
/** Pupils are their seats on the day that it was `made`. Unless it `isLive`, it is played with real cards. */
export const TOURNAMENT = kind(
  "tournament:",
  1,
  v.object({
    group: v.string(),
    made: whole,
    rules: v.string(),
    isLive: v.boolean(),
    isEnded: v.boolean(),
    absent: v.array(seatNumber),
    rounds: v.array(v.array(pairing)),
  }),
);
export type Tournament = Stored<typeof TOURNAMENT>;

const decision = v.partial(v.object({ seat: seatNumber, name: v.string(), removed: v.boolean() }));
/** A set, and all that was handed in for it. The `set` is empty if a code was scanned before it was known. */
export const GRID = kind(
  "grid:",
  2,
  v.object({
    set: v.string(),
    title: v.optional(v.string(), ""),
    made: v.optional(v.pipe(v.string(), v.isoDate())),
    group: v.optional(v.string(), ""),
    text: v.string(),
    files: v.optional(v.array(v.object({ name: v.string(), text: v.string() })), []),
    received: v.optional(v.record(v.string(), v.string()), {}),
    decided: v.optional(v.record(v.string(), decision), {}),
    removed: v.optional(v.boolean()),
  }),
  1,
);
export type KeptSet = Stored<typeof GRID>;

/** The class server's `key`, the class last chosen, and what her records were like when last backed up. */
export const TEACHER = kind(
  "teacher",
  2,
  v.partial(v.object({ key: v.string(), group: v.string(), backedUpAt: whole, backedUp: v.string() })),
);

/** A tablet's secret, its last report's number, and seats that it must still give up, as `SET/SEAT`. */
export const DEVICE = kind(
  "device",
  2,
  v.object({ secret: v.string(), serial: whole, givenUp: v.array(v.string()) }),
);

export interface Backup {
  classes: Record<string, Group>;
  sets: Record<string, KeptSet>;
  own: Stored<typeof OWN>;
  locks: Record<string, Stored<typeof LOCK>>;
  enrolled: Record<string, Enrolled>;
  tournaments: Record<string, Tournament>;
}

export const writeBackup = (backup: Backup) => JSON.stringify({ format: FILE_FORMAT, v: 3, ...backup });

export function readBackup(text: string): Backup {
  const file = parsed(text);
  if (!v.is(v.object({ format: v.literal(FILE_FORMAT), v: v.number() }), file))
    throw new Unreadable("not-a-backup");
  if (![1, 2, 3].includes(file.v)) throw new Unreadable("backup-newer");
  const id = v.pipe(v.string(), v.regex(/^\w+$/));
  const shape = v.object({
    classes: v.record(id, GROUP.shape),
    sets: v.record(id, GRID.shape),
    own: OWN.shape,
    locks: v.optional(v.record(id, LOCK.shape), {}),
    enrolled: v.optional(v.record(id, ENROLLED.shape), {}),
    tournaments: v.optional(v.record(id, TOURNAMENT.shape), {}),
  });
  const { success, output, issues } = v.safeParse(shape, file);
  if (!success) throw new Unreadable("backup-damaged", { place: v.getDotPath(issues[0]) ?? "" });
  return output;
}
