// The Play page: the lobby, a game with the screen to itself, a friend's table, or a replay from a link.
import { useRef, useState } from "preact/hooks";
import type { NewTable, Rung, SavedGame } from "../contract";
import { linkedTable, writeInvitation } from "../formats/friends";
import { linkedGame, readLink } from "../formats/links";
import { FINISHED, GAME, SHARED_GAME, type Stored } from "../formats/records";
import { GameScreen } from "../game/screen";
import { isFinished } from "../learner/ladder";
import { classroomAddresses, server } from "../platform/class-server";
import { store } from "../platform/device";
import { clock, plain, primary } from "../platform/dom";
import { askEngine, warmUp } from "../platform/engine";
import { isBadData, messageOf, Refused } from "../platform/errors";
import { nameOfGame } from "../platform/games";
import { newSeed, showLink } from "../platform/place";
import { _ } from "../platform/text";
import { type Belongings, undoably } from "../platform/undo";
import { claim, type Slot } from "../sessions/kept-game";
import { startCompany } from "../ui/company";
import { Button, Row } from "../ui/controls";
import { useOnce, useStored } from "../ui/hooks";
import { type PageProps, startTool } from "../ui/page";
import { useMyGame } from "../ui/rules";
import { useLoaded, useStatus } from "../ui/status";
import { UndoBar } from "../ui/undo";
import { challengeIn, goAt } from "./challenge";
import { FinishedList, LookBack, type LookingBack } from "./finished";
import { FriendsTable } from "./friend";
import { Friends, invite } from "./friends";
import { Lobby } from "./lobby";
import { isHerGame, quickGame, quickTable, rematch, withHeadStart, withOwnNames } from "./new-game";
import { OwnGame, type Playing } from "./own-game";
import { mountReplay } from "./replay";

const belongings = (slot: Slot): Belongings => ({ name: slot.key, isWhole: true, keepsBoth: true });
const [SHARED_ADDRESS, FINISHED_ADDRESS] = ["#shared", "#finished-"];

type Scene =
  | { is: "waiting" | "lobby" }
  | { is: "elsewhere"; takeBack: () => void }
  | { is: "replay"; game: SavedGame }
  | { is: "table"; id: string }
  | ({ is: "finished" } & LookingBack)
  | ({ is: "playing" } & Playing);

/** It is not known while the network is down. */
const isClassServer = classroomAddresses().then(
  ({ length }) => length > 0,
  () => undefined,
);

