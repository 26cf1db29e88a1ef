// A set on paper: versions A and B, each with an answer key.
import "./worksheet.css";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { ClassSet } from "../../formats/sets";
import type { Catalogue, Start, Step, TableView } from "../contract";
import { _, ngettext, sentences } from "../platform/text";
import { createFelt } from "../table/felt";
import { Button, Row } from "../ui/controls";
import { useOnce } from "../ui/hooks";
import { type PageProps, startTool } from "../ui/page";
import { Rich, useStatus } from "../ui/status";
import { Drawn } from "../ui/table";
import { loadersFor, titleOf } from "./set-puzzles";
import { WithSet } from "./with-set";

const ANSWERS_SHOWN = 12;
const MOST_LINES = 8;

interface Printed {
  start: Start;
  solutions: Step[][];
}

function drawCards(view: TableView) {
  const felt = createFelt();
  felt.show(view);
  return felt.element;
}

function question({ start }: Printed, index: number) {
  const lines = Array.from({ length: Math.min(start.collect ?? 1, MOST_LINES) }, () => (
    <div class="ct-answer-line" />
  ));
  return (
    <div class="ct-question">
      <p>
        <b>{index + 1}. </b>
        <Rich text={start.prompt} />
        {start.claim && (
          <span class="ct-claim">
            <Rich text={start.claim} />
          </span>
        )}
      </p>
      <Drawn data={start.view} draw={drawCards} />
      {start.options?.map((option) => <div key={option}>☐ {option}</div>) ?? lines}
      <small>{[start.rules, ...start.house].join(". ")}</small>
    </div>
  );
}

function answer({ start, solutions }: Printed) {
  const lines = solutions
    .slice(0, ANSWERS_SHOWN)
    .map((steps) => sentences(...steps.map((step) => step.text)));
  const more = solutions.length - lines.length;
  return (
    <li>
      {lines.map((line, index) => (
        <div key={line}>
          <Rich text={index > 0 && !start.collect ? _("Or: {answer}", { answer: line }) : line} />
        </div>
      ))}
      {more > 0 && ngettext("And {n} more answer.", "And {n} more answers.", more)}
    </li>
  );
}

/** Generated sets get new puzzles of the same level for B. Fixed sets get another order. */
async function version(catalogue: Catalogue, set: ClassSet, letter: "A" | "B") {
  const loaders = (await loadersFor(catalogue, set, letter === "A" ? 1 : 2, true)).slice(0, set.size);
  const cut = letter === "B" && !set.generated ? Math.ceil(set.size / 2) : 0;
  const puzzles: Printed[] = [];
  for (const load of [...loaders.slice(cut), ...loaders.slice(0, cut)]) {
    const { exercise, ask, start } = await load();
    puzzles.push({ start, solutions: (await ask("reveal", { exercise })).solutions });
  }
  return { letter, puzzles };
}

function Worksheet({ catalogue, set }: PageProps & { set: ClassSet }) {
  const status = useStatus();
  const [versions, setVersions] = useState<Awaited<ReturnType<typeof version>>[]>();
  useOnce(() =>
    status.guard(async () =>
      setVersions([await version(catalogue, set, "A"), await version(catalogue, set, "B")]),
    ),
  );
  if (!versions) return status.line;
  const title = titleOf(set);
  return (
    <>
      <div class="no-print">
        <Row>
          <Button look="primary" onClick={() => print()}>
            {_("Print")}
          </Button>
        </Row>
      </div>
      {versions.map(({ letter, puzzles }) => (
        <section key={letter} class="ct-paper" data-version={letter}>
          <h2>{_("{title}: sheet {letter}", { title, letter })}</h2>
          <p>{_("Name: ______________________   Seat: ______")}</p>
          <div class="ct-questions">{puzzles.map(question)}</div>
        </section>
      ))}
      <section class="ct-paper" data-version="answers">
        {versions.map(({ letter, puzzles }) => (
          <Fragment key={letter}>
            <h2>{_("{title}: answers to sheet {letter}", { title, letter })}</h2>
            <ol>{puzzles.map(answer)}</ol>
          </Fragment>
        ))}
      </section>
    </>
  );
}

startTool(({ catalogue }) => <WithSet page={(set) => <Worksheet catalogue={catalogue} set={set} />} />);
