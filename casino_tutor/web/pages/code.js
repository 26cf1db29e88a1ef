// Writes a result code. classroom/codes.py reads it, and a test holds the two together.
const ALPHABET = "23456789ACDEFHJKMNPRTVWXY";
const VERSION = "3";
const SHIFT = 7;
const OUTCOMES = ["unreached", "first", "helped", "missed"];
const [BASE, CHECK, TAGS, SEATS, MISTAKES] = [25n, 619n, 8192n, 1000n, 23];
const MARKS = BigInt(2 + 2 * MISTAKES);

/** @param {bigint} number @param {bigint} room one more than the largest number to allow for */
function letters(number, room) {
  let text = "";
  for (let place = 1n; place < room; place *= BASE) {
    text += ALPHABET[Number((number / place + BigInt(SHIFT * text.length)) % BASE)];
  }
  return text;
}

/** @param {number} tag @param {number} seat @param {{outcome: string, mistake?: string}[]} marks @param {string[]} kinds */
export function resultCode(tag, seat, marks, kinds) {
  let number = 0n;
  for (const { outcome, mistake } of [...marks].reverse()) {
    const index = OUTCOMES.indexOf(outcome);
    number =
      number * MARKS +
      BigInt(index < 2 ? index : 2 + (index - 2) * MISTAKES + kinds.indexOf(mistake ?? "") + 1);
  }
  number = (number * SEATS + BigInt(seat - 1)) * TAGS + BigInt(tag);
  const body = VERSION + letters(number, MARKS ** BigInt(marks.length) * SEATS * TAGS);
  const value = [...body].reduce(
    (sum, letter) => (sum * BASE + BigInt(ALPHABET.indexOf(letter))) % CHECK,
    0n,
  );
  return body + letters((value * BASE * BASE) % CHECK, BASE * BASE);
}
