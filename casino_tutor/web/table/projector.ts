// A board full screen for a class. The answer stays hidden, then comes sum by sum.
import type { Frame, Start, Step } from "../contract";
import { button, h, primary, rich, row } from "../platform/dom";
import { _, sentences } from "../platform/text";
import { createFelt } from "./felt";
import { createStatus } from "./status";
import { showFrame } from "./stepper";

// A presenter's clicker sends the page keys.
const FORWARD = ["ArrowRight", "ArrowDown", "PageDown"];
const BACKWARD = ["ArrowLeft", "ArrowUp", "PageUp"];
const SMALLEST_FIT = 0.4;

export const drawPrompt = (text: string, { claim }: Start) =>
  h("p", { class: "ct-prompt" }, rich(text), claim && h("span", { class: "ct-claim" }, rich(claim)));

/** Shrink the words until all of it shows. */
function fit(stage: HTMLElement, largest: number) {
  for (let scale = largest; ; scale *= 0.94) {
    stage.style.setProperty("--words", String(scale));
    if (stage.scrollHeight <= stage.clientHeight || scale < SMALLEST_FIT) return scale;
  }
}

export function revealFrames(start: Start, solutions: Step[][]): Frame[] {
  const opening = {
    view: start.view,
    text: start.options ? "" : _("Think first. Press Next for the answer."),
  };
  const frames = solutions.flatMap((steps, place) => {
    const count = solutions.length;
    const label = count > 1 && _("Answer {number} of {count}.", { number: place + 1, count });
    return steps.flatMap((step, index) => {
      const view = steps[index - 1]?.view ?? start.view;
      const stages = [
        ...(step.card ? [[]] : []),
        ...step.sums.map((_sum, last) => step.sums.slice(0, last + 1)),
      ];
      const partial = stages.map((sums) => ({
        view,
        step: { ...step, sums, sweeps: false },
        text: sentences(label, sums.map((sum) => sum.text).join(" · ") || _("This card…")),
      }));
      return [...partial, { view, step, text: sentences(label, step.text) }];
    });
  });
  return [opening, ...frames];
}

/** Gives a function that closes it. The first frame has the `aside`, or else a question's choices. */
export function openProjector(start: Start, frames: Frame[], aside?: HTMLElement) {
  const felt = createFelt();
  const status = createStatus();
  const counter = h("span", { class: "ct-counter" });
  const options =
    start.options &&
    h(
      "ol",
      { class: "ct-choices", type: "A" },
      start.options.map((each) => h("li", {}, each)),
    );
  let at = 0;
  let scale = 1; // never grows from one step to the next, so that the cards stay put
  const resizing = new ResizeObserver(() => {
    scale = fit(stage, 1);
  });

  function go(change: number) {
    const from = at;
    at = Math.max(0, Math.min(at + change, frames.length - 1));
    showFrame(frames[at], at > from, felt, status, at === 0 && (aside ?? options));
    counter.textContent = at === frames.length - 1 ? _("The end") : "";
    scale = fit(stage, scale);
  }

  function onkeydown(event: KeyboardEvent) {
    const change = Number(FORWARD.includes(event.key)) - Number(BACKWARD.includes(event.key));
    if (!change) return;
    event.preventDefault();
    go(change);
  }

  function onclose() {
    if (document.fullscreenElement) document.exitFullscreen();
    resizing.disconnect();
    dialog.remove();
  }

  const close = () => dialog.close();
  const stage = h(
    "div",
    { class: "ct-board ct-stage" },
    drawPrompt(start.prompt || start.title, start),
    felt.element,
    status.element,
    row(
      button(_("Back"), () => go(-1), { "data-repeats": true }),
      primary(_("Next"), () => go(1), undefined, { autofocus: true, "data-repeats": true }),
      counter,
      h("span", { class: "ct-rules" }, start.rules),
      button(_("Close"), close),
    ),
  );
  const dialog: HTMLDialogElement = h(
    "dialog",
    { class: "ct-projector", "aria-label": _("Projector view"), onkeydown, onclose },
    stage,
  );
  document.body.append(dialog);
  go(0);
  dialog.showModal();
  resizing.observe(dialog);
  // The dialog fills the window anyway, so a browser that refuses full screen loses little.
  stage.requestFullscreen?.().catch(() => {});
  return close;
}