function PlayPage({ catalogue }: PageProps) {
  const status = useStatus();
  const [scene, setScene] = useState<Scene>({ is: "waiting" });
  const [own, shared] = useStored([GAME.key, SHARED_GAME.key], () => [
    store.load(GAME),
    store.load(SHARED_GAME),
  ]);
  const starting = useRef(false);
  useMyGame(); // a kept game is named once it is not hers

  const [hasServer] = useLoaded(async () => (await isClassServer) ?? server.isThere());

  function show(next: Scene, hash = "") {
    const isShared = next.is === "playing" && next.held.slot === SHARED_GAME;
    if (next.is !== "replay") showLink(location.pathname + (isShared ? SHARED_ADDRESS : hash));
    if (next.is === "playing" || next.is === "finished") warmUp();
    status.say();
    setScene(next);
  }

  const lobby = () => show({ is: "lobby" });
  const openTable = (id: string) => show({ is: "table", id }, writeInvitation(id));

  const lookBack = (chosen: LookingBack) => show({ is: "finished", ...chosen }, FINISHED_ADDRESS + chosen.id);

  function resume(slot: Slot, saved: Stored<Slot> | null = store.load(slot)) {
    if (!saved) return lobby();
    const [game, challenge] = [
      withOwnNames(catalogue, saved.game),
      saved.link ? challengeIn(saved.link) : undefined,
    ];
    show(
      { is: "playing", held: claim(store, clock, catalogue.ladder, slot, saved), game, challenge },
      saved.link,
    );
  }

  function takeChallenge(link: string) {
    const { slot, theirs } = challengeIn(link);
    resume(slot, store.load(slot) ?? goAt(link));
    askEngine("game-compare", { game: theirs, challenger: theirs.moves, name: "" }).catch(refused);
  }

  async function sitAt(id: string) {
    if ((await isClassServer) !== false) return openTable(id);
    refused(
      new Refused(
        "no-server",
        _("This link is for a live game, and this copy of the book has no server for that."),
      ),
    );
  }

  /** A second tap, while the first is being answered, does nothing. */
  async function once(start: () => Promise<unknown>) {
    if (starting.current) return;
    starting.current = true;
    await start().finally(() => {
      starting.current = false;
    });
  }

  const inviteTo = (wanted: Omit<NewTable, "secret">) => once(() => invite(wanted).then(openTable));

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

  function playNow(rung: Rung) {
    warmUp();
    return once(() => withHeadStart(quickGame(catalogue, rung)).then(begin));
  }

  function refused(error: unknown, slot?: Slot) {
    if (slot && isBadData(error)) store.setAside(slot);
    show({ is: "lobby" });
    status.say(messageOf(error), "error");
  }

  function endButtons(game: SavedGame, next?: Rung) {
    if (!isHerGame(game)) return [primary(_("New game"), lobby, "opponents")];
    const again = (next ? plain : primary)(_("Rematch"), () => begin(rematch(game)), "rematch");
    if (!next) return [again, plain(_("Opponents"), lobby, "opponents")];
    return [primary(_("Next: {name}", { name: next.name }), () => playNow(next), "next-opponent"), again];
  }

  function mountWatching(element: HTMLElement, more: HTMLElement, game: SavedGame) {
    askEngine("game", { game, viewer: 0 }).catch((error) => refused(error));
    return mountReplay(element, game, more, (taken) => begin(taken, SHARED_GAME));
  }

  useOnce(() => {
    try {
      const linked = readLink(location.hash);
      const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
      const id = location.hash.replace(FINISHED_ADDRESS, "");
      const finished = store.load(FINISHED, id);
      if (finished) lookBack({ id, finished });
      else if (linked?.invite) sitAt(linkedTable(linked));
      else if (linked?.challenge || linked?.played) takeChallenge(location.hash);
      else if (linked) show({ is: "replay", game: withOwnNames(catalogue, linkedGame(linked)) });
      else if (location.hash === SHARED_ADDRESS) resume(SHARED_GAME);
      else if (own && (isFinished(store, own.id) || !isHerGame(own.game)) && visit?.type === "navigate")
        show({ is: "lobby" });
      else resume(GAME);
    } catch (error) {
      refused(error);
    }
  });

  if (scene.is === "playing") {
    const { slot, nextRung } = scene.held;
    const reopen = () => (scene.challenge ? takeChallenge(location.hash) : resume(slot));
    return (
      <OwnGame
        {...scene}
        endButtons={(ending) => endButtons(scene.game, nextRung(ending))}
        onLeave={lobby}
        onLost={() => setScene({ is: "elsewhere", takeBack: reopen })}
        onReopen={reopen}
        onRefused={(error) => refused(error, slot)}
      />
    );
  }
  if (scene.is === "table")
    return (
      <FriendsTable
        key={scene.id}
        catalogue={catalogue}
        id={scene.id}
        onOpen={openTable}
        onRetry={(finished, tryAt) => lookBack({ id: scene.id, finished, tryAt })}
        onLeave={(why) => (why ? refused(why) : lobby())}
      />
    );
  if (scene.is === "finished")
    return <LookBack {...scene} catalogue={catalogue} onLeave={lobby} onRefused={refused} />;
  if (scene.is === "replay")
    return (
      <GameScreen
        of={scene.game}
        mount={(element, more) => mountWatching(element, more, scene.game)}
        more={
          <Row>
            <Button onClick={lobby}>{_("My own games")}</Button>
          </Row>
        }
      />
    );
  if (scene.is === "elsewhere")
    return (
      <>
        <p>{_("This game is being played in another tab.")}</p>
        <Button look="primary" onClick={scene.takeBack}>
          {_("Play it here")}
        </Button>
      </>
    );
  return (
    scene.is === "lobby" && (
      <>
        {status.line}
        <Lobby
          catalogue={catalogue}
          onPlayNow={playNow}
          onDeal={begin}
          onInvite={hasServer ? inviteTo : undefined}
          friends={
            <Friends
              hasServer={hasServer}
              onInvite={() => inviteTo(quickTable(catalogue))}
              onOpen={openTable}
              onResume={resume}
            />
          }
        >
          {own && (
            <Button onClick={() => resume(GAME)}>
              {isFinished(store, own.id) ? _("See my last game") : _("Back to my game")}
              {!isHerGame(own.game) && ` (${nameOfGame(own.game.rules)})`}
            </Button>
          )}
          {shared && <Button onClick={() => resume(SHARED_GAME)}>{_("Back to the shared game")}</Button>}
        </Lobby>
        <FinishedList onOpen={lookBack} />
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
// The engine loads while an opponent is chosen, unless she may be here for a live table, which needs none.
isClassServer.then((is) => is === false && !location.hash.includes("invite=") && warmUp());
startTool(PlayPage);
