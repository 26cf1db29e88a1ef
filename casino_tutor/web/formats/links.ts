// The part of a link after its #, for a position, a puzzle, house rules or a game.
import * as v from "valibot";
import { PUZZLE_NUMBERS, PUZZLE_TEXTS, type PuzzleRecord, type SavedGame } from "../contract";
import { parsed, Unreadable } from "./unreadable";

export type LinkFields = Partial<Record<string, string>>;

/** Version 2 is a game of a single round, and 3 a live table or a challenge. */
export function writeLink(fields: Record<string, string | number | undefined>) {
  const filled = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined || value === "" ? [] : [[name, String(value)]],
  );
  const version = fields.invite || fields.challenge ? "3" : fields.single ? "2" : "1";
  return `#${new URLSearchParams([["v", version], ...filled, ["end", "1"]])}`;
}

/** An address with no data in it gives null. */
export function readLink(hash: string): LinkFields | null {
  if (!hash.includes("=")) return null;
  const { v: version, end, ...fields } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  if (version && !["1", "2", "3"].includes(version)) throw new Unreadable("link-newer");
  if (!version || end !== "1") throw new Unreadable("link-damaged");
  return fields;
}

/** Its numbers may be text, as they are in a link. */
export const PUZZLE: v.GenericSchema<unknown, PuzzleRecord> = v.object({
  ...v.entriesFromList(PUZZLE_TEXTS, v.optional(v.string())),
  ...v.entriesFromList(
    PUZZLE_NUMBERS,
    v.optional(v.pipe(v.union([v.number(), v.string()]), v.transform(Number), v.safeInteger())),
  ),
});

/** Without the fields that are only for chapters. */
export const puzzleFields = ({ actions, rule, slips, every, ...fields }: PuzzleRecord) => fields;

export function linkedPuzzle(fields: LinkFields) {
  const { success, output } = v.safeParse(PUZZLE, fields);
  if (!success) throw new Unreadable("link-damaged");
  return output as PuzzleRecord;
}

export const gameFields = ({ rules, seats, names, seed, moves, single }: SavedGame) => ({
  rules,
  seats: seats.join(" "),
  names: JSON.stringify(names),
  seed,
  single: single ? 1 : undefined,
  moves: moves.join("."),
});

export function linkedGame({ rules, seats, names = "", seed = "", moves, single }: LinkFields): SavedGame {
  const players = parsed(names);
  if (!rules || !seats || !/^\d+$/.test(seed) || !v.is(v.array(v.string()), players))
    throw new Unreadable("link-damaged");
  return {
    ...(single ? { v: 2, single: true } : { v: 1 }),
    rules,
    seats: seats.split(" "),
    names: players,
    seed: Number(seed),
    moves: moves?.split(".") ?? [],
  };
}
