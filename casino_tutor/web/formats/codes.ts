// Writes a result code, and the link that carries one. Python reads it.
import {
  CODE,
  CODE_DIGITS,
  CODE_LONG_DIGITS,
  type GridMark,
  MAX_SEAT,
  MISTAKE_NUMBERS,
  TAGS,
} from "../contract";

export interface Mark {
  outcome: GridMark["outcome"];
  mistake?: string;
}
type Runs = Partial<Record<Mark["outcome"], readonly [number, number]>>;

const BASE = BigInt(CODE.alphabet.length);
const NUMBERS = new Map<string | undefined, number>(Object.entries(MISTAKE_NUMBERS));

function digitOf({ outcome, mistake }: Mark, runs: Runs) {
  const [first, end] = runs[outcome] ?? [0, 0];
  const named = first + (NUMBERS.get(mistake) ?? 0);
  return named < end ? named : undefined;
}

/** `room` is one more than the largest number to allow for. */
function letters(number: bigint, room: bigint) {
  let text = "";
  for (let place = 1n; place < room || place <= number; place *= BASE) {
    text += CODE.alphabet[Number((number / place + BigInt(CODE.shift * text.length)) % BASE)];
  }
  return text;
}

/** A mistake that has no digit goes unnamed. The outcome is always kept. */
export function resultCode(tag: number, seat: number, marks: Mark[]) {
  const short = [
    [tag, TAGS],
    [seat - 1, MAX_SEAT],
    ...marks.map((mark) => [digitOf(mark, CODE_DIGITS) ?? CODE.seeLong, CODE.markBase]),
  ];
  const long = marks
    .filter((mark) => digitOf(mark, CODE_DIGITS) === undefined)
    .map((mark) => digitOf(mark, CODE_LONG_DIGITS) ?? digitOf({ outcome: mark.outcome }, CODE_LONG_DIGITS))
    .map((digit = 0) => [digit, CODE.longBase]);
  const number = [...short, ...long].reduceRight(
    (sum, [digit, base]) => sum * BigInt(base) + BigInt(digit),
    0n,
  );
  const room = short.reduce((product, [, base]) => product * BigInt(base), 1n);
  const [body, check] = [CODE.version + letters(number, room), BigInt(CODE.check)];
  const sum = [...body].reduce(
    (sum, letter) => (sum * BASE + BigInt(CODE.alphabet.indexOf(letter))) % check,
    0n,
  );
  return body + letters((sum * BASE * BASE) % check, BASE * BASE);
}

/** What a pupil's QR code has after its #: the code, then the set's own link or `kept=KEY`. */
export const writeHandIn = (code: string, set: string) => `#code=${code}&${set}`;

export function readHandIn(link: string) {
  const [, code, set] = link.match(/#code=([0-9A-Z]+)&(.*)$/) ?? [];
  return code ? { code, set } : undefined;
}
