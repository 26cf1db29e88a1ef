// A pupil's marks for a class set, read off the log.
import type { Mark } from "../../formats/codes";
import { type Entry, LOG, type PuzzleLog, seatWork, setWork } from "../../formats/log";
import { SEAT } from "../../formats/records";
import type { Attempt } from "../contract";
import { keysIn } from "../platform/storage";
import * as store from "../platform/store";
import { isSolve } from "./log";

/** The records of whoever is working on a set on this device, and of every seat's work. */
export const workOn = (set: string) => [SEAT.key + set, LOG.key + setWork(set)];

const isPart = ({ event }: Entry) => event === "part";
const isSetback = (entry: Entry) => !isPart(entry) && !isSolve(entry);

function markOf(log?: PuzzleLog): Mark {
  if (!log) return { outcome: "unreached" };
  const { attempts } = log;
  const mistake = attempts.find((each) => each.mistake)?.mistake;
  if (attempts.some(isSolve))
    return attempts.some(isSetback) ? { outcome: "helped", mistake } : { outcome: "first" };
  return { outcome: attempts.some(isPart) ? "partly" : "missed", mistake };
}

function logsOf(set: string, seat: number, count: number) {
  const logs = store.loadAll(LOG, seatWork(set, seat));
  return Array.from({ length: count }, (_each, index) => logs.get(String(index)));
}

export const marksOf = (set: string, seat: number, count: number) => logsOf(set, seat, count).map(markOf);

export const isDone = ({ outcome }: Mark) => outcome === "first" || outcome === "helped";

/** Wrong moves and hints since the last thing that went right. */
export function failedTries(set: string, seat: number, at: number) {
  const attempts = store.load(LOG, seatWork(set, seat) + at)?.attempts ?? [];
  return attempts.length - 1 - attempts.map(isSetback).lastIndexOf(false);
}

export function firstAnswers(set: string, seat: number, count: number): Record<string, Attempt> {
  const answers = logsOf(set, seat, count).map((log) => log?.attempts.find((each) => each.answer)?.answer);
  return Object.fromEntries(answers.flatMap((answer, at) => (answer ? [[at, answer]] : [])));
}

export function seatsWithWork(set: string) {
  const start = LOG.key + setWork(set);
  return [...new Set(keysIn(start).map((key) => Number.parseInt(key.slice(start.length), 10)))];
}

/** For a pupil who typed the wrong seat. */
export function moveWork(set: string, from: number, to: number) {
  for (const [at, log] of store.loadAll(LOG, seatWork(set, from)))
    if (store.save(LOG, log, seatWork(set, to) + at)) store.remove(LOG, seatWork(set, from) + at);
}
