// Asking the teacher whose a result is, and letting her change her mind.
import { useState } from "preact/hooks";
import type { Decision, Grid, GridRow, Pupil } from "../contract";
import { MAX_SEAT, MOVED } from "../contract";
import { _, ngettext } from "../platform/text";
import { Button, Form, Row, Select, Submit, TextField, typed } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { useStatus } from "../ui/status";
import { nameOf, SIGNS } from "./class-grid";
import { decide } from "./kept";
import { steer } from "./live";

const QUESTIONS_SHOWN = 5;

interface Props {
  setKey: string;
  grid: Grid;
  onPupil: (row: GridRow) => void;
}

export function Questions({ setKey, grid, onPupil }: Props) {
  const open = grid.rows.filter(({ doubt }) => doubt);
  const unnamed = open.filter(({ maybe, disputed }) => maybe.length && !disputed);
  const firstNames = unnamed.map(({ source, maybe }): [string, Decision] => [source, { name: maybe[0] }]);
  const choose = (row: GridRow, decision: Decision) => () => decide(setKey, [[row.source, decision]]);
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
          <Button onClick={() => decide(setKey, firstNames)}>
            {_("In each case, it is the first name offered")}
          </Button>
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
        <Button key={row.source} onClick={() => decide(setKey, [[row.source, { removed: false }]])}>
          {row.source.startsWith(MOVED)
            ? _("Work was moved away from {name}. Count it there again", { name: nameOf(row) })
            : _("Bring {name} back", { name: nameOf(row) })}
        </Button>
      ))}
    </div>
  );

interface PupilProps {
  setKey: string;
  row: GridRow;
  grid: Grid;
  roster: Pupil[];
  /** A tablet holds its seat. */
  isHeld: boolean;
  onClose: () => void;
}

export function PupilDialog({ setKey, row, grid, roster, isHeld, onClose }: PupilProps) {
  const status = useStatus();
  const [chosen, choose] = useState(row.disputed ? "" : String(row.seat));
  function settle(decision: Decision) {
    decide(setKey, [[row.source, decision]]);
    onClose();
  }
  function save(fields: FormData) {
    const seat = Number(typed(fields, "seat"));
    if (Number.isInteger(seat) && seat >= 1 && seat <= MAX_SEAT)
      settle({ seat, name: roster.length ? "" : typed(fields, "name") });
    else status.say(_("Choose a seat, from 1 to {limit}.", { limit: MAX_SEAT }), "error");
  }
  const release = () => status.guard(() => steer({ set: setKey, release: row.dealt }).then(onClose));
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
          {roster.length ? (
            <Select
              label={_("It belongs to")}
              name="seat"
              value={chosen}
              options={[["", "…"], ...roster.map(({ seat, name }) => [seat, `${seat} ${name}`] as const)]}
              onChoose={choose}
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
