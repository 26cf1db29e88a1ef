// A shower of suits, for something worth it.
import "./confetti.css";
import { h } from "../platform/dom";
import { upTo } from "../platform/lists";
import { prefersStillness } from "../table/motion";

const PIECES = 30;
const SHOWER_MS = 3500;

export function showerWithSuits() {
  if (prefersStillness()) return;
  const piece = (index: number) =>
    h(
      "i",
      { style: `left:${(100 * index) / PIECES}%;--chance:${Math.random()}` },
      `${"♥♠★♦♣"[index % 5]}\ufe0e`,
    );
  const shower = h("div", { class: "ct-confetti", "aria-hidden": "true" }, upTo(PIECES).map(piece));
  document.body.append(shower);
  setTimeout(() => shower.remove(), SHOWER_MS);
}
