// A pupil's marks for a class set, read off the log.
import type { Mark } from "../../formats/codes";
import { LOG, type PuzzleLog, seatWork, setWork } from "../../formats/log";
import { SEAT } from "../../formats/records";
import * as store from "../platform/store";
import type { Belongings } from "../platform/undo";
import { isSolve } from "./log";

/** Whoever is working on a set on this device, and all their work. */
export const workOn = (set: string): Belongings => ({
  name: `set/${set}`,
  scopes: [SEAT.key + set, LOG.key + setWork(set)],
});

function markOf(log?: PuzzleLog): Mark {
  if (!log) return { outcome: "unreached" };
  if (isSolve(log.attempts[0])) return { outcome: "first" };
  const mistake = log.attempts.find((each) => each.mistake)?.mistake;
  return { outcome: log.attempts.some(isSolve) ? "helped" : "missed", mistake };
}

export function marksOf(set: string, seat: number, count: number) {
  const logs = store.loadAll(LOG, seatWork(set, seat));
  return Array.from({ length: count }, (_each, index) => markOf(logs.get(String(index))));
}

export const isDone = ({ outcome }: Mark) => outcome === "first" || outcome === "helped";
