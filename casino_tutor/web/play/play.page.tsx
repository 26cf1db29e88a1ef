// The Play page: the lobby, a game with the screen to itself, or a replay from a link.
import { render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Rung, SavedGame } from "../contract";
import { gameFields, linkedGame, readLink } from "../formats/links";
import { GAME, SHARED_GAME } from "../formats/records";
import { keepPlace } from "../frame/chrome";
import { isFinished } from "../learner/ladder";
import { store } from "../platform/device";
import { button, clock, h, plain, primary, row } from "../platform/dom";
import { askEngine, warmUp } from "../platform/engine";
import { isBadData, messageOf } from "../platform/errors";
import { nameOfGame } from "../platform/games";
import { linkTo, newSeed, showLink } from "../platform/place";
import { _ } from "../platform/text";
import { type Belongings, undoably } from "../platform/undo";
import type { Ending } from "../sessions/ending";
import { type GameOptions, GameSession, USUAL } from "../sessions/game";
import { claim, type KeptGame, type Slot } from "../sessions/kept-game";
import { startCompany } from "../ui/company";
import { Button, Row, ShareBox } from "../ui/controls";
import { useOnce, useStored } from "../ui/hooks";
import { type PageProps, startTool } from "../ui/page";
import { useMyGame } from "../ui/rules";
import { Screen } from "../ui/screen";
import { useStatus } from "../ui/status";
import { UndoBar } from "../ui/undo";
import { mountGame } from "./game";
import { Lobby } from "./lobby";
import { choices, choose, isHerGame, quickGame, rematch, withHeadStart, withOwnNames } from "./new-game";
import { rehearseOnce } from "./rehearsal";

const belongings = (slot: Slot): Belongings => ({ name: slot.key, isWhole: true, keepsBoth: true });
const SHARED_ADDRESS = "#shared";

type Scene =
  | { is: "waiting" | "lobby" }
  | { is: "elsewhere"; slot: Slot }
  | { is: "replay"; game: SavedGame }
  | { is: "playing"; held: KeptGame; game: SavedGame };

function newSession(options: Omit<GameOptions, "ask">) {
  const { pace = store.load(GAME)?.pace ?? USUAL.pace, closed = USUAL.closed } = choices();
  return new GameSession({ ...options, ask: askEngine, preferences: { pace, closed } }, clock);
}

/** What the page adds to a game's folded part. */
function More({ slot, onLeave }: { slot: Slot; onLeave: () => void }) {
  const game = useStored([slot.key], () => store.load(slot)?.game);
  return (
    <>
      <Row>
        <Button onClick={onLeave}>{_("New game")}</Button>
      </Row>
      {game && (
        <ShareBox label={_("Link that replays this game")} link={linkTo("tools/play", gameFields(game))} />
      )}
    </>
  );
}

/** A new `game` mounts a new table. `mount` gives the function that takes it down. */
function GameTable({ game, mount }: { game: SavedGame; mount: (element: HTMLElement) => () => void }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (element.current ? mount(element.current) : undefined), [game]);
  return (
    <Screen>
      <div ref={element} />
    </Screen>
  );
}

function mountReplay(
  element: HTMLElement,
  game: SavedGame,
  more: HTMLElement,
  onPlayOn: (game: SavedGame) => void,
) {
  const session = newSession({ game: { ...game, moves: [] }, isReplay: true });
  const slider = h("input", {
    type: "range",
    min: 0,
    max: game.moves.length,
    value: 0,
    "aria-label": _("Move"),
    oninput: () => step(0),
  });
  const soFar = () => game.moves.slice(0, slider.valueAsNumber);
  function step(change: number) {
    slider.valueAsNumber += change;
    session.showAfter(soFar());
  }
  const replayControls = h(
    "div",
    { class: "ct-replay" },
    button("‹", () => step(-1), { "aria-label": _("Back"), "data-repeats": true }),
    primary("›", () => step(1), undefined, { "aria-label": _("Next move"), "data-repeats": true }),
    slider,
    button(_("Play on from here"), () => onPlayOn({ ...game, moves: soFar() })),
  );
  return mountGame(element, session, { replayControls, more, onPreferences: choose });
}

