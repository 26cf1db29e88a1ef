// Draws a puzzle's session on a felt, and passes on what the learner does.
import { type Attempt, MAX_ANSWER, type RuleText } from "../contract";
import {
  afterPaint,
  all,
  borrow,
  button,
  clock,
  field,
  fill,
  h,
  nextTask,
  primary,
  rich,
} from "../platform/dom";
import { _, sentences } from "../platform/text";
import { HINTS, type PuzzleOptions, PuzzleSession, type PuzzleState } from "../sessions/puzzle";
import type { Drawing } from "../sessions/session";
import { actionButtons, choiceButtons, headOf, tool, unhurried } from "./actions";
import { cue } from "./cues";
import { createFelt } from "./felt";
import { drawPrompt, openProjector, revealFrames } from "./projector";
import { closeRules, openRules } from "./rule";
import { drawSheet } from "./sheet";
import { createStatus } from "./status";
import { createStepper } from "./stepper";

export interface BoardOptions extends PuzzleOptions {
  noProjector?: boolean;
  /** The animal that sets the task. */
  guide?: HTMLElement;
  /** For a board that stands in a figure's place. */
  close?: () => void;
  /** A typed move to try at once. */
  firstMove?: string;
}

function numberForm(send: (attempt: Attempt) => void, nudge: (text: string) => void) {
  const input = h("input", { inputmode: "numeric", autocomplete: "off", size: 4 });
  function onsubmit(event: Event) {
    event.preventDefault();
    const typed = input.value.trim();
    if (/^\d+$/.test(typed) && Number(typed) <= MAX_ANSWER) send({ answer: Number(typed) });
    else nudge(_("Type a whole number from 0 to {limit}.", { limit: MAX_ANSWER }));
  }
  const check = h("button", { class: "ct-button ct-action", "data-action": "answer" }, _("Check"));
  return h("form", { class: "ct-answer", onsubmit }, field(_("Your answer"), input), check);
}

