// The teacher's own puzzles: from a spreadsheet, or kept from "Try any position".
import { useState } from "preact/hooks";
import { type CheckedLine, MAX_PUZZLES, type Page } from "../contract";
import { OWN, type OwnPuzzle } from "../formats/records";
import { store } from "../platform/device";
import { askEngine } from "../platform/engine";
import { inOwnNotation } from "../platform/notation";
import { upgradeHistory } from "../platform/old-undo";
import { importOwnPuzzles, keepOwnPuzzles, OWN_PUZZLES, ownPuzzles } from "../platform/own-puzzles";
import { _, ngettext, numeral, sentences } from "../platform/text";
import { Button, Check, FileField, Headings, Row, Table, TextBox } from "../ui/controls";
import { useOnce, useStored } from "../ui/hooks";
import type { PageProps } from "../ui/page";
import { Bullets, useStatus } from "../ui/status";
import { UndoBar } from "../ui/undo";
import { Exports, pagesOf, SPREADSHEETS } from "./files";

const ROWS_AT_ONCE = 25;

type RowProps = { puzzle: OwnPuzzle; isChosen: boolean; onChoose: (isChosen: boolean) => void };

function PuzzleRow({ puzzle, isChosen, onChoose }: RowProps) {
  const { title, hand, table, goal, rules, solutions, count } = puzzle;
  return (
    <tr>
      <th scope="row" translate={false}>
        <Check name="own" value={puzzle.id} label={title} checked={isChosen} onCheck={onChoose} />
      </th>
      <td translate={false}>{inOwnNotation(hand)}</td>
      <td translate={false}>{inOwnNotation(table)}</td>
      <td translate={false}>{inOwnNotation(goal)}</td>
      <td translate={false}>{inOwnNotation(rules)}</td>
      <td>
        <span translate={false}>{inOwnNotation(solutions.join("; "))}</span>{" "}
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
  const puzzles = useStored([OWN.key], ownPuzzles);
  const [leftOut, setLeftOut] = useState<string[]>([]);
  if (!puzzles.length) return null;
  const choose = (id: string) => (isChosen: boolean) =>
    setLeftOut(isChosen ? leftOut.filter((each) => each !== id) : [...leftOut, id]);
  const chosen = puzzles.filter(({ id }) => !leftOut.includes(id)).length;
  return (
    <>
      <Check
        label={_("In the set: {chosen} of {count}", { chosen, count: puzzles.length })}
        checked={chosen === puzzles.length}
        onCheck={(all) => setLeftOut(all ? [] : puzzles.map(({ id }) => id))}
      />
      <div class="ct-tall">
        <Table label={_("Your puzzles")} data-own>
          <Headings
            names={[_("Title"), _("Hand"), _("Table"), _("Goal"), _("Rules"), _("Solutions"), _("Change")]}
          />
          <tbody>
            {puzzles.map((puzzle) => (
              <PuzzleRow
                key={puzzle.id}
                puzzle={puzzle}
                isChosen={!leftOut.includes(puzzle.id)}
                onChoose={choose(puzzle.id)}
              />
            ))}
          </tbody>
        </Table>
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

  async function read(pages: Page[]) {
    const { rows, notes } = await askEngine("sheet-rows", { pages });
    const solving = _("Solving your puzzles…");
    const checked: CheckedLine[] = [];
    while (checked.length < rows.length) {
      status.say(solving, "", <progress max={rows.length} value={checked.length} aria-label={solving} />);
      const batch = rows.slice(checked.length, checked.length + ROWS_AT_ONCE);
      checked.push(...(await askEngine("sheet-check", { rows: batch })).checked);
    }
    const problems = checked.flatMap((each) => each.problem ?? []);
    const puzzles = checked.flatMap(({ puzzle }, at) =>
      puzzle ? [{ puzzle, isUntitled: puzzle.title === rows[at].place }] : [],
    );
    const replaced = importOwnPuzzles(puzzles);
    const kept = ngettext("Kept {kept} of {count} row.", "Kept {kept} of {count} rows.", rows.length, {
      kept: puzzles.length,
      count: rows.length,
    });
    const corrected = replaced.length > 0 && _("Replaced: {titles}.", { titles: replaced.join(", ") });
    status.say(
      sentences(kept, corrected),
      problems.length ? "error" : "",
      <Bullets lines={[...notes, ...problems]} />,
    );
  }

  return (
    <>
      <p>
        {_(
          "Use the columns title, hand, table and goal, and rules if you need it. Up to {limit} puzzles or 1 MB.",
          { limit: numeral(MAX_PUZZLES) },
        )}
      </p>
      <TextBox
        label={_("Paste cells from a spreadsheet")}
        name="cells"
        rows={4}
        placeholder={_("title,hand,table,goal\nNines,9H 2C,9S 6D 3C,most-cards")}
        onText={setText}
      />
      <Row>
        <Button onClick={() => status.guard(() => read([{ name: "", text }]))}>{_("Read the cells")}</Button>
        <FileField
          label={_("Or open a CSV, Excel or ODS file")}
          accept={SPREADSHEETS}
          onFile={(file) => status.guard(async () => read(await pagesOf(file)))}
        />
      </Row>
      {status.line}
    </>
  );
}

const HowToWrite = ({ catalogue: { ownPuzzles: help } }: PageProps) => (
  <details>
    <summary>{_("How to write puzzles")}</summary>
    <Exports
      name={_("casino-puzzles")}
      tables={() => [help.template]}
      labels={[_("Template for Excel"), _("Template as CSV")]}
    />
    {[help.notation, help.goals].map(({ name, rows: [headings, ...rows] }) => (
      <Table key={name} label={name}>
        <Headings names={headings} />
        <tbody>
          {rows.map(([written, meaning]) => (
            <tr key={written}>
              <th scope="row">
                <code translate={false}>{written}</code>
              </th>
              <td>{meaning}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    ))}
  </details>
);

export function OwnPuzzles({ catalogue }: PageProps) {
  useOnce(() => upgradeHistory(store, OWN_PUZZLES.name));
  return (
    <>
      <SheetReader />
      <HowToWrite catalogue={catalogue} />
      <PuzzleList />
      <UndoBar of={OWN_PUZZLES} label={_("Undo")} kept={_("What was removed or replaced is kept.")} />
    </>
  );
}
