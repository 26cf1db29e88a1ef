// One puzzle, live. It sends what was played to `ask`, and shows the reply.
import {
  type Attempt,
  type CardAttempt,
  type Hint,
  MAX_ANSWER,
  type PuzzleRecord,
  type RuleText,
  type Start,
  type Step,
  type Verdict,
} from "../contract";
import type { Ask, BoardOp } from "../platform/ask";
import {
  afterPaint,
  all,
  borrow,
  button,
  field,
  fill,
  h,
  nextTask,
  pause,
  primary,
  rich,
} from "../platform/dom";
import { _, sentences } from "../platform/text";
import { actionButtons, choiceButtons, tool, unhurried } from "./actions";
import { createFelt } from "./felt";
import { openProjector, revealFrames } from "./projector";
import { drawPrompt } from "./prompt";
import { closeRules, openRules } from "./rule";
import { drawSheet } from "./sheet";
import { createStatus } from "./status";
import { createStepper } from "./stepper";

const GATHERED_MS = 1300;
const LAID_MS = 500;
const HINTS = 3;

export interface OpenPuzzle {
  exercise: PuzzleRecord;
  ask: Ask<BoardOp>;
  start: Start;
}

export interface BoardOptions extends OpenPuzzle {
  noProjector?: boolean;
  /** A typed move to try at once. */
  firstMove?: string;
  /** Solved earlier, so it has its tick, and the way on is open. */
  ticked?: boolean;
  onEvent?: (event: "wrong" | "helped" | "solved", mistake?: string) => void;
  /** A right move that does not finish the puzzle. */
  onPart?: () => void;
  onAttempt?: (attempt: Attempt) => void;
  /** With this, a solved board offers Next. So does an example, once it has been seen. */
  onNext?: () => void;
  /** The label of a way on that is always open. */
  skip?: string;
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
  return h("form", { class: "ct-answer", onsubmit }, field(_("Your answer"), input), check);
}

