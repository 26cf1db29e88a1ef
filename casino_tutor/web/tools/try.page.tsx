// Try any position.
import "./tools.css";
import { useRef, useState } from "preact/hooks";
import type { Attempt, Captures, Layout, Placing, PuzzleRecord, Ranking, SharedVerdict } from "../contract";
import { readLink } from "../formats/links";
import { askEngine, warmUp } from "../platform/engine";
import { inOwnNotation } from "../platform/notation";
import { linkTo, showLink } from "../platform/place";
import { _ } from "../platform/text";
import { openPuzzle } from "../sessions/puzzle";
import type { BoardOptions } from "../table/board";
import { drawRanking } from "../table/ranking";
import { Arranger, type Cards } from "../ui/arranger";
import { Button, Form, Row, ShareBox, Submit, TextField } from "../ui/controls";
import { useOnce } from "../ui/hooks";
import { type PageProps, startTool } from "../ui/page";
import { GameSelect, OtherGame, PlayersSelect, playersFor, useMyGame } from "../ui/rules";
import { Bullets, useStatus } from "../ui/status";
import { Board, Drawn } from "../ui/table";
import { CaptureList, UnderEachForm } from "./findings";
import { KeepAsPuzzle } from "./keep-puzzle";

type Setup = Cards & { rules: string; players: number; move: string };
const SAMPLE = { hand: "9H 4C AS", table: "9S 6D 3C 4H", move: "" };
/** What the book wrote, as the reader would type it. In Norwegian, `KD` could be read in two ways. */
const asTyped = (texts: Cards & { move?: string }) => ({
  hand: inOwnNotation(texts.hand),
  table: inOwnNotation(texts.table),
  move: inOwnNotation(texts.move ?? ""),
});
const MAX_IN_LINK = 2001; // one more than the engine reads, so that too long a text is still refused
const positionIn = ({ hand, table, rules, players }: Setup): PuzzleRecord => ({
  hand,
  table,
  rules,
  players,
});
const linkFor = ({ hand, table, move, rules, players }: Setup) => {
  const cut = (text: string) => text.slice(0, MAX_IN_LINK);
  return linkTo("tools/try", { hand: cut(hand), table: cut(table), rules, players, move: cut(move) });
};

/** A position that the engine has accepted, with the move last judged on it. */
interface Judged {
  setup: Setup;
  board: BoardOptions;
  rulings: SharedVerdict[];
  captures?: Captures;
  ranking?: Ranking;
}

