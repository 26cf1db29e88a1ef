// The sums behind the puzzles that went wrong. The engine's solutions give them, so a code is enough to go on.
import type { GridRow, Step } from "../contract";

/** Those that every solution needs, written largest first, such as "7 + 6". */
export function sumsIn(solutions: Step[][]) {
  const [first = [], ...others] = solutions.map(([step]) =>
    (step?.sums ?? [])
      .flatMap(({ text }) => text.match(/\d+(?: \+ \d+)+/g) ?? [])
      .map((sum) =>
        sum
          .split(" + ")
          .sort((a, b) => Number(b) - Number(a))
          .join(" + "),
      ),
  );
  return first.filter((sum) => others.every((each) => each.includes(sum)));
}

/** Commonest first. A pupil counts once for a sum. `sumsAt` gives those of a seat's puzzle. */
export async function failedSums(rows: GridRow[], sumsAt: (seat: number, at: number) => Promise<string[]>) {
  const found = new Map<string, Set<GridRow>>();
  for (const row of rows.filter(({ disputed }) => !disputed))
    for (const [at, { outcome }] of row.marks.entries())
      for (const sum of outcome === "helped" || outcome === "missed" ? await sumsAt(row.dealt, at) : [])
        found.set(sum, (found.get(sum) ?? new Set<GridRow>()).add(row));
  return [...found]
    .map(([sum, pupils]) => ({ sum, pupils: [...pupils] }))
    .sort((a, b) => b.pupils.length - a.pupils.length);
}
