// The teacher's sets in the store, with all that was handed in for them.

import type { Catalogue, Decision, GridRow, Pupil } from "../contract";
import { ENROLLED, ERASING, GRID, type KeptSet, TEACHER } from "../formats/classes";
import { readHandIn, resultCode } from "../formats/codes";
import { setWork } from "../formats/log";
import { HISTORY, LONG_SET, SEAT, type Stored } from "../formats/records";
import { type ClassSet, classIn, forGroup, readSet } from "../formats/sets";
import { workScopes } from "../learner/marks";
import { Refused } from "../platform/errors";
import type { Store } from "../platform/store";
import { _ } from "../platform/text";
import { type Belongings, confirmAsOwn, erase } from "../platform/undo";
import { dayOf, groupOf, idOf, rosterFor, serverIdOf } from "./classes";
import { locked, unlocked } from "./locks";

export const teacher = (store: Store) => store.load(TEACHER) ?? {};
export const changeTeacher = (store: Store, change: Stored<typeof TEACHER>) =>
  store.save(TEACHER, { ...teacher(store), ...change });
export const chosenGroup = (store: Store, id = teacher(store).group ?? "") =>
  groupOf(store, id) ? idOf(store, id) : "";

/** What opens a class on its server. The owner's key does, for work that belongs to no enrolled class. */
export const keyFor = (store: Store, id: string) => store.load(ENROLLED, id)?.key ?? teacher(store).key;

export const codesOf = (key: string): Belongings => ({ name: `grid/${key}` });

export const keptSet = (store: Store, key: string): KeptSet =>
  store.load(GRID, key) ?? {
    set: "",
    title: "",
    made: dayOf(),
    group: "",
    text: "",
    files: [],
    received: {},
    decided: {},
  };

/** It is read again first, since another tab or the class server may have added to it. */
export function changeSet(store: Store, key: string, change: (old: KeptSet) => Partial<KeptSet>) {
  const old = keptSet(store, key);
  return store.save(GRID, { ...old, ...change(old) }, key);
}

export function keepSet(store: Store, { key, query, title, group }: ClassSet) {
  const { set, removed } = keptSet(store, key);
  if (!set)
    changeSet(store, key, () => ({ set: query, title, group: idOf(store, group), removed: undefined }));
  else if (removed) changeSet(store, key, () => ({ removed: undefined }));
}

/** This class's own link to the puzzles. If its first was moved to another class, it gets a fresh one. */
export function setFor(store: Store, set: ClassSet, group: string) {
  for (let number = 1, id = serverIdOf(store, group); ; number++) {
    const own = forGroup(set, number > 1 ? `${id}-${number}` : id);
    const kept = keptSet(store, own.key);
    if (!kept.set || chosenGroup(store, kept.group) === group) return own;
  }
}

/** Newest first. */
export const keptSets = (store: Store) =>
  [...store.loadAll(GRID)].sort(([, a], [, b]) => (b.made ?? "").localeCompare(a.made ?? ""));

/** A follow-up's seed comes from the set that it follows, and not from the results so far. */
export function keepFollowUp(store: Store, made: ClassSet, group: string) {
  const earlier = keptSets(store)
    .filter(([, each]) => each.set && !each.removed && chosenGroup(store, each.group) === group)
    .map(([, each]) => readSet(each.set))
    .find(({ seed, generated }) => generated && seed === made.seed);
  return earlier ? { set: earlier, isNew: false } : { set: handOut(store, made, group), isNew: true };
}

/** Keeps a new set, with a link that is safe to show to the class. */
export function handOut(store: Store, made: ClassSet, group: string) {
  const set = setFor(store, locked(store, made, group), group);
  keepSet(store, set);
  return set;
}

/** Keeps a pupil's scanned code with its own set, whichever that is. */
export function receive(store: Store, link: string) {
  const handed = readHandIn(link);
  if (!handed) throw new Refused("not-a-result", _("That QR code is not a pupil’s result."));
  const named = handed.set.match(/^kept=(\w+)$/)?.[1];
  const set = named ? undefined : readSet(handed.set);
  if (set) keepSet(store, set);
  const [key, { code }] = [set?.key ?? named ?? "", handed];
  const isNew = !keptSet(store, key).received[code];
  changeSet(store, key, ({ received }) => ({ received: { ...received, [code]: code } }));
  confirmAsOwn(store, GRID.key + key, { received: { [code]: code } });
  return { key, code, isNew };
}
export type Scan = ReturnType<typeof receive>;

export const sourcesOf = ({ source, joined }: GridRow) => [source, ...joined];

export const decide = (store: Store, key: string, sources: string[], decision: Decision) =>
  changeSet(store, key, ({ decided }) => ({
    decided: {
      ...decided,
      ...Object.fromEntries(sources.map((each) => [each, { ...decided[each], ...decision }])),
    },
  }));

/** One result goes to a pupil of another class, in that class's own set of the same puzzles. */
export function moveResult(store: Store, from: ClassSet, row: GridRow, group: string, { seat, name }: Pupil) {
  const [to, source] = [setFor(store, from, group), `from:${from.key}/${row.source}`];
  const marks = row.marks.map(({ outcome, kind }) => ({ outcome, mistake: kind || undefined }));
  if (!store.load(GRID, to.key)) changeSet(store, to.key, () => ({ made: keptSet(store, from.key).made }));
  keepSet(store, to);
  const isKept = changeSet(store, to.key, ({ received, decided }) => ({
    received: { ...received, [source]: resultCode(to.tag, row.dealt, marks) },
    decided: { ...decided, [source]: { seat, name } },
  }));
  if (isKept) decide(store, from.key, sourcesOf(row), { removed: true });
}

/** If she has ever used a class server, it has to forget the set too. */
export function eraseSet(store: Store, key: string) {
  const kinds = [GRID, LONG_SET, SEAT].map((kind) => kind.key + key);
  const { set } = keptSet(store, key);
  const group = set && classIn(readSet(set));
  erase(store, [...kinds, HISTORY.key + codesOf(key).name, ...workScopes(setWork(key))]);
  if (keyFor(store, group)) store.save(ERASING, { group }, key);
}

export function rosterOf(store: Store, key: string, { group, made } = keptSet(store, key)) {
  const listed = groupOf(store, group);
  return listed && rosterFor(listed, key, made);
}

/** All that Python needs to mark a set. */
export function handedIn(store: Store, { puzzles }: Pick<Catalogue, "puzzles">, kept: KeptSet) {
  const [{ key, book, query, recipe }, { text, files, received, decided }] = [
    unlocked(store, readSet(kept.set)),
    kept,
  ];
  const catalogue = puzzles.filter(({ id }) => book.includes(id));
  return {
    set: recipe ?? query,
    text,
    files,
    received,
    decided,
    roster: rosterOf(store, key, kept),
    catalogue,
  };
}
