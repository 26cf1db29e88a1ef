// One set's results: the room, the grid, the ways to add to it, and what to do next.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { groupOf } from "../classroom/classes";
import { changeSet, handedIn, keepSet, keptSet, type Scan, setFor } from "../classroom/kept";
import { deliver } from "../classroom/live";
import type { Grid, GridRow } from "../contract";
import { GRID, GROUP } from "../formats/classes";
import { type ClassSet, classIn } from "../formats/sets";
import { store } from "../platform/device";
import { askEngine } from "../platform/engine";
import { _ } from "../platform/text";
import { Button, Field, PageLink, Row } from "../ui/controls";
import { useOnce, useStored } from "../ui/hooks";
import type { PageProps } from "../ui/page";
import { Bullets, useStatus } from "../ui/status";
import { BackupReminder } from "./backup";
import { ClassGrid, tableOf } from "./class-grid";
import { Collect } from "./collect";
import { ColumnDialog } from "./column";
import { FailedSums } from "./failed-sums";
import { Exports } from "./files";
import { FollowUp } from "./follow-up";
import { GroupSelect, resultsLink } from "./kept-list";
import { useLiveClass } from "./live-class";
import { KeptUntil, LivePanel, presenceOf, useClock } from "./live-panel";
import { titleOf } from "./set-puzzles";
import { Share } from "./share";
import { LeftOut, MoveToClass, PupilDialog, Questions } from "./whose";

type GridRequest = ReturnType<typeof handedIn>;
const TYPING_PAUSE_MS = 250;

