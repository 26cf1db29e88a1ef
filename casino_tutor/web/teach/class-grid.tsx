// The grid itself: pupils against puzzles, with the seats that are missing and the totals.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Grid, type GridMark, type GridRow, LIVE, type Pupil, type Spreadsheet } from "../contract";
import { _ } from "../platform/text";
import { Check, Table } from "../ui/controls";

export const SIGNS: Record<GridMark["outcome"], string> = {
  first: "✓",
  helped: "✓*",
  partly: "◐",
  missed: "✕",
  unreached: "·",
};

export const nameOf = ({ seat, name }: Pupil) => name || _("Seat {seat}", { seat });

export const Legend = () => (
  <p class="ct-legend">
    {[
      _("{first} first try", SIGNS),
      _("{helped} after hints or a retry", SIGNS),
      _("{partly} partly done", SIGNS),
      _("{missed} missed", SIGNS),
      _("{unreached} not reached", SIGNS),
    ].map((each) => (
      <span key={each}>{each}</span>
    ))}
  </p>
);

const isRow = (pupil: Pupil | GridRow): pupil is GridRow => "marks" in pupil;
const bySeat = ({ rows, missing }: Grid) => [...rows, ...missing].sort((a, b) => a.seat - b.seat);
const hasResult = ({ source, marks }: GridRow) =>
  !source.startsWith(LIVE) || marks.some(({ outcome }) => outcome !== "unreached");

interface GridProps {
  grid: Grid;
  onOpen: (at: number) => void;
  onPupil: (row: GridRow) => void;
  /** The puzzle that a pupil is on, and what to say of her, in a live class. */
  now?: (row: GridRow) => { at?: number; says: ComponentChildren };
}

export function ClassGrid({ grid, onOpen, onPupil, now }: GridProps) {
  const [namesMistakes, setNamesMistakes] = useState(false);
  const { columns, rows } = grid;
  const counted = rows.filter(({ disputed }) => !disputed).length;

  function result(row: GridRow) {
    const { at, says } = now?.(row) ?? {};
    const seat = { [hasResult(row) ? "data-seat" : "data-joined"]: row.seat };
    return (
      <tr key={row.source} {...seat} data-disputed={row.disputed || undefined}>
        <th scope="row">
          <button type="button" onClick={() => onPupil(row)}>
            <span>{row.seat}</span> {row.doubt && <mark>{_("Whose?")}</mark>}{" "}
            <b translate={false}>{row.name}</b>
          </button>
        </th>
        {now && <td>{says}</td>}
        {row.marks.map(({ outcome, label, mistake }, place) => (
          <td
            key={place}
            data-outcome={outcome}
            data-here={place === at || undefined}
            title={mistake || label}
          >
            <span role="img" aria-label={label}>
              {SIGNS[outcome]}
            </span>
            {mistake && <small>{mistake}</small>}
          </td>
        ))}
        <td data-solved={row.solved}>{`${row.solved}/${columns.length}`}</td>
      </tr>
    );
  }

  const absent = ({ seat, name }: Pupil) => (
    <tr key={seat} data-missing={seat}>
      <th scope="row">
        <span>{seat}</span> <b translate={false}>{name}</b>
      </th>
      <td colSpan={columns.length + (now ? 2 : 1)}>{_("Nothing handed in")}</td>
    </tr>
  );

  return (
    <>
      <Table label={_("The class grid")} class="ct-table ct-grid" data-mistakes={namesMistakes || undefined}>
        <thead>
          <tr>
            <th scope="col">{_("Pupil")}</th>
            {now && <th scope="col">{_("Now")}</th>}
            {columns.map(({ title }, at) => (
              <th key={at} scope="col">
                <button type="button" data-column={at + 1} title={title} onClick={() => onOpen(at)}>
                  {at + 1} <small>{title}</small>
                </button>
              </th>
            ))}
            <th scope="col">{_("Solved")}</th>
          </tr>
        </thead>
        <tbody>{bySeat(grid).map((pupil) => (isRow(pupil) ? result(pupil) : absent(pupil)))}</tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={now ? 2 : 1}>
              {_("Solved by")}
            </th>
            {columns.map(({ solved }, at) => (
              <td key={at}>{`${solved}/${counted}`}</td>
            ))}
            <td />
          </tr>
        </tfoot>
      </Table>
      <Legend />
      <Check label={_("Name the mistakes")} checked={namesMistakes} onCheck={setNamesMistakes} />
    </>
  );
}

/** For a spreadsheet. */
export function tableOf(name: string, grid: Grid): Spreadsheet {
  const headings = grid.columns.flatMap(({ title }, at) => [
    _("Puzzle {number}: {title}", { number: at + 1, title }),
    _("Mistake {number}", { number: at + 1 }),
  ]);
  const cellsOf = (pupil: Pupil | GridRow) =>
    isRow(pupil)
      ? [
          ...pupil.marks.flatMap(({ label, mistake }) => [label, mistake]),
          pupil.disputed ? "" : pupil.solved,
          pupil.doubt,
        ]
      : [...headings.map(() => ""), "", _("Nothing handed in")];
  const rows = [
    [_("Seat"), _("Name"), ...headings, _("Solved"), _("Note")],
    ...bySeat(grid).map((pupil) => [pupil.seat, pupil.name, ...cellsOf(pupil)]),
    ["", _("Solved by"), ...grid.columns.flatMap(({ solved }) => [solved, ""]), "", ""],
  ];
  return { name, rows };
}