function TryPage({ catalogue }: PageProps) {
  const [status, asking] = [useStatus(), useStatus()];
  const seated = (rules: string, wanted: number) => ({
    rules,
    players: playersFor(catalogue, rules, wanted),
  });
  const hers = useMyGame();
  const [setup, setSetup] = useState<Setup>(() => ({ ...asTyped(SAMPLE), ...seated(hers, 2) }));
  const [arranged, setArranged] = useState<{ layout: Layout; picked: string[] }>();
  const [judged, setJudged] = useState<Judged>();
  const [earlier, setEarlier] = useState<Setup>();
  const [cameByLink] = useState(() => location.hash.includes("="));
  /** Quick taps are taken in turn, each from where the last one left the cards. */
  const now = useRef({ setup, drawn: setup, picked: [] as string[], queue: Promise.resolve() }).current;
  const boardPlace = useRef<HTMLDivElement>(null);

  function inTurn(work: () => Promise<unknown>) {
    now.queue = now.queue.then(() => status.guard(work));
  }

  function write(changes: Partial<Setup>) {
    now.setup = { ...now.setup, ...changes };
    setSetup(now.setup);
  }

  async function draw(of: Setup, picked: string[], placing?: Placing) {
    const layout = await askEngine("arrange", {
      exercise: positionIn(of),
      picked,
      ...(placing && { placing }),
    });
    Object.assign(now, { picked, drawn: { ...of, ...asTyped(layout) } });
    setArranged({ layout, picked });
    return layout;
  }

  /** The address keeps even a faulty setup, so that a reload loses nothing. Only a sound one is offered as a link. */
  async function tryOut(changes: Partial<Setup> = {}) {
    write(changes);
    const tried = now.setup;
    showLink(linkFor(tried));
    try {
      await draw(tried, []);
      const exercise = { ...positionIn(tried), title: _("Your position") };
      const puzzle = await openPuzzle(exercise, askEngine);
      const board: BoardOptions = {
        ...puzzle,
        onAttempt: (attempt) => inTurn(() => compare(board, tried, attempt)),
      };
      const { move, rows } = await askEngine("compare", { exercise, attempt: { text: tried.move } });
      for (const line of [status, asking]) line.say();
      setJudged({ setup: tried, board: Object.assign(board, { firstMove: move }), rulings: rows });
    } catch (error) {
      setJudged(undefined);
      throw error;
    }
  }

  async function compare(board: BoardOptions, of: Setup, attempt: Attempt) {
    if ("text" in attempt) return; // `tryOut` has judged it
    const { move, rows } = await askEngine("compare", { exercise: board.exercise, attempt });
    write({ move: inOwnNotation(move) });
    showLink(linkFor({ ...of, move }));
    setJudged((old) => old && { ...old, setup: { ...of, move }, rulings: rows });
  }

  /** A move belongs to the cards that it was made with. */
  const setCards = ({ hand, table }: Cards) => tryOut(asTyped({ hand, table }));
  const drawnNow = () => ({ ...now.setup, hand: now.drawn.hand, table: now.drawn.table });
  const place = (placing: Placing) =>
    inTurn(async () => {
      setEarlier(undefined);
      await setCards(await draw(drawnNow(), [], placing));
    });
  const pick = (card: string) =>
    inTurn(() =>
      draw(
        drawnNow(),
        now.picked.includes(card) ? now.picked.filter((each) => each !== card) : [...now.picked, card],
      ),
    );
  const replace = (cards: Cards) =>
    inTurn(() => {
      setEarlier(now.setup);
      return setCards(cards);
    });
  const goBack = (to: Setup) =>
    inTurn(() => {
      setEarlier(undefined);
      return tryOut(to);
    });
  const showBoard = () => requestAnimationFrame(() => boardPlace.current?.scrollIntoView());

  useOnce(() =>
    inTurn(async () => {
      try {
        const linked = readLink(location.hash);
        if (!linked) return await tryOut();
        const { hand = "", table = "", move = "", rules = setup.rules, players } = linked;
        await tryOut({
          ...asTyped({ hand, table, move }),
          ...seated(rules, Number(players) || 2),
        });
      } catch (error) {
        // A broken link still leaves cards to tap.
        if (now.drawn === setup) await draw({ ...setup, hand: "", table: "" }, []);
        throw error;
      }
    }),
  );

  const listCaptures = ({ exercise }: BoardOptions) =>
    inTurn(async () => {
      const captures = await askEngine("captures", { exercise });
      setJudged((old) => old && { ...old, captures });
    });
  const rank = ({ exercise }: BoardOptions) =>
    inTurn(() =>
      asking.guard(async () => {
        const ranking = await askEngine("rank", { exercise });
        setJudged((old) => old && { ...old, ranking });
      }),
    );
  const field = (name: keyof typeof SAMPLE, label: string) => (
    <TextField
      label={label}
      name={name}
      class="ct-wide"
      autoCapitalize="off"
      value={setup[name]}
      onText={(text) => write({ [name]: text })}
    />
  );
  const house = judged?.board.start.house ?? [];
  return (
    <>
      <details class="ct-set-up" open={!cameByLink}>
        <summary>{_("Set up the cards")}</summary>
        {arranged && <Arranger {...arranged} onPick={pick} onPlace={place} onSet={replace} />}
        <Row>
          {judged && (
            <Button look="primary" onClick={showBoard}>
              {_("Try a move")}
            </Button>
          )}
          {earlier ? (
            <Button onClick={() => goBack(earlier)}>{_("Undo")}</Button>
          ) : (
            <Button onClick={() => replace({ hand: "", table: "" })}>{_("Clear the cards")}</Button>
          )}
        </Row>
      </details>
      <Row>
        <GameSelect
          brought={setup.rules}
          onChoose={(rules) => inTurn(() => tryOut(seated(rules, setup.players)))}
        />
        <PlayersSelect
          catalogue={catalogue}
          rules={setup.rules}
          count={setup.players}
          onChoose={(players) => inTurn(() => tryOut({ players }))}
        />
      </Row>
      <div ref={boardPlace}>
        {status.line}
        {judged?.setup.rules === setup.rules && <OtherGame rules={setup.rules} />}
        {house.length > 0 && (
          <div class="ct-warning" data-house>
            <b>{judged?.board.start.rules}</b>
            <Bullets lines={house} />
          </div>
        )}
        {judged && <Board options={judged.board} />}
      </div>
      {judged && (
        <>
          {judged.rulings.length > 0 && <UnderEachForm rows={judged.rulings} />}
          <ShareBox label={_("Link to this position")} link={linkFor(judged.setup)} />
          <Row>
            <Button onClick={() => listCaptures(judged.board)}>{_("List the captures")}</Button>
            <Button onClick={() => rank(judged.board)}>{_("Rank the moves")}</Button>
          </Row>
          {asking.line}
          {judged.ranking && <Drawn data={judged.ranking} draw={drawRanking} />}
          {judged.captures && <CaptureList {...judged.captures} />}
          <KeepAsPuzzle catalogue={catalogue} position={positionIn(judged.setup)} />
        </>
      )}
      <h2>{_("Or type it")}</h2>
      <Form onSubmit={() => inTurn(() => tryOut().finally(showBoard))}>
        <Row>
          {field("hand", _("Your hand"))}
          {field("table", _("The table"))}
        </Row>
        <Row>
          {field("move", _("A move (optional)"))}
          <Submit>{_("Try it")}</Submit>
        </Row>
      </Form>
    </>
  );
}

warmUp();
startTool(TryPage);
