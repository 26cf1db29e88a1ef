// Draws a game's session on a felt, on the Play page and in a notebook.
import "./game.css";
import type { CardAttempt } from "../contract";
import {
  afterPaint,
  all,
  borrow,
  type Child,
  fill,
  h,
  layOut,
  nextTask,
  plain,
  primary,
  rich,
} from "../platform/dom";
import { _ } from "../platform/text";
import type { Ending } from "../sessions/ending";
import type { GameSession, GameState, Preferences } from "../sessions/game";
import type { Drawing } from "../sessions/session";
import { actionButtons, choiceButtons, headOf, tool, unhurried } from "../table/actions";
import { cue } from "../table/cues";
import { createFelt } from "../table/felt";
import { drawRanking } from "../table/ranking";
import { closeRules, openSheet } from "../table/rule";
import { createStatus } from "../table/status";
import { drawCount } from "./count";
import { createExtras } from "./extras";
import { createPlates } from "./plates";
import { drawSummary } from "./summary";

/** What a page adds to the table. */
export interface Surroundings {
  /** A replay has these in place of a player's buttons. */
  replayControls?: HTMLElement;
  /** For the folded part. */
  more?: HTMLElement;
  onPreferences?: (preferences: Preferences) => void;
  /** In place of the next deal, once the game is over or if it `isOneRound`. */
  endButtons?: (ending: Ending) => HTMLButtonElement[];
  isOneRound?: boolean;
  /** After any round. */
  onChallenge?: () => void;
  /** The count has been shown to its last line. */
  onCounted?: () => void;
}

