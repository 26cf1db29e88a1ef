// A whole game against people or the computer, on the Play page and in a notebook.
import {
  button,
  checked,
  createStatus,
  field,
  fill,
  h,
  pause,
  primary,
  rich,
  row,
  select,
  throwing,
} from "./dom.js";
import { face } from "./faces.js";
import { choiceButtons, createFelt, drawSheet } from "./felt.js";
import { showReview } from "./review.js";

const WAIT_FOR_ME = 0;
const PACES = [
  [WAIT_FOR_ME, "Wait for me"],
  [4000, "Slow"],
  [2200, "Steady"],
  [600, "Quick"],
];

/**
 * @param {HTMLElement} element
 * @param {{game: Json, ask: Ask, pace?: number, watching?: boolean,
 *   onChange?: (game: Json, pace: number) => void}} options
 */
export async function mountGame(element, options) {
  let game = options.game;
  /** The game to return to after "try it again". @type {Json | null} */
  let original = null;
  /** @type {Json} */
  let shown = {};
  let viewer = 0;
  let turn = 0; // rises with every change, so that slow replies to an older state are dropped
  let accepting = false;
  const felt = createFelt();
  const status = createStatus();
  const [head, actions, panel, tracker] = ["ct-head", "ct-row ct-actions", "ct-panel", "ct-tracker"].map(
    (name) => h("div", { class: name }),
  );
  const log = h("ol", {
    class: "ct-log",
    reversed: true,
    tabindex: 0,
    "aria-label": "Moves so far, newest first",
  });
  const pace = select(PACES, options.pace ?? 2200, { onchange: () => changed() });
  const tracking = h("input", { type: "checkbox", onchange: drawTracker });
  /** @param {string} op @param {Json} [more] */
  const ask = (op, more) => throwing(options.ask)({ op, game, ...more });
  const people = () =>
    game.seats.flatMap((/** @type {string} */ seat, /** @type {number} */ index) =>
      seat === "person" ? [index + 1] : [],
    );
  const changed = () => options.onChange?.(original ?? game, Number(pace.value));

  /** @param {Child[]} children */
  function offer(...children) {
    const hadFocus =
      panel.contains(document.activeElement) || status.element.contains(document.activeElement);
    fill(panel, children);
    if (hadFocus) (panel.querySelector("button") ?? felt.element).focus({ preventScroll: true });
  }

  /** @param {string} label */
  const waitFor = (label) =>
    new Promise((resolve) => offer(primary(label, () => resolve(offer()), { "data-action": "continue" })));

  /** The game is kept whatever fails, and the player can try again. @param {() => Promise<unknown>} work */
  function safely(work) {
    return status.guard(() =>
      work().catch((error) => {
        offer(primary("Try again", () => safely(advance)));
        throw error;
      }),
    );
  }

  function drawTracker() {
    const cards = shown.unseen.map((/** @type {string} */ card) =>
      h("span", { role: "img", "aria-label": card }, face(card)),
    );
    fill(tracker, tracking.checked && [h("p", {}, shown.tracker), h("div", { class: "ct-cards" }, cards)]);
  }

  /** @param {number} seat whose hand to show; 0 for nobody's */
  async function draw(seat) {
    const mine = turn;
    const reply = await ask("game", { viewer: seat });
    if (mine !== turn) return false;
    [shown, viewer] = [reply, seat];
    const handName = !seat ? "" : people().length > 1 ? `${game.names[seat - 1]}’s hand` : "Your hand";
    felt.draw({ ...shown.view, handName }, !options.watching);
    fill(
      head,
      shown.scores.map((/** @type {Json} */ side) =>
        h(
          "span",
          { class: "ct-score" },
          side.name,
          " ",
          h("b", {}, side.total),
          side.sweeps > 0 && shown.seat > 0 && ` +${side.sweeps} swept`,
        ),
      ),
      h("span", { class: "ct-rules" }, `${shown.rules} · round ${shown.round}`),
    );
    if (!actions.children.length)
      fill(
        actions,
        felt.actionButtons(shown.actions, attempt, (text) => status.say("hint", text)),
      );
    fill(
      log,
      [...shown.log].reverse().map((line) => h("li", {}, rich(line))),
    );
    drawTracker();
    return true;
  }

  /** Show the state, then do whatever comes next. */
  async function advance() {
    const mine = ++turn;
    accepting = false;
    element.dataset.phase = "busy";
    offer();
    if (!(await draw(people().length === 1 ? people()[0] : 0))) return;
    if (options.watching) {
      status.say("", shown.log.at(-1));
      return offer(shown.sheet && drawSheet(shown.sheet));
    }
    if (!shown.seat) return showCount();
    if (game.seats[shown.seat - 1] !== "person") {
      const reply = await ask("game-think");
      return mine === turn && play(reply, Number(pace.value));
    }
    if (viewer !== shown.seat) {
      const name = game.names[shown.seat - 1];
      status.say("", `Pass the device to ${name}.`);
      element.dataset.phase = "hand-over";
      await waitFor(`Show ${name}’s cards`);
      if (mine !== turn || !(await draw(shown.seat))) return;
    }
    felt.showStep({});
    status.say("", `${shown.log.at(-1)} Your turn.`);
    accepting = true;
    element.dataset.phase = "turn";
  }

  /** @param {Json} reply @param {number} delay @returns {Promise<unknown>} */
  async function play(reply, delay) {
    const mine = turn;
    accepting = false;
    element.dataset.phase = "busy";
    game = { ...game, moves: [...game.moves, reply.move] };
    changed();
    felt.showStep(reply.steps[0]);
    status.say("", reply.text);
    await (delay === WAIT_FOR_ME ? waitFor("Continue") : pause(delay));
    return mine === turn && advance();
  }

  /** @param {Json} made */
  function attempt(made) {
    if (!accepting) return;
    const mine = turn;
    safely(async () => {
      accepting = false;
      const reply = await ask("game-attempt", { attempt: made });
      if (mine !== turn) return;
      if (reply.move) return play(reply, Math.min(Number(pace.value) || 1200, 1200));
      accepting = true;
      status.say(reply.verdict, reply.text, choiceButtons(reply, attempt));
    });
  }

  /** @param {string[]} moves */
  function goTo(moves) {
    game = { ...game, moves };
    changed();
    felt.showStep({});
    return safely(advance);
  }

  /** @param {number} index */
  function tryAgain(index) {
    original ??= game;
    back.hidden = false;
    goTo(game.moves.slice(0, index));
  }

  function returnToGame() {
    const moves = (original ?? game).moves;
    original = null;
    back.hidden = true;
    felt.element.focus();
    goTo(moves);
  }

  function showCount() {
    const review = h("div", { class: "ct-review" });
    const over = shown.winner !== null;
    const sheet = drawSheet(shown.sheet);
    const wasPlaying = [actions, felt.element].some((part) => part.contains(document.activeElement));
    felt.showStep({});
    status.say("", over ? `The game is over. Winner: ${shown.winner}!` : shown.log.at(-1));
    element.dataset.phase = over ? "won" : "counted";
    offer(
      sheet,
      row(
        !over &&
          primary("Deal the next round", () => goTo([...game.moves, "next"]), {
            "data-action": "next-round",
          }),
        shown.reviewable.length > 0 &&
          button(
            "Review my moves",
            () => status.guard(() => showReview(review, shown.reviewable, ask, tryAgain)),
            { "data-action": "review" },
          ),
      ),
      review,
    );
    if (wasPlaying) sheet.focus({ preventScroll: true });
  }

  async function hint() {
    if (!accepting) return;
    const mine = turn;
    const reply = await ask("game-hint");
    if (mine !== turn || !accepting) return;
    status.say("hint", reply.text);
    felt.point(reply.point);
  }

  function undo() {
    // A move is saved before it is drawn, so a person's newest move may not be in `shown` yet.
    const justMoved = element.dataset.phase === "busy" && game.seats[shown.seat - 1] === "person";
    const index = justMoved ? shown.moves : shown.undo;
    if (index === null) status.say("hint", "There is nothing to undo yet.");
    else goTo(game.moves.slice(0, index));
  }

  const quiet = { class: "ct-button ct-quiet" };
  const back = button("Back to the real game", returnToGame, { hidden: true, "data-action": "return" });
  element.classList.add("ct-board", "ct-game");
  element.dataset.casinoBoard = "";
  fill(
    element,
    head,
    felt.element,
    !options.watching &&
      h(
        "div",
        { class: "ct-controls" },
        actions,
        row(
          back,
          button("Hint", () => status.guard(hint), { ...quiet, "data-action": "hint" }),
          button("Undo", undo, { ...quiet, "data-action": "undo" }),
        ),
      ),
    status.element,
    panel,
    h(
      "div",
      { class: "ct-row ct-settings" },
      !options.watching && field("Computer’s pace", pace),
      checked("Show the unseen cards", tracking),
    ),
    tracker,
    log,
  );
  await ask("game", { viewer: 0 }); // a damaged game is the caller's to report
  safely(advance);
  return { goTo, stop: () => ++turn };
}
