// A backup of all that a teacher has, and merging one into what is here.
import { LIVE, MOVED, type Pupil } from "../contract";
import {
  type Backup,
  ENROLLED,
  type FormerPupil,
  GRID,
  GROUP,
  type Group,
  type KeptSet,
  LOCK,
  TOURNAMENT,
} from "../formats/classes";
import { OWN } from "../formats/records";
import { unique } from "../platform/lists";
import type { Store } from "../platform/store";
import { type Belongings, undoably } from "../platform/undo";
import { mergedEnrolments } from "./cards";
import { idOf, isSame, keepOwners, namesake, setsOf, sitsAt, whoLeft } from "./classes";
import { joinedRounds } from "./pairing";

export const RESTORES: Belongings = { name: "teaching", mend: keepOwners };

export const everything = (store: Store): Backup => ({
  classes: Object.fromEntries(store.loadAll(GROUP)),
  sets: Object.fromEntries(store.loadAll(GRID)),
  own: store.load(OWN) ?? { puzzles: [] },
  locks: Object.fromEntries(store.loadAll(LOCK)),
  enrolled: Object.fromEntries(store.loadAll(ENROLLED)),
  tournaments: Object.fromEntries(store.loadAll(TOURNAMENT)),
});

/** Which list the class goes on with. In the seats that are `renamed`, both lists mean the same pupil. */
export type ListChoice = { keep: "here" | "saved" | "both"; renamed: number[] };
export type Clash = { id: string; here: Group; saved: Group };

const hasLeft = ({ left = [] }: Group, pupil: Pupil) => left.some(isSame(pupil));

/** Neither list's own history explains why they differ. */
const disagree = (here: Group, saved: Group) =>
  saved.pupils.some((pupil) => {
    const isRival = (other: Pupil) => other.seat === pupil.seat || other === namesake(here.pupils, pupil);
    const isKnown = here.pupils.some(isSame(pupil)) || hasLeft(here, pupil);
    return !isKnown && here.pupils.some((other) => isRival(other) && !hasLeft(saved, other));
  });

/** The class here that a backup's class is, by its id or by its name. */
function twinOf(store: Store, id: string, saved: Group) {
  const all = [...store.loadAll(GROUP)];
  const known = all.filter(([own, { was = [] }]) => [own, ...was].includes(id) || saved.was?.includes(own));
  const called = ({ name, removed }: Group) => !removed && name.trim().toLocaleLowerCase();
  const twins = known.length
    ? known
    : all.filter(([, each]) => called(each) && called(each) === called(saved));
  return twins.find(([, each]) => !disagree(each, saved)) ?? twins[0];
}

export const clashesIn = (store: Store, { classes }: Backup): Clash[] =>
  Object.entries(classes).flatMap(([id, saved]) => {
    const here = twinOf(store, id, saved)?.[1];
    return here && disagree(here, saved) ? [{ id, here, saved }] : [];
  });

function allWhoLeft(lists: FormerPupil[]) {
  const isOne = (one: FormerPupil) => (other: FormerPupil) => isSame(one)(other) && one.until === other.until;
  return unique(lists, isOne).map((pupil) => {
    const sets = lists.filter(isOne(pupil)).flatMap((each) => each.sets ?? []);
    return { ...pupil, sets: pupil.sets && [...new Set(sets)] };
  });
}

/** Nobody is dropped. Where the `other` list has to give way, its pupils keep the `sets` that were theirs. */
function mergedLists(chosen: Group, other: Group, sets: string[], renamed: number[]) {
  const isClash = disagree(chosen, other) || disagree(other, chosen);
  const staying = chosen.pupils.filter(
    (pupil) => !hasLeft(other, pupil) || hasLeft(chosen, pupil) || other.pupils.some(isSame(pupil)),
  );
  const isNewcomer = (pupil: Pupil) =>
    !staying.some(sitsAt(pupil)) && !hasLeft(chosen, pupil) && !(isClash && namesake(staying, pupil));
  const pupils = [...staying, ...other.pupils.filter(isNewcomer)].sort((a, b) => a.seat - b.seat);
  const others = isClash
    ? whoLeft(other, pupils, renamed, { sets }).map((each) => ({ ...each, until: undefined }))
    : (other.left ?? []);
  return { pupils, left: allWhoLeft([...(chosen.left ?? []), ...others]) };
}

