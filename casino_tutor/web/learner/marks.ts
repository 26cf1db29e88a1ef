// A pupil's marks for a class set, read off the log.

import { ANSWERS_SENT, type KeptMark } from "../contract";
import { type Mark, resultCode } from "../formats/codes";
import { FOUND, LOG, logOfMark, merged, type PuzzleLog, seatWork, setWork } from "../formats/log";
import { SEAT } from "../formats/records";
import type { ClassSet } from "../formats/sets";
import type { Store } from "../platform/store";
import { isSetback, outcomeOf, wasSolved } from "./log";

/** The records of whoever is working on a set on this device, and of every seat's work. */
export const workOn = (set: string) => [SEAT.key + set, LOG.key + setWork(set)];

const markOf = (log?: PuzzleLog): Mark => ({
  outcome: outcomeOf(log?.attempts),
  mistake: log?.attempts.find((each) => each.mistake)?.mistake,
});

function logsOf(store: Store, set: string, seat: number, count: number) {
  const logs = store.loadAll(LOG, seatWork(set, seat));
  return Array.from({ length: count }, (_each, index) => logs.get(String(index)));
}

export const marksOf = (store: Store, set: string, seat: number, count: number) =>
  logsOf(store, set, seat, count).map(markOf);

/** Wrong moves and hints since the last thing that went right. */
function failedTries(store: Store, set: string, seat: number, at: number) {
  const attempts = store.load(LOG, seatWork(set, seat) + at)?.attempts ?? [];
  return attempts.length - 1 - attempts.map(isSetback).lastIndexOf(false);
}

function firstAnswers(store: Store, set: string, seat: number, count: number) {
  const answers = logsOf(store, set, seat, count).map(
    (log) => log?.attempts.find((each) => each.answer)?.answer,
  );
  return Object.fromEntries(answers.flatMap((answer, at) => (answer ? [[at, answer]] : [])));
}

export function seatsWithWork(store: Store, set: string) {
  const start = LOG.key + setWork(set);
  return [...new Set(store.keysIn(start).map((key) => Number.parseInt(key.slice(start.length), 10)))];
}

/** Whether both seats have work on the same puzzle, as two pupils would. */
export const overlap = (store: Store, set: string, one: number, other: number) =>
  [...store.loadAll(LOG, seatWork(set, one)).keys()].some((at) => store.load(LOG, seatWork(set, other) + at));

/** For a pupil who typed the wrong seat. Where seats have different puzzles, only how it went is moved. */
export function moveWork(store: Store, { key, differs }: ClassSet, from: number, to: number) {
  for (const [at, log] of store.loadAll(LOG, seatWork(key, from))) {
    const attempts = log.attempts.map((each) => (differs ? { ...each, answer: undefined } : each));
    if (store.save(LOG, { ...log, attempts }, seatWork(key, to) + at))
      store.remove(LOG, seatWork(key, from) + at);
  }
  for (const [at, found] of store.loadAll(FOUND, seatWork(key, from))) {
    if (!differs) store.save(FOUND, found, seatWork(key, to) + at);
    store.remove(FOUND, seatWork(key, from) + at);
  }
}

/** Take in what she did on another device. Whatever is solved here stays as it is. */
export function adoptMarks(store: Store, set: string, seat: number, marks: KeptMark[]) {
  for (const [at, { outcome, mistake }] of marks.entries()) {
    const name = seatWork(set, seat) + at;
    const here = store.load(LOG, name);
    if (outcome === "unreached" || outcome === "partly" || wasSolved(here) || (here && outcome === "missed"))
      continue;
    store.save(LOG, merged(here, logOfMark({ outcome, mistake: mistake || undefined })), name);
  }
}

/** What the class server is told of a seat. A pupil who has left the set is at no puzzle. */
export function seatState(store: Store, { key, tag, size }: ClassSet, seat: number) {
  const here = store.load(SEAT, key);
  const at = here?.seat === seat ? here.at : undefined;
  return {
    code: resultCode(tag, seat, marksOf(store, key, seat, size)),
    at: at ?? size,
    tries: at === undefined ? 0 : failedTries(store, key, seat, at),
    answers: firstAnswers(store, key, seat, Math.min(size, ANSWERS_SENT)),
  };
}

/** `start` is from `setWork` or `seatWork`. */
export const workScopes = (start: string) => [LOG.key + start, FOUND.key + start];
