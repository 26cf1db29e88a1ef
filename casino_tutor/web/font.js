// Cuts Nunito down to the letters that the book needs, and adds the suits and marks that it lacks.
// A sign that the browser has to find among the system's fonts is slow to show, and may come as an emoji.
import { readFileSync } from "node:fs";
import { createFont } from "fonteditor-core";
import subsetFont from "subset-font";

/** @param {number} first @param {number} last */
const letters = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_each, step) => first + step));
// Enough for the names and languages of western Europe, at two thirds of the weight.
const LETTERS = `${letters(0x20, 0x7e)}${letters(0xc0, 0xff)}\u00a0‘’“”«»‹›–—−…·½`;

const suits = JSON.parse(readFileSync(new URL("table/suits.json", import.meta.url), "utf8"));
/** Each in a 20 by 20 box around the origin, in absolute pairs. */
const SIGNS = {
  "♠": suits.S,
  "♥": suits.H,
  "♦": suits.D,
  "♣": suits.C,
  "✓": "M-10 1L-7 -2L-3 2.5L7 -9L10 -6.3L-3 9z",
  "✕": "M-9 -6L-6 -9L0 -3L6 -9L9 -6L3 0L9 6L6 9L0 3L-6 9L-9 6L-3 0z",
  "★": "M0 -11L3.3 -4.1L10.9 -3.1L5.3 2.2L6.7 9.8L0 6.1L-6.7 9.8L-5.3 2.2L-10.9 -3.1L-3.3 -4.1z",
  "↻": "M9.2 2.9C8 6.8 4.3 9.6 0 9.6C-5.3 9.6 -9.6 5.3 -9.6 0C-9.6 -5.3 -5.3 -9.6 0 -9.6C2.6 -9.6 5 -8.5 6.7 -6.9L9.6 -9.8L9.6 -1L0.8 -1L4.1 -4.3C3 -5.3 1.6 -5.9 0 -5.9C-3.3 -5.9 -5.9 -3.3 -5.9 0C-5.9 3.3 -3.3 5.9 0 5.9C2.6 5.9 4.9 4.2 5.6 1.8z",
};
// In the font's units, of which an em has 1,000. A sign is as tall as a capital.
const [WIDTH, MIDDLE, SCALE] = [820, 352, 36];

/** @param {[string, string]} sign */
function glyph([character, shape]) {
  const outline = shape.replace(
    /(-?[\d.]+) (-?[\d.]+)/g,
    (_pair, x, y) => `${Math.round(WIDTH / 2 + x * SCALE)} ${Math.round(MIDDLE - y * SCALE)}`,
  );
  return `<glyph unicode="${character}" horiz-adv-x="${WIDTH}" d="${outline}"/>`;
}

/** @param {Buffer} nunito @returns {Promise<Buffer>} WOFF2 */
export async function bookFont(nunito) {
  const cut = await subsetFont(nunito, LETTERS, { targetFormat: "sfnt", noLayoutClosure: true });
  const font = createFont(cut, { type: "ttf", hinting: true, kerning: true });
  const glyphs = Object.entries(SIGNS).map(glyph).join("");
  const signs = createFont(`<svg><font><font-face units-per-em="1000"/>${glyphs}</font></svg>`, {
    type: "svg",
  });
  font.get().glyf.push(...signs.get().glyf);
  const whole = font.write({ type: "ttf", hinting: true, kerning: true });
  return subsetFont(whole, LETTERS + Object.keys(SIGNS).join(""), { targetFormat: "woff2" });
}
