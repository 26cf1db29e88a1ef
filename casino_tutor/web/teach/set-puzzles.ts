// The puzzles of a class set. The book's own come from recordings, without Python.
import type { ClassSet } from "../../formats/sets";
import { type Catalogue, EXTRAS, type PuzzleRecord } from "../contract";
import { askEngine } from "../platform/engine";
import { Refused } from "../platform/errors";
import { loadData } from "../platform/place";
import { askRecording } from "../platform/recording";
import { _ } from "../platform/text";
import { type OpenPuzzle, openPuzzle } from "../table/board";

export type Loader = () => Promise<OpenPuzzle>;

export const titleOf = ({ title }: { title: string }) => title || _("Casino puzzles");

const fromBook =
  ({ puzzles }: Catalogue, id: string): Loader =>
  async () => {
    if (!puzzles.some((puzzle) => puzzle.id === id))
      throw new Refused(
        "unknown-puzzle",
        _("This book has no puzzle “{id}”. It may be an older version.", { id }),
      );
    return openPuzzle(
      { id },
      askRecording(await loadData(`puzzles/${id}.js`, () => globalThis.casinoRecordings?.[id])),
    );
  };

/** Book puzzles like the set's own, for those who finish early. */
function extrasFor({ puzzles }: Catalogue, set: ClassSet, own: PuzzleRecord[]) {
  const inSet = [...puzzles.filter((puzzle) => set.book.includes(puzzle.id)), ...own];
  const rules = inSet[0]?.rules ?? "norwegian";
  const others = puzzles.filter(
    (puzzle) => !set.book.includes(puzzle.id) && puzzle.rules === rules && !puzzle.page.includes("teach/"),
  );
  const alike = others.filter((puzzle) => inSet.some((each) => each.theme === puzzle.theme));
  return (alike.length ? alike : others).slice(0, EXTRAS);
}

/** A loader for each puzzle: the set's own, then the extras. */
export async function loadersFor(
  catalogue: Catalogue,
  set: ClassSet,
  seat: number,
  varied = false,
): Promise<Loader[]> {
  const made = set.light ? [] : (await askEngine("set-open", { set: set.query, seat, varied })).puzzles;
  const extras = set.generated ? [] : extrasFor(catalogue, set, made);
  return [
    ...set.book.map((id) => fromBook(catalogue, id)),
    ...made.map((exercise) => () => openPuzzle(exercise, askEngine)),
    ...extras.map(({ id }) => fromBook(catalogue, id)),
  ];
}
