// The pupil's page: the set, and a result code to hand in. Nothing leaves the device.
import { mountBoard } from "../board/board.js";
import { button, createStatus, field, fill, h, primary, row } from "../board/dom.js";
import { resultCode } from "./code.js";
import { form, submitButton, textInput } from "./controls.js";
import { engineMegabytes } from "./engine.js";
import { catalogue } from "./place.js";
import { withSet } from "./set-opener.js";
import { openSet } from "./sets.js";
import * as store from "./store.js";

const MAX_SEAT = 1000;

/** @param {HTMLElement} page @param {import("./sets.js").ClassSet} set */
async function work(page, set) {
  const key = `work:${set.key}`;
  const status = createStatus();
  const kinds = (await catalogue()).mistakes;
  const saved = () =>
    store.load(
      key,
      (record) => Number.isInteger(record.seat) && typeof record.marks === "object" && record.marks,
    );
  const heading = document.querySelector("h1");
  if (heading) heading.textContent = set.title;

  function askSeat() {
    const seat = textInput("seat", "", { inputmode: "numeric", size: 6 });
    const start = () =>
      status.guard(async () => {
        const number = Number(seat.value);
        if (!Number.isInteger(number) || number < 1 || number > MAX_SEAT)
          throw new Error("Type your seat number, from 1 to 1000.");
        store.save(key, { seat: number, marks: {}, at: 0 });
        await begin(number);
      });
    status.say("", "");
    fill(
      page,
      form(start, row(field("Your seat number", seat), submitButton("Start"))),
      status.element,
      !set.light && h("p", {}, `This set downloads about ${engineMegabytes()} MB the first time.`),
    );
    seat.focus();
  }

  /** @param {number} seat */
  async function begin(seat) {
    const loaders = await openSet(set, seat);
    /** Read afresh each time, so that a second tab's marks are kept. @returns {Json} */
    const state = () => saved() ?? { seat, marks: {}, at: 0 };
    const isSolved = (/** @type {number} */ index) =>
      ["first", "helped"].includes(state().marks[index]?.outcome);
    const [steps, board, code, note] = [
      h("nav", { class: "ct-row", "aria-label": "Puzzles" }),
      h("div", { tabindex: -1 }),
      h("div", { "aria-live": "polite" }),
      h("p", { "aria-live": "polite" }),
    ];

    function drawCode() {
      const marks = Array.from(
        { length: set.size },
        (_, index) => state().marks[index] ?? { outcome: "unreached" },
      );
      const groups = resultCode(set.tag, seat, marks, kinds).match(/.{1,4}/g) ?? [];
      fill(
        code,
        h("p", {}, `Seat ${seat}. Give this code to your teacher.`),
        h(
          "p",
          { class: "ct-code", "data-code": true },
          groups.map((part) => h("span", {}, part)),
        ),
      );
    }

    function drawSteps() {
      const { at, marks } = state();
      const finished = loaders.slice(0, set.size).every((_, index) => isSolved(index));
      fill(
        steps,
        loaders.slice(0, finished || at >= set.size ? undefined : set.size).map((_, index) => {
          const name = index < set.size ? `${index + 1}` : `Extra ${index - set.size + 1}`;
          return button(name + (isSolved(index) ? " ✓" : marks[index] ? " …" : ""), () => go(index), {
            "aria-pressed": String(index === at),
          });
        }),
      );
      note.textContent = finished ? "You have finished! Show your code, or try the extras." : "";
      if (code.children.length) drawCode();
    }

    /** @param {number} index @param {string} event @param {string} [mistake] */
    function mark(index, event, mistake) {
      if (isSolved(index)) return;
      const now = state();
      const old = now.marks[index];
      const outcome = event !== "solved" ? "missed" : old ? "helped" : "first";
      store.save(key, {
        ...now,
        marks: { ...now.marks, [index]: { outcome, mistake: old?.mistake ?? mistake } },
      });
      drawSteps();
    }

    /** @param {number} index */
    const go = (index) =>
      status.guard(async () => {
        const puzzle = await loaders[index]();
        store.save(key, { ...state(), at: index });
        await mountBoard(board, {
          ...puzzle,
          noProjector: true,
          onEvent: (event, mistake) => mark(index, event, mistake),
        });
        status.say("", "");
        drawSteps();
        board.focus({ preventScroll: true });
      });

    function showCode() {
      drawCode();
      code.scrollIntoView({ block: "nearest" });
    }

    function nextPupil() {
      showCode();
      const clear = () => {
        store.remove(key);
        askSeat();
      };
      status.say(
        "hint",
        "Has your teacher got this code? The next pupil starts afresh.",
        primary("Yes, clear this tablet", clear),
      );
    }

    const next = () => go((state().at + 1) % steps.children.length);
    fill(
      page,
      steps,
      board,
      note,
      row(primary("Next puzzle", next), button("Show my code", showCode), button("Next pupil", nextPupil)),
      code,
      status.element,
    );
    await go(Math.min(Number(state().at) || 0, loaders.length - 1));
    // Fetch the rest now, so that the lesson survives the wifi.
    for (const load of loaders.slice(0, set.size)) await load().catch(() => {});
  }

  const seat = saved()?.seat;
  if (seat) await begin(seat);
  else askSeat();
}

/** @param {HTMLElement} page */
export const workPage = (page) => withSet(page, (set) => work(page, set));
