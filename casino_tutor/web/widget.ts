// The anywidget entry point: a board or a game whose requests the kernel answers.
import "./table/table.css";
import type { Envelope, PuzzleRecord, SavedGame } from "./contract";
import { clock, h, primary } from "./platform/dom";
import { messageOf } from "./platform/errors";
import { _ } from "./platform/text";
import { type AnyReply, askThrough } from "./platform/transport";
import { mountGame } from "./play/game";
import { GameSession } from "./sessions/game";
import { openPuzzle } from "./sessions/puzzle";
import { ignoreSecondTaps } from "./table/actions";
import { mountBoard } from "./table/board";

/** A `Board` has the first two traits, and a `Play` the last. */
interface Traits {
  exercise: PuzzleRecord;
  solved: boolean;
  game: SavedGame | undefined;
}
type Hear = (message: { id: string; reply: AnyReply }) => void;
interface Model {
  get<Name extends keyof Traits>(name: Name): Traits[Name];
  set<Name extends keyof Traits>(name: Name, value: Traits[Name]): void;
  save_changes(): void;
  send(message: { id: string; request: Envelope }): void;
  on(event: "msg:custom", listener: Hear): void;
  off(event: "msg:custom", listener: Hear): void;
}

function render({ model, el }: { model: Model; el: HTMLElement }) {
  const waiting = new Map<string, (reply: AnyReply) => void>();
  const hear: Hear = ({ id, reply }) => {
    waiting.get(id)?.(reply);
    waiting.delete(id);
  };
  const ask = askThrough(
    (request) =>
      new Promise((resolve) => {
        const id = Math.random().toString(36); // every view of a widget hears every reply
        waiting.set(id, resolve);
        model.send({ id, request });
      }),
  );
  function save<Name extends keyof Traits>(name: Name, value: Traits[Name]) {
    model.set(name, value);
    model.save_changes();
  }

  model.on("msg:custom", hear);
  ignoreSecondTaps(el);
  const element = el.appendChild(h("div", {}, _("Waiting for the kernel…")));
  const game = model.get("game");
  let unmount = () => {};
  function play(game: SavedGame) {
    const again = () => {
      unmount();
      const dealt = { ...game, seed: game.seed + 1, moves: [] };
      save("game", dealt);
      play(dealt);
    };
    const endButtons = () => [primary(_("Rematch"), again, "rematch")];
    const store = { save: (changed: SavedGame) => save("game", changed) };
    unmount = mountGame(element, new GameSession({ game, ask, store }, clock), { endButtons });
  }
  async function solve() {
    const puzzle = await openPuzzle(model.get("exercise"), ask);
    unmount = mountBoard(element, {
      ...puzzle,
      log: ({ event }) => event === "solved" && save("solved", true),
    });
  }
  if (game) play(game);
  else solve().catch((error) => element.replaceChildren(messageOf(error)));
  return () => {
    model.off("msg:custom", hear);
    unmount();
  };
}

export default { render };
