// A whole game against people or the computer, on the Play page and in a notebook.
import "./game.css";
import {
  type Attempt,
  type Count,
  type GameView,
  NEXT_ROUND,
  PERSON,
  type SavedGame,
  type Verdict,
} from "../contract";
import type { Ask } from "../platform/ask";
import {
  borrow,
  button,
  type Child,
  field,
  fill,
  h,
  pause,
  primary,
  quiet,
  rich,
  row,
} from "../platform/dom";
import { _, ngettext, sentences } from "../platform/text";
import { face } from "../table/faces";
import { choiceButtons, createFelt } from "../table/felt";
import { drawSheet } from "../table/sheet";
import { createStatus } from "../table/status";
import { showReview } from "./review";

const WAIT_FOR_ME = 0;
export const USUAL_PACE = 2200;
const PACES: [number, string][] = [
  [WAIT_FOR_ME, _("Wait for me")],
  [4000, _("Slow")],
  [USUAL_PACE, _("Steady")],
  [600, _("Quick")],
];

export interface GameOptions {
  game: SavedGame;
  ask: Ask;
  pace?: number;
  watching?: boolean;
  onChange?: (game: SavedGame, pace: number) => void;
}

const drawScores = ({ scores, seat, rules, round }: GameView) => [
  scores.map(({ name, total, sweeps }) =>
    h(
      "span",
      { class: "ct-score" },
      `${name} `,
      h("b", {}, total),
      sweeps > 0 && seat > 0 && ` ${ngettext("+{n} sweep", "+{n} sweeps", sweeps)}`,
    ),
  ),
  h("span", { class: "ct-rules" }, _("{rules} · round {round}", { rules, round })),
];

