// A whole game against people or the computer, on the Play page and in a notebook.
import "./game.css";
import {
  type CardAttempt,
  type Count,
  type GameView,
  NEXT_ROUND,
  PERSON,
  type SavedGame,
  type Verdict,
} from "../contract";
import type { Ask } from "../platform/ask";
import {
  afterPaint,
  all,
  borrow,
  button,
  type Child,
  fill,
  h,
  layOut,
  nextTask,
  pause,
  primary,
} from "../platform/dom";
import { _, sentences } from "../platform/text";
import { actionButtons, choiceButtons, tool, unhurried } from "../table/actions";
import { createFelt, type Showing } from "../table/felt";
import { drawRanking } from "../table/ranking";
import { closeRules, openSheet } from "../table/rule";
import { createStatus } from "../table/status";
import { drawCount, headline, outcomeFor } from "./count";
import { createExtras, type Preferences, USUAL, WAIT_FOR_ME } from "./extras";
import { createPlates } from "./plates";
import { reviewRound } from "./review";

const OWN_MOVE_MS = 1100;
const TRAIL_SHARE = 0.4; // of the pause for a move with sums to read
const SETTLE_MS = 450;

export interface Ending {
  outcome: ReturnType<typeof outcomeFor>;
  /** The seats of those who played against the only person. */
  rivals: number[];
}

export interface GameOptions {
  game: SavedGame;
  ask: Ask;
  preferences?: Preferences;
  /** Nobody moves. The page steps through the game with `goTo`, by these controls. */
  replayControls?: HTMLElement;
  /** What the page adds to the folded part. */
  more?: HTMLElement;
  /** `peeked` says that an undo has gone back across a deal. */
  onChange?: (game: SavedGame, peeked: boolean) => void;
  /** A person is to move. `isThinking` holds until they do. */
  onTurn?: (game: SavedGame, view: GameView, isThinking: () => boolean) => void;
  onPreferences?: (preferences: Preferences) => void;
  /** Gives any words and buttons for the end of the game. */
  onEnd?: (ending: Ending) => { note?: string; buttons: HTMLButtonElement[] };
  /** The game itself could not be opened. */
  onRefused?: (error: unknown) => void;
}