/** Starts the game. Gives a function after which the element is as it was, and the computer plays no more. */
export function mountGame(element: HTMLElement, session: GameSession, page: Surroundings) {
  const [{ replayControls }, { home, preferences }, { seats }] = [page, session, session.state.game];
  const attempt = (made: CardAttempt) => session.attempt(made);
  const asking = (what: "hint" | "undo" | "rank" | "nextTip") => () => session.guard(() => session[what]());
  const [giveBack, plates, status] = [borrow(element), createPlates(seats), createStatus()];
  const felt = createFelt({ ...plates, onDrop: attempt, buttons: () => moveButtons });
  const [title, rules] = [h("span", { class: "ct-title" }), h("span", { class: "ct-rules" })];
  const [actions, cover] = [h("div", { class: "ct-actions" }), h("div", { class: "ct-cover" })];
  const extras = createExtras(preferences, preferred, page.more);
  const backToTheCount = () => session.backToTheCount();
  const leave = plain(_("Back to the real game"), backToTheCount, "return");
  const retry = plain(_("Try it again"), () => session.tryAgain(), "retry-move");
  const ranker = tool("rank", _("Rank"), asking("rank"));
  const aids = [tool("hint", _("Hint"), asking("hint")), tool("undo", _("Undo"), asking("undo"))];
  let moveButtons: HTMLElement[] = [];
  let hasJustMoved = false;

  function offer(...children: Child[]) {
    const hadFocus = [actions, status.element].some((part) => part.contains(document.activeElement));
    if (children[0] !== moveButtons || !moveButtons[0]?.isConnected) fill(actions, children);
    if (hadFocus && !actions.contains(document.activeElement)) felt.element.focus({ preventScroll: true });
  }

  /** Buttons that appear where a finger has just been. The first then takes the keyboard. */
  function offerInAMoment(...buttons: HTMLButtonElement[]) {
    const takeFocus = () =>
      document.activeElement === felt.element && buttons[0].focus({ preventScroll: true });
    actions.onanimationend = takeFocus; // the ending holds its buttons back
    offer(buttons.map((each, index) => unhurried(each, index ? undefined : takeFocus)));
  }

  function countButtons(ending: Ending) {
    if (session.state.real) return [primary(_("Back to the real game"), backToTheCount, "continue")];
    const deal = primary(_("Deal the next round"), () => session.nextRound(), "next-round");
    const review = plain(_("Review"), () => session.review(), "review");
    return [
      ...(ending.count.over || page.isOneRound ? (page.endButtons?.(ending) ?? []) : [deal]),
      ...(session.people.length ? [review] : []),
      ...(page.onChallenge ? [plain(_("Challenge"), page.onChallenge, "challenge")] : []),
    ];
  }

  function drawOffer({ offer: offered, ending }: GameState) {
    const step = (sign: string, turns: number, label: string, action: string) =>
      plain(sign, () => session.guard(() => session.stepBy(turns)), action, {
        "aria-label": label,
        "data-repeats": true,
      });
    if (offered?.is === "moves") offer(moveButtons);
    else if (offered?.is === "retry") offer(primary(_("Try again"), () => session.start()));
    else if (offered?.is === "count" && ending) offerInAMoment(...countButtons(ending));
    else if (offered?.is === "continue") offerInAMoment(primary(offered.label, session.goOn, "continue"));
    else if (offered?.is === "summary")
      offer(
        plain(_("Every move"), () => session.guard(() => session.stepBy(1)), "next"),
        primary(_("Done"), backToTheCount, "return"),
      );
    else if (offered?.is === "review")
      offer(
        step("‹", -1, _("Back"), "previous"),
        step("›", 1, _("Next"), "next"),
        primary(_("Next tip"), asking("nextTip"), "next-tip"),
        session.canRetry && retry,
        plain(_("Summary"), () => session.review(), "summary"),
      );
  }

  function drawAround({ picture, real, phase, game }: GameState) {
    if (!picture) return;
    const { shown, viewer } = picture;
    const round = game.single ? _("One round") : _("Round {round}", { round: shown.round });
    title.textContent = real ? _("Just trying") : phase === "review" ? _("Review") : round;
    rules.textContent = real ? _("Your real game is kept") : shown.rules;
    plates.draw(shown.scores, viewer || shown.seat || 1, shown.seat, preferences.closed && !shown.count);
    for (const zone of all("[data-place]", felt.element))
      zone.toggleAttribute("data-to-move", zone.dataset.place === String(shown.seat));
    extras.draw(shown);
  }

  function preferred() {
    drawAround(session.state);
    page.onPreferences?.(preferences);
  }

  function drawPicture(state: GameState) {
    if (!state.picture) return;
    const { shown, viewer, still, step } = state.picture;
    const handName = home ? _("Your hand") : _("{name}’s hand", { name: state.game.names[viewer - 1] });
    const needCard = (text: string) => session.state.phase === "turn" && session.say("hint", text);
    element.toggleAttribute("data-told", Boolean(shown.count && still));
    if (!shown.count && !state.summary) fill(cover);
    if (still || !moveButtons.length) drawAround(state);
    const live = !replayControls && state.phase !== "review";
    felt.show(shown.view, { ...state.picture, live, handName: viewer ? handName : "" });
    if (step?.seat) plates.react([step.seat], step.captures ? "happy" : "", step.captures ? "surprised" : "");
    // The cards set off first. A move of a game in play changes nothing around them.
    if (!step || !live)
      afterPaint()
        .then(() => drawAround(session.state))
        .then(nextTask)
        .then(layOut);
    if (!moveButtons.length) moveButtons = actionButtons(felt, shown.actions, attempt, needCard);
  }

  /** Nothing gives the result away before the count has. */
  async function react(ending: Ending, isFirst?: boolean) {
    await Promise.allSettled(cover.getAnimations({ subtree: true }).map(({ finished }) => finished));
    if (session.state.ending !== ending) return;
    if (!session.state.real) page.onCounted?.();
    if (!ending.count.over) return;
    plates.react(ending.winners, "happy", "surprised");
    if (ending.outcome === "won" && hasJustMoved) cue(element, "won", { isFirst });
    hasJustMoved = false;
  }

  const draw: Drawing<GameState> = (state, changed) => {
    const { said, coming, ending, ranking, reviewed, summary } = state;
    if (changed("phase")) element.dataset.phase = state.phase;
    if (changed("isUnaided"))
      for (const aid of [...aids, extras.tracking]) aid.hidden = Boolean(state.isUnaided);
    if (changed("real")) leave.hidden = !state.real;
    if (changed("phase") && state.phase === "review") drawAround(state);
    if (changed("reviewed"))
      [ranker.hidden, retry.disabled] = [
        !replayControls && reviewed?.canRetry === undefined,
        !reviewed?.canRetry,
      ];
    if (changed("jumps") || changed("reviewed") || changed("ranking")) closeRules(element);
    if (changed("ranking") && ranking)
      openSheet(element, _("The moves, best first"), drawRanking(ranking), ranker);
    if (changed("ending") && ending) fill(cover, drawCount(ending, seats));
    if (changed("summary")) element.toggleAttribute("data-summing", Boolean(summary));
    if (changed("summary") && (summary || state.phase === "review"))
      fill(
        cover,
        summary &&
          drawSummary(summary, (index) => session.guard(() => session.stepBy(index - summary.start + 1))),
      );
    if (changed("offer") && ending)
      element.style.setProperty("--lines", String(ending.count.sheet.rows.length + 1));
    if (changed("said")) {
      const { tone, text, reply, tip } = said;
      const advice = tip && [
        h("p", {}, h("b", {}, _("Better:")), " ", rich(tip.better)),
        h(
          "p",
          { class: "ct-lines" },
          plain(_("Your move"), () => session.playOut(tip.played_line), "played-line"),
          plain(_("The better move"), () => session.playOut(tip.better_line), "better-line"),
        ),
        h("p", { class: "ct-mistake" }, tip.figure),
      ];
      status.say(tone, text, reply && choiceButtons(reply, attempt), advice);
      if (reply) status.element.querySelector("button")?.focus({ preventScroll: true });
    }
    if (changed("coming") && coming?.card) hasJustMoved = !state.real;
    if (changed("phase") && ["won", "counted"].includes(state.phase) && ending)
      react(ending, state.isFirstWin);
    if (changed("coming") && coming) felt.prepare(coming);
    felt.follow(state, changed, () => changed("picture") && drawPicture(state));
    if (changed("offer")) drawOffer(state);
    if (changed("pointer") || changed("picture")) cue(element, "marks", undefined);
    // The words are laid out before the frame in which the cards set off.
    if (changed("said") && changed("coming")) nextTask().then(layOut);
    else if (changed("phase") && state.phase === "turn") layOut();
  };

  const hurryTheCount = () => cover.hasChildNodes() && element.toggleAttribute("data-told", true);
  cover.addEventListener("click", hurryTheCount);
  felt.element.addEventListener("keydown", (event) => event.key === "Escape" && hurryTheCount());
  element.classList.add("ct-game");
  element.dataset.led = "";
  // The table is there from the start, while the engine may still be loading.
  felt.show({ hand: [], table: [], seats: [], deck: 52 });
  session.watch(draw);
  fill(
    element,
    headOf(element, "", title, rules, !replayControls && aids, ranker, extras.opener),
    felt.element,
    cover,
    h("div", { class: "ct-reply" }, status.element, leave),
    fill(actions, replayControls),
    extras.element,
  );
  session.start();
  return () => {
    session.stop();
    giveBack();
  };
}
