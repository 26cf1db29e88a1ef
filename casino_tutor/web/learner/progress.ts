// A learner's whole progress: out to a file, and in from one.
import { LOG, merged, OWN_WORK, PLAYED, type Progress, type PuzzleLog, STREAK } from "../formats/log";
import type { Store } from "../platform/store";
import type { Belongings } from "../platform/undo";
import { whoIsHere } from "./learners";
import { bestStreak, ownLogs, PROGRESS } from "./standing";

export const OWN_PROGRESS: Belongings = { name: "progress", scopes: [...PROGRESS, PLAYED.key] };

export const currentProgress = (store: Store): Progress => ({
  name: whoIsHere(store).name,
  logs: ownLogs(store),
  games: store.loadAll(PLAYED),
  streak: bestStreak(store),
});

/** Gives whether it will outlast the page. */
export const addToLog = (store: Store, name: string, log: PuzzleLog) =>
  store.save(LOG, merged(store.load(LOG, name), log), name);

/** It is merged with what is here, so adding it twice changes nothing. Gives whether it will outlast the page. */
export function addProgress(store: Store, { logs, games, streak }: Progress) {
  const saved = [
    ...[...games].map(([id, result]) => store.save(PLAYED, result, id)),
    ...[...logs].map(([id, log]) => addToLog(store, OWN_WORK + id, log)),
    streak <= bestStreak(store) || store.save(STREAK, { best: streak }),
  ];
  return saved.every(Boolean);
}
