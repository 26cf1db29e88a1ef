// The pupil's page: the set, and a result to hand in. Each seat's work is its own, and stays on the tablet.
import "./teach.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { enterRoom, type Room, type RoomState } from "../classroom/room";
import { resultCode } from "../formats/codes";
import { seatWork } from "../formats/log";
import { SEAT } from "../formats/records";
import { type ClassSet, withSeats } from "../formats/sets";
import { isSolved, logSetWork } from "../learner/log";
import { marksOf, seatsWithWork, workOn } from "../learner/marks";
import { store } from "../platform/device";
import { clock } from "../platform/dom";
import { engineMegabytes } from "../platform/engine";
import { _, numeral } from "../platform/text";
import type { OpenPuzzle } from "../sessions/puzzle";
import type { BoardOptions } from "../table/board";
import { Button, Row } from "../ui/controls";
import { useNewest, useOnce, useStored } from "../ui/hooks";
import { type PageProps, startTool } from "../ui/page";
import { Screen } from "../ui/screen";
import { placeSenses, startSenses } from "../ui/senses";
import { useStatus } from "../ui/status";
import { Board } from "../ui/table";
import { server } from "./class-server";
import { HandIn } from "./hand-in";
import { SeatForm } from "./seat-form";
import { loadersFor, titleOf } from "./set-puzzles";
import { Trial } from "./trial";
import { WithSet } from "./with-set";

interface Seated extends PageProps {
  set: ClassSet;
  seat: number;
  room: Room;
  live: RoomState;
}
type View = "puzzle" | "code" | "leaving" | "wrong-seat";

const LINES = {
  sent: _("Sent to your teacher"),
  sending: _("Sending…"),
  down: _("No connection. Work on."),
};

function AskSeat({ set, room, live }: Omit<Seated, "seat" | "catalogue">) {
  const isUsed = (seat: number) =>
    seatsWithWork(store, set.key).includes(seat)
      ? _("Seat {seat} has work on this tablet already. Is that your seat?", { seat })
      : undefined;
  return (
    <>
      {live.erased && <p class="ct-warning">{live.erased}</p>}
      <SeatForm
        set={set}
        label={_("Your seat number")}
        action={_("Start")}
        onSeat={room.sitDown}
        question={isUsed}
      />
      {!set.light && (
        <p>{_("This set downloads about {size} MB the first time.", { size: numeral(engineMegabytes()) })}</p>
      )}
      {live.line && <p>{_("Your teacher can see how you are getting on.")}</p>}
    </>
  );
}

type HandingInProps = Seated & { code: string; view: View; onView: (view: View) => void };

function HandingIn({ set, seat, room, live, code, view, onView }: HandingInProps) {
  const isSent = live.line === "sent" && !live.refusals.has(seat);
  const isYours = () =>
    seatsWithWork(store, set.key).includes(seat)
      ? _("Seat {seat} has work on it. Is that work yours?", { seat })
      : undefined;
  const back = <Button onClick={() => onView("puzzle")}>{_("Back to the puzzles")}</Button>;
  if (view === "wrong-seat")
    return (
      <div class="ct-handing-in">
        <p>{_("Are you a new pupil on this tablet?")}</p>
        <Row>
          <Button look="primary" onClick={() => onView("leaving")}>
            {_("Yes, I am new here")}
          </Button>
        </Row>
        <p>{_("Or did you do this work yourself, under the wrong number? Then it moves with you.")}</p>
        <SeatForm
          set={set}
          label={_("The right seat number")}
          action={_("Change seat")}
          onSeat={(hers) => (hers.seat === seat ? onView("puzzle") : room.mend(seat, hers))}
          question={isYours}
        />
        <Row>{back}</Row>
      </div>
    );
  return (
    <div class="ct-handing-in">
      <p>
        {isSent
          ? _("Your teacher has your result already.")
          : view === "leaving"
            ? _("Has your teacher got this code?")
            : _("Show this to your teacher.")}
      </p>
      <div class="ct-result">
        <HandIn set={set} code={code} />
      </div>
      <Row>
        {view === "leaving" && (
          <Button look="primary" onClick={() => room.leave(seat)}>
            {_("Yes, on to the next pupil")}
          </Button>
        )}
        {back}
      </Row>
    </div>
  );
}

