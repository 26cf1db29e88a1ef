// The one place where a page draws a card. A face is inline SVG, which a browser shows far sooner than SVG images.
import type { PileView } from "../contract";
import { h } from "../platform/dom";
import suits from "./suits.json";

/** Each suit, in a 20 by 20 box around the origin. The font has the same shapes. */
const SUITS: Record<string, string> = suits;
/** Each rank as pen strokes, so that a card needs no font. */
const RANKS: Record<string, string> = {
  A: "M-7 9L0 -9L7 9M-4.5 3.5L4.5 3.5",
  2: "M-5.5 -4.5C-5.5 -10.5 5.5 -10.5 5.5 -4.2C5.5 0 -5 3.5 -5.5 9L6 9",
  3: "M-5.3 -5.4C-4 -10.5 5.2 -10.3 5.2 -4.8C5.2 -2 2.5 -0.6 -0.8 -0.6C3 -0.6 5.8 0.8 5.8 4C5.8 10.4 -4.6 10.6 -5.8 5.2",
  4: "M3.2 9L3.2 -9L-6.5 4.2L7 4.2",
  5: "M5 -9L-4 -9L-5 -0.6C-2 -3.2 5.8 -3.2 5.8 3.2C5.8 10.5 -4.4 10.6 -5.6 5.4",
  6: "M4.8 -6.6C2.4 -10.8 -5.8 -10.8 -5.8 1.5C-5.8 11.4 5.8 10.8 5.8 3.3C5.8 -3.8 -5.2 -3.8 -5.8 2.8",
  7: "M-6 -9L6 -9C2 -4 -1 2 -1.5 9",
  8: "M0 -0.8C-6.8 -0.8 -6.8 -9 0 -9C6.8 -9 6.8 -0.8 0 -0.8C-7.8 -0.8 -7.8 9 0 9C7.8 9 7.8 -0.8 0 -0.8z",
  9: "M-4.8 6.6C-2.4 10.8 5.8 10.8 5.8 -1.5C5.8 -11.4 -5.8 -10.8 -5.8 -3.3C-5.8 3.8 5.2 3.8 5.8 -2.8",
  10: "M-9.5 -6L-6 -9L-6 9M5 -9C-1.4 -9 -1.4 9 5 9C11.4 9 11.4 -9 5 -9z",
  J: "M4 -9L4 3.5C4 10.8 -5 10.6 -5.3 4",
  Q: "M0 -9C-9.6 -9 -9.6 9 0 9C9.6 9 9.6 -9 0 -9zM1.5 3.5L7.5 10.5",
  K: "M-5 -9L-5 9M6 -9L-5 3M-1.2 -1L6.5 9",
};
/** Each court's hair, and what it wears: a cap with a feather, a tiara, or a crown and a beard. */
const COURTS: Record<string, [hair: string, worn: string]> = {
  J: ['fill="#c9862c" d="M37 49h26l3 17H34z"', '<path d="M35 53q0-14 15-14 9 0 12 7l7-16q4 13-5 23z"/>'],
  Q: [
    'fill="#7a3f1d" d="M50 44c-20 0-15 22-20 34 10 6 30 6 40 0-5-12 0-34-20-34z"',
    '<path fill="#e0a92b" d="M39 51q-5-11 4-10 0-9 7-9t7 9q9-1 4 10-11-4-22 0z"/>',
  ],
  K: [
    'fill="#9aa0a6" d="M36 49h28l2 20H34z"',
    '<path fill="#e0a92b" d="M37 52l-3-18 9 7 7-12 7 12 9-7-3 18z"/><path fill="#c6cace" d="M38 60q2 9 12 9t12-9q3 18-12 23-15-5-12-23z"/>',
  ],
};

const sides = (rows: number[], apart = 14) =>
  rows.flatMap((y) => [
    [50 - apart, y],
    [50 + apart, y],
  ]);
const middle = (rows: number[]) => rows.map((y) => [50, y]);
const THREE_ROWS = sides([40, 70, 100]);
const FOUR_ROWS = sides([37, 59, 81, 103], 17);
const PIPS: Record<string, number[][]> = {
  2: middle([44, 96]),
  3: middle([40, 70, 100]),
  4: sides([46, 94]),
  5: [...sides([46, 94]), ...middle([70])],
  6: THREE_ROWS,
  7: [...THREE_ROWS, ...middle([55])],
  8: [...THREE_ROWS, ...middle([55, 85])],
  9: [...FOUR_ROWS, ...middle([70])],
  10: [...FOUR_ROWS, ...middle([48, 92])],
};

/** A shape moved and scaled. It is written in absolute pairs only, so each pair can be mapped alone. */
const placed = (shape: string, x: number, y: number, size: number) =>
  shape.replace(
    /(-?[\d.]+) (-?[\d.]+)/g,
    (_pair, a, b) => `${(x + a * size).toFixed(1)} ${(y + b * size).toFixed(1)}`,
  );

// All of a card's pips are one path. A path with a transform for each is far slower to lay out and paint.
function drawing(rank: string, suit: string) {
  const pip = (x: number, y: number, size: number) => placed(SUITS[suit], x, y, size);
  const ranks = `<path class="ct-rank" d="${placed(RANKS[rank], 15, 16, 1)}${placed(RANKS[rank], 85, 124, -1)}"/>`;
  const pips = (inner: string) => `<path d="${pip(15, 37, 0.62)}${pip(85, 103, -0.62)}${inner}"/>`;
  if (rank === "A") return ranks + pips(pip(50, 70, 2.1));
  if (rank in COURTS) {
    const [hair, worn] = COURTS[rank];
    const frame = '<rect x="26" y="25" width="48" height="90" rx="5" fill="#f6ecd2" stroke="#c9a24b"/>';
    const head = '<circle cx="50" cy="60" r="12" fill="#f6cfa6"/>';
    const features = '<path class="ct-rank ct-features" d="M45 58v1M55 58v1M46 64q4 3 8 0"/>';
    const robe = pips("M28 113V94q2-18 22-19 20 1 22 19v19z");
    return `${ranks}${frame}<path ${hair}/>${robe}${head}${worn}${features}<path fill="#fff" d="${pip(50, 98, 1.1)}"/>`;
  }
  const size = Number(rank) > 6 ? 0.8 : 1;
  return ranks + pips(PIPS[rank].map(([x, y]) => pip(x, y, y > 70 ? -size : size)).join(""));
}

/** `card` is as the engine writes it, such as "10D". */
const faceSvg = (card: string) =>
  `<svg viewBox="0 0 100 140">${drawing(card.slice(0, -1), card.slice(-1))}</svg>`;

export function face(card: string) {
  const element = h("span", { class: "ct-face", "data-face": card, "aria-hidden": "true" });
  element.innerHTML = faceSvg(card);
  return element;
}

export const cardName = (card: string) => card.replace(/[SHDC]$/, (suit) => "♠♥♦♣"["SHDC".indexOf(suit)]);

/** Where there is room only for the rank, with the suit below it. */
export const smallFace = ({ card, label }: PileView) =>
  h(
    "span",
    { class: "ct-prize", role: "img", "aria-label": label, "data-prize": card },
    card.slice(0, -1),
    h("br"),
    `${cardName(card).slice(-1)}\ufe0e`,
  );
