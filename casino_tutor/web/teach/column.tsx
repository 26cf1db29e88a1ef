// A column of the grid, opened: its puzzle, the projector, and how the class answered it.
import { useState } from "preact/hooks";
import { sourcesOf } from "../classroom/kept";
import type { LiveClass } from "../classroom/live";
import { type Catalogue, type Grid, THE_CLASS } from "../contract";
import type { ClassSet } from "../formats/sets";
import { _ } from "../platform/text";
import type { OpenPuzzle } from "../sessions/puzzle";
import type { BoardOptions } from "../table/board";
import { openProjector, revealFrames } from "../table/projector";
import { Button, Row, Select } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { useLoaded } from "../ui/status";
import { Board } from "../ui/table";
import { projectAnswers } from "./class-answers";
import { nameOf } from "./class-grid";
import { steer } from "./live-class";
import { loadersFor } from "./set-puzzles";

interface ColumnProps {
  catalogue: Catalogue;
  set: ClassSet;
  grid: Grid;
  live: LiveClass;
  at: number;
  seat?: number;
  onClose: () => void;
}

export function ColumnDialog({ catalogue, set, grid, live, at, onClose, ...opened }: ColumnProps) {
  const counted = grid.rows.filter(({ disputed }) => !disputed);
  const [seat, setSeat] = useState(set.differs ? (opened.seat ?? counted[0]?.dealt ?? 1) : THE_CLASS);
  const [puzzle, status, setPuzzle] = useLoaded<BoardOptions>(async () => {
    setPuzzle(undefined);
    return { ...(await loadersFor(catalogue, set, seat)[at]()), noProjector: true };
  }, [seat]);

  const seats = new Map([[seat, nameOf({ seat, name: "" })]]);
  for (const pupil of grid.missing) seats.set(pupil.seat, nameOf(pupil));
  for (const row of counted) seats.set(row.dealt, nameOf(row));
  // Where seats have different puzzles, their moves cannot be set side by side.
  const answers = set.differs
    ? []
    : counted.flatMap((row) =>
        sourcesOf(row)
          .flatMap((source) => live.seats.get(set.key)?.get(source)?.answers[at] ?? [])
          .slice(0, 1),
      );

  async function project({ ask, exercise, start }: OpenPuzzle) {
    openProjector(start, revealFrames(start, (await ask("reveal", { exercise })).solutions));
  }
  async function sendEveryone() {
    await steer(set, { focus: at });
    status.say(_("Every tablet that is connected goes to puzzle {number}.", { number: at + 1 }));
  }
  const marks = counted.map((row) => row.marks[at]);
  return (
    <Dialog
      title={_("Puzzle {number}: {title}", { number: at + 1, title: grid.columns[at].title })}
      onClose={onClose}
    >
      <Row>
        {set.differs && (
          <Select
            label={_("Whose puzzle")}
            name="whose"
            value={seat}
            options={[...seats].sort(([a], [b]) => a - b)}
            onChoose={(chosen) => setSeat(Number(chosen))}
          />
        )}
        <Button
          look="primary"
          data-action="project"
          disabled={!puzzle}
          onClick={() => status.guard(() => puzzle && project(puzzle))}
        >
          {_("Project")}
        </Button>
        <Button
          data-action="project-answers"
          disabled={!puzzle}
          onClick={() => status.guard(() => puzzle && projectAnswers(puzzle, answers, marks))}
        >
          {_("Project the class’s answers")}
        </Button>
        {live.line === "up" && (
          <Button data-action="send-everyone" onClick={status.guarded(sendEveryone)}>
            {_("Send everyone here")}
          </Button>
        )}
      </Row>
      {status.line}
      {puzzle ? <Board options={puzzle} /> : <progress aria-label={_("Dealing the puzzle…")} />}
    </Dialog>
  );
}
