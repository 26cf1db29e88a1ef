// The score pad for a game with real cards. Every change to it can be undone, and then redone.
import "./tools.css";
import { useRef, useState } from "preact/hooks";
import type { CountedRound, ScorePad, Tally } from "../contract";
import { PAD_TYPING, SCORE_PAD, type Stored } from "../formats/records";
import { store } from "../platform/device";
import { askEngine, warmUp } from "../platform/engine";
import { isBadData, Refused } from "../platform/errors";
import { _, sentences } from "../platform/text";
import { type Belongings, undoably } from "../platform/undo";
import { drawSheet } from "../table/sheet";
import { Button, Row, Submit, Totals } from "../ui/controls";
import { useStored } from "../ui/hooks";
import { type PageProps, startTool } from "../ui/page";
import { OtherGame, useMyGame } from "../ui/rules";
import { Bullets, useLoaded, useStatus } from "../ui/status";
import { Drawn } from "../ui/table";
import { UndoBar } from "../ui/undo";
import { BlankSheet } from "./blank-sheet";
import { SetUp } from "./pad-set-up";
import { draftOf, RoundForm, roundFrom } from "./round-form";

type Pad = Stored<typeof SCORE_PAD>;
type Typing = Stored<typeof PAD_TYPING>;
const OUR_PAD: Belongings = { name: SCORE_PAD.key, isWhole: true };
const scoresOf = (pad: ScorePad | null) => JSON.stringify([pad?.rules, pad?.names, pad?.rounds]);
const loadTyping = (): Typing => store.load(PAD_TYPING) ?? {};
const type = (changes: Typing) => store.save(PAD_TYPING, { ...loadTyping(), ...changes });
const roundName = (index: number) => _("Round {number}", { number: index + 1 });

type PastProps = { index: number; sheet: CountedRound; onCorrect: () => void };

function PastRound({ index, sheet, onCorrect }: PastProps) {
  return (
    <section class="ct-past" data-round={index + 1} data-counted={sheet.counted}>
      <details>
        <summary>
          {roundName(index)}{" "}
          <b>{sheet.names.map((name, side) => `${name} ${sheet.totals[side]}`).join(", ")}</b>
        </summary>
        <Drawn data={sheet} draw={drawSheet} />
        <p class="ct-aside">{sheet.check}</p>
      </details>
      <Button aria-label={_("Correct round {number}", { number: index + 1 })} onClick={onCorrect}>
        {_("Correct")}
      </Button>
      {!sheet.counted && <p class="ct-warning">{_("Not counted: the game was won before this round.")}</p>}
    </section>
  );
}

