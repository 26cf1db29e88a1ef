// Seat codes. A link that everyone sees must not say who gets easier work, so each seat's plan is hidden
// behind letters that only its pupil and her teacher have.
import { MAX_SEAT } from "../contract";
import { LOCK } from "../formats/classes";
import { banded, type ClassSet, crc32, withLock, withSeats } from "../formats/sets";
import { Refused } from "../platform/errors";
import { upTo } from "../platform/lists";
import type { Store } from "../platform/store";
import { _ } from "../platform/text";
import { idOf } from "./classes";

/** No vowels, so that they spell nothing. There are a prime number, so that the check letter catches any slip. */
const LETTERS = "CDFHJKMNPRTVX";
const SECRET = 3;
/** A link covers seats in blocks of this many, so that its length does not point at the last with a plan. */
const BLOCK = 40;

export const random = (length: number, letters: string = LETTERS) =>
  Array.from(crypto.getRandomValues(new Uint32Array(length)), (each) => letters[each % letters.length]).join(
    "",
  );
const secretOf = (letters: string, seat: number) => letters.slice((seat - 1) * SECRET, seat * SECRET);
const shiftOf = ({ seed }: ClassSet, seat: number, secret: string) =>
  crc32(`${secret} ${seat} ${seed}`) % 65_521;

function withCheck(id: string, seat: number, secret: string) {
  const sum = [...secret].reduce((total, letter) => 2 * (total + LETTERS.indexOf(letter)), crc32(id));
  return secret + LETTERS[(sum + seat) % LETTERS.length];
}

function planOf(set: ClassSet, seat: number, secret: string) {
  const [hidden, choices] = [set.lock?.hidden[seat - 1], set.plans.length + 1];
  return hidden === undefined ? 0 : (hidden + shiftOf(set, seat, secret)) % choices;
}

/** A class keeps its seat codes from set to set. */
export function locked(store: Store, set: ClassSet, group: string) {
  if (set.lock || !set.plans.length) return set;
  const [id, lock] = [...store.loadAll(LOCK)].find(([, each]) => idOf(store, each.group) === group) ?? [
    random(6).toLowerCase(),
    { group, letters: random(SECRET * MAX_SEAT) },
  ];
  store.save(LOCK, lock, id);
  const choices = set.plans.length + 1;
  const hidden = upTo(Math.ceil(Math.max(...banded(set)) / BLOCK) * BLOCK).map((at) => {
    const plan = set.plans.findIndex(({ seats }) => seats.includes(at + 1)) + 1;
    return (plan + choices - (shiftOf(set, at + 1, secretOf(lock.letters, at + 1)) % choices)) % choices;
  });
  return withLock(set, { id, hidden });
}

/** With every seat's plan, in the browser that has the secret. */
export function unlocked(store: Store, set: ClassSet) {
  const letters = set.lock && store.load(LOCK, set.lock.id)?.letters;
  if (!set.lock || !letters) return set;
  return withSeats(
    set,
    set.lock.hidden.map((_each, at) => [at + 1, planOf(set, at + 1, secretOf(letters, at + 1))]),
  );
}

const madeElsewhere = () =>
  new Refused(
    "set-locked",
    _("Only the browser that made this set knows which seat has which puzzles. Restore its backup here."),
  );

export function recipeOf({ recipe }: ClassSet) {
  if (recipe) return recipe;
  throw madeElsewhere();
}

/** What the pupil types after her seat's number. */
export function seatLetters(store: Store, { lock }: ClassSet, seat: number) {
  const letters = lock && store.load(LOCK, lock.id)?.letters;
  if (!lock || !letters) throw madeElsewhere();
  return withCheck(lock.id, seat, secretOf(letters, seat));
}

export type TypedSeat = { seat: number; plan?: number };

/** A seat as a pupil types it: 7, or 7 KMPX. A set with no lock has no use for the letters. */
export function readSeat(set: ClassSet, typed: string): TypedSeat {
  const [, number, rest = ""] =
    typed
      .toUpperCase()
      .replace(/[\s-]/g, "")
      .match(/^(\d+)([A-Z]{1,9})?$/) ?? [];
  const [seat, secret] = [Number(number), rest.slice(0, SECRET)];
  const isSeat = seat >= 1 && seat <= MAX_SEAT;
  if (!set.lock && isSeat && [0, SECRET + 1].includes(rest.length)) return { seat };
  if (!set.lock)
    throw new Refused("seat", _("Type your seat number, from 1 to {limit}.", { limit: MAX_SEAT }));
  if (!isSeat || !rest)
    throw new Refused("seat-code", _("Type the number and the four letters that your teacher gave you."));
  if (
    [...rest].some((letter) => !LETTERS.includes(letter)) ||
    secret.length < SECRET ||
    rest !== withCheck(set.lock.id, seat, secret)
  )
    throw new Refused("seat-code", _("That is not quite right. Check the number and each letter."));
  return { seat, plan: planOf(set, seat, secret) };
}