/** After `destroy`, the element is as it was, and nothing more is drawn or reported. */
export function mountBoard(element: HTMLElement, options: BoardOptions) {
  const { exercise, ask, start, onEvent, onNext } = options;
  const takesCards = start.input === "cards";
  const giveBack = borrow(element);
  const felt = createFelt({ onDrop: takesCards ? dropped : undefined, catchUp: hurry });
  const status = createStatus(takesCards ? _("Drag a card, or tap cards and then a button.") : "");
  const [found, actions] = [
    h("ol", { class: "ct-found", tabindex: 0, "aria-label": _("Found so far, newest first") }),
    h("div", { class: "ct-actions" }),
  ];
  const fresh = () => ({
    moves: [] as string[],
    view: start.view,
    hints: 0,
    found: new Set<number | undefined>(),
    over: false,
  });
  // Replaced by starting again and by `destroy`, which is how late replies know to stop.
  let state = fresh();
  /** The moves being shown. Any new input cuts them short. */
  let showing: Step[] | null = null;
  let asking = Promise.resolve<unknown>(null);
  let closeProjector = () => {};

  const say: typeof status.say = (...said) => {
    closeRules(element);
    status.say(...said);
    nextTask().then(() => status.bringIntoView(element));
  };
  const nudge = (text: string) => say("hint", text);
  const showTable = (still = false) => felt.show(state.view, { live: takesCards && !state.over, still });

  function hurry() {
    if (!showing) return;
    showing = null;
    delete element.dataset.busy;
    showTable();
  }

  /** Show each move's sums, then the table it leaves. A move that leaves none goes back. */
  async function animate(steps: Step[]) {
    showing = steps;
    element.dataset.busy = "";
    let { view } = state;
    await afterPaint();
    for (const step of steps) felt.prepare(step);
    await nextTask();
    for (const step of steps) {
      if (showing !== steps) return;
      felt.show(view, { step, live: !state.over });
      await pause(step.sums.length ? GATHERED_MS : LAID_MS).then(afterPaint);
      if (showing !== steps) return;
      view = step.view ?? view;
      felt.show(view, { live: !state.over });
      if (step !== steps.at(-1)) await pause(LAID_MS).then(afterPaint);
    }
    showing = null;
    delete element.dataset.busy;
  }

  function collect(reply: Verdict): Verdict {
    state.found.add(reply.found);
    state.hints = 0;
    found.prepend(h("li", {}, rich(reply.text)));
    const [number, count] = [state.found.size, start.collect ?? 0];
    if (number === count) return { ...reply, verdict: "solved", text: start.done ?? "" };
    return { ...reply, text: _("That is {number} of {count}.", { number, count }) };
  }

  function show(answer: Verdict, attempt?: Attempt) {
    const isRepeat = answer.verdict === "found" && state.found.has(answer.found);
    if (attempt && "card" in attempt && (isRepeat || !answer.steps))
      nextTask().then(() => felt.refuse(attempt));
    if (isRepeat) return nudge(_("You have found that one already."));
    const reply = answer.verdict === "found" ? collect(answer) : answer;
    const { verdict, mistake, rule, steps = [], played = [] } = reply;
    const [before, left] = [state, steps.at(-1)?.view];
    state.over = verdict === "solved" || (Boolean(left) && verdict !== "good");
    if (verdict === "good" || verdict === "solved") pointAt();
    if (verdict === "solved") element.dataset.solved = "";
    // The answers are about to be hidden, and the keyboard must not be left with them.
    if (verdict === "solved" && !takesCards && actions.contains(document.activeElement))
      status.element.focus({ preventScroll: true });
    element.toggleAttribute("data-done", verdict === "solved");
    say(
      verdict,
      reply.text,
      rule && h("p", { class: "ct-mistake" }, mistake && `${mistake.name}. `, readAbout(rule)),
      choiceButtons(reply, send),
      reply.sheet && drawSheet(reply.sheet),
    );
    if (reply.choices) status.element.querySelector("button")?.focus({ preventScroll: true });
    if (verdict === "solved" || verdict === "legal") offerNext();
    if (verdict === "missed" && left)
      offerOnly(primary(_("Take it back"), takeBack({ ...before, over: false }), { "data-action": "back" }));
    if (steps.length) animate(steps);
    if (left) state.view = left;
    if (verdict === "good") Object.assign(state, { moves: [...state.moves, ...played], hints: 0 });
    if (verdict === "solved") onEvent?.("solved");
    else if (rule) onEvent?.("wrong", mistake?.kind);
    else if (verdict === "good" || verdict === "found") options.onPart?.();
  }

  function readAbout(rule: RuleText) {
    const opener = button(_("Read about it"), () => openRules(element, [rule], opener), {
      class: "ct-read",
      "data-action": "rule",
    });
    return opener;
  }

  function offerNext() {
    if (onNext) offerOnly(primary(_("Next"), onNext, { "data-action": "next" }));
  }

  /** The one thing left to do takes the place of the actions. */
  function offerOnly(next: HTMLButtonElement) {
    const hadFocus = element.contains(document.activeElement);
    if (hadFocus) felt.element.focus({ preventScroll: true });
    fill(
      actions,
      unhurried(next, () => element.contains(document.activeElement) && next.focus({ preventScroll: true })),
    );
  }

  /** Attempts wait their turn, so that one made during a slow reply is judged after it. */
  function send(attempt: Attempt) {
    const mine = state;
    if (status.element.contains(document.activeElement)) felt.element.focus({ preventScroll: true });
    async function judge() {
      if (mine !== state || state.over) return;
      hurry();
      options.onAttempt?.(attempt);
      const reply = await ask("attempt", { exercise, moves: state.moves, attempt });
      await nextTask(); // the tap and the verdict are a task each
      if (mine === state) show(reply, attempt);
    }
    asking = asking.then(() => status.guard(judge));
  }

  function dropped(attempt: CardAttempt) {
    if (attempt.action !== "trail" || start.actions.includes("trail")) return send(attempt);
    felt.refuse(attempt);
    nudge(_("Drop your card on a table card. To take several, tap them first."));
  }

  function pointAt(hint: Omit<Hint, "text"> = {}) {
    felt.point(hint);
    for (const action of all(".ct-action", actions))
      action.toggleAttribute("data-point", action.dataset.action === hint.point?.action);
  }

  async function hint() {
    if (state.over) restart(fresh());
    const mine = state;
    const { hints } = await ask("hints", { exercise, moves: state.moves });
    if (mine !== state) return;
    hurry();
    state.hints = Math.min(state.hints + 1, HINTS);
    const next = hints.filter((each) => !state.found.has(each.capture))[state.hints - 1];
    nudge(sentences(_("Hint {number} of {count}.", { number: state.hints, count: HINTS }), next.text));
    pointAt(next);
    onEvent?.("helped");
  }

  function restart(next: typeof state, still = false) {
    [state, showing] = [next, null];
    for (const name of ["busy", "done"]) delete element.dataset[name];
    fill(found);
    if (!answers.every((part) => part.parentElement === actions)) fill(actions, answers);
    closeRules(element);
    status.say("", start.guide ? guidance : (start.coach ?? ""));
    felt.reset(() => showTable(still));
    pointAt({ point: start.guide });
  }

  const takeBack = (earlier: typeof state) => () => {
    restart(earlier);
    felt.element.focus({ preventScroll: true });
  };

  function demonstrate(demo: Verdict) {
    restart(fresh(), true);
    show(demo);
    offerNext();
  }

  async function project() {
    const mine = state;
    onEvent?.("helped");
    const frames =
      stepper?.track().frames ?? revealFrames(start, (await ask("reveal", { exercise })).solutions);
    closeProjector();
    if (mine === state) closeProjector = openProjector(start, frames);
  }

  function answerControls(): HTMLElement[] {
    const { demo, options: choices } = start;
    if (start.input === "number") return [numberForm(send, nudge)];
    if (choices)
      return [
        h(
          "div",
          { class: "ct-options" },
          choices.map((label, answer) => button(label, () => send({ answer }), { "data-answer": answer })),
        ),
      ];
    const needCard = (text: string) => {
      if (!("done" in element.dataset))
        nudge(state.over ? _("Press “Start again” to try another move.") : text);
    };
    const showMe = demo ? [primary(_("Show me"), () => demonstrate(demo), { "data-action": "show" })] : [];
    return [...showMe, ...actionButtons(felt, start.actions, send, needCard)];
  }

  const guidance = _("Tap the outlined cards, then the outlined button.");
  const stepper = start.tracks && createStepper(start.tracks, felt, status, onNext);
  const answers = answerControls();
  const startAgain = stepper?.restart ?? (() => restart(fresh()));
  const { view } = start;
  element.classList.add("ct-board");
  Object.assign(element.dataset, { casinoBoard: "", live: "", id: exercise.id ?? "", input: start.input });
  element.toggleAttribute("data-bare", !(view.hand.length || view.table.length || view.seats || view.pile));
  if (options.ticked) element.dataset.solved = "";
  element.setAttribute("role", "group");
  element.setAttribute("aria-label", start.title || _("Card table"));
  if (stepper) fill(actions, stepper.controls);
  startAgain();
  if (options.ticked || start.input === "none") offerNext();
  fill(
    element,
    h(
      "div",
      { class: "ct-head" },
      h("span", { class: "ct-title" }, start.title || (start.puzzle ? _("Puzzle") : _("Example"))),
      h("span", { class: "ct-rules", title: start.house.join("; ") || false }, start.rules),
      h(
        "div",
        { class: "ct-tools" },
        start.puzzle && tool("hint", _("Hint"), () => status.guard(hint)),
        start.input !== "none" && tool("reset", _("Start again"), startAgain),
        !options.noProjector && tool("project", _("Project"), () => status.guard(project)),
        options.skip && onNext && tool("next-puzzle", options.skip, onNext),
      ),
    ),
    drawPrompt(start.prompt, start),
    felt.element,
    h("div", { class: "ct-reply" }, found, status.element, start.sheet && drawSheet(start.sheet)),
    (start.input !== "none" || onNext) && actions,
  );
  if (options.firstMove) send({ text: options.firstMove });
  return {
    destroy() {
      [state, showing] = [fresh(), null];
      closeProjector();
      giveBack();
    },
  };
}
