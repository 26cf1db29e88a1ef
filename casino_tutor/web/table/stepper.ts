// The controls of a board that is stepped through: a deal, or a whole round.
import type { Frame, Track } from "../contract";
import { button, type Child, h, plain, primary, rich } from "../platform/dom";
import { _ } from "../platform/text";
import type { Felt } from "./felt";
import { drawSheet } from "./sheet";
import type { Status } from "./status";

/** Cards travel only when a frame `follows` the one before. */
export function showFrame(frame: Frame, follows: boolean, felt: Felt, status: Status, more?: Child) {
  const show = () => felt.show(frame.view, { step: frame.step, still: !follows });
  const comment = frame.comment && h("p", { class: "ct-comment" }, rich(frame.comment));
  status.say("", frame.text, comment, more, frame.sheet && drawSheet(frame.sheet));
  if (follows) show();
  else felt.reset(show);
}

/** With `onEnd`, Next leads on from the last frame. */
export function createStepper(tracks: Track[], felt: Felt, status: Status, onEnd?: () => void) {
  let track = tracks[0];
  let at = 0;
  const counter = h("span", { class: "ct-counter" });
  const tabs = tracks.map((each) => button(each.name, () => go(0, each)));

  function go(index: number, chosen = track) {
    if (onEnd && index > at && at === track.frames.length - 1) return onEnd();
    const follows = chosen === track && index === at + 1;
    track = chosen;
    at = Math.max(0, Math.min(index, track.frames.length - 1));
    showFrame(track.frames[at], follows, felt, status);
    counter.textContent = _("{number} of {count}", { number: at + 1, count: track.frames.length });
    for (const [number, tab] of tabs.entries())
      tab.setAttribute("aria-pressed", String(tracks[number] === track));
  }

  function skip() {
    const next = track.frames.findIndex((frame, index) => index > at && frame.mark);
    go(next < 0 ? track.frames.length : next);
  }

  const controls = [
    ...(tabs.length > 1 ? [h("div", { class: "ct-tabs" }, tabs)] : []),
    plain(_("Back"), () => go(at - 1), "previous", { "data-repeats": true }),
    primary(_("Next"), () => go(at + 1), "next", { "data-repeats": true }),
    plain(_("Next deal"), skip, "skip", { "data-repeats": true }),
    counter,
  ];
  return { controls, restart: () => go(0), track: () => track };
}
