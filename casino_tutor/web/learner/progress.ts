// A learner's whole progress: out to a file, in from one, and away for the next learner.
import { LOG, merged, OWN_WORK, PLAYED, type Progress, type PuzzleLog, STREAK } from "../../formats/log";
import { type Kind, PLACE, readRecord, writeRecord } from "../../formats/records";
import { parsed } from "../../formats/unreadable";
import * as store from "../platform/store";
import type { Belongings, Snapshot } from "../platform/undo";
import { bestStreak, ownLogs, PROGRESS } from "./standing";

const OWN_KEYS = LOG.key + OWN_WORK;
export const LEARNER: Belongings = { name: "learner", scopes: [...PROGRESS, PLAYED.key, PLACE.key] };

export const currentProgress = (): Progress => ({
  logs: ownLogs(),
  games: store.loadAll(PLAYED),
  streak: bestStreak(),
});

/** Gives whether it will outlast the page. */
export const addToLog = (name: string, log: PuzzleLog) =>
  store.save(LOG, merged(store.load(LOG, name), log), name);

/** It is merged with what is here, so nothing is lost, and adding it twice changes nothing. */
export function addProgress({ logs, games, streak }: Progress) {
  for (const [id, result] of games) store.save(PLAYED, result, id);
  for (const [id, log] of logs) addToLog(OWN_WORK + id, log);
  if (streak > bestStreak()) store.save(STREAK, { best: streak });
}

export function snapshotOf({ logs, streak }: Progress): Snapshot {
  const texts = [...logs].map(([id, log]) => [OWN_KEYS + id, writeRecord(LOG, log)]);
  return Object.fromEntries(streak ? [...texts, [STREAK.key, writeRecord(STREAK, { best: streak })]] : texts);
}

export function progressIn(snapshot: Snapshot): Progress {
  function under<Value>(start: string, kind: Kind<Value>) {
    const found = new Map<string, Value>();
    for (const [key, text] of Object.entries(snapshot)) {
      const value = key.startsWith(start) && readRecord(kind, parsed(text));
      if (value) found.set(key.slice(start.length), value);
    }
    return found;
  }
  return {
    logs: under(OWN_KEYS, LOG),
    games: under(PLAYED.key, PLAYED),
    streak: under(STREAK.key, STREAK).get("")?.best ?? 0,
  };
}