/** Gives a function after which the element is as it was, and nothing more is drawn or reported. */
export function mountBoard(element: HTMLElement, options: BoardOptions) {
  const { exercise, ask, start, onNext } = options;
  const session = new PuzzleSession(options, clock);
  const [takesCards, giveBack] = [start.input === "cards", borrow(element)];
  const felt = createFelt({
    onDrop: takesCards ? (made) => session.drop(made) : undefined,
    catchUp: () => session.hurry(),
    buttons: () => all(".ct-action", actions),
  });
  const status = createStatus(takesCards ? _("Drag a card, or tap cards and then a button.") : "");
  const found = h("ol", { class: "ct-found", tabindex: 0, "aria-label": _("Found so far, newest first") });
  const actions = h("div", { class: "ct-actions" });
  const focus = (part: HTMLElement | null) => part?.focus({ preventScroll: true });
  let [closeProjector, isMounted] = [() => {}, true];

  function send(attempt: Attempt) {
    if (status.element.contains(document.activeElement)) focus(felt.element);
    session.send(attempt);
  }

  function readAbout(rule: RuleText) {
    const opener = button(_("Read about it"), () => openRules(element, [rule], opener), {
      class: "ct-read",
      "data-action": "rule",
    });
    return opener;
  }

  function takeBack() {
    session.takeBack();
    focus(felt.element);
  }

  /** The one thing left to do takes the place of the actions. */
  function drawOffer(offer: PuzzleState["offer"]) {
    if (offer === "answers") return fill(actions, answers);
    const [label, act] = offer === "next" ? [_("Next"), () => onNext?.()] : [_("Take it back"), takeBack];
    const next = primary(label, act, offer);
    if (element.contains(document.activeElement)) focus(felt.element);
    fill(
      actions,
      unhurried(next, () => element.contains(document.activeElement) && focus(next)),
    );
  }

  const draw: Drawing<PuzzleState> = (state, changed) => {
    const { phase, said, showing, pointer } = state;
    // The answers are about to be hidden, and the keyboard must not be left with them.
    if (changed("phase") && phase === "solved" && !takesCards && actions.contains(document.activeElement))
      focus(status.element);
    if (state.ticked) element.toggleAttribute("data-solved", true);
    element.toggleAttribute("data-done", phase === "solved");
    element.toggleAttribute("data-busy", Boolean(showing));
    if (changed("found"))
      fill(
        found,
        state.found.map(({ text }) => h("li", {}, rich(text))),
      );
    if (changed("said")) {
      element.toggleAttribute("data-answered", Boolean(said.tone));
      const { reply, reply: { rule, mistake, sheet } = {} } = said;
      const lesson = rule && h("p", { class: "ct-mistake" }, mistake && `${mistake.name}. `, readAbout(rule));
      closeRules(element);
      status.say(
        said.tone,
        said.text,
        lesson,
        reply && choiceButtons(reply, send),
        sheet && drawSheet(sheet),
      );
      if (reply?.choices) focus(status.element.querySelector("button"));
      if (!changed("jumps")) nextTask().then(() => status.bringIntoView(element));
    }
    if (changed("offer")) drawOffer(state.offer);
    if (changed("showing") && showing) afterPaint().then(() => showing.forEach(felt.prepare));
    felt.follow(state, changed, () => changed("picture") && felt.show(state.picture.view, state.picture));
    if (changed("pointer") || changed("showing")) felt.point(showing ? undefined : pointer);
    element.toggleAttribute("data-led", state.hints === HINTS);
    cue(element, "marks", undefined);
  };

  async function project() {
    options.log?.({ event: "helped" });
    const frames =
      stepper?.track().frames ?? revealFrames(start, (await ask("reveal", { exercise })).solutions);
    closeProjector();
    if (isMounted) closeProjector = openProjector(start, frames);
  }

  function answerControls(): HTMLElement[] {
    const { demo, options: labels } = start;
    if (start.input === "number") return [numberForm(send, (text) => session.say("hint", text))];
    const choices = labels?.map((label, answer) =>
      button(label, () => send({ answer }), { "data-answer": answer }),
    );
    if (choices) return [h("div", { class: "ct-options" }, choices)];
    const showMe = demo ? [primary(_("Show me"), () => session.demonstrate(demo), "show")] : [];
    return [...showMe, ...actionButtons(felt, start.actions, send, (text) => session.needCard(text))];
  }

  const stepper = start.tracks && createStepper(start.tracks, felt, status, onNext);
  const answers = stepper?.controls ?? answerControls();
  const { view } = start;
  Object.assign(element.dataset, { live: "", id: exercise.id ?? "", input: start.input });
  element.toggleAttribute("data-bare", !(view.hand.length || view.table.length || view.seats || view.pile));
  element.classList.toggle("ct-brief", Boolean(options.brief));
  fill(actions, answers);
  session.watch(draw);
  stepper?.restart();
  const tools = [
    start.puzzle && tool("hint", _("Hint"), () => session.guard(() => session.hint())),
    start.input !== "none" && tool("reset", _("Start again"), stepper?.restart ?? (() => session.restart())),
    !options.noProjector && tool("project", _("Project"), () => session.guard(project)),
    options.skip && onNext && tool("next-puzzle", options.skip, onNext),
    options.close && tool("close", _("Close"), options.close),
  ];
  const title = h("span", { class: "ct-title" }, start.title || (start.puzzle ? _("Puzzle") : _("Example")));
  const rules = h("span", { class: "ct-rules", title: start.house.join("; ") || false }, start.rules);
  const [prompt, sheet] = [drawPrompt(start.prompt, start), start.sheet && drawSheet(start.sheet)];
  if (options.guide && !options.brief) prompt.prepend(options.guide);
  fill(
    element,
    headOf(element, start.title, title, rules, tools),
    options.brief
      ? h("div", { class: "ct-speech" }, options.guide, h("div", {}, prompt, status.element))
      : prompt,
    felt.element,
    h("div", { class: "ct-reply" }, !options.brief && [found, status.element], sheet),
    (start.input !== "none" || onNext) && actions,
  );
  cue(
    element,
    "task",
    sentences(start.prompt, start.claim, status.element.textContent ?? "", ...(start.options ?? [])),
  );
  if (options.firstMove) send({ text: options.firstMove });
  return () => {
    isMounted = false;
    session.stop();
    closeProjector();
    giveBack();
  };
}
