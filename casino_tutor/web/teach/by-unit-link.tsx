// The pupil's page with no server: the unit from its link, and a code to hand in for each week.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { dayOf } from "../classroom/classes";
import { LAPSES_MS } from "../classroom/pupil";
import { timetable } from "../classroom/unit";
import type { UnitWeek } from "../contract";
import { resultCode } from "../formats/codes";
import { CLASS_WORK, LOG } from "../formats/log";
import { UNIT_SEAT } from "../formats/pupil";
import { SEAT } from "../formats/records";
import { forGroup } from "../formats/sets";
import { isSolved } from "../learner/log";
import { marksOf, seatsWithWork } from "../learner/marks";
import { store } from "../platform/device";
import { _ } from "../platform/text";
import { Button, Row } from "../ui/controls";
import { useStored } from "../ui/hooks";
import type { PageProps } from "../ui/page";
import { HandIn } from "./hand-in";
import { HerOwnPage, OwnDevice, ToHerPage, useOpenTask, useWatchfulness } from "./her-page";
import { SeatForm } from "./seat-form";
import { fetchAhead, titleOf } from "./set-puzzles";
import { Working } from "./working";

type UnitProps = PageProps & { unit: UnitWeek[]; group: string; from: string };

export function ByUnitLink({ catalogue, unit, group, from }: UnitProps) {
  const weeks = useMemo(
    () => timetable(unit, from).map((week) => ({ ...week, whole: forGroup(week.whole, group) })),
    [],
  );
  const name = weeks[0].whole.key;

  function leave() {
    for (const { whole } of weeks) store.remove(SEAT, whole.key);
    store.remove(UNIT_SEAT, name);
  }
  function lapse() {
    const sitting = store.load(UNIT_SEAT, name);
    if (sitting && !sitting.isHers && Math.abs(Date.now() - sitting.used) > LAPSES_MS) leave();
  }
  function noteUse(changes = {}) {
    const sitting = store.load(UNIT_SEAT, name);
    if (sitting) store.save(UNIT_SEAT, { ...sitting, ...changes, used: Date.now() }, name);
  }
  useMemo(lapse, []);
  useWatchfulness(lapse, noteUse);
  const sitting = useStored([UNIT_SEAT.key, LOG.key + CLASS_WORK], () => store.load(UNIT_SEAT, name));
  const [openId, open] = useOpenTask(`${name}/${sitting?.seat}`);
  const [handing, setHanding] = useState<string>();
  const begun = weeks.filter(({ opens }) => opens <= dayOf());
  useLayoutEffect(() => void (begun.length && fetchAhead(catalogue, begun[begun.length - 1].whole)), []);
  useLayoutEffect(() => setHanding(undefined), [sitting?.seat]);

  if (!sitting) {
    const isUsed = (seat: number) =>
      weeks.some(({ whole }) => seatsWithWork(store, whole.key).includes(seat))
        ? _("Seat {seat} has work on this tablet already. Is that your seat?", { seat })
        : undefined;
    const sit = ({ seat }: { seat: number }) =>
      store.save(UNIT_SEAT, { seat, isHers: false, used: Date.now() }, name);
    return (
      <SeatForm
        set={weeks[0].whole}
        label={_("Your seat number")}
        action={_("Start")}
        onSeat={sit}
        question={isUsed}
      />
    );
  }
  const { seat } = sitting;
  const marksIn = ({ key, size }: (typeof weeks)[0]["whole"]) => marksOf(store, key, seat, size);
  const tasks = weeks.flatMap(({ whole, lessons }) =>
    lessons.map(({ set: { key, size, ...set }, opens, first }) => {
      const solved = marksIn(whole)
        .slice(first, first + size)
        .map(isSolved);
      return { id: key, title: titleOf(set), opens, solved, whole, first, size };
    }),
  );
  function begin(id: string) {
    for (const { whole, first, solved } of tasks.filter((each) => each.id === id))
      store.save(SEAT, { seat, at: first + Math.max(solved.indexOf(false), 0) }, whole.key);
    open(id);
  }
  const task = tasks.find(({ id }) => id === openId);
  if (task)
    return (
      <Working
        key={task.id}
        {...{ catalogue, seat }}
        set={task.whole}
        part={task}
        live={{}}
        sitting={`${name}/${seat}`}
        whenFinished={_("You have finished! Go to your page.")}
        first={<ToHerPage />}
      />
    );
  const shown = begun.find(({ whole }) => whole.key === handing)?.whole;
  return (
    <HerOwnPage seat={seat} tasks={tasks} onOpen={begin} onLeave={leave}>
      <h2>{_("Hand in")}</h2>
      <p>{_("Show your teacher one code at the end of each week. Use this device all week.")}</p>
      <Row>
        {begun.map(({ whole }) => (
          <Button
            key={whole.key}
            data-action="hand-in"
            aria-pressed={whole === shown}
            onClick={() => setHanding(whole.key)}
          >
            {titleOf(whole)}
          </Button>
        ))}
      </Row>
      {shown && (
        <div class="ct-result">
          <HandIn set={shown} code={resultCode(shown.tag, seat, marksIn(shown))} />
        </div>
      )}
      <OwnDevice isHers={sitting.isHers} onCheck={(isHers) => noteUse({ isHers })} />
    </HerOwnPage>
  );
}