/** After `destroy`, the element is as it was, and the computer plays no more. */
export function mountGame(element: HTMLElement, options: GameOptions) {
  const { ask } = options;
  let { game } = options;
  /** The game to return to after "try it again". */
  let original: SavedGame | null = null;
  let shown: GameView | undefined;
  let viewer = 0;
  let turn = 0; // rises with every change, so that slow replies to an older state are dropped
  let accepting = false;
  const giveBack = borrow(element);
  const felt = createFelt();
  const status = createStatus();
  const [head, actions, panel, tracker] = ["ct-head", "ct-row ct-actions", "ct-panel", "ct-tracker"].map(
    (name) => h("div", { class: name }),
  );
  const log = h("ol", {
    class: "ct-log",
    reversed: true,
    tabindex: 0,
    "aria-label": _("Moves so far, newest first"),
  });
  const changed = () => options.onChange?.(original ?? game, Number(pace.value));
  const pace: HTMLSelectElement = h(
    "select",
    { onchange: changed },
    PACES.map(([value, label]) =>
      h("option", { value, selected: value === (options.pace ?? USUAL_PACE) }, label),
    ),
  );
  const tracking = h("input", { type: "checkbox", onchange: drawTracker });
  const people = game.seats.flatMap((seat, index) => (seat === PERSON ? [index + 1] : []));
  const news = () => shown?.log.at(-1) ?? "";

  function offer(...children: Child[]) {
    const hadFocus = [panel, status.element].some((part) => part.contains(document.activeElement));
    fill(panel, children);
    if (hadFocus) (panel.querySelector("button") ?? felt.element).focus({ preventScroll: true });
  }

  const waitFor = (label: string) =>
    new Promise((resolve) => offer(primary(label, () => resolve(offer()), { "data-action": "continue" })));

  /** The game is kept whatever fails, and the player can try again. */
  const safely = (work: () => Promise<unknown>): Promise<unknown> =>
    status.guard(() =>
      work().catch((error) => {
        offer(primary(_("Try again"), () => safely(advance)));
        throw error;
      }),
    );

  function drawTracker() {
    const cards = shown?.unseen.map(({ card, label }) =>
      h("span", { role: "img", "aria-label": label }, face(card)),
    );
    fill(tracker, tracking.checked && [h("p", {}, shown?.tracker), h("div", { class: "ct-cards" }, cards)]);
  }

  /** Shows `seat`'s hand, or nobody's for 0. Gives null if the game has moved on meanwhile. */
  async function draw(seat: number) {
    const mine = turn;
    const reply = await ask("game", { game, viewer: seat });
    if (mine !== turn) return null;
    [shown, viewer] = [reply, seat];
    const handName = people.length > 1 ? _("{name}’s hand", { name: game.names[seat - 1] }) : _("Your hand");
    felt.draw(reply.view, !options.watching, seat ? handName : "");
    fill(head, drawScores(reply));
    if (!actions.children.length)
      fill(
        actions,
        felt.actionButtons(reply.actions, attempt, (text) => status.say("hint", text)),
      );
    fill(
      log,
      [...reply.log].reverse().map((line) => h("li", {}, rich(line))),
    );
    drawTracker();
    return reply;
  }

  /** Show the state, then do whatever comes next. */
  async function advance(): Promise<unknown> {
    const mine = ++turn;
    accepting = false;
    element.dataset.phase = "busy";
    offer();
    const now = await draw(people.length === 1 ? people[0] : 0);
    if (!now) return;
    if (options.watching) {
      status.say("", news());
      return offer(now.count && drawSheet(now.count.sheet));
    }
    if (now.count) return showCount(now.count);
    if (!people.includes(now.seat)) {
      const reply = await ask("game-think", { game });
      return mine === turn && play(reply, Number(pace.value));
    }
    if (viewer !== now.seat) {
      const name = game.names[now.seat - 1];
      status.say("", _("Pass the device to {name}.", { name }));
      element.dataset.phase = "hand-over";
      await waitFor(_("Show {name}’s cards", { name }));
      if (mine !== turn || !(await draw(now.seat))) return;
    }
    felt.showStep();
    status.say("", sentences(news(), _("Your turn.")));
    accepting = true;
    element.dataset.phase = "turn";
  }

  async function play({ move = "", steps, text }: Verdict, delay: number) {
    const mine = turn;
    accepting = false;
    element.dataset.phase = "busy";
    game = { ...game, moves: [...game.moves, move] };
    changed();
    felt.showStep(steps?.[0]);
    status.say("", text);
    await (delay === WAIT_FOR_ME ? waitFor(_("Continue")) : pause(delay));
    return mine === turn && advance();
  }

  function attempt(made: Attempt) {
    if (!accepting) return;
    const mine = turn;
    safely(async () => {
      accepting = false;
      const reply = await ask("game-attempt", { game, attempt: made });
      if (mine !== turn) return;
      if (reply.move) return play(reply, Math.min(Number(pace.value) || 1200, 1200));
      accepting = true;
      status.say(reply.verdict, reply.text, choiceButtons(reply, attempt));
    });
  }

  function goTo(moves: string[]) {
    game = { ...game, moves };
    changed();
    felt.showStep();
    safely(advance);
  }

  function tryAgain(index: number) {
    original ??= game;
    back.hidden = false;
    goTo(game.moves.slice(0, index));
  }

  function returnToGame() {
    const { moves } = original ?? game;
    original = null;
    back.hidden = true;
    felt.element.focus();
    goTo(moves);
  }

  function showCount({ sheet, winner, reviewable }: Count) {
    const [table, review] = [drawSheet(sheet), h("div", { class: "ct-review" })];
    const wasPlaying = [actions, felt.element].some((part) => part.contains(document.activeElement));
    const reviewOf = async (index: number) => (await ask("game-review", { game, index })).review;
    felt.showStep();
    status.say("", winner === null ? news() : _("The game is over. Winner: {name}!", { name: winner }));
    element.dataset.phase = winner === null ? "counted" : "won";
    offer(
      table,
      row(
        winner === null &&
          primary(_("Deal the next round"), () => goTo([...game.moves, NEXT_ROUND]), {
            "data-action": "next-round",
          }),
        reviewable.length > 0 &&
          button(
            _("Review my moves"),
            () => status.guard(() => showReview(review, reviewable, reviewOf, tryAgain)),
            {
              "data-action": "review",
            },
          ),
      ),
      review,
    );
    if (wasPlaying) table.focus({ preventScroll: true });
  }

  async function hint() {
    if (!accepting) return;
    const mine = turn;
    const reply = await ask("game-hint", { game });
    if (mine !== turn || !accepting) return;
    status.say("hint", reply.text);
    felt.point(reply);
  }

  function undo() {
    // A move is saved before it is drawn, so a person's newest move may not be in `shown` yet.
    const justMoved = shown && element.dataset.phase === "busy" && people.includes(shown.seat);
    const index = (justMoved ? shown?.moves : shown?.undo) ?? null;
    if (index === null) status.say("hint", _("There is nothing to undo yet."));
    else goTo(game.moves.slice(0, index));
  }

  const back = button(_("Back to the real game"), returnToGame, { hidden: true, "data-action": "return" });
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
          quiet(_("Hint"), () => status.guard(hint), "hint"),
          quiet(_("Undo"), undo, "undo"),
        ),
      ),
    status.element,
    panel,
    h(
      "div",
      { class: "ct-row ct-settings" },
      !options.watching && field(_("Computer’s pace"), pace),
      h("label", { class: "ct-check" }, tracking, h("span", {}, _("Show the unseen cards"))),
    ),
    tracker,
    log,
  );
  safely(advance);
  return {
    goTo,
    destroy() {
      turn++;
      giveBack();
    },
  };
}
