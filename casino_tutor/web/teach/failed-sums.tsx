// Which sums to go over with the class.
import { useMemo } from "preact/hooks";
import { failedSums, sumsIn } from "../classroom/sums";
import type { Grid } from "../contract";
import type { ClassSet } from "../formats/sets";
import { _, ngettext } from "../platform/text";
import { kept } from "../table/cards";
import type { PageProps } from "../ui/page";
import { useLoaded } from "../ui/status";
import { nameOf } from "./class-grid";
import { loadersFor } from "./set-puzzles";

const MOST_SHOWN = 8;

export function FailedSums({ catalogue, set, grid }: PageProps & { set: ClassSet; grid: Grid }) {
  const known = useMemo(() => new Map<string, Promise<string[]>>(), [set]);
  /** A puzzle that asks for every capture goes wrong in the listing, and not in one sum. */
  async function work(seat: number, at: number) {
    const { ask, exercise, start } = await loadersFor(catalogue, set, seat)[at]();
    return start.input !== "cards" || start.collect
      ? []
      : sumsIn((await ask("reveal", { exercise })).solutions);
  }
  const sumsAt = (seat: number, at: number) =>
    kept(known, `${set.differs && seat}/${at}`, () => work(seat, at));
  const [sums = []] = useLoaded(() => failedSums(grid.rows, sumsAt), [grid]);
  if (!sums.length) return null;
  return (
    <>
      <p class="ct-legend">{_("The sums that were needed in puzzles that went wrong at first:")}</p>
      <ul data-sums>
        {sums.slice(0, MOST_SHOWN).map(({ sum, pupils }) => (
          <li key={sum}>
            <b>{ngettext("{sum}, {n} pupil", "{sum}, {n} pupils", pupils.length, { sum })}</b>:{" "}
            <span translate={false}>{pupils.map(nameOf).join(", ")}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
