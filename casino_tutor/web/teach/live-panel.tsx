// The room at a glance: who has joined, who is stuck and on what, and the pause.

import { useLayoutEffect, useState } from "preact/hooks";
import { dayOf } from "../classroom/classes";
import { sourcesOf } from "../classroom/kept";
import type { LiveClass } from "../classroom/live";
import { GONE_MS, type Grid, type GridRow } from "../contract";
import type { ClassSet } from "../formats/sets";
import { isSolved } from "../learner/log";
import { _, ngettext } from "../platform/text";
import { Button, Row } from "../ui/controls";
import { useStatus } from "../ui/status";
import { nameOf } from "./class-grid";
import { dayText } from "./kept-list";
import { steer } from "./live-class";

const STUCK_TRIES = 3;
const STUCK_MS = 3 * 60_000;
const CLOCK_MS = 15_000;

export interface Presence {
  /** The puzzle that she is on, if she is on one. */
  at?: number;
  isStuck: boolean;
}

const isPaused = ({ rooms, ahead }: LiveClass, key: string) =>
  (rooms.get(key)?.paused_until ?? 0) > Date.now() + ahead;

/** Nothing, unless a tablet holds the seat. */
export function presenceOf(live: LiveClass, key: string, row: GridRow): Presence | undefined {
  const seat = sourcesOf(row)
    .map((source) => live.seats.get(key)?.get(source))
    .find((each) => each?.held);
  if (!seat) return;
  const [outcome, waited] = [row.marks[seat.at]?.outcome, Date.now() + live.ahead - seat.moved];
  if (!outcome || waited > GONE_MS) return { isStuck: false };
  const isSlow = waited > STUCK_MS && !isPaused(live, key);
  const isOpen = !isSolved({ outcome });
  return { at: seat.at, isStuck: isOpen && (seat.tries >= STUCK_TRIES || isSlow) };
}

/** Being stuck comes with time, even when nothing is heard. */
export function useClock(isRunning: boolean) {
  const [, tick] = useState(0);
  useLayoutEffect(() => {
    const timer = isRunning ? setInterval(() => tick(Date.now()), CLOCK_MS) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
}

const TROUBLES = {
  down: _("The class server is not answering. The pupils can work on, and their results will catch up."),
  "no-key": _("To see results live, open the address that you got from whoever runs the server."),
  "no-class": _("Results arrive by themselves once the work is set for a class of yours."),
};

export const LineTrouble = ({ live: { line, problem } }: { live: LiveClass }) =>
  line &&
  line !== "up" && (
    <p class="ct-warning" data-line={line}>
      {problem || TROUBLES[line]}
    </p>
  );

export const KeptUntil = ({ time }: { time?: number }) =>
  Boolean(time) && (
    <p class="ct-legend" data-kept-until>
      {_(
        "The server keeps these results until {day}. New work moves that day on. This browser keeps its own copy.",
        {
          day: dayText(dayOf(time)),
        },
      )}
    </p>
  );

interface PanelProps {
  live: LiveClass;
  set: ClassSet;
  grid?: Grid;
  onOpen: (at: number, seat: number) => void;
}

export function LivePanel({ live, set, grid, onOpen }: PanelProps) {
  const status = useStatus();
  if (live.line !== "up") return <LineTrouble live={live} />;
  const here = (grid?.rows ?? []).flatMap((row) => {
    const presence = presenceOf(live, set.key, row);
    return presence ? [{ row, ...presence }] : [];
  });
  const [stuck, paused] = [here.filter(({ isStuck }) => isStuck), isPaused(live, set.key)];
  return (
    <section class="ct-live" data-line="up" aria-label={_("The room")}>
      <Row>
        <p>
          <b>{paused ? _("Paused") : _("Live")}</b>{" "}
          {ngettext("{n} pupil has joined.", "{n} pupils have joined.", here.length)}
        </p>
        <Button
          look={paused ? "primary" : undefined}
          data-action="pause"
          onClick={() => status.guard(() => steer(set, { paused: !paused }).then(() => status.say()))}
        >
          {paused ? _("Let them go on") : _("Pause the room")}
        </Button>
      </Row>
      <div class="ct-row" data-stuck>
        {stuck.map(({ row, at = 0 }) => (
          <Button key={row.source} onClick={() => onOpen(at, row.dealt)}>
            {_("{name} is stuck on {number}: {title}", {
              name: nameOf(row),
              number: at + 1,
              title: grid?.columns[at].title ?? "",
            })}
          </Button>
        ))}
      </div>
      {status.line}
    </section>
  );
}
