// A teacher's own puzzles, which both "Set work" and "Try any position" add to.

import { type ListedPuzzle, MAX_PUZZLES } from "../contract";
import { OWN, type OwnPuzzle } from "../formats/records";
import { store } from "./device";
import { Refused } from "./errors";
import { _, numeral } from "./text";
import { type Belongings, undoably } from "./undo";

const SOLUTIONS_KEPT = 3;
export const OWN_PUZZLES: Belongings = { name: "own" };

export const ownPuzzles = () => store.load(OWN)?.puzzles ?? [];

function slim({ solutions, level, players, ...puzzle }: ListedPuzzle): OwnPuzzle {
  const { id = "", title = "", theme = "", rules = "", hand = "", table = "", goal = "" } = puzzle;
  const solved = { solutions: solutions.slice(0, SOLUTIONS_KEPT), count: solutions.length };
  return { id, title, theme, rules, hand, table, goal, players, level, ...solved };
}

function keep(listed: OwnPuzzle[]) {
  const puzzles = [...new Map(listed.map((each) => [each.id, each])).values()];
  if (puzzles.length > MAX_PUZZLES) {
    const places = { count: numeral(puzzles.length), limit: numeral(MAX_PUZZLES) };
    throw new Refused(
      "too-many",
      _("That would make {count} puzzles, and the limit is {limit}. Remove the earlier ones first.", places),
    );
  }
  store.save(OWN, { puzzles });
}

export const addOwnPuzzle = (puzzle: ListedPuzzle) => keep([...ownPuzzles(), slim(puzzle)]);

type Imported = { puzzle: OwnPuzzle; isUntitled: boolean };
const sameTitle = (one: OwnPuzzle, other: OwnPuzzle) => one.title.toLowerCase() === other.title.toLowerCase();
const sameIn = (one: OwnPuzzle, other: OwnPuzzle, ...parts: (keyof OwnPuzzle)[]) =>
  parts.every((part) => one[part] === other[part]);
/** The ways in which a row is an earlier puzzle again, surest first. A row with no title is named by its line. */
const IS_THE_SAME: ((old: OwnPuzzle, row: Imported) => boolean)[] = [
  (old, { puzzle }) => old.id === puzzle.id,
  (old, { puzzle }) =>
    sameTitle(old, puzzle) && (sameIn(old, puzzle, "hand") || sameIn(old, puzzle, "table")),
  (old, { puzzle, isUntitled }) => !isUntitled && sameTitle(old, puzzle),
  (old, { puzzle }) => sameIn(old, puzzle, "hand", "table", "goal", "rules", "players"),
];

/** A corrected row takes the place of the old one, which can be brought back. Gives the old ones' titles. */
export function importOwnPuzzles(rows: { puzzle: ListedPuzzle; isUntitled: boolean }[]) {
  const earlier = ownPuzzles();
  const waiting = new Set(rows.map(({ puzzle, isUntitled }) => ({ puzzle: slim(puzzle), isUntitled })));
  const successors = new Map<OwnPuzzle, OwnPuzzle>();
  for (const isTheSame of IS_THE_SAME)
    for (const row of waiting) {
      const old = earlier.find((each) => !successors.has(each) && isTheSame(each, row));
      if (old && waiting.delete(row)) successors.set(old, row.puzzle);
    }
  const change = () =>
    keep([...earlier.map((old) => successors.get(old) ?? old), ...[...waiting].map(({ puzzle }) => puzzle)]);
  const replaced = [...successors].filter(([old, puzzle]) => old.id !== puzzle.id).map(([old]) => old.title);
  if (replaced.length) undoably(store, OWN_PUZZLES, change);
  else change();
  return replaced;
}

export const keepOwnPuzzles = (wanted: (puzzle: OwnPuzzle) => boolean) =>
  undoably(store, OWN_PUZZLES, () => store.save(OWN, { puzzles: ownPuzzles().filter(wanted) }));
