// The Play page: set up a game, resume one, or replay one from a link.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameFields, linkedGame, readLink } from "../../formats/links";
import { GAME } from "../../formats/records";
import type { SavedGame } from "../contract";
import { askEngine, warmUp } from "../platform/engine";
import { isBadData } from "../platform/errors";
import { linkTo, showLink } from "../platform/place";
import * as store from "../platform/store";
import { _ } from "../platform/text";
import { type Belongings, replacing } from "../platform/undo";
import { Button, Field, Row, ShareBox } from "../ui/controls";
import { useOnce, useStored } from "../ui/hooks";
import { type PageProps, startTool } from "../ui/page";
import { useStatus } from "../ui/status";
import { UndoBar } from "../ui/undo";
import { mountGame, USUAL_PACE } from "./game";
import { SetUp } from "./setup";

const SAVED_GAME: Belongings = { name: "game", scopes: [GAME.key] };
const savedPace = () => store.load(GAME)?.pace ?? USUAL_PACE;
/** A game that the rules refuse is thrown. */
const check = (game: SavedGame) => askEngine("game", { game, viewer: 0 });

type Screen = { is: "waiting" | "set-up" | "elsewhere" } | { is: "playing" | "replay"; game: SavedGame };

function Playing({ game }: { game: SavedGame }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const board = element.current;
    if (!board) return;
    const onChange = (game: SavedGame, pace: number) => store.save(GAME, { game, pace });
    const { destroy } = mountGame(board, { game, ask: askEngine, pace: savedPace(), onChange });
    // On a phone, a long form leaves the page scrolled past the top of the table.
    if (board.getBoundingClientRect().top < 0) board.scrollIntoView();
    return destroy;
  }, [game]);
  return <div ref={element} />;
}

function Replay({ game, onPlayOn }: { game: SavedGame; onPlayOn: (game: SavedGame) => void }) {
  const element = useRef<HTMLDivElement>(null);
  const mounted = useRef<ReturnType<typeof mountGame> | null>(null);
  const [at, setAt] = useState(0);
  useLayoutEffect(() => {
    mounted.current =
      element.current &&
      mountGame(element.current, { game: { ...game, moves: [] }, ask: askEngine, watching: true });
    return mounted.current?.destroy;
  }, [game]);
  function go(move: number) {
    const count = Math.max(0, Math.min(move, game.moves.length));
    setAt(count);
    mounted.current?.goTo(game.moves.slice(0, count));
  }
  return (
    <>
      <Row>
        <Button onClick={() => go(at - 1)}>{_("Back")}</Button>
        <Button look="primary" onClick={() => go(at + 1)}>
          {_("Next move")}
        </Button>
        <Field label={_("Move")}>
          <input
            type="range"
            min={0}
            max={game.moves.length}
            value={at}
            onInput={(event) => go(event.currentTarget.valueAsNumber)}
          />
        </Field>
        <Button onClick={() => onPlayOn({ ...game, moves: game.moves.slice(0, at) })}>
          {_("Play on from here")}
        </Button>
      </Row>
      <div ref={element} />
    </>
  );
}

function PlayPage({ catalogue }: PageProps) {
  const status = useStatus();
  const [screen, setScreen] = useState<Screen>({ is: "waiting" });
  const saved = useStored([GAME.key], () => store.load(GAME)?.game);

  function show(next: Screen) {
    if (next.is === "playing") showLink(location.pathname);
    status.say();
    setScreen(next);
  }

  /** Whatever goes wrong, a new game can still be set up. */
  const open = (work: () => Promise<Screen>) =>
    status.guard(() =>
      work().then(show, (error) => {
        setScreen({ is: "set-up" });
        throw error;
      }),
    );

  async function resume(): Promise<Screen> {
    setScreen({ is: "waiting" });
    const game = store.load(GAME)?.game;
    if (!game) return { is: "set-up" };
    await check(game).catch((error) => {
      if (isBadData(error)) store.setAside(GAME);
      throw error;
    });
    // Another tab may have played on while the engine started.
    return { is: "playing", game: store.load(GAME)?.game ?? game };
  }

  async function begin(game: SavedGame): Promise<Screen> {
    await check(game);
    replacing(SAVED_GAME, () => store.save(GAME, { game, pace: savedPace() }));
    return { is: "playing", game };
  }

  useOnce(() =>
    open(async () => {
      const linked = readLink(location.hash);
      if (!linked) return resume();
      const game = linkedGame(linked);
      await check(game);
      return { is: "replay", game };
    }),
  );

  // Another tab is playing on. Stop here, so that the two never save over each other.
  useLayoutEffect(() => {
    if (screen.is === "playing")
      return store.watch([GAME.key], (elsewhere) => elsewhere && setScreen({ is: "elsewhere" }));
  }, [screen]);

  return (
    <>
      {status.line}
      {screen.is === "set-up" && (
        <SetUp
          catalogue={catalogue}
          old={saved}
          onDeal={(game) => open(() => begin(game))}
          onBack={() => open(resume)}
        />
      )}
      {screen.is === "replay" && <Replay game={screen.game} onPlayOn={(game) => open(() => begin(game))} />}
      {screen.is === "playing" && (
        <>
          <Playing game={screen.game} />
          <Row>
            <Button onClick={() => show({ is: "set-up" })}>{_("New game")}</Button>
          </Row>
          <ShareBox
            label={_("Link that replays this game")}
            link={linkTo("tools/play", gameFields(saved ?? screen.game))}
          />
        </>
      )}
      {screen.is === "elsewhere" && (
        <>
          <p>{_("This game is being played in another tab.")}</p>
          <Button look="primary" onClick={() => open(resume)}>
            {_("Play it here")}
          </Button>
        </>
      )}
      {screen.is !== "replay" && (
        <UndoBar of={SAVED_GAME} kept={_("Your earlier game is kept.")} onTravel={() => open(resume)} />
      )}
    </>
  );
}

warmUp(); // the engine loads while the form is filled in
startTool(PlayPage);
