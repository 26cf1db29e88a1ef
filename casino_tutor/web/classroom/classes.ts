// A teacher's classes, and who had each seat when. A result never passes to the next pupil in a seat.
import type { Pupil } from "../contract";
import {
  ENROLLED,
  type FormerPupil,
  GRID,
  GROUP,
  type Group,
  type PupilsCard,
  TOURNAMENT,
} from "../formats/classes";
import { HISTORY } from "../formats/records";
import { unique } from "../platform/lists";
import type { Store } from "../platform/store";
import { type Belongings, erase, undoably } from "../platform/undo";

/** The day as it is where she is, written 2027-01-31. */
export function dayOf(time = Date.now()) {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const groups = (store: Store) =>
  [...store.loadAll(GROUP)]
    .filter(([, { removed }]) => !removed)
    .sort(([, a], [, b]) => a.name.localeCompare(b.name, undefined, { numeric: true }));

/** The class that a link or a set names. It may have been merged into another since. */
export function idOf(store: Store, named: string) {
  const [id] = named.split("-");
  if (!id || store.load(GROUP, id)) return id;
  return [...store.loadAll(GROUP)].find(([, { was }]) => was?.includes(id))?.[0] ?? id;
}

export function groupOf(store: Store, named: string) {
  const group = store.load(GROUP, idOf(store, named));
  return group && !group.removed ? group : undefined;
}

export const setsOf = (store: Store, id: string) =>
  [...store.loadAll(GRID)].filter(([, { group }]) => idOf(store, group) === id);

/** Newest first. */
export const tournamentsOf = (store: Store, id: string) =>
  [...store.loadAll(TOURNAMENT)]
    .filter(([, { group }]) => idOf(store, group) === id)
    .sort(([, a], [, b]) => b.made - a.made);

export const isSame = (one: Pupil) => (other: Pupil) => one.seat === other.seat && one.name === other.name;
export const sitsAt = (one: Pupil) => (other: Pupil) => one.seat === other.seat;
const nameWords = ({ name }: Pupil) =>
  name
    .normalize()
    .toLocaleLowerCase()
    .split(/[\s.,]+/)
    .filter(Boolean);
export const mayBeOne = (one: Pupil, other: Pupil) =>
  [
    [one, other],
    [other, one],
  ].some(([a, b]) => nameWords(a).every((word) => nameWords(b).includes(word)));

/** Her seat in the list, if just one has her name. */
export function namesake(pupils: Pupil[], pupil: Pupil) {
  const found = pupils.filter((each) => String(nameWords(each)) === String(nameWords(pupil)));
  return found.length === 1 ? found[0] : undefined;
}

/** The class as it was for one set. Where a seat has changed hands, the one who had it then comes first. */
export function rosterFor({ pupils, left = [] }: Group, key: string, made = ""): Pupil[] {
  const then = [
    ...left.filter(({ sets }) => sets?.includes(key)),
    ...left.filter(({ until }) => until && made < until),
    ...pupils,
  ];
  return unique<Pupil>(then, isSame).map(({ seat, name }) => ({
    seat,
    name,
    left: !pupils.some(isSame({ seat, name })),
  }));
}

/** Who a result's seat and name stand for today. */
export function whoIs({ pupils, left = [] }: Group, row: Pupil): Pupil | undefined {
  const former = left.find(isSame(row));
  const moved = former?.stays && namesake([...pupils, ...left.filter(({ stays }) => !stays)], row);
  const gone = former && { seat: former.seat, name: former.name, left: true };
  return (
    pupils.find(isSame(row)) ?? (moved ? (pupils.find(isSame(moved)) ?? { ...moved, left: true }) : gone)
  );
}

/** Whoever has a seat, or had it last. */
export const lastHolders = ({ pupils, left = [] }: Group): Pupil[] =>
  unique<Pupil>([...pupils, ...[...left].reverse()], sitsAt).map(({ seat, name }) => ({ seat, name }));

/** The seats that would go to another name, apart from those whose pupil has only moved. */
export const handovers = (before: Pupil[], after: Pupil[]) =>
  after.flatMap((pupil) => {
    const was = before.find(sitsAt(pupil));
    const hasMoved =
      was && [namesake(after, was), namesake(before, pupil)].some((each) => each && each.seat !== pupil.seat);
    return was && was.name !== pupil.name && !hasMoved ? [{ was, pupil }] : [];
  });

/** Those of `old` who are not in `pupils` keep what they `had`. In the seats that are `renamed`, it is the same pupil. */
export function whoLeft(
  old: Group,
  pupils: Pupil[],
  renamed: number[],
  had: Pick<FormerPupil, "sets" | "until">,
): FormerPupil[] {
  const asNamedNow = (pupil: FormerPupil) => {
    const isHers = ({ seat, name }: Pupil) => name === pupil.name && (pupil.stays || seat === pupil.seat);
    const was = lastHolders(old).find((each) => renamed.includes(each.seat) && isHers(each));
    return { ...pupil, name: (was && pupils.find(sitsAt(was))?.name) ?? pupil.name };
  };
  const gone = old.pupils.filter((pupil) => !pupils.some(isSame(pupil)) && !renamed.includes(pupil.seat));
  const hasMoved = (pupil: Pupil) => {
    const now = namesake(old.pupils, pupil) && namesake(pupils, pupil);
    return (now && !old.pupils.some(isSame(now))) || undefined;
  };
  return [
    ...(old.left ?? []).map((pupil) => asNamedNow(pupil.sets ? pupil : { ...pupil, ...had })),
    ...gone.map((pupil) => ({ ...pupil, ...had, stays: hasMoved(pupil) })),
  ];
}

/** After an undo, a pupil who is no longer listed keeps the sets that she did meanwhile. A class with sets stays. */
export const keepOwners: NonNullable<Belongings["mend"]> = (store, asTheyWere) => {
  for (const [id, before] of asTheyWere(GROUP)) {
    const [now, sets] = [store.load(GROUP, id), setsOf(store, id)];
    if (!now && sets.length) store.save(GROUP, before, id);
    if (!now) continue;
    // Neither name has left the other list, so it was one pupil who was respelt.
    const respelt = before.pupils.filter((pupil) => {
      const back = now.pupils.find(sitsAt(pupil));
      return back && !before.left?.some(isSame(back)) && !now.left?.some(isSame(pupil));
    });
    const others = [
      ...before.pupils.filter((pupil) => !respelt.includes(pupil)),
      ...(before.left ?? []).filter((pupil) => !(pupil.stays && namesake(respelt, pupil))),
    ];
    const displaced = others.flatMap((pupil) => {
      const hers = sets.flatMap(([key, { made }]) => {
        const [was, is] = [before, now].map((group) => rosterFor(group, key, made).find(sitsAt(pupil)));
        return was?.name === pupil.name && is?.name !== pupil.name ? key : [];
      });
      const { seat, name } = pupil;
      return hers.length ? { seat, name, sets: hers, stays: Boolean(namesake(now.pupils, pupil)) } : [];
    });
    if (displaced.length) store.save(GROUP, { ...now, left: [...displaced, ...(now.left ?? [])] }, id);
  }
};

export const listOf = (id: string): Belongings => ({ name: `class/${id}`, mend: keepOwners });

export function saveList(store: Store, id: string, name: string, pupils: Pupil[], renamed: number[] = []) {
  const old = store.load(GROUP, id);
  // Work that is set for a later day goes to whoever has the seat then.
  const begun = setsOf(store, id).filter(([, { made = "" }]) => made <= dayOf());
  const had = { sets: begun.map(([key]) => key), until: dayOf() };
  const save = () =>
    store.save(GROUP, { ...old, name, pupils, left: old ? whoLeft(old, pupils, renamed, had) : [] }, id);
  if (old) undoably(store, listOf(id), save);
  else save();
  for (const [own, enrolled] of old ? enrolmentsOf(store, id) : []) {
    const cards = enrolled.cards.map((card) => followed(card, old?.pupils ?? [], pupils, renamed));
    store.save(ENROLLED, { ...enrolled, cards }, own);
  }
}

/** Her card follows her to another seat, and through a new spelling. It never passes to the next in her seat. */
function followed(card: PupilsCard, before: Pupil[], after: Pupil[], renamed: number[]): PupilsCard {
  const was = before.find((pupil) => card.listed.some(isSame(pupil)));
  if (!was) return card;
  const moved = namesake(before, was) && namesake(after, was);
  const now = after.find(renamed.includes(was.seat) ? sitsAt(was) : isSame(was)) ?? moved;
  const earlier = card.listed.filter((pupil) => !after.some(isSame(pupil)));
  return { ...card, listed: now ? [...earlier, { seat: now.seat, name: now.name }] : earlier };
}

export const enrolmentsOf = (store: Store, id: string) =>
  [...store.loadAll(ENROLLED)].filter(([own]) => idOf(store, own) === id);

/** The id that the class's new links get. After a merge, it is the one that its cards were made under. */
export const serverIdOf = (store: Store, id: string) =>
  enrolmentsOf(store, id).find(([, { cards }]) => cards.length)?.[0] ?? id;

/** Its key stays, since its sets do, and the server must hear that its cards are void. */
export function eraseGroup(store: Store, id: string) {
  for (const [own, enrolled] of enrolmentsOf(store, id))
    store.save(
      ENROLLED,
      { ...enrolled, cards: enrolled.cards.map((card) => ({ ...card, listed: [] })) },
      own,
    );
  const held = tournamentsOf(store, id).map(([name]) => TOURNAMENT.key + name);
  erase(store, [GROUP.key + id, HISTORY.key + listOf(id).name, ...held]);
}