/** After `destroy`, the element is as it was, and the computer plays no more. */
export function mountGame(element: HTMLElement, options: GameOptions) {
  const { ask, replayControls } = options;
  const preferences = { ...(options.preferences ?? USUAL) };
  let { game } = options;
  /** The real game, while a move from its review is being tried again. */
  let real: SavedGame | null = null;
  let shown: GameView | undefined;
  let viewer = 0;
  /** A move made while the table was still moving. It is played as soon as it can be. */
  let early: CardAttempt | null = null;
  let cutShort = () => {};
  let news = "";
  let work = 0;
  let reviewed = 0;
  const people = game.seats.flatMap((seat, index) => (seat === PERSON ? [index + 1] : []));
  const home = people.length === 1 ? people[0] : undefined;
  const giveBack = borrow(element);
  const plates = createPlates(game.seats);
  const felt = createFelt({ ...plates, onDrop: attempt });
  const status = createStatus();
  const [title, rules] = [h("span", { class: "ct-title" }), h("span", { class: "ct-rules" })];
  const [actions, cover] = [h("div", { class: "ct-actions" }), h("div", { class: "ct-cover" })];
  const extras = createExtras(preferences, preferred, options.more);
  let moveButtons: HTMLElement[] = [];
  const isAt = (...phases: string[]) => phases.includes(element.dataset.phase ?? "");

  function begin(phase?: string) {
    const mine = ++work;
    if (phase) element.dataset.phase = phase;
    return () => mine === work;
  }

  function offer(...children: Child[]) {
    const hadFocus = [actions, status.element].some((part) => part.contains(document.activeElement));
    if (children[0] !== moveButtons || !moveButtons[0]?.isConnected) fill(actions, children);
    if (hadFocus && !actions.contains(document.activeElement)) felt.element.focus({ preventScroll: true });
  }

  /** Buttons that appear where a finger has just been. The first then takes the keyboard. */
  function offerInAMoment(buttons: HTMLButtonElement[]) {
    const takeFocus = () =>
      document.activeElement === felt.element && buttons[0].focus({ preventScroll: true });
    actions.onanimationend = takeFocus; // the ending holds its buttons back
    offer(buttons.map((each, index) => unhurried(each, index ? undefined : takeFocus)));
  }

  const waitFor = (label: string) =>
    new Promise<void>((resolve) => offerInAMoment([primary(label, resolve, { "data-action": "continue" })]));
  const untilCutShort = () =>
    new Promise<void>((resolve) => {
      cutShort = resolve;
    });
  const rest = (milliseconds: number) => Promise.race([pause(early ? 0 : milliseconds), untilCutShort()]);

  /** The game is kept whatever fails, and the player can try again. */
  const safely = (task: () => Promise<unknown>): Promise<unknown> =>
    status.guard(() =>
      task().catch((error) => {
        if (!shown) options.onRefused?.(error);
        offer(primary(_("Try again"), () => safely(advance)));
        throw error;
      }),
    );

  function drawPlates(view: GameView) {
    plates.draw(view.scores, viewer || view.seat || 1, view.seat, preferences.closed && !view.count);
  }

  function preferred() {
    if (shown) drawPlates(shown);
    options.onPreferences?.(preferences);
  }

  /** Shows `seat`'s hand, or nobody's for 0. */
  function draw(view: GameView, seat: number, showing: Showing = {}) {
    const [isFirst, isNew] = [!shown, shown !== view];
    [shown, viewer] = [view, seat];
    const handName = home ? _("Your hand") : _("{name}’s hand", { name: game.names[seat - 1] });
    const round = game.single ? _("One round") : _("Round {round}", { round: view.round });
    if (!view.count) fill(cover);
    function drawTheRest() {
      if (shown !== view) return;
      title.textContent = real ? _("Just trying") : isAt("review") ? _("Review") : round;
      rules.textContent = real ? _("Your real game is kept") : view.rules;
      drawPlates(view);
      for (const zone of all("[data-place]", felt.element))
        zone.toggleAttribute("data-to-move", zone.dataset.place === String(view.seat));
      extras.draw(view);
    }
    if (isFirst || showing.still) drawTheRest();
    felt.show(view.view, {
      live: !replayControls && !isAt("review"),
      handName: seat ? handName : "",
      ...showing,
    });
    if (isNew) afterPaint().then(drawTheRest).then(nextTask).then(layOut); // the cards set off first
    if (!moveButtons.length)
      moveButtons = actionButtons(
        felt,
        view.actions,
        attempt,
        (text) => isAt("turn") && status.say("hint", text),
      );
  }

  /** Show the state, then do whatever comes next. */
  async function advance(showing: Showing = {}): Promise<unknown> {
    const isNewest = begin("busy");
    const view = await ask("game", { game, viewer: home ?? 0 });
    felt.prepare(view);
    await afterPaint();
    if (!isNewest()) return;
    const last = view.count?.last ?? null;
    element.toggleAttribute("data-told", Boolean(view.count && showing.still));
    draw(view, home ?? 0, { captor: last === null ? undefined : view.scores[last].seats[0], ...showing });
    await afterPaint().then(afterPaint);
    if (!isNewest()) return;
    if (replayControls) {
      status.say("", view.log.at(-1)?.text ?? "");
      return fill(cover, view.count && drawCount(view, view.count, game.seats));
    }
    if (view.count) return showCount(view, view.count);
    offer(moveButtons);
    if (!people.includes(view.seat)) {
      const [reply] = await Promise.all([
        ask("game-think", { game }),
        rest(Math.min(preferences.pace || SETTLE_MS, SETTLE_MS)),
      ]);
      return isNewest() && play(reply, preferences.pace);
    }
    if (!home && !(await handOver(view.seat, isNewest))) return;
    element.dataset.phase = "turn";
    status.say("", sentences(news, _("Your turn.")));
    layOut();
    const made = early;
    [news, early] = ["", null];
    if (made) attempt(made);
    else options.onTurn?.(game, view, isNewest);
  }

  async function handOver(seat: number, isNewest: () => boolean) {
    const name = game.names[seat - 1];
    element.dataset.phase = "hand-over";
    status.say("", sentences(news, _("Pass the device to {name}.", { name })));
    await waitFor(_("Show {name}’s cards", { name }));
    const view = await ask("game", { game, viewer: seat });
    if (!isNewest()) return false;
    felt.reset(() => draw(view, seat, { still: true }));
    offer(moveButtons);
    return true;
  }

  function setMoves(moves: string[], peeked = false) {
    game = { ...game, moves };
    if (!real) options.onChange?.(game, peeked);
  }

  async function play({ move = "", steps = [], text }: Verdict, pace: number) {
    const isNewest = begin("busy");
    setMoves([...game.moves, move]);
    news = text;
    status.say("", text);
    felt.prepare(steps[0]);
    await nextTask().then(layOut);
    await afterPaint();
    if (!isNewest()) return;
    if (shown) draw(shown, viewer, { step: steps[0] });
    if (pace === WAIT_FOR_ME && !early) await Promise.race([waitFor(_("Continue")), untilCutShort()]);
    else await rest(steps[0].sums.length ? pace : pace * TRAIL_SHARE);
    return isNewest() && advance();
  }

  function attempt(made: CardAttempt) {
    if (!isAt("turn")) {
      if (!home || !isAt("busy")) return felt.refuse(made);
      early = made;
      return cutShort();
    }
    const isNewest = begin("busy");
    safely(async () => {
      const reply = await ask("game-attempt", { game, attempt: made });
      await nextTask(); // taking in the reply and acting on it are a task each
      if (!isNewest()) return;
      if (reply.move) return play(reply, Math.min(preferences.pace || OWN_MOVE_MS, OWN_MOVE_MS));
      element.dataset.phase = "turn";
      early = null;
      status.say(reply.verdict, reply.text, choiceButtons(reply, attempt));
      status.element.querySelector("button")?.focus({ preventScroll: true });
      felt.refuse(made);
    });
  }

  function goTo(moves: string[], said = "", peeked = false) {
    ranker.hidden = !replayControls;
    closeRules(element);
    const dealing = moves.length > game.moves.length;
    [news, early] = [said, null];
    setMoves(moves, peeked);
    felt.reset(() => status.say("", said));
    safely(() => advance({ still: !dealing }));
  }

  function backToTheCount() {
    const { moves } = real ?? game;
    [game, real] = [{ ...game, moves }, null];
    leave.hidden = true;
    goTo(moves);
  }

  function tryAgain(index: number) {
    real = game;
    leave.hidden = false;
    goTo(game.moves.slice(0, index), _("Play on from here. It will not change your game."));
  }

  function review({ start }: Count) {
    element.dataset.phase = "review";
    ranker.hidden = false;
    const onStep = (index: number) => {
      reviewed = index;
      closeRules(element);
    };
    const table = { onStep, ask, felt, status, draw, offer, begin, tryAgain, done: backToTheCount };
    safely(() => reviewRound(game, start, { ...table, isPerson: (seat) => people.includes(seat) }));
  }

  function showCount(view: GameView, count: Count) {
    element.dataset.phase = count.over ? "won" : "counted";
    fill(cover, drawCount(view, count, game.seats, home));
    element.style.setProperty("--lines", String(count.sheet.rows.length + 1));
    if (real) {
      status.say("", _("That is how the round would have ended."));
      return offerInAMoment([
        primary(_("Back to the real game"), backToTheCount, { "data-action": "continue" }),
      ]);
    }
    const rivals = home ? view.scores.flatMap(({ seats }) => (seats.includes(home) ? [] : seats)) : [];
    const deal = primary(_("Deal the next round"), () => goTo([...game.moves, NEXT_ROUND]), {
      "data-action": "next-round",
    });
    const { note, buttons = [] } = count.over
      ? (options.onEnd?.({ outcome: outcomeFor(view, count, home), rivals }) ?? {})
      : { buttons: [deal] };
    const totals = view.scores.map(({ name, total }) => _("{name}: {total}.", { name, total }));
    status.say("", sentences(headline(view, count, home), ...totals, note));
    const reviewing = people.length
      ? [button(_("Review"), () => review(count), { "data-action": "review" })]
      : [];
    offerInAMoment([...buttons, ...reviewing]);
  }

  async function hint() {
    if (!isAt("turn")) return;
    const mine = work;
    const reply = await ask("game-hint", { game });
    if (mine !== work) return;
    status.say("hint", reply.text);
    felt.point(reply);
  }

  /** The move on show in a review, or the last one of a replay, among those that could have been made. */
  async function rank() {
    const [asked, mine] = [game, work];
    const index = isAt("review") ? reviewed : asked.moves.length - 1;
    if (index < 0 || asked.moves[index] === NEXT_ROUND)
      return status.say("hint", _("Step on to a move first."));
    const ranking = await ask("game-rank", { game: asked, index });
    if (mine === work || !isAt("review"))
      openSheet(element, _("The moves, best first"), drawRanking(ranking), ranker);
  }

  async function undo() {
    if (isAt("review", "won")) return;
    const asked = game;
    const { undo } = await ask("game", { game, viewer: 0 });
    if (asked !== game) return undo && safely(takeBack);
    if (!undo) return isAt("turn") && status.say("hint", _("There is nothing to undo yet."));
    const peeks = undo.peeks && !real;
    const said =
      peeks && home
        ? _("You have seen the next deal, so this game will not count on the ladder.")
        : _("Taken back.");
    goTo(game.moves.slice(0, undo.index), said, peeks);
  }
  const takeBack = (): Promise<unknown> => status.guard(undo);

  const hurryTheCount = () => cover.hasChildNodes() && element.toggleAttribute("data-told", true);
  cover.addEventListener("click", hurryTheCount);
  felt.element.addEventListener("keydown", (event) => event.key === "Escape" && hurryTheCount());

  const leave = button(_("Back to the real game"), backToTheCount, { hidden: true, "data-action": "return" });
  const playing = !replayControls && [
    tool("hint", _("Hint"), () => status.guard(hint)),
    tool("undo", _("Undo"), takeBack),
  ];
  const ranker = tool("rank", _("Rank"), () => status.guard(rank));
  ranker.hidden = !replayControls;
  element.classList.add("ct-board", "ct-game");
  element.dataset.casinoBoard = "";
  element.setAttribute("role", "group");
  element.setAttribute("aria-label", _("Card table"));
  // The table is there from the start, while the engine may still be loading.
  felt.show({ hand: [], table: [], seats: [], deck: 52 });
  status.say("", _("Shuffling…"));
  fill(
    element,
    h(
      "div",
      { class: "ct-head" },
      title,
      rules,
      h("div", { class: "ct-tools" }, playing, ranker, extras.opener),
    ),
    felt.element,
    cover,
    h("div", { class: "ct-reply" }, status.element, leave),
    fill(actions, replayControls),
    extras.element,
  );
  safely(advance);
  return {
    /** For a replay. One move onwards is played out on the table. */
    async showAfter(moves: string[]) {
      if (moves.length !== game.moves.length + 1 || moves.at(-1) === NEXT_ROUND || isAt("waiting"))
        return goTo(moves);
      closeRules(element);
      const [isNewest, before] = [begin("waiting"), game];
      game = { ...game, moves };
      await safely(async () => {
        const [view, reply] = await Promise.all([
          ask("game", { game: before, viewer: home ?? 0 }),
          ask("game-attempt", { game: before, attempt: { text: moves.at(-1) ?? "" } }),
        ]);
        if (!isNewest()) return;
        [game, shown] = [before, view];
        await play(reply, OWN_MOVE_MS);
      });
    },
    destroy() {
      begin();
      giveBack();
    },
  };
}
