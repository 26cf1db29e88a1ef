// One exercise, live. It sends what was clicked to `ask`, and shows the reply.
import { button, createStatus, field, fill, h, pause, primary, rich, row, throwing } from "./dom.js";
import { choiceButtons, createFelt, drawSheet } from "./felt.js";
import { openProjector } from "./projector.js";
import { createStepper } from "./stepper.js";

const SUMS_SHOWN_MS = 1300;

/**
 * @typedef {object} Options
 * @property {Json} exercise
 * @property {Ask} ask
 * @property {string} [book] the address of the book's folder, for links to its sections
 * @property {boolean} [noProjector]
 * @property {(event: "wrong" | "helped" | "solved", mistake?: string) => void} [onEvent]
 * @property {(attempt: Json) => void} [onAttempt]
 */

/** @param {Json} start @param {Child} [extra] */
export const drawHead = (start, extra) => [
  h(
    "div",
    { class: "ct-head" },
    h("span", { class: "ct-title" }, start.title || (start.puzzle ? "Puzzle" : "Example")),
    h("span", { class: "ct-rules", title: start.house.join("; ") || false }, start.rules),
    extra,
  ),
  h(
    "p",
    { class: "ct-prompt" },
    rich(start.prompt),
    start.claim && h("span", { class: "ct-claim" }, rich(start.claim)),
  ),
];

