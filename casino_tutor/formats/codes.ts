// Writes a result code. codes.py reads it, and a test holds the two together.
import { CODE, CODE_DIGITS, type GridMark, MAX_SEAT, MISTAKE_NUMBERS, TAGS } from "../web/contract";

export interface Mark {
  outcome: GridMark["outcome"];
  mistake?: string;
}

const BASE = BigInt(CODE.alphabet.length);
const MARKS = BigInt(CODE_DIGITS.missed[1]);
const NUMBERS = new Map<string | undefined, number>(Object.entries(MISTAKE_NUMBERS));

/** A mistake that this version has no digit for goes unnamed. The outcome is always kept. */
function digit({ outcome, mistake }: Mark) {
  const [first, end] = CODE_DIGITS[outcome];
  const named = first + (NUMBERS.get(mistake) ?? 0);
  return BigInt(named < end ? named : first);
}

/** `room` is one more than the largest number to allow for. */
function letters(number: bigint, room: bigint) {
  let text = "";
  for (let place = 1n; place < room; place *= BASE) {
    text += CODE.alphabet[Number((number / place + BigInt(CODE.shift * text.length)) % BASE)];
  }
  return text;
}

export function resultCode(tag: number, seat: number, marks: Mark[]) {
  const [seats, tags, check] = [MAX_SEAT, TAGS, CODE.check].map(BigInt);
  const marked = marks.reduceRight((number, mark) => number * MARKS + digit(mark), 0n);
  const number = (marked * seats + BigInt(seat - 1)) * tags + BigInt(tag);
  const body = CODE.version + letters(number, MARKS ** BigInt(marks.length) * seats * tags);
  const sum = [...body].reduce(
    (sum, letter) => (sum * BASE + BigInt(CODE.alphabet.indexOf(letter))) % check,
    0n,
  );
  return body + letters((sum * BASE * BASE) % check, BASE * BASE);
}
