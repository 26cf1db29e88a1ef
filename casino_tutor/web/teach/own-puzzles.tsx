// The teacher's own puzzles: from a spreadsheet, or kept from "Try any position".
import { useState } from "preact/hooks";
import type { OwnPuzzle } from "../../formats/records";
import { type CheckedLine, MAX_PUZZLES, MAX_SHEET_BYTES, type SheetRequest } from "../contract";
import { askEngine } from "../platform/engine";
import { Refused } from "../platform/errors";
import { addOwnPuzzles, keepOwnPuzzles, OWN_PUZZLES, ownPuzzles } from "../platform/own-puzzles";
import { _, ngettext, numeral } from "../platform/text";
import { Button, Field, FileField, Headings, Row, Scrollable } from "../ui/controls";
import { useStored } from "../ui/hooks";
import { Bullets, useStatus } from "../ui/status";
import { UndoBar } from "../ui/undo";

const ROWS_AT_ONCE = 25;

/** The engine works out the file's encoding, so it gets the bytes. */
async function base64Of(file: File) {
  if (file.size > MAX_SHEET_BYTES)
    throw new Refused("file-size", _("This file is larger than 1 MB. Split it into smaller files."));
  return btoa(
    Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""),
  );
}

function Line({ puzzle }: { puzzle: OwnPuzzle }) {
  const { title, hand, table, goal, solutions, count } = puzzle;
  return (
    <tr>
      <th scope="row">{title}</th>
      <td translate={false}>{hand}</td>
      <td translate={false}>{table}</td>
      <td translate={false}>{goal}</td>
      <td>
        <span translate={false}>{solutions.join("; ")}</span>{" "}
        {count > solutions.length && _("({count} in all)", { count })}
      </td>
      <td>
        <Button look="quiet" onClick={() => keepOwnPuzzles(({ id }) => id !== puzzle.id)}>
          {_("Remove")}
        </Button>
      </td>
    </tr>
  );
}

function PuzzleList() {
  const puzzles = useStored(OWN_PUZZLES.scopes, ownPuzzles);
  if (!puzzles.length) return null;
  return (
    <>
      <div class="ct-tall">
        <Scrollable label={_("Your puzzles")}>
          <table class="ct-table" data-own>
            <Headings names={[_("Title"), _("Hand"), _("Table"), _("Goal"), _("Solutions"), _("Change")]} />
            <tbody>
              {puzzles.map((puzzle) => (
                <Line key={puzzle.id} puzzle={puzzle} />
              ))}
            </tbody>
          </table>
        </Scrollable>
      </div>
      <Row>
        <Button onClick={() => keepOwnPuzzles(() => false)}>{_("Remove them all")}</Button>
      </Row>
    </>
  );
}

function SheetReader() {
  const status = useStatus();
  const [text, setText] = useState("");

  async function read(source: SheetRequest) {
    const { rows } = await askEngine("sheet-rows", source);
    const solving = _("Solving your puzzles…");
    const checked: CheckedLine[] = [];
    while (checked.length < rows.length) {
      status.say(solving, "", <progress max={rows.length} value={checked.length} aria-label={solving} />);
      const batch = rows.slice(checked.length, checked.length + ROWS_AT_ONCE);
      checked.push(...(await askEngine("sheet-check", { rows: batch })).checked);
    }
    const [puzzles, problems] = [
      checked.flatMap((each) => each.puzzle ?? []),
      checked.flatMap((each) => each.problem ?? []),
    ];
    addOwnPuzzles(puzzles);
    const kept = ngettext("Kept {kept} of {count} row.", "Kept {kept} of {count} rows.", rows.length, {
      kept: puzzles.length,
      count: rows.length,
    });
    status.say(kept, problems.length ? "error" : "", <Bullets lines={problems} />);
  }

  return (
    <>
      <p>
        {_(
          "Use the columns title, hand, table and goal, and rules if you need it. Up to {limit} puzzles or 1 MB.",
          { limit: numeral(MAX_PUZZLES) },
        )}
      </p>
      <Row>
        <Field label={_("Paste cells from a spreadsheet")}>
          <textarea
            name="cells"
            rows={4}
            class="ct-wide"
            placeholder={_("title,hand,table,goal\nNines,9H 2C,9S 6D 3C,most-cards")}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </Field>
      </Row>
      <Row>
        <Button onClick={() => status.guard(() => read({ text }))}>{_("Read the cells")}</Button>
        <FileField
          label={_("Or open a CSV file")}
          accept=".csv,.tsv,.txt"
          onFile={(file) => status.guard(async () => read({ base64: await base64Of(file) }))}
        />
      </Row>
      {status.line}
    </>
  );
}

export const OwnPuzzles = () => (
  <>
    <SheetReader />
    <PuzzleList />
    <UndoBar of={OWN_PUZZLES} label={_("Undo")} kept={_("What you removed is kept.")} />
  </>
);
