// Try any position.
import "./tools.css";
import { useState } from "preact/hooks";
import { readLink } from "../../formats/links";
import type { Attempt, Captures, PuzzleRecord, Ruling } from "../contract";
import { askEngine, warmUp } from "../platform/engine";
import { addOwnPuzzle, ownPuzzles } from "../platform/own-puzzles";
import { BOOK, linkTo, showLink } from "../platform/place";
import { _, ngettext } from "../platform/text";
import { type BoardOptions, openPuzzle } from "../table/board";
import {
  Button,
  Form,
  type Options,
  Row,
  Scrollable,
  Select,
  ShareBox,
  Submit,
  TextField,
} from "../ui/controls";
import { useNewest, useOnce } from "../ui/hooks";
import { type PageProps, startTool } from "../ui/page";
import { fitted, type Seating, SeatingSelects, usualRules } from "../ui/rules";
import { Rich, useStatus } from "../ui/status";
import { Board } from "../ui/table";
import { CardPicker, type Cards } from "./card-picker";

type Setup = Cards & Seating & { move: string };
const SAMPLE = { hand: "9H 4C AS", table: "9S 6D 3C 4H", move: "" };
const MAX_MOVE_IN_LINK = 2000;
const GOALS: Options = [
  ["most-cards", _("most cards")],
  ["most-points", _("most points")],
  ["capture", _("capture")],
  ["sweep", _("sweep")],
  ["build", _("build")],
  ["double", _("double")],
  ["steal", _("steal")],
  ["safe-trail", _("safe trail")],
  ["every-capture", _("every capture")],
];
const VERDICTS = {
  legal: `✓ ${_("Legal")}`,
  illegal: `✕ ${_("Not allowed")}`,
  impossible: `– ${_("Cannot arise")}`,
};
const positionIn = ({ hand, table, rules, players }: Setup): PuzzleRecord => ({
  hand,
  table,
  rules,
  players,
});

const Comparison = ({ rows }: { rows: Ruling[] }) => (
  <>
    <h2>{_("The same move in every form")}</h2>
    <Scrollable label={_("The move in every form")}>
      <table class="ct-table" data-compare>
        <tbody>
          {rows.map(({ rules, verdict, text }, index) => (
            <tr key={rules}>
              <th scope="row">{rules}</th>
              <td class="ct-nowrap">{VERDICTS[verdict]}</td>
              <td>{index && text === rows[0].text ? _("The same.") : <Rich text={text} />}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scrollable>
  </>
);

function CaptureList({ captures, more }: Captures) {
  const count = more
    ? ngettext(
        "The first {n} capture. There are more.",
        "The first {n} captures. There are more.",
        captures.length,
      )
    : captures.length
      ? _("Captures: {count}.", { count: captures.length })
      : _("Captures: none.");
  return (
    <>
      <p role="status">{count}</p>
      <ol data-captures>
        {captures.map((text) => (
          <li key={text}>
            <Rich text={text} />
          </li>
        ))}
      </ol>
    </>
  );
}

function KeepAsPuzzle({ position }: { position: PuzzleRecord }) {
  const status = useStatus();
  const [goal, setGoal] = useState("most-cards");
  async function keep() {
    const title = _("My puzzle {number}", { number: ownPuzzles().length + 1 });
    addOwnPuzzle(await askEngine("own-puzzle", { exercise: { ...position, goal, title } }));
    status.say(
      _("Kept as “{title}”.", { title }),
      "",
      <a href={`${BOOK}teach/set-work.html`}>{_("Set it for a class")}</a>,
    );
  }
  return (
    <details>
      <summary>{_("Make this a puzzle for a class")}</summary>
      <Row>
        <Select label={_("Goal")} name="goal" value={goal} options={GOALS} onChoose={setGoal} />
        <Button onClick={() => status.guard(keep)}>{_("Keep this puzzle")}</Button>
      </Row>
      {status.line}
    </details>
  );
}

function TryPage({ catalogue }: PageProps) {
  const status = useStatus();
  const begin = useNewest();
  const [setup, setSetup] = useState<Setup>(() => ({
    ...SAMPLE,
    ...fitted(catalogue, { rules: usualRules(catalogue), players: 2 }),
  }));
  const [shown, setShown] = useState<{ board: BoardOptions; link: string }>();
  const [rulings, setRulings] = useState<Ruling[]>([]);
  const [captures, setCaptures] = useState<Captures>();

  const tryOut = (tried: Setup) =>
    status.guard(async () => {
      const isNewest = begin();
      setSetup(tried);
      setShown(undefined);
      setRulings([]);
      setCaptures(undefined);
      const exercise = { ...positionIn(tried), title: _("Your position") };
      const puzzle = await openPuzzle(exercise, askEngine);
      if (!isNewest()) return;
      const onAttempt = (attempt: Attempt) =>
        status.guard(async () => {
          const { rows } = await askEngine("compare", { exercise, attempt });
          if (isNewest()) setRulings(rows[0].verdict === "impossible" ? [] : rows);
        });
      const link = linkTo("tools/try", { ...positionIn(tried), move: tried.move.slice(0, MAX_MOVE_IN_LINK) });
      showLink(link);
      status.say();
      setShown({ board: { ...puzzle, firstMove: tried.move.trim(), onAttempt }, link });
    });

  useOnce(() =>
    status.guard(() => {
      const linked = readLink(location.hash);
      if (!linked) return tryOut(setup);
      const { hand = "", table = "", move = "", rules = setup.rules, players } = linked;
      return tryOut({ hand, table, move, ...fitted(catalogue, { rules, players: Number(players) || 2 }) });
    }),
  );

  const listCaptures = () =>
    status.guard(async () => setCaptures(await askEngine("captures", { exercise: positionIn(setup) })));
  const field = (name: keyof typeof SAMPLE, label: string) => (
    <TextField
      label={label}
      name={name}
      class="ct-wide"
      value={setup[name]}
      onText={(text) => setSetup({ ...setup, [name]: text })}
    />
  );
  return (
    <>
      <Form onSubmit={() => tryOut(setup)}>
        <Row>
          {field("hand", _("Your hand"))}
          {field("table", _("The table"))}
        </Row>
        <Row>
          {field("move", _("A move (optional)"))}
          <SeatingSelects
            catalogue={catalogue}
            seating={setup}
            onChoose={(seating) => tryOut({ ...setup, ...seating })}
          />
        </Row>
        <CardPicker cards={setup} onChange={(cards) => tryOut({ ...setup, ...cards })} />
        <Row>
          <Submit>{_("Try it")}</Submit>
          <Button onClick={listCaptures}>{_("List the captures")}</Button>
        </Row>
      </Form>
      {status.line}
      {captures && <CaptureList {...captures} />}
      {shown && <Board options={shown.board} />}
      {rulings.length > 0 && <Comparison rows={rulings} />}
      {shown && <ShareBox label={_("Link to this position")} link={shown.link} />}
      <KeepAsPuzzle position={positionIn(setup)} />
    </>
  );
}

warmUp();
startTool(TryPage);
