// A board full screen for a class. The answer stays hidden, then comes sum by sum.
import { button, createStatus, h, primary, rich, row } from "./dom.js";
import { createFelt } from "./felt.js";
import { showFrame } from "./stepper.js";

// A presenter's clicker sends the page keys.
const FORWARD = ["ArrowRight", "ArrowDown", "PageDown"];
const BACKWARD = ["ArrowLeft", "ArrowUp", "PageUp"];
const SMALLEST_FIT = 0.4;

/** Shrink a crowded stage until all of it shows. @param {HTMLElement} stage @param {number} largest */
function fit(stage, largest) {
  for (let scale = largest; ; scale *= 0.94) {
    stage.style.setProperty("--fit", String(scale));
    if (stage.scrollHeight <= stage.clientHeight || scale < SMALLEST_FIT) return scale;
  }
}

/** @param {Json} start @param {Json[][]} solutions @returns {Json[]} */
function revealFrames(start, solutions) {
  const { view, options } = start;
  const opening = { view, options, text: options ? "" : "Think first. Press Next for the answer." };
  const frames = solutions.flatMap((steps, number) => {
    const label = solutions.length > 1 ? `Answer ${number + 1} of ${solutions.length}. ` : "";
    return steps.flatMap((step, index) => {
      const before = steps[index - 1]?.view ?? view;
      /** @type {string[]} */
      const sums = step.sums.map((/** @type {Json} */ sum) => sum.text);
      const partial = [...(step.card ? [0] : []), ...sums.map((_, count) => count + 1)];
      return [
        ...partial.map((sumsShown) => ({
          ...step,
          view: before,
          sumsShown,
          text: label + (sums.slice(0, sumsShown).join(" · ") || "This card…"),
        })),
        { ...step, view: before, text: label + step.text },
      ];
    });
  });
  return [opening, ...frames];
}

/** @param {Json} start @param {Json[][]} solutions @param {Json} [track] */
export function openProjector(start, solutions, track) {
  const frames = track?.frames ?? revealFrames(start, solutions);
  const felt = createFelt();
  const status = createStatus();
  const counter = h("span", { class: "ct-counter" });
  let at = 0;
  let scale = 1; // never grows from one step to the next, so that the cards stay put

  /** @param {number} change */
  function go(change) {
    at = Math.max(0, Math.min(at + change, frames.length - 1));
    showFrame(frames[at], felt, status);
    counter.textContent = at === frames.length - 1 ? "The end" : "";
    scale = fit(stage, scale);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const change = Number(FORWARD.includes(event.key)) - Number(BACKWARD.includes(event.key));
    if (!change) return;
    event.preventDefault();
    go(change);
  }

  function onclose() {
    if (document.fullscreenElement) document.exitFullscreen();
    dialog.remove();
  }

  const stage = h(
    "div",
    { class: "ct-board ct-stage" },
    h(
      "p",
      { class: "ct-prompt" },
      rich(start.prompt || start.title),
      start.claim && h("span", { class: "ct-claim" }, rich(start.claim)),
    ),
    felt.element,
    status.element,
    row(
      button("Back", () => go(-1)),
      primary("Next", () => go(1), { autofocus: true }),
      counter,
      h("span", { class: "ct-rules" }, start.rules),
      button("Close", () => dialog.close()),
    ),
  );
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "ct-projector", "aria-label": "Projector view", onkeydown, onclose },
    stage,
  );
  document.body.append(dialog);
  go(0);
  dialog.showModal();
  new ResizeObserver(() => {
    scale = fit(stage, 1);
  }).observe(dialog);
  // The dialog fills the window anyway, so a browser that refuses full screen loses little.
  stage.requestFullscreen?.().catch(() => {});
}
