// The controls of a board that is stepped through: a deal, or a whole round.
import { button, h, primary, rich, row } from "./dom.js";
import { drawSheet } from "./felt.js";

/** @typedef {ReturnType<typeof import("./felt.js").createFelt>} Felt */
/** @typedef {ReturnType<typeof import("./dom.js").createStatus>} Status */

/** @param {Json} frame @param {Felt} felt @param {Status} status */
export function showFrame(frame, felt, status) {
  felt.draw(frame.view);
  felt.showStep(frame, frame.sumsShown);
  status.say(
    "",
    frame.text,
    frame.comment && h("p", { class: "ct-comment" }, rich(frame.comment)),
    frame.options &&
      h(
        "ol",
        { class: "ct-choices", type: "A" },
        frame.options.map((/** @type {string} */ option) => h("li", {}, option)),
      ),
    frame.sheet && drawSheet(frame.sheet),
  );
}

/** @param {Json[]} tracks @param {Felt} felt @param {Status} status */
export function createStepper(tracks, felt, status) {
  let track = tracks[0];
  let at = 0;
  const counter = h("span", { class: "ct-counter" });
  const tabs = tracks.map((each) => button(each.name, () => go(0, each)));

  /** @param {number} index */
  function go(index, chosen = track) {
    track = chosen;
    at = Math.max(0, Math.min(index, track.frames.length - 1));
    showFrame(track.frames[at], felt, status);
    counter.textContent = `${at + 1} of ${track.frames.length}`;
    for (const [number, tab] of tabs.entries())
      tab.setAttribute("aria-pressed", String(tracks[number] === track));
  }

  function skip() {
    const next = track.frames.findIndex(
      (/** @type {Json} */ frame, /** @type {number} */ index) => index > at && frame.mark,
    );
    go(next < 0 ? track.frames.length : next);
  }

  const element = h(
    "div",
    { class: "ct-controls" },
    row(
      button("Back", () => go(at - 1), { "data-action": "previous" }),
      primary("Next", () => go(at + 1), { "data-action": "next" }),
      button("Next deal", skip, { "data-action": "skip" }),
      counter,
    ),
    row(
      tabs.length > 1 && tabs,
      button("Start again", () => go(0), { class: "ct-button ct-quiet", "data-action": "reset" }),
    ),
  );
  go(0);
  return { element, track: () => track };
}
