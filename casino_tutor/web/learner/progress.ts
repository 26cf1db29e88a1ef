// A learner's whole progress: out to a file, in from one, and away for the next learner.
import { LOG, merged, OWN_WORK, type Progress, type PuzzleLog, STREAK } from "../../formats/log";
import { PLACE, readRecord, writeRecord } from "../../formats/records";
import { parsed } from "../../formats/unreadable";
import * as store from "../platform/store";
import type { Belongings, Snapshot } from "../platform/undo";
import { bestStreak, ownLogs, PROGRESS } from "./standing";

const OWN_KEYS = LOG.key + OWN_WORK;
export const LEARNER: Belongings = { name: "learner", scopes: [...PROGRESS, PLACE.key] };

export const currentProgress = (): Progress => ({ logs: ownLogs(), streak: bestStreak() });

/** Gives whether it will outlast the page. */
export const addToLog = (name: string, log: PuzzleLog) =>
  store.save(LOG, merged(store.load(LOG, name), log), name);

/** It is merged with what is here, so nothing is lost, and adding it twice changes nothing. */
export function addProgress({ logs, streak }: Progress) {
  for (const [id, log] of logs) addToLog(OWN_WORK + id, log);
  if (streak > bestStreak()) store.save(STREAK, { best: streak });
}

export function snapshotOf({ logs, streak }: Progress): Snapshot {
  const texts = [...logs].map(([id, log]) => [OWN_KEYS + id, writeRecord(LOG, log)]);
  return Object.fromEntries(streak ? [...texts, [STREAK.key, writeRecord(STREAK, { best: streak })]] : texts);
}

export function progressIn(snapshot: Snapshot): Progress {
  const logs = new Map<string, PuzzleLog>();
  for (const [key, text] of Object.entries(snapshot)) {
    const log = key.startsWith(OWN_KEYS) && readRecord(LOG, parsed(text));
    if (log) logs.set(key.slice(OWN_KEYS.length), log);
  }
  return { logs, streak: readRecord(STREAK, parsed(snapshot[STREAK.key]))?.best ?? 0 };
}
