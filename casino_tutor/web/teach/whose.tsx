// Asking the teacher whose a result is, and letting her change her mind.
import { useState } from "preact/hooks";
import { groupOf } from "../classroom/classes";
import {
  changeSet,
  chosenGroup,
  decide,
  keptSet,
  moveResult,
  rosterOf,
  setFor,
  sourcesOf,
} from "../classroom/kept";
import type { Decision, Grid, GridRow, Pupil } from "../contract";
import { MAX_SEAT, MOVED } from "../contract";
import type { ClassSet } from "../formats/sets";
import { store } from "../platform/device";
import { _, ngettext } from "../platform/text";
import { Button, Form, Headings, Row, Select, Submit, Table, TextField, typed } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { useStatus } from "../ui/status";
import { nameOf, SIGNS } from "./class-grid";
import { GroupSelect, resultsLink } from "./kept-list";
import { steer } from "./live-class";

const QUESTIONS_SHOWN = 5;

interface Props {
  setKey: string;
  grid: Grid;
  onPupil: (row: GridRow) => void;
}

export function Questions({ setKey, grid, onPupil }: Props) {
  const open = grid.rows.filter(({ doubt }) => doubt);
  const unnamed = open.filter(({ maybe, disputed }) => maybe.length && !disputed);
  const choose = (row: GridRow, decision: Decision) => () => decide(store, setKey, sourcesOf(row), decision);
  const takeFirstNames = () => unnamed.map((row) => choose(row, { name: row.maybe[0] })());
  const join = ({ seat, name, source, rivals }: GridRow) =>
    decide(store, setKey, [source, ...rivals], { seat, ...(name && { name }) });
  return (
    <>
      {open.slice(0, QUESTIONS_SHOWN).map((row) => (
        <div key={row.source} class="ct-warning" data-question={row.seat}>
          <p>
            {row.name && <b translate={false}>{row.name}: </b>}
            {row.doubt}
          </p>
          <p>{row.marks.map(({ outcome }) => SIGNS[outcome]).join(" ")}</p>
          <Row>
            {!row.disputed &&
              row.maybe.map((name) => (
                <Button key={name} translate={false} onClick={choose(row, { name })}>
                  {name}
                </Button>
              ))}
            {!row.disputed && <Button onClick={choose(row, { name: "" })}>{_("Leave it unnamed")}</Button>}
            {row.disputed && <Button onClick={() => onPupil(row)}>{_("Say whose it is")}</Button>}
            {row.rivals.length > 0 && (
              <Button data-action="join" onClick={() => join(row)}>
                {_("They are one pupil’s. Join them")}
              </Button>
            )}
            {row.disputed && <Button onClick={choose(row, { removed: true })}>{_("Leave it out")}</Button>}
          </Row>
        </div>
      ))}
      {open.length > QUESTIONS_SHOWN && (
        <p>
          {ngettext(
            "{n} more question follows.",
            "{n} more questions follow.",
            open.length - QUESTIONS_SHOWN,
          )}
        </p>
      )}
      {unnamed.length > 1 && new Set(unnamed.map(({ maybe }) => maybe[0])).size === unnamed.length && (
        <Row>
          <Button onClick={takeFirstNames}>{_("In each case, it is the first name offered")}</Button>
        </Row>
      )}
    </>
  );
}

export const LeftOut = ({ setKey, grid }: Omit<Props, "onPupil">) =>
  grid.removed.length > 0 && (
    <div class="ct-undo">
      <p>{_("These results are left out, and kept.")}</p>
      {grid.removed.map((row) => (
        <Button key={row.source} onClick={() => decide(store, setKey, [row.source], { removed: false })}>
          {row.source.startsWith(MOVED)
            ? _("Work was moved away from {name}. Count it there again", { name: nameOf(row) })
            : _("Bring {name} back", { name: nameOf(row) })}
        </Button>
      ))}
    </div>
  );

interface PupilProps {
  set: ClassSet;
  row: GridRow;
  grid: Grid;
  roster: Pupil[];
  /** A tablet holds its seat. */
  isHeld: boolean;
  onClose: () => void;
}

