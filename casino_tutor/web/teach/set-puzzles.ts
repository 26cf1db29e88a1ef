// The puzzles of a class set. The book's own come from recordings, without Python.

import { recipeOf } from "../classroom/locks";
import { type Catalogue, EXTRAS } from "../contract";
import type { ClassSet } from "../formats/sets";
import { askEngine } from "../platform/engine";
import { Refused } from "../platform/errors";
import { loadData } from "../platform/place";
import { _, setTitle } from "../platform/text";
import { type OpenPuzzle, openPuzzle, openRecorded } from "../sessions/puzzle";

export type Loader = () => Promise<OpenPuzzle>;

export const titleOf = ({ title }: { title: string }) => setTitle(title) || _("Casino puzzles");

export const byTitle = (one: string, other: string) => one.localeCompare(other, undefined, { numeric: true });

export function checkInBook({ puzzles }: Catalogue, id: string) {
  if (puzzles.some((puzzle) => puzzle.id === id)) return id;
  throw new Refused(
    "unknown-puzzle",
    _("This book has no puzzle “{id}”. It may be an older version.", { id }),
  );
}

const fromBook =
  (catalogue: Catalogue, id: string): Loader =>
  async () => {
    const path = `puzzles/${checkInBook(catalogue, id)}.js`;
    const recording = await loadData(path, () => globalThis.casinoRecordings?.[id]);
    return openRecorded({ exercise: { id }, recording }, askEngine);
  };

/** Book puzzles like the set's own, for those who finish early. */
function extrasFor({ puzzles }: Catalogue, set: ClassSet) {
  const inSet = puzzles.filter((puzzle) => set.book.includes(puzzle.id));
  const rules = inSet[0]?.rules ?? set.ownRules ?? "norwegian";
  const others = puzzles.filter(
    (puzzle) => !set.book.includes(puzzle.id) && puzzle.rules === rules && !puzzle.page.includes("teach/"),
  );
  const alike = others.filter((puzzle) => inSet.some((each) => each.theme === puzzle.theme));
  return (alike.length ? alike : others).slice(0, EXTRAS);
}

/** A loader for each puzzle: the set's own, then the extras. None is made before it is wanted. */
export function loadersFor(catalogue: Catalogue, set: ClassSet, seat: number): Loader[] {
  const ask = (at: number) => askEngine("set-puzzle", { set: recipeOf(set), seat, at });
  let reached = 0;
  const made = (at: number) => async () => {
    // A generated puzzle depends on those before it. One call for each keeps the engine answering.
    for (; set.generated && reached < at; reached++) await ask(reached);
    return openPuzzle((await ask(at)).exercise, askEngine);
  };
  const count = set.size - set.book.length + (set.generated ? EXTRAS : 0);
  return [
    ...set.book.map((id) => fromBook(catalogue, id)),
    ...Array.from({ length: count }, (_each, at) => made(at)),
    ...(set.generated ? [] : extrasFor(catalogue, set)).map(({ id }) => fromBook(catalogue, id)),
  ];
}

/** So that the lesson survives the wifi. */
export async function fetchAhead(catalogue: Catalogue, { book }: ClassSet) {
  for (const id of book) await fromBook(catalogue, id)().catch(() => {});
}
