// A set on paper: sheets A and B, with different puzzles of the same levels, and a key to each.
import { upTo } from "../platform/lists";
import "./worksheet.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { recipeOf } from "../classroom/locks";
import { type OnPaper, THE_CLASS } from "../contract";
import type { ClassSet } from "../formats/sets";
import { askEngine } from "../platform/engine";
import { loadData } from "../platform/place";
import { _, ngettext } from "../platform/text";
import { stillFelt } from "../table/felt";
import { Button, type Options, Row, Select } from "../ui/controls";
import type { PageProps } from "../ui/page";
import { Rich, useLoaded } from "../ui/status";
import { Drawn } from "../ui/table";
import { planOptions } from "./kept-list";
import { checkInBook, titleOf } from "./set-puzzles";

const ANSWERS_SHOWN = 12;
const MOST_LINES = 8;
const LETTERS = ["A", "B"];
const PRINTED: Options = [
  ["", _("Both sheets, and the answers")],
  ...LETTERS.map((letter) => [letter, _("Sheet {letter}", { letter })] as const),
  ["answers", _("The answers")],
];

function question({ start, level }: OnPaper, index: number) {
  const lines = upTo(Math.min(start.collect ?? 1, MOST_LINES)).map(() => <div class="ct-answer-line" />);
  return (
    <div class="ct-question" data-level={level}>
      <p>
        <b>{index + 1}. </b>
        <Rich text={start.prompt} />
        {start.claim && (
          <span class="ct-claim">
            <Rich text={start.claim} />
          </span>
        )}
      </p>
      <Drawn data={start} draw={stillFelt} />
      {start.options?.map((option) => <div key={option}>☐ {option}</div>) ?? (
        <div class="ct-answer-lines">{lines}</div>
      )}
      <small>{[start.rules, ...start.house].join(". ")}</small>
    </div>
  );
}

function answer({ start, answers, level }: OnPaper, index: number) {
  const lines = start.collect ? answers : answers.slice(0, ANSWERS_SHOWN);
  const more = answers.length - lines.length;
  return (
    <div class="ct-key">
      <b>{index + 1}.</b>
      <div>
        {lines.map((line, place) => (
          <div key={line}>
            <Rich text={place > 0 && !start.collect ? _("Or: {answer}", { answer: line }) : line} />
          </div>
        ))}
        {more > 0 && ngettext("And {n} more answer.", "And {n} more answers.", more)}
      </div>
      <small>{_("Level {level}", { level })}</small>
    </div>
  );
}

type PaperProps = { version: string; head: ComponentChildren; rows: ComponentChildren[] };

/** A browser prints a table's head again on every page, and nothing else. */
function Paper({ version, head, rows }: PaperProps) {
  return (
    <section class="ct-paper" data-version={version}>
      <table role="presentation">
        <thead>
          <tr>
            <td>{head}</td>
          </tr>
        </thead>
        <tbody>
          {rows.map((row, place) => (
            <tr key={place}>
              <td>{row}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function PaperSheet({ title, letter, puzzles }: { title: string; letter: string; puzzles: OnPaper[] }) {
  const [values, ...others] = new Set(puzzles.map((puzzle) => puzzle.values));
  const questions = puzzles.map(question);
  const pairs = questions.flatMap((each, at) =>
    at % 2 ? [] : [<div class="ct-questions">{[each, questions[at + 1]]}</div>],
  );
  const head = (
    <>
      <h2>{_("{title}: sheet {letter}", { title, letter })}</h2>
      <p>{_("Name: ______________________   Seat: ______")}</p>
      {puzzles.some(({ start }) => start.input === "cards") && (
        <small>
          <b>{_("For a move, write which card you play and what you do with it.")}</b>
        </small>
      )}
      {!others.length && (
        <small>
          <Rich text={values} />
        </small>
      )}
    </>
  );
  return <Paper version={letter} head={head} rows={pairs} />;
}

/** A puzzle and its twin. The book's own were made with the site, so they need no Python. */
async function pairAt({ catalogue, set }: WorksheetProps, seat: number, at: number) {
  const id = set.book[at];
  if (id) return loadData(`paper/${checkInBook(catalogue, id)}.js`, () => globalThis.casinoPaper?.[id]);
  const request = { set: recipeOf(set), seat, at: at - set.book.length };
  const made = (other_sheet: boolean) =>
    askEngine("set-puzzle", { ...request, other_sheet }).then((puzzle) => askEngine("on-paper", puzzle));
  return [await made(false), await made(true)];
}

type WorksheetProps = PageProps & { set: ClassSet };

export function Worksheet({ catalogue, set }: WorksheetProps) {
  const [printed, setPrinted] = useState(new URLSearchParams(location.search).get("worksheet") || "");
  const [seat, setSeat] = useState<number>(THE_CLASS);
  async function make(isNewest: () => boolean): Promise<OnPaper[][]> {
    const [made, making] = [[] as OnPaper[][], _("Making the sheets…")];
    setPairs(undefined);
    while (made.length < set.size && isNewest()) {
      status.say(making, "", <progress max={set.size} value={made.length} aria-label={making} />);
      made.push(await pairAt({ catalogue, set }, seat, made.length));
    }
    if (isNewest()) status.say();
    return made;
  }
  const [pairs, status, setPairs] = useLoaded(make, [seat]);
  const title =
    seat === THE_CLASS ? titleOf(set) : _("{title}, for seat {seat}", { title: titleOf(set), seat });
  const unlike = set.generated
    ? []
    : (pairs ?? []).flatMap(([a, b], at) => (a.kind === b.kind ? [] : at + 1));
  const sheets = pairs
    ? LETTERS.map((letter, side) => ({ letter, puzzles: pairs.map((pair) => pair[side]) }))
    : [];
  return (
    <>
      <div class="no-print">
        <h2 class="ct-set-title">{_("Worksheet")}</h2>
        <Row>
          <Select
            label={_("What to print")}
            name="printed"
            value={printed}
            options={PRINTED}
            onChoose={setPrinted}
          />
          {set.plans.length > 0 && (
            <Select
              label={_("Sheets for")}
              name="seat"
              value={seat}
              options={planOptions(set)}
              onChoose={(chosen) => setSeat(Number(chosen))}
            />
          )}
          <Button look="primary" disabled={!pairs} onClick={() => print()}>
            {_("Print")}
          </Button>
        </Row>
        {status.line}
        {unlike.length > 0 && (
          <p>
            {_(
              "On sheet B, these have the same theme and level, but are another kind of puzzle: {numbers}.",
              { numbers: unlike.join(", ") },
            )}
          </p>
        )}
      </div>
      {sheets
        .filter(({ letter }) => [letter, ""].includes(printed))
        .map((sheet) => (
          <PaperSheet key={sheet.letter} title={title} {...sheet} />
        ))}
      {["answers", ""].includes(printed) &&
        sheets.map(({ letter, puzzles }) => (
          <Paper
            key={letter}
            version="answers"
            head={<h2>{_("{title}: answers to sheet {letter}", { title, letter })}</h2>}
            rows={puzzles.map(answer)}
          />
        ))}
    </>
  );
}
