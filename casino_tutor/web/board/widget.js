// The anywidget entry point: a board or a game whose requests the kernel answers.
import { mountBoard } from "./board.js";
import { h, messageOf } from "./dom.js";
import { mountGame } from "./game.js";

/** @param {{model: Json, el: HTMLElement}} widget */
function render({ model, el }) {
  /** @type {Map<string, (reply: Json) => void>} */
  const waiting = new Map();
  model.on("msg:custom", (/** @type {Json} */ message) => {
    waiting.get(message.id)?.(message.reply);
    waiting.delete(message.id);
  });
  /** @type {Ask} */
  const ask = (request) =>
    new Promise((resolve) => {
      const id = Math.random().toString(36); // every view of a widget hears every reply
      waiting.set(id, resolve);
      model.send({ id, request });
    });
  /** @param {string} name @param {unknown} value */
  function save(name, value) {
    model.set(name, value);
    model.save_changes();
  }

  const element = el.appendChild(h("div", {}, "Waiting for the kernel…"));
  const mounted = model.get("game")
    ? mountGame(element, { game: model.get("game"), ask, onChange: (game) => save("game", game) })
    : mountBoard(element, {
        exercise: model.get("exercise"),
        ask,
        onEvent: (event) => event === "solved" && save("solved", true),
      });
  mounted.catch((error) => {
    element.textContent = messageOf(error);
  });
}

export default { render };
