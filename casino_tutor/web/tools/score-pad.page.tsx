// The score pad for a game with real cards.
import "./tools.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { SCORE_PAD, type Stored } from "../../formats/records";
import { MAX_NAME, type Tally } from "../contract";
import { askEngine, warmUp } from "../platform/engine";
import { isBadData } from "../platform/errors";
import * as store from "../platform/store";
import { _ } from "../platform/text";
import { type Belongings, replacing } from "../platform/undo";
import { drawSheet } from "../table/sheet";
import { Button, Form, Row, Submit, TextField, Totals, typed } from "../ui/controls";
import { useNewest, useStored } from "../ui/hooks";
import { type PageProps, startTool } from "../ui/page";
import { fitted, SeatingSelects, seatsAt, usualRules } from "../ui/rules";
import { useStatus } from "../ui/status";
import { Drawn } from "../ui/table";
import { UndoBar } from "../ui/undo";
import { RoundForm } from "./round-form";

type Pad = Stored<typeof SCORE_PAD>;
const OUR_PAD: Belongings = { name: "score-pad", scopes: [SCORE_PAD.key] };
const BLANK_LINES = [
  _("Round"),
  _("Name"),
  _("Most cards"),
  _("Most spades"),
  "10♦",
  "2♠",
  _("Aces"),
  _("Each spade"),
  _("Last capture"),
  _("Sweeps"),
  _("This round"),
  _("Running total"),
];
const times = (count: number) => Array.from({ length: count }, (_each, index) => index);

const BlankSheet = () => (
  <div class="print-only">
    {times(3).map((copy) => (
      <table key={copy} class="ct-blank">
        <tbody>
          {BLANK_LINES.map((name) => (
            <tr key={name}>
              <th>{name}</th>
              {times(8).map((cell) => (
                <td key={cell} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    ))}
  </div>
);

interface SetUpProps extends PageProps {
  old: Pad | null;
  onStart: (pad: Pad) => void;
  onBack: () => void;
  children: ComponentChildren;
}

function SetUp({ catalogue, old, onStart, onBack, children }: SetUpProps) {
  const [seating, setSeating] = useState(() =>
    fitted(catalogue, { rules: usualRules(catalogue), players: old?.names.length ?? 2 }),
  );
  const usualName = (seat: number) => _("Player {seat}", { seat });
  function start(fields: FormData) {
    const names = seatsAt(seating).map((seat) => typed(fields, `name${seat}`) || usualName(seat));
    onStart({ v: 1, rules: seating.rules, names, rounds: [], draft: {}, drafts: [] });
  }
  return (
    <Form onSubmit={start}>
      <Row>
        <SeatingSelects catalogue={catalogue} seating={seating} onChoose={setSeating} />
      </Row>
      <Row>
        {seatsAt(seating).map((seat) => (
          <TextField
            key={seat}
            label={_("Seat {seat}", { seat })}
            name={`name${seat}`}
            defaultValue={old?.names[seat - 1] ?? usualName(seat)}
            maxLength={MAX_NAME}
          />
        ))}
      </Row>
      <p>{_("The last seat deals first. With four, seats 1 and 3 are partners.")}</p>
      {children}
      <Row>
        <Submit>{_("Start the game")}</Submit>
        {old && <Button onClick={onBack}>{_("Back to the last game")}</Button>}
      </Row>
    </Form>
  );
}

function ScorePadPage({ catalogue }: PageProps) {
  const status = useStatus();
  const begin = useNewest();
  const pad = useStored([SCORE_PAD.key], () => store.load(SCORE_PAD));
  const [tally, setTally] = useState<Tally>();
  const [settingUp, setSettingUp] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);

  useLayoutEffect(() => {
    const isNewest = begin();
    status.guard(async () => {
      const counted =
        pad &&
        (await askEngine("score-pad", { pad }).catch((error) => {
          if (!isBadData(error)) throw error;
          store.setAside(SCORE_PAD);
        }));
      if (isNewest()) setTally(counted ?? undefined);
    });
  }, [JSON.stringify([pad?.rules, pad?.names, pad?.rounds])]);

  /** Nothing is saved until the engine accepts it. */
  const commit = (changed: Pad, losesSomething = false) =>
    status.guard(async () => {
      const counted = await askEngine("score-pad", { pad: changed });
      const save = () => store.save(SCORE_PAD, changed);
      if (losesSomething) replacing(OUR_PAD, save);
      else save();
      status.say();
      setTally(counted);
      setSettingUp(false);
      requestAnimationFrame(() => heading.current?.focus());
    });

  const scores = (pad: Pad, tally: Tally) => {
    const { rounds, draft, drafts } = pad;
    const takeBack = {
      ...pad,
      rounds: rounds.slice(0, -1),
      draft: drafts.at(-1) ?? {},
      drafts: drafts.slice(0, -1),
    };
    return (
      <>
        <Totals totals={tally.sides.map((name, side) => [name, tally.totals[side]])} />
        <h2 ref={heading} tabIndex={-1} data-standing>
          {tally.status}
        </h2>
        <p class="ct-rules">{tally.rules}</p>
        {tally.over ? (
          status.line
        ) : (
          <RoundForm
            tally={tally}
            draft={draft}
            // What is typed is saved too, so a reload in mid-count loses nothing.
            onType={(name, text) => store.save(SCORE_PAD, { ...pad, draft: { ...draft, [name]: text } })}
            onAdd={(round) =>
              commit({ ...pad, rounds: [...rounds, round], draft: {}, drafts: [...drafts, draft] })
            }
          >
            {status.line}
          </RoundForm>
        )}
        <Row>
          {rounds.length > 0 && (
            <Button onClick={() => commit(takeBack, true)}>{_("Undo the last round")}</Button>
          )}
          <Button onClick={() => setSettingUp(true)}>{_("New game")}</Button>
        </Row>
      </>
    );
  };
  const sheets = tally?.rounds.map((sheet, index) => (
    <section key={`${index + 1}`}>
      <h3>{_("Round {number}", { number: index + 1 })}</h3>
      <Drawn data={sheet} draw={drawSheet} />
      <p class="ct-rules">{sheet.check}</p>
    </section>
  ));

  return (
    <>
      <div class="no-print">
        {!pad || settingUp ? (
          <SetUp
            catalogue={catalogue}
            old={pad}
            onStart={(fresh) => commit(fresh, true)}
            onBack={() => setSettingUp(false)}
          >
            {status.line}
          </SetUp>
        ) : tally ? (
          scores(pad, tally)
        ) : (
          status.line
        )}
        <UndoBar
          of={OUR_PAD}
          kept={_("The pad as it was before is kept.")}
          onTravel={() => setSettingUp(false)}
        />
        {!settingUp && sheets?.reverse()}
        <Row>
          <Button onClick={() => print()}>{_("Print a blank sheet")}</Button>
        </Row>
      </div>
      <BlankSheet />
    </>
  );
}

warmUp();
startTool(ScorePadPage);
