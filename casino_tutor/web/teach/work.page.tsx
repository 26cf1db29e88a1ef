// The pupil's page: the set, and a result to hand in. Each seat's work is its own, and stays on the tablet.
import "./teach.css";
import { useMemo, useState } from "preact/hooks";
import { enterRoom, type Room, type RoomState } from "../classroom/room";
import { resultCode } from "../formats/codes";
import { CARD } from "../formats/pupil";
import { SEAT } from "../formats/records";
import type { ClassSet } from "../formats/sets";
import { isSolved } from "../learner/log";
import { marksOf, seatsWithWork, workOn } from "../learner/marks";
import { server } from "../platform/class-server";
import { store } from "../platform/device";
import { engineMegabytes } from "../platform/engine";
import { BOOK } from "../platform/place";
import { _, numeral } from "../platform/text";
import { Button, Row } from "../ui/controls";
import { useOnce, useStored } from "../ui/hooks";
import { type PageProps, startTool } from "../ui/page";
import { placeSenses, startSenses } from "../ui/senses";
import { useStatus } from "../ui/status";
import { HandIn } from "./hand-in";
import { SeatForm } from "./seat-form";
import { fetchAhead, titleOf } from "./set-puzzles";
import { Trial } from "./trial";
import { WithSet } from "./with-set";
import { Working } from "./working";

interface Seated extends PageProps {
  set: ClassSet;
  seat: number;
  room: Room;
  live: RoomState;
}
type View = "puzzle" | "code" | "leaving" | "wrong-seat";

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

function InHerSeat(seated: Seated) {
  const { catalogue, set, seat, room, live } = seated;
  const [status, [view, setView]] = [useStatus(), useState<View>("puzzle")];
  const marks = useStored(workOn(set.key), () => marksOf(store, set.key, seat, set.size));
  const refusal = live.refusals.get(seat);
  return (
    <Working
      {...{ catalogue, set, seat }}
      live={{ ...live, line: refusal ? undefined : live.line }}
      onGo={() => setView("puzzle")}
      whenFinished={_("You have finished! Show your code, or try the extras.")}
      first={
        <Button class="ct-button ct-seat" title={_("Not your seat?")} onClick={() => setView("wrong-seat")}>
          {_("Seat {seat}", { seat })}
        </Button>
      }
      last={
        <>
          <Button
            look={marks.every(isSolved) && live.line !== "sent" ? "primary" : undefined}
            aria-expanded={view === "code"}
            onClick={() => setView("code")}
          >
            {_("Show my code")}
          </Button>
          <Button onClick={() => setView("leaving")}>{_("Next pupil")}</Button>
        </>
      }
      warning={
        refusal && (
          <p class="ct-warning" data-line="refused">
            {refusal.message}{" "}
            {refusal.reason === "seat-released" && (
              <Button onClick={() => status.guard(() => room.take(seat))}>{_("Take it again")}</Button>
            )}
          </p>
        )
      }
      instead={
        view !== "puzzle" && (
          <HandingIn {...seated} code={resultCode(set.tag, seat, marks)} view={view} onView={setView} />
        )
      }
    />
  );
}

function Work({ catalogue, set }: PageProps & { set: ClassSet }) {
  const seat = useStored([SEAT.key + set.key], () => store.load(SEAT, set.key)?.seat);
  const [live, setLive] = useState<RoomState>({ refusals: new Map() });
  const room = useMemo(() => enterRoom(store, server, set, setLive), []);
  useOnce(() => document.querySelector("h1")?.replaceChildren(titleOf(set)));
  useOnce(() => fetchAhead(catalogue, set));
  return seat ? (
    <InHerSeat key={seat} {...{ catalogue, set, seat, room, live }} />
  ) : (
    <AskSeat {...{ set, room, live }} />
  );
}

startSenses();
placeSenses(null, "nobody"); // a teacher's trial is silent too
const Puzzles = location.search === "?try" ? Trial : Work;
// A pupil whose card has this set needs no seat number, and must not get a second result.
const isOnHerCard =
  Puzzles === Work && store.load(CARD)?.work.some(({ link }) => `#${link}` === location.hash);
if (isOnHerCard) location.replace(`${BOOK}join.html`);
else startTool(({ catalogue }) => <WithSet page={(set) => <Puzzles catalogue={catalogue} set={set} />} />);
