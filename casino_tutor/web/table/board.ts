// One puzzle, live. It sends what was clicked to `ask`, and shows the reply.
import {
  type Attempt,
  type Hint,
  MAX_ANSWER,
  type PuzzleRecord,
  type Start,
  type Step,
  type Verdict,
} from "../contract";
import type { Ask, BoardOp } from "../platform/ask";
import { all, borrow, button, field, fill, h, pause, primary, quiet, rich, row } from "../platform/dom";
import { _, sentences } from "../platform/text";
import { choiceButtons, createFelt } from "./felt";
import { openProjector, revealFrames } from "./projector";
import { drawPrompt } from "./prompt";
import { drawSheet } from "./sheet";
import { createStatus } from "./status";
import { createStepper } from "./stepper";

const SUMS_SHOWN_MS = 1300;
const HINTS = 3;

export interface OpenPuzzle {
  exercise: PuzzleRecord;
  ask: Ask<BoardOp>;
  start: Start;
}

export interface BoardOptions extends OpenPuzzle {
  /** The address of the book's folder, for links to its sections. */
  book?: string;
  noProjector?: boolean;
  /** A typed move to try at once. */
  firstMove?: string;
  onEvent?: (event: "wrong" | "helped" | "solved", mistake?: string) => void;
  onAttempt?: (attempt: Attempt) => void;
}

export const openPuzzle = async (exercise: PuzzleRecord, ask: Ask<BoardOp>): Promise<OpenPuzzle> => ({
  exercise,
  ask,
  start: await ask("start", { exercise }),
});

function numberForm(send: (attempt: Attempt) => void, nudge: (text: string) => void) {
  const input = h("input", { inputmode: "numeric", autocomplete: "off", size: 4 });
  function onsubmit(event: Event) {
    event.preventDefault();
    const typed = input.value.trim();
    if (/^\d+$/.test(typed) && Number(typed) <= MAX_ANSWER) send({ answer: Number(typed) });
    else nudge(_("Type a whole number from 0 to {limit}.", { limit: MAX_ANSWER }));
  }
  const check = h("button", { class: "ct-button ct-action", "data-action": "answer" }, _("Check"));
  return h("form", { class: "ct-row", onsubmit }, field(_("Your answer"), input), check);
}