function PlayPage({ catalogue }: PageProps) {
  const status = useStatus();
  const [scene, setScene] = useState<Scene>({ is: "waiting" });
  const [own, shared] = useStored([GAME.key, SHARED_GAME.key], () => [
    store.load(GAME),
    store.load(SHARED_GAME),
  ]);
  const starting = useRef(false);
  useMyGame(); // a kept game is named once it is not hers

  function show(next: Scene) {
    const isShared = next.is === "playing" && next.held.slot === SHARED_GAME;
    if (next.is !== "replay") showLink(location.pathname + (isShared ? SHARED_ADDRESS : ""));
    status.say();
    setScene(next);
  }

  function resume(slot: Slot) {
    const saved = store.load(slot);
    if (!saved) return show({ is: "lobby" });
    const game = withOwnNames(catalogue, saved.game);
    show({ is: "playing", held: claim(store, clock, catalogue.ladder, slot, saved), game });
  }

  /** A game with no move in it is not worth a step of the way back. */
  function begin(game: SavedGame, slot = GAME) {
    const old = store.load(slot);
    const held = claim(store, clock, catalogue.ladder, slot, {
      game,
      id: newSeed(),
      peeked: slot === SHARED_GAME || undefined,
    });
    if (old?.game.moves.length) undoably(store, belongings(slot), held.save);
    else held.save();
    show({ is: "playing", held, game });
  }

  async function playNow(rung: Rung) {
    if (starting.current) return;
    starting.current = true;
    const game = await withHeadStart(quickGame(catalogue, rung));
    starting.current = false;
    begin(game);
  }

  function refused(error: unknown, slot?: Slot) {
    if (slot && isBadData(error)) store.setAside(slot);
    show({ is: "lobby" });
    status.say(messageOf(error), "error");
  }

  function endButtons(game: SavedGame, next?: Rung) {
    const lobby = () => show({ is: "lobby" });
    if (!isHerGame(game)) return [primary(_("New game"), lobby, "opponents")];
    const again = (next ? plain : primary)(_("Rematch"), () => begin(rematch(game)), "rematch");
    if (!next) return [again, plain(_("Opponents"), lobby, "opponents")];
    return [primary(_("Next: {name}", { name: next.name }), () => playNow(next), "next-opponent"), again];
  }

  function mountPlaying(element: HTMLElement, { held, game }: Scene & { is: "playing" }) {
    const [{ slot }, more] = [held, h("div")];
    const reopen = () => resume(slot);
    keepPlace();
    render(<More slot={slot} onLeave={() => show({ is: "lobby" })} />, more);
    const session = newSession({
      game,
      store: held,
      onTurn: rehearseOnce,
      onRefused: (error) => refused(error, slot),
    });
    const onward = (ending: Ending) => endButtons(game, held.nextRung(ending));
    const unmount = mountGame(element, session, { more, onPreferences: choose, endButtons: onward });
    const stopWatching = held.watch(() => setScene({ is: "elsewhere", slot }), reopen);
    // Back takes the game up again, as a reload would.
    const onShow = ({ persisted }: PageTransitionEvent) => persisted && !held.holds() && reopen();
    addEventListener("pageshow", onShow);
    return () => {
      removeEventListener("pageshow", onShow);
      stopWatching();
      unmount();
      render(null, more);
    };
  }

  const mountWatching = (element: HTMLElement, game: SavedGame) => {
    askEngine("game", { game, viewer: 0 }).catch((error) => refused(error));
    const more = row(button(_("My own games"), () => show({ is: "lobby" })));
    return mountReplay(element, game, more, (taken) => begin(taken, SHARED_GAME));
  };

  useOnce(() => {
    try {
      const linked = readLink(location.hash);
      const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
      if (linked) show({ is: "replay", game: withOwnNames(catalogue, linkedGame(linked)) });
      else if (location.hash === SHARED_ADDRESS) resume(SHARED_GAME);
      else if (own && (isFinished(store, own.id) || !isHerGame(own.game)) && visit?.type === "navigate")
        show({ is: "lobby" });
      else resume(GAME);
    } catch (error) {
      refused(error);
    }
  });

  if (scene.is === "playing")
    return <GameTable game={scene.game} mount={(element) => mountPlaying(element, scene)} />;
  if (scene.is === "replay")
    return <GameTable game={scene.game} mount={(element) => mountWatching(element, scene.game)} />;
  if (scene.is === "elsewhere")
    return (
      <>
        <p>{_("This game is being played in another tab.")}</p>
        <Button look="primary" onClick={() => resume(scene.slot)}>
          {_("Play it here")}
        </Button>
      </>
    );
  return (
    scene.is === "lobby" && (
      <>
        {status.line}
        <Lobby catalogue={catalogue} onPlayNow={playNow} onDeal={begin}>
          {own && (
            <Button onClick={() => resume(GAME)}>
              {isFinished(store, own.id) ? _("See my last game") : _("Back to my game")}
              {!isHerGame(own.game) && ` (${nameOfGame(own.game.rules)})`}
            </Button>
          )}
          {shared && <Button onClick={() => resume(SHARED_GAME)}>{_("Back to the shared game")}</Button>}
        </Lobby>
        <UndoBar of={belongings(GAME)} kept={_("Your earlier game is kept.")} onTravel={() => resume(GAME)} />
        <UndoBar
          of={belongings(SHARED_GAME)}
          kept={_("An earlier shared game is kept.")}
          onTravel={() => resume(SHARED_GAME)}
        />
      </>
    )
  );
}

startCompany();
warmUp(); // the engine loads while an opponent is chosen
startTool(PlayPage);
