// A game that this device owns, against computers or around one screen.
import { useState } from "preact/hooks";
import type { SavedGame } from "../contract";
import { gameFields } from "../formats/links";
import { keepPlace } from "../frame/chrome";
import { mountGame } from "../game/game";
import { choose, GameScreen, preferences } from "../game/screen";
import { store } from "../platform/device";
import { clock, plain, primary } from "../platform/dom";
import { askEngine } from "../platform/engine";
import { linkTo } from "../platform/place";
import { _ } from "../platform/text";
import type { Ending } from "../sessions/ending";
import { GameSession } from "../sessions/game";
import type { KeptGame } from "../sessions/kept-game";
import { onOneDevice } from "../sessions/seats";
import { Button, Row, ShareBox } from "../ui/controls";
import { useStored } from "../ui/hooks";
import { type Challenge, canChallenge, SendChallenge, SideBySideDialog } from "./challenge";
import { rehearseOnce } from "./rehearsal";

export interface Playing {
  held: KeptGame;
  game: SavedGame;
  challenge?: Challenge;
}

interface OwnGameProps extends Playing {
  endButtons: (ending: Ending) => HTMLButtonElement[];
  onLeave: () => void;
  /** Another tab has taken the game. */
  onLost: () => void;
  onReopen: () => void;
  onRefused: (error: unknown) => void;
}

function More({ held: { slot }, challenge, onLeave }: OwnGameProps) {
  const game = useStored([slot.key], () => store.load(slot)?.game);
  return (
    <>
      <Row>
        <Button onClick={onLeave}>{_("New game")}</Button>
      </Row>
      {game && !challenge && (
        <ShareBox label={_("Link that replays this game")} link={linkTo("tools/play", gameFields(game))} />
      )}
    </>
  );
}

export function OwnGame(props: OwnGameProps) {
  const { held, game, challenge, onLeave, onLost, onReopen, onRefused } = props;
  const [open, setOpen] = useState<{ is: "challenge" | "comparison"; game: SavedGame }>();
  const onClose = () => setOpen(undefined);

  function mount(element: HTMLElement, more: HTMLElement) {
    const asChallenged = challenge && {
      seats: onOneDevice(askEngine, game, challenge.theirs.moves),
      isUnaided: true,
      news: _("{name} has played these cards. Can you do better?", { name: challenge.name }),
    };
    const session = new GameSession(
      {
        game,
        ask: askEngine,
        preferences: preferences(),
        store: held,
        onTurn: rehearseOnce,
        onRefused,
        ...asChallenged,
      },
      clock,
    );
    const show = (is: "challenge" | "comparison") => () => setOpen({ is, game: session.state.game });
    let isCompared = false;
    const ending = challenge && {
      isOneRound: true,
      endButtons: () => [
        primary(_("Compare"), show("comparison"), "compare"),
        plain(_("My games"), onLeave, "games"),
      ],
      onCounted() {
        if (!isCompared) show("comparison")();
        isCompared = true;
      },
    };
    const onChallenge = canChallenge(game) ? show("challenge") : undefined;
    const unmount = mountGame(element, session, {
      more,
      onPreferences: choose,
      endButtons: props.endButtons,
      onChallenge,
      ...ending,
    });
    const stopWatching = held.watch(onLost, onReopen);
    // Back takes the game up again, as a reload would.
    const onShow = ({ persisted }: PageTransitionEvent) => persisted && !held.holds() && onReopen();
    addEventListener("pageshow", onShow);
    keepPlace();
    return () => {
      removeEventListener("pageshow", onShow);
      stopWatching();
      unmount();
    };
  }

  return (
    <GameScreen of={game} mount={mount} more={<More {...props} />}>
      {open?.is === "challenge" && <SendChallenge game={open.game} onClose={onClose} />}
      {open?.is === "comparison" && challenge && (
        <SideBySideDialog {...challenge} game={open.game} onClose={onClose} />
      )}
    </GameScreen>
  );
}