/** @param {HTMLElement} element @param {Options} options */
export async function mountBoard(element, options) {
  const { exercise, onEvent } = options;
  /** @param {string} op @param {Json} [more] */
  const ask = (op, more) => throwing(options.ask)({ op, exercise, ...more });
  const start = await ask("start");
  const felt = createFelt();
  const status = createStatus();
  const found = h("ol", { class: "ct-found" });
  const fresh = () => ({
    moves: /** @type {string[]} */ ([]),
    view: start.view,
    hints: 0,
    found: new Set(),
    over: false,
  });
  let state = fresh();

  /** Show each move's sums, then the table it leaves. Starting again cuts this short. @param {Json[]} steps */
  async function animate(steps) {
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

  /** @param {Json} reply @returns {Json} */
  function collect(reply) {
    if (state.found.has(reply.found)) return { verdict: "hint", text: "You have found that one already." };
    state.found.add(reply.found);
    state.hints = 0;
    found.append(h("li", {}, rich(reply.text)));
    const count = state.found.size;
    if (count === start.collect) return { ...reply, verdict: "solved", text: start.done };
    return { ...reply, text: `That is ${count} of ${start.collect}.` };
  }

  /** @param {Json} answer */
  async function show(answer) {
    const reply = answer.verdict === "found" ? collect(answer) : answer;
    const { verdict, mistake, steps = [] } = reply;
    const link =
      mistake && options.book !== undefined && h("a", { href: options.book + mistake.link }, "Read about it");
    const moved = steps.some((/** @type {Json} */ step) => step.view);
    status.say(
      verdict,
      reply.text,
      mistake && h("p", { class: "ct-mistake" }, `${mistake.name}. `, link),
      choiceButtons(reply, send),
      reply.sheet && drawSheet(reply.sheet),
      verdict === "missed" && moved && primary("Take it back", takeBack, { "data-action": "back" }),
    );
    if (reply.choices) status.element.querySelector("button")?.focus();
    state.over = verdict === "solved" || (moved && verdict !== "good");
    if (verdict === "good") {
      Object.assign(state, { moves: [...state.moves, ...reply.played], view: steps.at(-1).view, hints: 0 });
    }
    if (verdict === "solved") element.dataset.solved = "";
    if (verdict === "solved") onEvent?.("solved");
    else if (mistake) onEvent?.("wrong", mistake.kind);
    if (verdict === "good" || verdict === "solved") pointAt();
    await animate(steps);
  }

  /** @param {Json} attempt */
  function send(attempt) {
    if ("busy" in element.dataset) return;
    if (state.over && start.input === "cards")
      return status.say("hint", "Press “Start again” to try another move.");
    if (status.element.contains(document.activeElement)) felt.element.focus({ preventScroll: true });
    options.onAttempt?.(attempt);
    status.guard(async () => show(await ask("attempt", { moves: state.moves, attempt })));
  }

  /** @param {Json} [pointer] */
  function pointAt(pointer) {
    felt.point(pointer);
    for (const action of element.querySelectorAll(".ct-action")) {
      action.toggleAttribute("data-point", action.getAttribute("data-action") === pointer?.action);
    }
  }

  async function hint() {
    if (state.over) restart(fresh());
    const { hints } = await ask("hints", { moves: state.moves });
    const open = hints.filter((/** @type {Json} */ each) => !state.found.has(each.for));
    state.hints = Math.min(state.hints + 1, 3);
    status.say("hint", `Hint ${state.hints} of 3. ${open[state.hints - 1].text}`);
    pointAt(open[state.hints - 1].point);
    onEvent?.("helped");
  }

  /** @param {ReturnType<typeof fresh>} next */
  function restart(next) {
    state = next;
    delete element.dataset.busy;
    fill(found);
    felt.draw(state.view, start.input === "cards");
    felt.showStep({});
    pointAt(start.guide);
    status.say("", start.guide ? "Pick the outlined cards, then press the outlined button." : "");
  }

  function takeBack() {
    restart({ ...state, over: false });
    felt.element.focus({ preventScroll: true });
  }

  function demonstrate() {
    restart(fresh());
    show(start.demo);
  }

  function answerControls() {
    if (start.input === "choice") {
      return h(
        "div",
        { class: "ct-options" },
        start.options.map((/** @type {string} */ label, /** @type {number} */ answer) =>
          button(label, () => send({ answer }), { "data-answer": answer }),
        ),
      );
    }
    if (start.input !== "number")
      return felt.actionButtons(start.actions, send, (text) => status.say("hint", text));
    const input = h("input", { inputmode: "numeric", autocomplete: "off", size: 4 });
    /** @param {Event} event */
    function onsubmit(event) {
      event.preventDefault();
      const typed = input.value.trim();
      if (/^\d{1,2}$/.test(typed)) send({ answer: Number(typed) });
      else status.say("hint", "Type a whole number from 0 to 99.");
    }
    return h(
      "form",
      { class: "ct-row", onsubmit },
      field("Your answer", input),
      h("button", { class: "ct-button ct-action", "data-action": "answer" }, "Check"),
    );
  }

  const quiet = { class: "ct-button ct-quiet" };
  const project = () =>
    status.guard(async () => {
      onEvent?.("helped");
      openProjector(start, start.tracks ? [] : (await ask("reveal")).solutions, stepper?.track());
    });
  const projector =
    !options.noProjector && button("Project", project, { ...quiet, "data-action": "project" });
  const stepper = start.tracks && createStepper(start.tracks, felt, status);
  const controls =
    stepper?.element ??
    (start.input !== "none" &&
      h(
        "div",
        { class: "ct-controls" },
        h("div", { class: "ct-row ct-actions" }, answerControls()),
        row(
          start.demo && primary("Show me", demonstrate, { "data-action": "show" }),
          start.puzzle && button("Hint", () => status.guard(hint), { ...quiet, "data-action": "hint" }),
          button("Start again", () => restart(fresh()), { ...quiet, "data-action": "reset" }),
        ),
      ));

  element.classList.add("ct-board");
  Object.assign(element.dataset, { casinoBoard: "", live: "", id: exercise.id ?? "" });
  delete element.dataset.solved;
  element.setAttribute("role", "group");
  element.setAttribute("aria-label", start.title || "Card table");
  fill(
    element,
    drawHead(start, projector),
    felt.element,
    controls,
    found,
    status.element,
    start.sheet && drawSheet(start.sheet),
  );
  if (!stepper) restart(state);
  return {
    /** Try a typed move from the starting position. @param {string} text */
    play(text) {
      restart(fresh());
      send({ text });
    },
  };
}
