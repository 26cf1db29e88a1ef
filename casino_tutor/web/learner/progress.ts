// Adding to a learner's log. It is a union, so order and repeats do not matter.
import { LOG, merged, OWN_WORK, PLAYED, type PuzzleLog, STREAK } from "../formats/log";
import type { Progress } from "../formats/progress-file";
import type { Store } from "../platform/store";
import { bestStreak } from "./standing";

/** Gives whether it will outlast the page. */
export const addToLog = (store: Store, name: string, log: PuzzleLog) =>
  store.save(LOG, merged(store.load(LOG, name), log), name);

/** Gives whether it will outlast the page. */
export function addProgress(store: Store, { logs, games, streak }: Progress) {
  const saved = [
    ...[...games].map(([id, result]) => store.load(PLAYED, id) || store.save(PLAYED, result, id)),
    ...[...logs].map(([id, log]) => addToLog(store, OWN_WORK + id, log)),
    streak <= bestStreak(store) || store.save(STREAK, { best: streak }),
  ];
  return saved.every(Boolean);
}
