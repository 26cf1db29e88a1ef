// A pupil at work on a set, however she came to it.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { RoomState } from "../classroom/room";
import { seatWork } from "../formats/log";
import { SEAT } from "../formats/records";
import { type ClassSet, withSeats } from "../formats/sets";
import { isSolved, logSetWork } from "../learner/log";
import { marksOf, workOn } from "../learner/marks";
import { server } from "../platform/class-server";
import { store } from "../platform/device";
import { clock, pause } from "../platform/dom";
import { _ } from "../platform/text";
import type { OpenPuzzle } from "../sessions/puzzle";
import type { BoardOptions } from "../table/board";
import { Button } from "../ui/controls";
import { useNewest, useOnce, useStored } from "../ui/hooks";
import type { PageProps } from "../ui/page";
import { Screen } from "../ui/screen";
import { placeSenses } from "../ui/senses";
import { useStatus } from "../ui/status";
import { Board } from "../ui/table";
import { loadersFor, titleOf } from "./set-puzzles";

const PATIENCE_MS = 4000;
export const LINES = {
  sent: _("Sent to your teacher"),
  sending: _("Sending…"),
  down: _("No connection. Your work is safe."),
};

interface WorkingProps extends PageProps {
  set: ClassSet;
  seat: number;
  live: Pick<RoomState, "line" | "paused" | "focus">;
  /** One lesson's puzzles among its week's. */
  part?: { title: string; first: number; size: number };
  /** Names her, for as long as her choice of sound should last. */
  sitting?: string;
  whenFinished: string;
  /** At each end of the bar. */
  first: ComponentChildren;
  last?: ComponentChildren;
  warning?: ComponentChildren;
  /** Takes the board's place, until she goes to a puzzle. */
  instead?: ComponentChildren;
  onGo?: () => void;
}

export function Working({ catalogue, set, seat, live, part, instead, ...page }: WorkingProps) {
  const [status, begin] = [useStatus(), useNewest()];
  const { first, size } = part ?? { first: 0, size: set.size };
  const loaders = useMemo(() => {
    const plan = store.load(SEAT, set.key)?.plan ?? 0;
    const all = loadersFor(catalogue, set.lock ? withSeats(set, [[seat, plan]]) : set, seat);
    return part ? all.slice(0, first + size) : all;
  }, []);
  const [at, setAt] = useState(() =>
    Math.max(Math.min(store.load(SEAT, set.key)?.at ?? 0, loaders.length - 1), first),
  );
  const [board, setBoard] = useState<BoardOptions | "late">();
  const onward = useRef(() => {});
  const marks = useStored(workOn(set.key), () => marksOf(store, set.key, seat, loaders.length));

  /** Another tab may have moved on to the next pupil. */
  function remember(change: { at?: number; focus?: number }) {
    const here = store.load(SEAT, set.key);
    if (here?.seat === seat) store.save(SEAT, { ...here, ...change }, set.key);
  }

  const go = (to: number) =>
    status.guard(async () => {
      const isNewest = begin();
      const sayLate = () => isNewest() && setBoard((shown) => shown ?? "late");
      page.onGo?.();
      setAt(to);
      setBoard(undefined);
      status.say();
      remember({ at: to });
      pause(PATIENCE_MS).then(sayLate);
      const load = (): Promise<OpenPuzzle | false> =>
        loaders[to]().catch(async (error) => {
          if (error?.reason !== "not-loaded") {
            if (isNewest()) begin(); // it is not late, it has failed
            throw error;
          }
          sayLate();
          await server.beforeTryingAgain();
          return isNewest() && load();
        });
      const puzzle = await load();
      if (!puzzle || !isNewest()) return;
      const [skip, onNext] = [_("Next puzzle"), () => onward.current()];
      const log = logSetWork(store, clock.now, seatWork(set.key, seat) + to);
      setBoard({ ...puzzle, log, noProjector: true, skip, onNext });
    });

  useOnce(() => go(at));
  useLayoutEffect(() => {
    const { focus } = live;
    if (!focus || focus.serial === store.load(SEAT, set.key)?.focus || focus.at >= set.size) return;
    remember({ focus: focus.serial });
    if (focus.at !== at || instead) go(focus.at);
  }, [live.focus?.serial]);

  const finished = marks.slice(first, first + size).every(isSolved);
  const steps = marks
    .slice(first, finished || at >= set.size ? loaders.length : first + size)
    .map((mark, index) => {
      const name = index < size ? `${index + 1}` : _("Extra {number}", { number: index - size + 1 });
      const sign = isSolved(mark) ? " ✓" : mark.outcome === "unreached" ? "" : " …";
      return (
        <Button
          key={name}
          aria-pressed={first + index === at}
          disabled={live.paused}
          onClick={() => go(first + index)}
        >
          {name + sign}
        </Button>
      );
    });
  onward.current = () => go(first + ((at - first + 1) % steps.length));
  const isAtWork = !instead && !live.paused;
  return (
    <Screen kind={isAtWork ? "ct-work" : "ct-work ct-aside"}>
      <div class="ct-bar">
        {page.first}
        <p data-line={live.line}>
          {live.line ? LINES[live.line] : <b translate={false}>{titleOf(part ?? set)}</b>}
        </p>
        <div class="ct-work-steps" ref={(row) => placeSenses(row, page.sitting ?? `${set.key}/${seat}`)}>
          <nav aria-label={_("Puzzles")}>{steps}</nav>
        </div>
        {page.last}
      </div>
      <div class="ct-word" aria-live="polite">
        {page.warning}
        {live.paused && (
          <p class="ct-paused" data-paused>
            {_("Paused. Look at your teacher.")}
          </p>
        )}
        {finished && isAtWork && <p>{page.whenFinished}</p>}
        {board === "late" && isAtWork && (
          <p class="ct-late" data-late>
            {_("This puzzle has not arrived yet. Your work is safe. Wait for it, or go on to another.")}
            <Button look="primary" onClick={() => onward.current()}>
              {_("Next puzzle")}
            </Button>
          </p>
        )}
      </div>
      {!live.paused && instead}
      {status.line}
      {typeof board === "object" && <Board options={board} focus={{ preventScroll: true }} />}
    </Screen>
  );
}