/** One marking at a time, of whatever is newest, so that a busy class never queues up behind itself. */
function useGrid(request: GridRequest) {
  const status = useStatus();
  const [shown, setShown] = useState<{ grid: Grid; text: string }>();
  const work = useRef({
    wanted: request,
    marked: undefined as GridRequest | undefined,
    isBusy: false,
  }).current;
  async function catchUp(newest: GridRequest) {
    work.wanted = newest;
    if (work.isBusy) return;
    work.isBusy = true;
    while (work.marked !== work.wanted) {
      work.marked = work.wanted;
      await status.guard(async () => {
        const { text } = work.wanted;
        const marked = await askEngine("grid", work.wanted);
        const notes = marked.notes.filter(
          (note) => !marked.rows.some(({ doubt }) => doubt && note.endsWith(doubt)),
        );
        setShown({ grid: marked, text });
        status.say(
          _("Pupils in the grid: {count}.", { count: marked.rows.length }),
          notes.length ? "error" : "",
          <Bullets lines={notes} />,
        );
      });
    }
    work.isBusy = false;
  }
  useLayoutEffect(() => {
    const isTyping = request.text !== work.wanted.text;
    const timer = setTimeout(() => catchUp(request), isTyping ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [request]);
  return { grid: shown?.grid, notes: status.line, isTextMarked: shown?.text === request.text };
}

type ResultsProps = PageProps & { set: ClassSet; arrived?: Scan; isNew?: boolean };

export function Results({ catalogue, set, arrived, isNew = false }: ResultsProps) {
  const live = useLiveClass([classIn(set)]);
  const [kept, request] = useStored([GRID.key + set.key, GROUP.key], () => {
    const record = { ...keptSet(store, set.key), set: set.query };
    return [record, handedIn(store, catalogue, record)] as const;
  });
  useOnce(() => keepSet(store, set));
  useLayoutEffect(() => deliver(store, live, set.key), [kept]);
  useClock(live.line === "up");
  const { grid, notes, isTextMarked } = useGrid(request);
  const [column, setColumn] = useState<{ at: number; seat?: number }>();
  const [pupil, setPupil] = useState<GridRow>();
  const [movingTo, setMovingTo] = useState<string>();
  const [showsLink, setShowsLink] = useState(isNew);
  // On a phone, the reply to a typed code lies below the screen.
  const [counted, awaitsReply] = [useRef<HTMLDivElement>(null), useRef(false)];
  useLayoutEffect(() => {
    if (!awaitsReply.current || !isTextMarked) return;
    awaitsReply.current = false;
    counted.current?.scrollIntoView({ block: "nearest" });
  }, [grid]);
  function onAdded() {
    awaitsReply.current = true;
  }

  /** With no results to move, a class that has a link of its own gets that. */
  function chooseGroup(group: string) {
    const other = setFor(store, set, group);
    const isAnyHandedIn = kept.text || kept.files.length || Object.keys(kept.received).length;
    if (grid ? grid.rows.length : isAnyHandedIn) setMovingTo(group);
    else if (groupOf(store, kept.group)) location.assign(resultsLink(other.key, other.query));
    else changeSet(store, set.key, () => ({ group }));
  }

  function now(row: GridRow) {
    const presence = presenceOf(live, set.key, row);
    const number = (presence?.at ?? 0) + 1;
    if (presence?.isStuck)
      return { at: presence.at, says: <mark>{_("Stuck on {number}", { number })}</mark> };
    if (row.solved === set.size) return { says: _("Finished") };
    return { at: presence?.at, says: presence?.at === undefined ? "" : _("On {number}", { number }) };
  }

  return (
    <>
      <h2 class="ct-set-title" translate={false}>
        {titleOf(set)}
      </h2>
      <Row>
        <GroupSelect value={movingTo ?? kept.group} onChoose={chooseGroup} />
        <Field label={_("Date")}>
          <input
            type="date"
            max="9999-12-31"
            value={kept.made}
            onChange={({ currentTarget }) =>
              currentTarget.value && changeSet(store, set.key, () => ({ made: currentTarget.value }))
            }
          />
        </Field>
        <Button aria-expanded={showsLink} onClick={() => setShowsLink(!showsLink)}>
          {_("Pupils’ link")}
        </Button>
        <PageLink to="teach/results" label={_("All sets")} look="quiet" />
      </Row>
      {showsLink && <Share set={set} live={live} />}
      <LivePanel live={live} set={set} grid={grid} onOpen={(at, seat) => setColumn({ at, seat })} />
      <details class="ct-collect" open={live.line !== "up" || Boolean(arrived)}>
        <summary>{_("Add results")}</summary>
        <Collect setKey={set.key} kept={kept} grid={grid} arrived={arrived} onAdded={onAdded} />
      </details>
      <div class="ct-counted" ref={counted}>
        {notes}
      </div>
      {grid && (
        <>
          <Questions setKey={set.key} grid={grid} onPupil={setPupil} />
          <ClassGrid
            grid={grid}
            onOpen={(at) => setColumn({ at })}
            onPupil={setPupil}
            now={live.line === "up" ? now : undefined}
          />
          <LeftOut setKey={set.key} grid={grid} />
        </>
      )}
      {grid && grid.rows.length > 0 && (
        <>
          <Exports name={_("casino-results")} tables={() => [tableOf(titleOf(set), grid)]} />
          <h2>{_("What next")}</h2>
          <FailedSums catalogue={catalogue} set={set} grid={grid} />
          <ol data-common>
            {grid.common.map(({ kind, name, times, pupils }) => (
              <li key={kind}>
                <b>{name}</b> ({times}): {pupils.join(", ")}
              </li>
            ))}
          </ol>
          <FollowUp catalogue={catalogue} set={set} request={request} live={live} />
          <KeptUntil time={live.keptUntil || live.rooms.get(set.key)?.kept_until} />
          <BackupReminder />
        </>
      )}
      {grid && column && (
        <ColumnDialog {...{ catalogue, set, grid, live, ...column }} onClose={() => setColumn(undefined)} />
      )}
      {grid && movingTo !== undefined && (
        <MoveToClass set={set} grid={grid} group={movingTo} onClose={() => setMovingTo(undefined)} />
      )}
      {grid && pupil && (
        <PupilDialog
          set={set}
          row={pupil}
          roster={request.roster ?? []}
          grid={grid}
          isHeld={Boolean(presenceOf(live, set.key, pupil))}
          onClose={() => setPupil(undefined)}
        />
      )}
    </>
  );
}
