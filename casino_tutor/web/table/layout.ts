// How large cards can be. Sizes are in card widths, and CSS works out the pixels for any screen.
export const GAP = 0.16;
const ROW_HEIGHT = 1.72; // a card, with room for its badge above and its tag below
const MOST_ROWS = 5;

/** How much of each further card shows in a fan of `count`. A long fan closes up. */
export const fanStep = (count: number) => Math.min(0.3, 0.75 / Math.max(count - 1, 1));
export const fanWidth = (count: number) => 1 + (count - 1) * fanStep(count);

function rowsNeeded(widths: number[], room: number) {
  let [rows, used] = [1, 0];
  for (const width of widths) {
    if (used + width > room + 1e-6) [rows, used] = [rows + 1, 0];
    used += width;
  }
  return rows;
}

/** The narrowest row in which these things wrap into at most `rows`. */
function narrowest(widths: number[], rows: number) {
  const total = widths.reduce((sum, width) => sum + width, 0);
  let room = Math.max(total / rows, ...widths);
  while (rowsNeeded(widths, room) > rows) room += 0.1;
  return room;
}

/** Make the cards in `row` as large as their zone allows, whichever number of rows does that. */
export function fit(row: HTMLElement, things: number[], mostRows = MOST_ROWS) {
  const widths = (things.length ? things : [1]).map((width) => width + GAP);
  const sizes = Array.from({ length: Math.min(mostRows, widths.length) }, (_each, index) => {
    const rows = index + 1;
    return `min(99cqw / ${narrowest(widths, rows).toFixed(2)}, 100cqh / ${(rows * ROW_HEIGHT).toFixed(2)})`;
  });
  row.style.setProperty("--fit", `max(${sizes.join(", ")})`);
}