export function PupilDialog({ set, row, grid, roster: own, isHeld, onClose }: PupilProps) {
  const status = useStatus();
  const here = chosenGroup(store, keptSet(store, set.key).group);
  const [[group, chosen], choose] = useState([here, row.disputed ? "" : `${row.seat} ${row.name}`]);
  const roster = group === here ? own : (groupOf(store, group)?.pupils ?? []);
  function settle(decision: Decision) {
    decide(store, set.key, sourcesOf(row), decision);
    onClose();
  }
  function save(fields: FormData) {
    const listed = roster.find(({ seat, name }) => `${seat} ${name}` === chosen);
    const { seat, name } = listed ?? { seat: Number(typed(fields, "seat")), name: typed(fields, "name") };
    if (!Number.isInteger(seat) || seat < 1 || seat > MAX_SEAT)
      return status.say(_("Choose a seat, from 1 to {limit}.", { limit: MAX_SEAT }), "error");
    if (group === here) return settle({ seat, name });
    moveResult(store, set, row, group, { seat, name });
    onClose();
  }
  const release = () => status.guard(() => steer(set, { release: row.dealt }).then(onClose));
  return (
    <Dialog title={nameOf(row)} onClose={onClose}>
      <div>
        {row.marks.map(
          ({ mistake }, at) =>
            mistake && (
              <div key={at}>
                {_("{number}. {title}: {mistake}", {
                  number: at + 1,
                  title: grid.columns[at].title,
                  mistake,
                })}
              </div>
            ),
        )}
      </div>
      <p>
        {row.doubt ||
          _("This result came from seat {seat}. If it is someone else’s, say whose.", { seat: row.dealt })}
      </p>
      <Form onSubmit={save}>
        <Row>
          <GroupSelect name="to-class" value={group} onChoose={(other) => choose([other, ""])} />
          {roster.length ? (
            <Select
              label={_("It belongs to")}
              name="seat"
              value={chosen}
              options={[
                ["", "…"],
                ...roster.map(({ seat, name }) => [`${seat} ${name}`, `${seat} ${name}`] as const),
              ]}
              onChoose={(pupil) => choose([group, pupil])}
            />
          ) : (
            <>
              <TextField
                label={_("Seat")}
                name="seat"
                defaultValue={String(row.seat)}
                inputMode="numeric"
                size={4}
              />
              <TextField label={_("Name (optional)")} name="name" defaultValue={row.name} />
            </>
          )}
          <Submit>{_("Save")}</Submit>
        </Row>
      </Form>
      <Row>
        <Button onClick={() => settle({ removed: true })}>{_("Leave it out")}</Button>
        {isHeld && (
          <Button data-action="release" onClick={release}>
            {_("Release the seat for another tablet")}
          </Button>
        )}
      </Row>
      {status.line}
    </Dialog>
  );
}

type MovingProps = { set: ClassSet; grid: Grid; group: string; onClose: () => void };

/** Results meet another class's names only when she has seen whose they would be. */
export function MoveToClass({ set, grid, group, onClose }: MovingProps) {
  const [listed, own] = [groupOf(store, group), setFor(store, set, group)];
  const roster = rosterOf(store, set.key, { ...keptSet(store, set.key), group }) ?? [];
  function move() {
    changeSet(store, set.key, () => ({ group }));
    onClose();
  }
  return (
    <Dialog title={_("Move these results?")} onClose={onClose}>
      <div class="ct-pointing">
        <Table label={_("Move these results?")}>
          <Headings names={[_("Seat"), _("Now"), listed?.name ?? _("No class")]} />
          <tbody translate={false}>
            {grid.rows.map(({ source, seat, name }) => (
              <tr key={source}>
                <th scope="row">{seat}</th>
                <td>{name || "–"}</td>
                <td>{roster.find((each) => each.seat === seat)?.name ?? "–"}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      </div>
      <p>{_("To move only one result, press its name in the grid.")}</p>
      <Row>
        <Button look="primary" data-action="move" onClick={move}>
          {_("Move them all")}
        </Button>
        {listed && (
          <a class="ct-button" href={resultsLink(own.key, own.query)}>
            {_("No, show the results of {name}", { name: listed.name })}
          </a>
        )}
      </Row>
    </Dialog>
  );
}
