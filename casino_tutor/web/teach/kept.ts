// The teacher's classes and sets in the store.

import type { Catalogue, Decision } from "../contract";
import { GRID, GROUP, type KeptSet, TEACHER } from "../formats/classes";
import type { Stored } from "../formats/records";
import { type ClassSet, readSet } from "../formats/sets";
import { store } from "../platform/device";
import { _ } from "../platform/text";

export const teacher = () => store.load(TEACHER) ?? {};
export const changeTeacher = (change: Stored<typeof TEACHER>) =>
  store.save(TEACHER, { ...teacher(), ...change });

export const groups = () =>
  [...store.loadAll(GROUP)]
    .filter(([, { removed }]) => !removed)
    .sort(([, a], [, b]) => a.name.localeCompare(b.name, undefined, { numeric: true }));
export const groupOf = (id: string) => groups().find(([each]) => each === id)?.[1];
export const pupilIn = (group: string, seat: number) =>
  groupOf(group)?.pupils.find((pupil) => pupil.seat === seat)?.name ?? _("Seat {seat}", { seat });
export const chosenGroup = (id = teacher().group ?? "") => (groupOf(id) ? id : "");

/** The day as it is where she is, written 2027-01-31. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const keptSet = (key: string): KeptSet =>
  store.load(GRID, key) ?? {
    set: "",
    title: "",
    made: today(),
    group: "",
    text: "",
    files: [],
    received: {},
    decided: {},
  };

/** It is read again first, since another tab or the class server may have added to it. */
export function changeSet(key: string, change: (old: KeptSet) => Partial<KeptSet>) {
  const old = keptSet(key);
  return store.save(GRID, { ...old, ...change(old) }, key);
}

export function keepSet({ key, query, title, group }: ClassSet, inGroup = group) {
  const { set, removed } = keptSet(key);
  if (!set) changeSet(key, () => ({ set: query, title, group: inGroup, removed: undefined }));
  else if (removed) changeSet(key, () => ({ removed: undefined }));
}

/** Newest first. */
export const keptSets = () =>
  [...store.loadAll(GRID)].sort(([, a], [, b]) => (b.made ?? "").localeCompare(a.made ?? ""));

export const decide = (key: string, decisions: [source: string, Decision][]) =>
  changeSet(key, ({ decided }) => ({
    decided: {
      ...decided,
      ...Object.fromEntries(decisions.map(([source, each]) => [source, { ...decided[source], ...each }])),
    },
  }));

/** All that Python needs to mark a set. */
export function handedIn({ puzzles }: Catalogue, { set, group, text, files, received, decided }: KeptSet) {
  const book = new Set(readSet(set).book);
  const catalogue = puzzles.filter(({ id }) => book.has(id));
  return { set, text, files, received, decided, roster: groupOf(group)?.pupils, catalogue };
}
