// The games that she has finished: their list, and one of them to look back on.
import type { Catalogue } from "../contract";
import { FINISHED } from "../formats/records";
import { mountGame } from "../game/game";
import { choose, GameScreen, preferences } from "../game/screen";
import { store } from "../platform/device";
import { clock, primary } from "../platform/dom";
import { askEngine } from "../platform/engine";
import { nameOfGame } from "../platform/games";
import { _, LANGUAGE } from "../platform/text";
import { undoably } from "../platform/undo";
import {
  type FinishedGame,
  finishedGames,
  MOST_FINISHED,
  noteMarks,
  REMOVALS,
} from "../sessions/finished-games";
import { GameSession } from "../sessions/game";
import { onHerOwn } from "../sessions/seats";
import { Button, Row } from "../ui/controls";
import { useStored } from "../ui/hooks";
import { UndoBar } from "../ui/undo";
import { withOwnNames } from "./new-game";

export interface LookingBack {
  id: string;
  finished: FinishedGame;
  /** The place of a move to try again at once. */
  tryAt?: number;
}

type LookBackProps = LookingBack & {
  catalogue: Catalogue;
  onLeave: () => void;
  onRefused: (error: unknown) => void;
};

export function LookBack({ catalogue, id, finished, tryAt, onLeave, onRefused }: LookBackProps) {
  function mount(element: HTMLElement, more: HTMLElement) {
    const game = withOwnNames(catalogue, finished.game);
    const session = new GameSession(
      {
        ...{ game, onRefused, ask: askEngine, preferences: preferences(), opensOn: tryAt ?? "review" },
        seats: finished.seat ? onHerOwn(askEngine, game, finished.seat) : undefined,
        store: { save() {}, marked: (marks) => noteMarks(store, id, marks) },
      },
      clock,
    );
    const endButtons = () => [primary(_("My games"), onLeave, "games")];
    return mountGame(element, session, { more, onPreferences: choose, endButtons });
  }
  const more = (
    <Row>
      <Button onClick={onLeave}>{_("My games")}</Button>
    </Row>
  );
  return <GameScreen of={finished} mount={mount} more={more} />;
}

export function FinishedList({ onOpen }: { onOpen: (chosen: LookingBack) => void }) {
  const games = useStored([FINISHED.key], () => finishedGames(store));
  const outcomes = { won: _("You won"), lost: _("You lost"), drawn: _("A draw") };
  const remove = (id: string) => undoably(store, REMOVALS, () => store.remove(FINISHED, id));
  return (
    <>
      {games.length > 0 && (
        <details data-finished>
          <summary>{_("Finished games ({count})", { count: games.length })}</summary>
          <p>
            {_("This browser keeps up to {limit}, and they are exported with your progress.", {
              limit: MOST_FINISHED,
            })}
          </p>
          <ul class="ct-finished">
            {games.map(([id, finished]) => (
              <li key={id}>
                <Button data-game={id} onClick={() => onOpen({ id, finished })}>
                  <b translate={false}>
                    {finished.scores.map(({ name, total }) => `${name} ${total}`).join(" – ")}
                  </b>
                  <small>
                    {[
                      finished.seat && outcomes[finished.outcome],
                      nameOfGame(finished.game.rules),
                      new Date(finished.at).toLocaleDateString(LANGUAGE, { dateStyle: "medium" }),
                    ]
                      .filter(Boolean)
                      .join(" · ")}
                  </small>
                </Button>
                <Button look="quiet" data-action="remove" onClick={() => remove(id)}>
                  {_("Remove")}
                </Button>
              </li>
            ))}
          </ul>
        </details>
      )}
      <UndoBar of={REMOVALS} kept={_("A finished game was removed.")} />
    </>
  );
}