/** Gives the id that the class has here. */
function restoreClass(store: Store, id: string, { classes, sets }: Backup, choice?: ListChoice) {
  const [saved, [own, here] = []] = [classes[id], twinOf(store, id, classes[id])];
  if (!own || !here || choice?.keep === "both") {
    const names = new Set([...store.loadAll(GROUP).values()].map(({ name }) => name));
    let [free, name] = [id, saved.name];
    for (let number = 2; here && names.has(name); number++) name = `${saved.name} (${number})`;
    while (store.load(GROUP, free)) free += "b";
    const was = free === id ? saved.was : [id];
    return { own: free, isSaved: store.save(GROUP, { ...saved, name, was }, free) };
  }
  const itsIds = [id, ...(saved.was ?? [])];
  const itsSets = Object.keys(sets).filter((key) => itsIds.includes(sets[key].group));
  const onlyHere = setsOf(store, own).flatMap(([key]) => (itsSets.includes(key) ? [] : [key]));
  const lists =
    choice?.keep === "saved"
      ? mergedLists(saved, here, onlyHere, choice.renamed)
      : mergedLists(here, saved, itsSets, choice?.renamed ?? []);
  const was = [...new Set([...(here.was ?? []), ...itsIds])].filter((each) => each !== own);
  const left = lists.left.length || here.left ? lists.left : undefined;
  return {
    own,
    isSaved: store.save(GROUP, { ...here, ...lists, left, was: was.length ? was : undefined }, own),
  };
}

/** A tablet's code may be further on in either. Both are kept, and marking takes the later. */
function mergedSets(here: KeptSet, saved: KeptSet): KeptSet {
  const [received, decided] = [{ ...here.received }, { ...saved.decided, ...here.decided }];
  for (const [source, code] of Object.entries(saved.received)) {
    const own = here.received[source] ?? here.received[source.replace(LIVE, MOVED)];
    if (!own) received[source] = code;
    if (!own || own === code || received[code]) continue;
    received[code] = code;
    if (decided[source]) decided[code] = decided[source];
  }
  const lines = new Set(here.text.split("\n"));
  return {
    ...here,
    ...(!here.set && { set: saved.set, title: saved.title, made: saved.made }),
    group: here.group || saved.group,
    text: [here.text, ...saved.text.split("\n").filter((line) => !lines.has(line))]
      .filter(Boolean)
      .join("\n"),
    files: [
      ...here.files,
      ...saved.files.filter(({ text }) => !here.files.some((each) => each.text === text)),
    ],
    received,
    decided,
  };
}

/** `choices` has her word on each of `clashesIn`. */
export function restore(store: Store, backup: Backup, choices: Record<string, ListChoice> = {}) {
  const saved = Object.entries(backup.locks).map(
    ([id, lock]) => store.load(LOCK, id) || store.save(LOCK, lock, id),
  );
  // Like the seat codes, keys and cards are outside the undo: the server and the pupils have them already.
  for (const [id, enrolled] of Object.entries(backup.enrolled))
    saved.push(store.save(ENROLLED, mergedEnrolments(store.load(ENROLLED, id) ?? enrolled, enrolled), id));
  const isNews = undoably(store, RESTORES, () => {
    const ids = new Map<string, string>();
    for (const id of Object.keys(backup.classes)) {
      const { own, isSaved } = restoreClass(store, id, backup, choices[id]);
      for (const each of [id, ...(backup.classes[id].was ?? [])]) ids.set(each, own);
      saved.push(isSaved);
    }
    for (const [key, set] of Object.entries(backup.sets)) {
      const [here, its] = [
        store.load(GRID, key),
        { ...set, group: ids.get(set.group) ?? idOf(store, set.group) },
      ];
      saved.push(store.save(GRID, here ? mergedSets(here, its) : its, key));
    }
    for (const [id, its] of Object.entries(backup.tournaments)) {
      const here = store.load(TOURNAMENT, id) ?? { ...its, group: ids.get(its.group) ?? its.group };
      saved.push(store.save(TOURNAMENT, { ...here, rounds: joinedRounds(here.rounds, its.rounds) }, id));
    }
    const puzzles = store.load(OWN)?.puzzles ?? [];
    const more = backup.own.puzzles.filter(({ id }) => !puzzles.some((each) => each.id === id));
    if (more.length) saved.push(store.save(OWN, { puzzles: [...puzzles, ...more] }));
  });
  return { isNews, isSaved: saved.every(Boolean) };
}
