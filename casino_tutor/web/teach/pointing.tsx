// A teacher's table as it was read. She points at the columns that are wanted, and nothing else is kept.
import { useState } from "preact/hooks";
import type { FoundTable, Pointed } from "../contract";
import { _, ngettext } from "../platform/text";
import { Check, Table } from "../ui/controls";

type ColumnRole = Pointed["roles"][number];
const ROLES: Record<ColumnRole, string> = {
  "": _("Not kept"),
  name: _("Name"),
  code: _("Code"),
  seat: _("Seat"),
};
const LONGEST_CELL = 40;

interface PointingProps {
  table: FoundTable;
  offered: ColumnRole[];
  onPoint: (pointed: Pointed) => void;
}

export function Pointing({
  table: { page, headings, rows, count, pointed, is_sure },
  offered,
  onPoint,
}: PointingProps) {
  const { roles, left_out } = pointed;
  const choose = (column: number, role: ColumnRole) =>
    onPoint({ left_out, roles: roles.map((each, at) => (at === column ? role : each)) });
  const take = (line: number, isTaken: boolean) =>
    onPoint({ roles, left_out: isTaken ? left_out.filter((each) => each !== line) : [...left_out, line] });
  // The marked columns come first, since a wide export would have them out of sight.
  const [order] = useState(() =>
    [...headings.keys()]
      .filter((at) => roles[at] || rows.some(({ cells }) => cells[at]))
      .sort((a, b) => Number(!roles[a]) - Number(!roles[b])),
  );
  return (
    <div class="ct-pointing" data-pointing>
      {page && <h3 translate={false}>{page}</h3>}
      {!is_sure && (
        <p class="ct-warning">{_("It is not clear which column has the names. Check the choice.")}</p>
      )}
      <Table label={_("The table as it was read")}>
        <thead>
          <tr>
            <th scope="col">{_("Read as")}</th>
            {order.map((at) => (
              <th key={at} scope="col" data-role={roles[at]}>
                <label class="ct-field">
                  <span translate={!headings[at]}>
                    {headings[at] || _("Column {number}", { number: at + 1 })}
                  </span>
                  <select
                    data-column={at}
                    value={roles[at]}
                    onChange={({ currentTarget }) => choose(at, currentTarget.value as ColumnRole)}
                  >
                    {offered.map((role) => (
                      <option key={role} value={role}>
                        {ROLES[role]}
                      </option>
                    ))}
                  </select>
                </label>
              </th>
            ))}
          </tr>
        </thead>
        <tbody translate={false}>
          {rows.map(({ line, cells, name }) => (
            <tr key={line} data-left-out={left_out.includes(line) || undefined}>
              <th scope="row">
                <Check
                  label={name || "–"}
                  checked={!left_out.includes(line)}
                  onCheck={(is) => take(line, is)}
                />
              </th>
              {order.map((at) => (
                <td key={at} data-role={roles[at]}>
                  {cells[at].length > LONGEST_CELL ? `${cells[at].slice(0, LONGEST_CELL)}…` : cells[at]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      {count > rows.length && (
        <p>{ngettext("{n} more row follows.", "{n} more rows follow.", count - rows.length)}</p>
      )}
    </div>
  );
}
