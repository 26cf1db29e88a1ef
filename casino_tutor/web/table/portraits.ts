// The four animals: a chick, a squirrel, an owl and a fox.
import "./portraits.css";
import { h } from "../platform/dom";

export type Mood = "" | "happy" | "surprised" | "puzzled";

/** Open, and closed in a smile. The mood chooses. */
const eyes = (y: number, apart: number, size = 2.6) =>
  [32 - apart, 32 + apart]
    .map(
      (x) =>
        `<g class="ct-eye">${dot("#22201c", x, y, size)}${dot("#fff", x + 1, y - 1, 0.9)}</g><path class="ct-smiling" d="M${x - 3.5} ${y + 1.5}q3.5-6 7 0"/>`,
    )
    .join("");
const backdrop = (colour: string) => `<circle cx="32" cy="32" r="32" fill="${colour}"/>`;
const shape = (colour: string, path: string) => `<path fill="${colour}" d="${path}"/>`;
const dot = (colour: string, x: number, y: number, r: number) =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="${colour}"/>`;

const PORTRAITS: Record<string, string[]> = {
  beginner: [
    backdrop("#bfe6f5"),
    shape("#f2b92a", "M32 17c-5-3-6-8-3-10 2 2 3 5 3 10 0-5 3-9 7-8 0 4-3 7-7 8z"),
    dot("#ffd84d", 32, 35, 20),
    dot("#ffb38a", 19, 39, 3.4),
    dot("#ffb38a", 45, 39, 3.4),
    eyes(32, 8),
    shape("#f07f22", "M27 37q5-4 10 0l-5 6z"),
    shape("#fffdf5", "M11 46l7 4 7-4 7 5 7-5 7 4 7-4c-2 10-10 16-21 16s-19-6-21-16z"),
  ],
  greedy: [
    backdrop("#d8edc0"),
    shape("#9a5a2c", "M15 26C11 16 13 9 17 6c5 3 9 8 9 14zM49 26c4-10 2-17-2-20-5 3-9 8-9 14z"),
    shape("#b9733a", "M32 15c12 0 18 8 19 17 7 6 5 23-19 23S6 38 13 32c1-9 7-17 19-17z"),
    shape("#fbe6c8", "M32 36c5-4 19-3 19 7 0 8-9 12-19 12s-19-4-19-12c0-10 14-11 19-7z"),
    eyes(29, 8.5),
    shape("#5b3118", "M28 36h8l-4 5z"),
    '<path d="M29 44h6v6h-6zM32 44v6M25 42q7 5 14 0" fill="#fff" stroke="#5b3118" stroke-width="1.1" stroke-linejoin="round"/>',
  ],
  counter: [
    backdrop("#d9d2f2"),
    shape("#6c5a4b", "M11 10l13 7q8-3 16 0l13-7c2 6 1 11-1 14 5 20-4 34-20 34S7 44 12 24c-2-3-3-8-1-14z"),
    dot("#f3e7cf", 23, 32, 10.5),
    dot("#f3e7cf", 41, 32, 10.5),
    dot("#f4b83a", 23, 32, 6),
    dot("#f4b83a", 41, 32, 6),
    eyes(32, 9, 3.6),
    shape("#f07f22", "M28.5 38h7L32 46z"),
    '<path d="M22 50q3 3 6 0M36 50q3 3 6 0" fill="none" stroke="#cbb89a" stroke-width="1.6" stroke-linecap="round"/>',
  ],
  expert: [
    backdrop("#fbe3b5"),
    shape("#e2682b", "M11 7l15 11h12L53 7c3 8 2 17 0 22l5 9-26 19L6 38l5-9C9 24 8 15 11 7z"),
    shape("#5a2a18", "M14 13l8 7-7 5c-1-4-2-8-1-12zM50 13l-8 7 7 5c1-4 2-8 1-12z"),
    shape("#fffaf0", "M6 38c10-3 20 1 26 13 6-12 16-16 26-13L32 57z"),
    eyes(33, 9),
    '<path d="M19 28l7 1M45 27l-7 2" stroke="#5a2a18" stroke-width="1.6" stroke-linecap="round"/>',
    dot("#22201c", 32, 52, 3.4),
  ],
};

/** A seat that is no computer's gives nothing. */
export function portrait(level: string) {
  if (!Object.hasOwn(PORTRAITS, level)) return undefined;
  const element = h("span", { class: "ct-portrait", "aria-hidden": "true" });
  element.innerHTML = `<svg viewBox="0 0 64 64">${PORTRAITS[level].join("")}</svg>`;
  return element;
}

export function setMood(animal: HTMLElement | undefined, mood: Mood) {
  if (animal) animal.dataset.mood = mood;
}
