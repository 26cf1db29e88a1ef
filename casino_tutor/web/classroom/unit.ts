// The three-week unit, as sets with dates.
import type { UnitWeek } from "../contract";
import { GRID } from "../formats/classes";
import { readSet } from "../formats/sets";
import type { Store } from "../platform/store";
import { dayOf } from "./classes";
import { changeSet, keepSet, keptSet, setFor } from "./kept";

/** The check after the unit waits for the end of its week. */
const DAYS_TO_THE_CHECK = 4;

export const daysAfter = (day: string, days: number) =>
  new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);

/** Each lesson with the day that it opens, and its place among its week's puzzles. */
export const timetable = (unit: UnitWeek[], from: string) =>
  unit.map(({ whole, lessons }, week) => {
    const sets = lessons.map(readSet);
    return {
      whole: readSet(whole),
      opens: daysAfter(from, 7 * week),
      lessons: sets.map((set, at) => ({
        set,
        opens: daysAfter(
          from,
          7 * week + (week === unit.length - 1 && at === sets.length - 1 ? DAYS_TO_THE_CHECK : 0),
        ),
        first: sets.slice(0, at).reduce((sum, { size }) => sum + size, 0),
      })),
    };
  });

/** With a server, each lesson is a set. Without, each week is, so that a pupil hands in one code for it. */
const partsOf = (unit: UnitWeek[], from: string, byWeek: boolean) =>
  timetable(unit, from).flatMap(({ whole, opens, lessons }) => (byWeek ? [{ set: whole, opens }] : lessons));

/** Whatever she has set already keeps its date. */
export function setUnit(store: Store, unit: UnitWeek[], group: string, byWeek: boolean, from = dayOf()) {
  for (const { set, opens } of partsOf(unit, from, byWeek)) {
    const own = setFor(store, set, group);
    if (!store.load(GRID, own.key)) changeSet(store, own.key, () => ({ made: opens }));
    keepSet(store, own);
  }
}

/** The day that it began for this class, if all of it is set. */
export function unitStart(store: Store, unit: UnitWeek[], group: string, byWeek: boolean) {
  const kept = partsOf(unit, dayOf(), byWeek).map(({ set }) => keptSet(store, setFor(store, set, group).key));
  return kept.every(({ set, removed }) => set && !removed) ? kept[0].made : undefined;
}
