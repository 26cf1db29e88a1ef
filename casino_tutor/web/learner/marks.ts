// A pupil's marks for a class set, read off the log.

import type { Mark } from "../formats/codes";
import { FOUND, LOG, type PuzzleLog, seatWork, setWork } from "../formats/log";
import { SEAT } from "../formats/records";
import type { ClassSet } from "../formats/sets";
import type { Store } from "../platform/store";
import { isSetback, outcomeOf } from "./log";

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
export function failedTries(store: Store, set: string, seat: number, at: number) {
  const attempts = store.load(LOG, seatWork(set, seat) + at)?.attempts ?? [];
  return attempts.length - 1 - attempts.map(isSetback).lastIndexOf(false);
}

export function firstAnswers(store: Store, set: string, seat: number, count: number) {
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

/** `start` is from `setWork` or `seatWork`. */
export const workScopes = (start: string) => [LOG.key + start, FOUND.key + start];
