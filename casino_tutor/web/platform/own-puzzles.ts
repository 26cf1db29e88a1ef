// A teacher's own puzzles, which both "Set work" and "Try any position" add to.
import { OWN, type OwnPuzzle } from "../../formats/records";
import { type ListedPuzzle, MAX_PUZZLES } from "../contract";
import { Refused } from "./errors";
import * as store from "./store";
import { _, numeral } from "./text";
import { type Belongings, replacing } from "./undo";

const SOLUTIONS_KEPT = 3;
export const OWN_PUZZLES: Belongings = { name: "own", scopes: [OWN.key] };

export const ownPuzzles = () => store.load(OWN)?.puzzles ?? [];

function slim({ solutions, level, players, ...puzzle }: ListedPuzzle): OwnPuzzle {
  const { id = "", title = "", theme = "", rules = "", hand = "", table = "", goal = "" } = puzzle;
  const kept = solutions.slice(0, SOLUTIONS_KEPT);
  return {
    id,
    title,
    theme,
    rules,
    hand,
    table,
    goal,
    players,
    level,
    solutions: kept,
    count: solutions.length,
  };
}

export function addOwnPuzzles(added: ListedPuzzle[]) {
  const sameness = (each: OwnPuzzle) =>
    JSON.stringify([each.title, each.hand, each.table, each.goal, each.rules]);
  const puzzles = [
    ...new Map([...ownPuzzles(), ...added.map(slim)].map((each) => [sameness(each), each])).values(),
  ];
  if (puzzles.length > MAX_PUZZLES) {
    const places = { count: numeral(puzzles.length), limit: numeral(MAX_PUZZLES) };
    throw new Refused(
      "too-many",
      _("That would make {count} puzzles, and the limit is {limit}. Remove the earlier ones first.", places),
    );
  }
  store.save(OWN, { puzzles });
}

export const keepOwnPuzzles = (wanted: (puzzle: OwnPuzzle) => boolean) =>
  replacing(OWN_PUZZLES, () => store.save(OWN, { puzzles: ownPuzzles().filter(wanted) }));
