// The anywidget entry point: a board or a game whose requests the kernel answers.
import "./table/table.css";
import type { Envelope, PuzzleRecord, SavedGame } from "./contract";
import { type Answer, askThrough } from "./platform/ask";
import { h, primary } from "./platform/dom";
import { messageOf } from "./platform/errors";
import { _ } from "./platform/text";
import { mountGame } from "./play/game";
import { ignoreSecondTaps } from "./table/actions";
import { mountBoard, openPuzzle } from "./table/board";

/** A `Board` has the first two traits, and a `Play` the last. */
interface Traits {
  exercise: PuzzleRecord;
  solved: boolean;
  game: SavedGame | undefined;
}
type Hear = (message: { id: string; reply: Answer }) => void;
interface Model {
  get<Name extends keyof Traits>(name: Name): Traits[Name];
  set<Name extends keyof Traits>(name: Name, value: Traits[Name]): void;
  save_changes(): void;
  send(message: { id: string; request: Envelope }): void;
  on(event: "msg:custom", listener: Hear): void;
  off(event: "msg:custom", listener: Hear): void;
}

function render({ model, el }: { model: Model; el: HTMLElement }) {
  const waiting = new Map<string, (reply: Answer) => void>();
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
  let mounted: { destroy(): void } | undefined;
  function play(game: SavedGame) {
    const again = () => {
      mounted?.destroy();
      const dealt = { ...game, seed: game.seed + 1, moves: [] };
      save("game", dealt);
      play(dealt);
    };
    const onEnd = () => ({ buttons: [primary(_("Rematch"), again, { "data-action": "rematch" })] });
    mounted = mountGame(element, { game, ask, onEnd, onChange: (changed) => save("game", changed) });
  }
  if (game) play(game);
  else
    openPuzzle(model.get("exercise"), ask).then(
      (puzzle) => {
        mounted = mountBoard(element, {
          ...puzzle,
          onEvent: (event) => event === "solved" && save("solved", true),
        });
      },
      (error) => element.replaceChildren(messageOf(error)),
    );
  return () => {
    model.off("msg:custom", hear);
    mounted?.destroy();
  };
}

export default { render };
