// The controls of a board that is stepped through: a deal, or a whole round.
import type { Frame, Track } from "../contract";
import { button, type Child, h, primary, quiet, rich, row } from "../platform/dom";
import { _ } from "../platform/text";
import type { Felt } from "./felt";
import { drawSheet } from "./sheet";
import type { Status } from "./status";

export function showFrame(frame: Frame, felt: Felt, status: Status, more?: Child) {
  felt.draw(frame.view);
  felt.showStep(frame.step);
  const comment = frame.comment && h("p", { class: "ct-comment" }, rich(frame.comment));
  status.say("", frame.text, comment, more, frame.sheet && drawSheet(frame.sheet));
}

export function createStepper(tracks: Track[], felt: Felt, status: Status) {
  let track = tracks[0];
  let at = 0;
  const counter = h("span", { class: "ct-counter" });
  const tabs = tracks.map((each) => button(each.name, () => go(0, each)));

  function go(index: number, chosen = track) {
    track = chosen;
    at = Math.max(0, Math.min(index, track.frames.length - 1));
    showFrame(track.frames[at], felt, status);
    counter.textContent = _("{number} of {count}", { number: at + 1, count: track.frames.length });
    for (const [number, tab] of tabs.entries())
      tab.setAttribute("aria-pressed", String(tracks[number] === track));
  }

  function skip() {
    const next = track.frames.findIndex((frame, index) => index > at && frame.mark);
    go(next < 0 ? track.frames.length : next);
  }

  const element = h(
    "div",
    { class: "ct-controls" },
    row(
      button(_("Back"), () => go(at - 1), { "data-action": "previous" }),
      primary(_("Next"), () => go(at + 1), { "data-action": "next" }),
      button(_("Next deal"), skip, { "data-action": "skip" }),
      counter,
    ),
    row(
      tabs.length > 1 && tabs,
      quiet(_("Start again"), () => go(0), "reset"),
    ),
  );
  go(0);
  return { element, track: () => track };
}
