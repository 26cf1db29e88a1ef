// The pupil's page: the set, and a result code to hand in. Nothing leaves the device.
import "./teach.css";
import { useRef, useState } from "preact/hooks";
import { resultCode } from "../../formats/codes";
import { seatWork } from "../../formats/log";
import { SEAT } from "../../formats/records";
import type { ClassSet } from "../../formats/sets";
import { MAX_SEAT } from "../contract";
import { logSetWork } from "../learner/log";
import { isDone, marksOf, workOn } from "../learner/marks";
import { engineMegabytes } from "../platform/engine";
import * as store from "../platform/store";
import { _, numeral } from "../platform/text";
import { discard } from "../platform/undo";
import type { BoardOptions } from "../table/board";
import { Button, Form, Row, Submit, TextField, typed } from "../ui/controls";
import { useNewest, useOnce, useStored } from "../ui/hooks";
import { type PageProps, startTool } from "../ui/page";
import { Screen } from "../ui/screen";
import { useStatus } from "../ui/status";
import { Board } from "../ui/table";
import { UndoBar } from "../ui/undo";
import { type Loader, loadersFor, titleOf } from "./set-puzzles";
import { WithSet } from "./with-set";

type SetProps = PageProps & { set: ClassSet };

function AskSeat({ set }: { set: ClassSet }) {
  const status = useStatus();
  const input = useRef<HTMLInputElement>(null);
  useOnce(() => input.current?.focus());
  function sitDown(fields: FormData) {
    const seat = Number(typed(fields, "seat"));
    if (Number.isInteger(seat) && seat >= 1 && seat <= MAX_SEAT) store.save(SEAT, { seat, at: 0 }, set.key);
    else status.say(_("Type your seat number, from 1 to {limit}.", { limit: MAX_SEAT }), "error");
  }
  return (
    <>
      <Form onSubmit={sitDown}>
        <Row>
          <TextField ref={input} label={_("Your seat number")} name="seat" inputMode="numeric" size={6} />
          <Submit>{_("Start")}</Submit>
        </Row>
      </Form>
      {status.line}
      {!set.light && (
        <p>{_("This set downloads about {size} MB the first time.", { size: numeral(engineMegabytes()) })}</p>
      )}
      <UndoBar of={workOn(set.key)} kept={_("The last pupil’s work is kept.")} />
    </>
  );
}

function Code({ seat, code }: { seat: number; code: string }) {
  const groups = [...code.matchAll(/.{1,4}/g)];
  return (
    <>
      <p>{_("Seat {seat}. Give this code to your teacher.", { seat })}</p>
      <p class="ct-code" data-code translate={false}>
        {groups.map((group) => (
          <span key={group.index}>{group[0]}</span>
        ))}
      </p>
    </>
  );
}

function Working({ catalogue, set, seat }: SetProps & { seat: number }) {
  const status = useStatus();
  const begin = useNewest();
  const [loaders, setLoaders] = useState<Loader[]>([]);
  const [shown, setShown] = useState<{ at: number; board: BoardOptions }>();
  const [showsCode, setShowsCode] = useState(false);
  const onward = useRef(() => {});
  const count = Math.max(loaders.length, set.size);
  const marks = useStored(workOn(set.key).scopes, () => marksOf(set.key, seat, count), [count]);

  const go = (at: number, load = loaders[at]) =>
    status.guard(async () => {
      const isNewest = begin();
      const puzzle = await load();
      if (!isNewest() || store.load(SEAT, set.key)?.seat !== seat) return;
      store.save(SEAT, { seat, at }, set.key);
      backToWork();
      setShown({
        at,
        board: {
          ...puzzle,
          noProjector: true,
          skip: _("Next puzzle"),
          onNext: () => onward.current(),
          onEvent: logSetWork(seatWork(set.key, seat) + at),
        },
      });
    });

  useOnce(() =>
    status.guard(async () => {
      const all = await loadersFor(catalogue, set, seat);
      const at = Math.min(store.load(SEAT, set.key)?.at ?? 0, all.length - 1);
      setLoaders(all);
      await go(at, all[at]);
      // Fetch the rest now, so that the lesson survives the wifi.
      for (const load of all.slice(0, set.book.length)) await load().catch(() => {});
    }),
  );

  function backToWork() {
    setShowsCode(false);
    status.say();
  }

  function nextPupil() {
    setShowsCode(true);
    const clear = (
      <Button look="primary" onClick={() => discard(workOn(set.key))}>
        {_("Yes, clear this tablet")}
      </Button>
    );
    status.say(_("Has your teacher got this code? The next pupil starts afresh."), "hint", clear);
  }

  const at = shown?.at ?? 0;
  const finished = marks.slice(0, set.size).every(isDone);
  const steps = marks.slice(0, finished || at >= set.size ? loaders.length : set.size).map((mark, index) => {
    const name = index < set.size ? `${index + 1}` : _("Extra {number}", { number: index - set.size + 1 });
    const sign = isDone(mark) ? " ✓" : mark.outcome === "missed" ? " …" : "";
    return (
      <Button key={name} aria-pressed={index === at} onClick={() => go(index)}>
        {name + sign}
      </Button>
    );
  });
  onward.current = () => go((at + 1) % steps.length);
  return (
    <Screen kind="ct-work">
      <div class="ct-bar">
        <p>
          <b translate={false}>{titleOf(set)}</b> {_("Seat {seat}", { seat })}
        </p>
        <nav aria-label={_("Puzzles")}>{steps}</nav>
        <Button
          look={finished ? "primary" : undefined}
          aria-expanded={showsCode}
          onClick={() => setShowsCode(true)}
        >
          {_("Show my code")}
        </Button>
        <Button onClick={nextPupil}>{_("Next pupil")}</Button>
      </div>
      <div class="ct-handing-in" aria-live="polite">
        {finished && !showsCode && <p>{_("You have finished! Show your code, or try the extras.")}</p>}
        {showsCode && <Code seat={seat} code={resultCode(set.tag, seat, marks.slice(0, set.size))} />}
      </div>
      {status.line}
      {showsCode && (
        <Row>
          <Button onClick={backToWork}>{_("Back to the puzzles")}</Button>
        </Row>
      )}
      {shown && <Board options={shown.board} focus={{ preventScroll: true }} />}
    </Screen>
  );
}

function Work({ catalogue, set }: SetProps) {
  const seat = useStored([SEAT.key + set.key], () => store.load(SEAT, set.key)?.seat);
  useOnce(() => document.querySelector("h1")?.replaceChildren(titleOf(set)));
  return seat ? <Working key={seat} catalogue={catalogue} set={set} seat={seat} /> : <AskSeat set={set} />;
}

startTool(({ catalogue }) => <WithSet page={(set) => <Work catalogue={catalogue} set={set} />} />);