/** After `destroy`, the element is as it was, and nothing more is drawn or reported. */
export function mountBoard(element: HTMLElement, options: BoardOptions) {
  const { exercise, ask, start, onEvent } = options;
  const giveBack = borrow(element);
  const felt = createFelt();
  const status = createStatus();
  const found = h("ol", { class: "ct-found" });
  const fresh = () => ({
    moves: [] as string[],
    view: start.view,
    hints: 0,
    found: new Set<number | undefined>(),
    over: false,
  });
  // Replaced by starting again and by `destroy`, which is how late replies and pauses know to stop.
  let state = fresh();
  let closeProjector = () => {};
  const nudge = (text: string) => status.say("hint", text);

  /** Show each move's sums, then the table it leaves. */
  async function animate(steps: Step[]) {
    const mine = state;
    element.dataset.busy = "";
    for (const step of steps) {
      felt.showStep(step);
      if (!step.view) break;
      await pause(SUMS_SHOWN_MS);
      if (mine !== state) return;
      felt.draw(step.view, !state.over);
    }
    delete element.dataset.busy;
  }

  function collect(reply: Verdict): Verdict {
    state.found.add(reply.found);
    state.hints = 0;
    found.append(h("li", {}, rich(reply.text)));
    const [number, count] = [state.found.size, start.collect ?? 0];
    if (number === count) return { ...reply, verdict: "solved", text: start.done ?? "" };
    return { ...reply, text: _("That is {number} of {count}.", { number, count }) };
  }

  async function show(answer: Verdict) {
    if (answer.verdict === "found" && state.found.has(answer.found))
      return nudge(_("You have found that one already."));
    const reply = answer.verdict === "found" ? collect(answer) : answer;
    const { verdict, mistake, steps = [], played = [] } = reply;
    const link =
      mistake &&
      options.book !== undefined &&
      h("a", { href: options.book + mistake.link }, _("Read about it"));
    const left = steps.at(-1)?.view;
    status.say(
      verdict,
      reply.text,
      mistake && h("p", { class: "ct-mistake" }, `${mistake.name}. `, link),
      choiceButtons(reply, send),
      reply.sheet && drawSheet(reply.sheet),
      verdict === "missed" && left && primary(_("Take it back"), takeBack, { "data-action": "back" }),
    );
    if (reply.choices) status.element.querySelector("button")?.focus();
    state.over = verdict === "solved" || (Boolean(left) && verdict !== "good");
    if (verdict === "good")
      Object.assign(state, { moves: [...state.moves, ...played], view: left, hints: 0 });
    if (verdict === "solved") element.dataset.solved = "";
    if (verdict === "solved") onEvent?.("solved");
    else if (mistake) onEvent?.("wrong", mistake.kind);
    if (verdict === "good" || verdict === "solved") pointAt();
    await animate(steps);
  }

  function send(attempt: Attempt) {
    if ("busy" in element.dataset) return;
    if (state.over && start.input === "cards") return nudge(_("Press “Start again” to try another move."));
    if (status.element.contains(document.activeElement)) felt.element.focus({ preventScroll: true });
    options.onAttempt?.(attempt);
    const mine = state;
    status.guard(async () => {
      const reply = await ask("attempt", { exercise, moves: state.moves, attempt });
      if (mine === state) await show(reply);
    });
  }

  function pointAt(hint: Omit<Hint, "text"> = {}) {
    felt.point(hint);
    for (const action of all(".ct-action", element))
      action.toggleAttribute("data-point", action.dataset.action === hint.point?.action);
  }

  async function hint() {
    if (state.over) restart(fresh());
    const mine = state;
    const { hints } = await ask("hints", { exercise, moves: state.moves });
    if (mine !== state) return;
    state.hints = Math.min(state.hints + 1, HINTS);
    const next = hints.filter((each) => !state.found.has(each.capture))[state.hints - 1];
    nudge(sentences(_("Hint {number} of {count}.", { number: state.hints, count: HINTS }), next.text));
    pointAt(next);
    onEvent?.("helped");
  }

  function restart(next: typeof state) {
    state = next;
    delete element.dataset.busy;
    fill(found);
    felt.draw(state.view, start.input === "cards");
    felt.showStep();
    pointAt({ point: start.guide });
    status.say("", start.guide ? _("Pick the outlined cards, then press the outlined button.") : "");
  }

  function takeBack() {
    restart({ ...state, over: false });
    felt.element.focus({ preventScroll: true });
  }

  function demonstrate(demo: Verdict) {
    restart(fresh());
    show(demo);
  }

  async function project() {
    const mine = state;
    onEvent?.("helped");
    const frames =
      stepper?.track().frames ?? revealFrames(start, (await ask("reveal", { exercise })).solutions);
    closeProjector();
    if (mine === state) closeProjector = openProjector(start, frames);
  }

  function answerControls() {
    if (start.input === "number") return numberForm(send, nudge);
    if (!start.options) return felt.actionButtons(start.actions, send, nudge);
    const choices = start.options.map((label, answer) =>
      button(label, () => send({ answer }), { "data-answer": answer }),
    );
    return h("div", { class: "ct-options" }, choices);
  }

  const { demo } = start;
  const stepper = start.tracks && createStepper(start.tracks, felt, status);
  const controls =
    stepper?.element ??
    (start.input !== "none" &&
      h(
        "div",
        { class: "ct-controls" },
        h("div", { class: "ct-row ct-actions" }, answerControls()),
        row(
          demo && primary(_("Show me"), () => demonstrate(demo), { "data-action": "show" }),
          start.puzzle && quiet(_("Hint"), () => status.guard(hint), "hint"),
          quiet(_("Start again"), () => restart(fresh()), "reset"),
        ),
      ));

  element.classList.add("ct-board");
  Object.assign(element.dataset, { casinoBoard: "", live: "", id: exercise.id ?? "" });
  element.setAttribute("role", "group");
  element.setAttribute("aria-label", start.title || _("Card table"));
  fill(
    element,
    h(
      "div",
      { class: "ct-head" },
      h("span", { class: "ct-title" }, start.title || (start.puzzle ? _("Puzzle") : _("Example"))),
      h("span", { class: "ct-rules", title: start.house.join("; ") || false }, start.rules),
      !options.noProjector && quiet(_("Project"), () => status.guard(project), "project"),
    ),
    drawPrompt(start.prompt, start),
    felt.element,
    controls,
    found,
    status.element,
    start.sheet && drawSheet(start.sheet),
  );
  if (!stepper) restart(state);
  if (options.firstMove) send({ text: options.firstMove });
  return {
    destroy() {
      state = fresh();
      closeProjector();
      giveBack();
    },
  };
}
