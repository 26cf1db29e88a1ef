// Draws the 52 card faces as SVG. It runs when bundling; the page gets one CSS rule a card.

/** @type {Record<string, string>} Each suit, in a 20 by 20 box around the origin. */
const SUITS = {
  S: "M0-10C3-5 9-2 9 3c0 5-6 6-8 2 0 2 1 4 3 5h-8c2-1 3-3 3-5-2 4-8 3-8-2 0-5 6-8 9-13z",
  H: "M0 10C-3 5-10 1-10-4c0-7 8-8 10-2 2-6 10-5 10 2C10 1 3 5 0 10z",
  D: "M0-11Q3-5 8 0 3 5 0 11-3 5-8 0-3-5 0-11z",
  C: "M-2.5-1.5A4.7 4.7 0 1 1 2.5-1.5 4.7 4.7 0 1 1 1 4c0 3 1 5 3 6h-8c2-1 3-3 3-6A4.7 4.7 0 1 1-2.5-1.5z",
};
/** @type {Record<string, string>} A cap for the jack, a tiara for the queen, a crown for the king. */
const HATS = {
  J: "M35 60q0-17 16-17 11 0 14 10l5-15q4 13-4 22z",
  Q: "M36 60l-3-16 8 7 2-11 7 9 7-9 2 11 8-7-3 16z",
  K: "M35 60l-2-20 10 8 7-14 7 14 10-8-2 20z",
};
const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/** @param {number[]} rows */
const sides = (rows) =>
  rows.flatMap((y) => [
    [36, y],
    [64, y],
  ]);
/** @param {number[]} rows */
const middle = (rows) => rows.map((y) => [50, y]);
const THREE_ROWS = sides([40, 70, 100]);
const FOUR_ROWS = sides([37, 59, 81, 103]);
/** @type {Record<string, number[][]>} */
const PIPS = {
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

/** @param {number} x @param {number} y @param {number} size @param {boolean} [inverted] */
const pip = (x, y, size, inverted) =>
  `<use href='#p' transform='translate(${x} ${y})scale(${inverted ? -size : size})'/>`;

/** @param {string} rank */
function centre(rank) {
  if (rank === "A") return pip(50, 70, 2.1);
  if (rank in HATS) {
    const frame = "<rect x='29' y='27' width='42' height='86' rx='5' fill='#f6ecd2' stroke='#c9a24b'/>";
    return `${frame}<path d='${HATS[rank]}' fill='#c9962c'/><path d='M35 62h30v4H35z'/>${pip(50, 88, 1.4)}`;
  }
  return PIPS[rank].map(([x, y]) => pip(x, y, Number(rank) > 6 ? 0.8 : 1, y > 70)).join("");
}

/** @param {string} rank @param {string} suit */
function face(rank, suit) {
  const ink = "HD".includes(suit) ? "#c0262d" : "#1b2430";
  const narrow = rank === "10" ? " textLength='25' lengthAdjust='spacingAndGlyphs'" : "";
  const corner = `<g id='c'><text x='15' y='27' text-anchor='middle'${narrow}>${rank}</text>${pip(15, 37, 0.62)}</g>`;
  return (
    `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 140' fill='${ink}' font-family='Arial,Helvetica,sans-serif' font-weight='700' font-size='27'>` +
    `<defs><path id='p' d='${SUITS[suit]}'/></defs>${corner}<use href='#c' transform='rotate(180 50 70)'/>${centre(rank)}</svg>`
  );
}

export function faceStyles() {
  const rules = RANKS.flatMap((rank) =>
    Object.keys(SUITS).map((suit) => {
      const image = face(rank, suit).replace(/[#<>]/g, encodeURIComponent);
      return `[data-face="${rank}${suit}"]{background-image:url("data:image/svg+xml,${image}")}`;
    }),
  );
  return `${rules.join("\n")}\n`;
}
