// The days on which a learner has played. Nothing depends on their being in a row.
import { GAME_DAY } from "../formats/records";
import type { Store } from "../platform/store";
import { gamesPlayed } from "./ladder";
import { everyAttempt } from "./standing";

export const DAY_MS = 86_400_000;

/** The number of the date that her own clock shows. */
export function dayOf(time: number) {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

export function noteGameDay(store: Store, now: number) {
  const day = String(dayOf(now));
  if (!store.load(GAME_DAY, day)) store.save(GAME_DAY, {}, day);
}

export const daysPlayed = (store: Store) =>
  new Set([
    ...[...everyAttempt(store), ...gamesPlayed(store)].map(({ at }) => dayOf(at)),
    ...[...store.loadAll(GAME_DAY).keys()].map(Number),
  ]);