function ScorePadPage({ catalogue }: PageProps) {
  const correcting = useStatus();
  const stored = useStored([SCORE_PAD.key], () => store.load(SCORE_PAD));
  const typing = useStored([PAD_TYPING.key], loadTyping);
  const [settingUp, setSettingUp] = useState(false);
  const hers = useMyGame();
  const standing = useRef<HTMLDivElement>(null);

  const [counted, status, setCounted] = useLoaded(async () => {
    try {
      if (stored) return { pad: stored, tally: await askEngine("score-pad", { pad: stored }) };
    } catch (error) {
      if (!isBadData(error)) throw error;
      store.setAside(SCORE_PAD);
    }
  }, [JSON.stringify(stored)]);

  /** Nothing is saved until the engine accepts it, nor over a pad that another tab has changed meanwhile. */
  async function commit(from: Pad | null, pad: Pad, beforeSaving = () => {}) {
    const tally = await askEngine("score-pad", { pad });
    const current = scoresOf(store.load(SCORE_PAD));
    if (current !== scoresOf(from) && current !== scoresOf(pad))
      throw new Refused("pad-changed", _("The pad has just changed. Look at it, and try again."));
    beforeSaving();
    undoably(store, OUR_PAD, () => store.save(SCORE_PAD, pad));
    for (const line of [status, correcting]) line.say();
    setCounted({ pad, tally });
    setSettingUp(false);
    requestAnimationFrame(() => standing.current?.focus());
  }

  const start = ({ rules, names }: Pick<Pad, "rules" | "names">) =>
    status.guard(() =>
      commit(stored, { v: 1, rules, names, rounds: [], draft: {} }, () => {
        // A half-typed round is put away with its game, and comes back with it.
        const draft = loadTyping().next;
        if (stored && draft) store.save(SCORE_PAD, { ...stored, draft });
        store.remove(PAD_TYPING);
      }),
    );

  function nextRound(pad: Pad, tally: Tally) {
    const draft = typing.next ?? pad.draft;
    const add = () =>
      commit(pad, { ...pad, rounds: [...pad.rounds, roundFrom(tally, draft)], draft: {} }, () =>
        type({ next: undefined }),
      );
    return (
      <RoundForm
        title={roundName(pad.rounds.length)}
        tally={tally}
        draft={draft}
        onType={(next) => type({ next })}
        onSubmit={() => status.guard(add)}
      >
        {status.line}
        <Row>
          <Submit>{_("Add this round")}</Submit>
        </Row>
        <p class="ct-aside">
          {sentences(
            tally.sides.length === 2
              ? _("Count one side’s pile. The other side has the rest.")
              : _("Count two piles. The third has the rest."),
            tally.sweep_note,
          )}
        </p>
      </RoundForm>
    );
  }

  function pastRound(pad: Pad, tally: Tally, index: number) {
    const { correction } = typing;
    const was = JSON.stringify(pad.rounds[index]);
    const stop = () => type({ correction: undefined });
    if (correction?.round !== index || correction.was !== was) {
      const onCorrect = () => {
        correcting.say();
        type({ correction: { round: index, was, draft: draftOf(tally, pad.rounds[index]) } });
        requestAnimationFrame(() => document.querySelector<HTMLElement>("[data-correcting]")?.focus());
      };
      return <PastRound key={index} index={index} sheet={tally.rounds[index]} onCorrect={onCorrect} />;
    }
    const replaceWith = (rounds: () => Pad["rounds"]) =>
      correcting.guard(() =>
        commit(
          pad,
          { ...pad, rounds: [...pad.rounds.slice(0, index), ...rounds(), ...pad.rounds.slice(index + 1)] },
          stop,
        ),
      );
    return (
      <section key={index} class="ct-correcting" data-correcting tabIndex={-1}>
        <RoundForm
          title={roundName(index)}
          tally={tally}
          draft={correction.draft}
          isCorrection
          onType={(draft) => type({ correction: { ...correction, draft } })}
          onSubmit={() => replaceWith(() => [roundFrom(tally, correction.draft)])}
        >
          {correcting.line}
          <Row>
            <Submit>{_("Save the correction")}</Submit>
            <Button onClick={stop}>{_("Cancel")}</Button>
            <Button look="quiet" onClick={() => replaceWith(() => [])}>
              {_("Remove this round")}
            </Button>
          </Row>
        </RoundForm>
      </section>
    );
  }

  const game = ({ pad, tally }: { pad: Pad; tally: Tally }) => (
    <>
      <div ref={standing} tabIndex={-1} class="ct-standing">
        <Totals totals={tally.sides.map((name, side) => [name, tally.totals[side]])} />
        <h2 data-standing>{tally.status}</h2>
        <p class="ct-aside">{sentences(`${tally.rules}.`, tally.at_stake)}</p>
      </div>
      <OtherGame rules={pad.rules} />
      {tally.over ? status.line : nextRound(pad, tally)}
      {tally.over && pad.rules === hers && (
        <Row>
          <Button look="primary" onClick={() => start(pad)}>
            {_("Rematch")}
          </Button>
        </Row>
      )}
      {pad.rounds.map((_round, index) => pastRound(pad, tally, index)).reverse()}
    </>
  );

  const house = counted?.tally.house ?? [];
  return (
    <>
      <div class="no-print">
        {!stored || settingUp ? (
          <SetUp catalogue={catalogue} old={stored} onStart={start} onBack={() => setSettingUp(false)}>
            {status.line}
          </SetUp>
        ) : counted ? (
          game(counted)
        ) : (
          status.line
        )}
        <UndoBar
          of={OUR_PAD}
          kept={_("The pad as it was before is kept.")}
          label={_("Undo the last change")}
          onTravel={() => setSettingUp(false)}
        />
        <Row>
          {stored && !settingUp && <Button onClick={() => setSettingUp(true)}>{_("New game")}</Button>}
          <Button onClick={() => print()}>{_("Print a blank sheet")}</Button>
        </Row>
        {house.length > 0 && !settingUp && (
          <details>
            <summary>{_("Our house rules")}</summary>
            <Bullets lines={house} />
          </details>
        )}
      </div>
      <BlankSheet />
    </>
  );
}

warmUp();
startTool(ScorePadPage);