function Working(seated: Seated) {
  const { catalogue, set, seat, room, live } = seated;
  const status = useStatus();
  const begin = useNewest();
  const loaders = useMemo(() => {
    const plan = store.load(SEAT, set.key)?.plan ?? 0;
    return loadersFor(catalogue, set.lock ? withSeats(set, [[seat, plan]]) : set, seat);
  }, []);
  const [at, setAt] = useState(() => Math.min(store.load(SEAT, set.key)?.at ?? 0, loaders.length - 1));
  const [board, setBoard] = useState<BoardOptions>();
  const [view, setView] = useState<View>("puzzle");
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
      setView("puzzle");
      setAt(to);
      setBoard(undefined);
      status.say();
      remember({ at: to });
      const load = (): Promise<OpenPuzzle | false> =>
        loaders[to]().catch(async (error) => {
          if (error?.reason !== "not-loaded") throw error;
          status.say(
            _("This puzzle has not arrived yet. It comes by itself when the network is back."),
            "hint",
          );
          await server.beforeTryingAgain();
          return isNewest() && load();
        });
      const puzzle = await load();
      if (!puzzle || !isNewest()) return;
      status.say();
      const [skip, onNext] = [_("Next puzzle"), () => onward.current()];
      setBoard({
        ...puzzle,
        log: logSetWork(store, clock.now, seatWork(set.key, seat) + to),
        noProjector: true,
        skip,
        onNext,
      });
    });

  useOnce(() => go(at));
  useLayoutEffect(() => {
    const { focus } = live;
    if (!focus || focus.serial === store.load(SEAT, set.key)?.focus || focus.at >= set.size) return;
    remember({ focus: focus.serial });
    if (focus.at !== at || view !== "puzzle") go(focus.at);
  }, [live.focus?.serial]);

  const finished = marks.slice(0, set.size).every(isSolved);
  const steps = marks.slice(0, finished || at >= set.size ? loaders.length : set.size).map((mark, index) => {
    const name = index < set.size ? `${index + 1}` : _("Extra {number}", { number: index - set.size + 1 });
    const sign = isSolved(mark) ? " ✓" : mark.outcome === "unreached" ? "" : " …";
    return (
      <Button key={name} aria-pressed={index === at} disabled={live.paused} onClick={() => go(index)}>
        {name + sign}
      </Button>
    );
  });
  onward.current = () => go((at + 1) % steps.length);
  const refusal = live.refusals.get(seat);
  const isAtWork = view === "puzzle" && !live.paused;
  return (
    <Screen kind={isAtWork ? "ct-work" : "ct-work ct-aside"}>
      <div class="ct-bar">
        <Button class="ct-button ct-seat" title={_("Not your seat?")} onClick={() => setView("wrong-seat")}>
          {_("Seat {seat}", { seat })}
        </Button>
        <p data-line={refusal ? "refused" : live.line}>
          {live.line && !refusal ? LINES[live.line] : <b translate={false}>{titleOf(set)}</b>}
        </p>
        <div class="ct-work-steps" ref={(row) => placeSenses(row, `${set.key}/${seat}`)}>
          <nav aria-label={_("Puzzles")}>{steps}</nav>
        </div>
        <Button
          look={finished && live.line !== "sent" ? "primary" : undefined}
          aria-expanded={view === "code"}
          onClick={() => setView("code")}
        >
          {_("Show my code")}
        </Button>
        <Button onClick={() => setView("leaving")}>{_("Next pupil")}</Button>
      </div>
      <div class="ct-word" aria-live="polite">
        {refusal && (
          <p class="ct-warning">
            {refusal.message}{" "}
            {refusal.reason === "seat-released" && (
              <Button onClick={() => status.guard(() => room.take(seat))}>{_("Take it again")}</Button>
            )}
          </p>
        )}
        {live.paused && (
          <p class="ct-paused" data-paused>
            {_("Paused. Look at your teacher.")}
          </p>
        )}
        {finished && isAtWork && <p>{_("You have finished! Show your code, or try the extras.")}</p>}
      </div>
      {view !== "puzzle" && !live.paused && (
        <HandingIn
          {...seated}
          code={resultCode(set.tag, seat, marks.slice(0, set.size))}
          view={view}
          onView={setView}
        />
      )}
      {status.line}
      {board ? (
        <Board options={board} focus={{ preventScroll: true }} />
      ) : (
        isAtWork && <progress aria-label={_("Dealing the puzzle…")} />
      )}
    </Screen>
  );
}

function Work({ catalogue, set }: PageProps & { set: ClassSet }) {
  const seat = useStored([SEAT.key + set.key], () => store.load(SEAT, set.key)?.seat);
  const [live, setLive] = useState<RoomState>({ refusals: new Map() });
  const room = useMemo(() => enterRoom(store, server, set, setLive), []);
  useOnce(() => document.querySelector("h1")?.replaceChildren(titleOf(set)));
  // Fetch them all now, so that the lesson survives the wifi.
  useOnce(async () => {
    for (const load of loadersFor(catalogue, set, 1).slice(0, set.book.length)) await load().catch(() => {});
  });
  return seat ? (
    <Working key={seat} {...{ catalogue, set, seat, room, live }} />
  ) : (
    <AskSeat {...{ set, room, live }} />
  );
}

startSenses();
placeSenses(null, "nobody"); // a teacher's trial is silent too
const Puzzles = location.search === "?try" ? Trial : Work;
startTool(({ catalogue }) => <WithSet page={(set) => <Puzzles catalogue={catalogue} set={set} />} />);
