// The anywidget entry point: a board or a game whose requests the kernel answers.
import "./table/table.css";
import type { Envelope, PuzzleRecord, SavedGame } from "./contract";
import { mountWidget } from "./mount-widget";
import { h } from "./platform/dom";
import { _ } from "./platform/text";
import type { AnyReply, Line } from "./platform/transport";
import { ignoreSecondTaps } from "./table/actions";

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
  const line: Line = (request) =>
    new Promise((resolve) => {
      const id = Math.random().toString(36); // every view of a widget hears every reply
      waiting.set(id, resolve);
      model.send({ id, request });
    });
  function save<Name extends keyof Traits>(name: Name, value: Traits[Name]) {
    model.set(name, value);
    model.save_changes();
  }

  model.on("msg:custom", hear);
  ignoreSecondTaps(el);
  const element = el.appendChild(h("div", {}, _("Waiting for the kernel…")));
  const unmount = mountWidget(element, {
    exercise: model.get("exercise"),
    game: model.get("game"),
    line,
    solved: () => save("solved", true),
    save: (game) => save("game", game),
  });
  return () => {
    model.off("msg:custom", hear);
    unmount();
  };
}

export default { render };
