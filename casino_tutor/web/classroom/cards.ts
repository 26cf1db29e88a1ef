// A card for each pupil of a class, and all that its server needs to know. No name is in that.
import { type Arrangement, CARD_LETTERS, CODE, MAX_CARDS, MAX_LINK, type Pupil } from "../contract";
import { ENROLLED, type Enrolled, type KeptSet, type PupilsCard } from "../formats/classes";
import { classIn, readSet } from "../formats/sets";
import { Refused } from "../platform/errors";
import { unique } from "../platform/lists";
import type { Store } from "../platform/store";
import { _ } from "../platform/text";
import { groupOf, idOf, isSame, rosterFor, setsOf, sitsAt, whoIs } from "./classes";
import { random, unlocked } from "./locks";

const SECRET_LETTERS = 26;
const HOLDER_LETTERS = 10;
const letters = (length: number) => random(length, CODE.alphabet);

export const enrolment = (store: Store, id: string): Enrolled =>
  store.load(ENROLLED, id) ?? { key: letters(SECRET_LETTERS), isAccepted: false, cards: [], before: [] };

/** Of those who are in the class today, as they are listed today. */
export function cardsInUse(store: Store, id: string): (PupilsCard & Pupil)[] {
  const newestFirst = [...(store.load(ENROLLED, id)?.cards ?? [])].sort((a, b) => b.issued - a.issued);
  const found = groupOf(store, id)?.pupils.flatMap((pupil) => {
    const card = newestFirst.find(({ listed }) => listed.some(isSame(pupil)));
    return card ? [{ ...card, ...pupil }] : [];
  });
  return unique(found ?? [], (one) => (other) => one.holder === other.holder);
}

const newCard = (listed: Pupil[], issued: number, holder = letters(HOLDER_LETTERS)): PupilsCard => ({
  ...{ listed, holder, issued },
  code: letters(CARD_LETTERS),
  secret: letters(SECRET_LETTERS),
});

export const hasResults = ({ text, files, received }: KeptSet) =>
  text || files.length || Object.keys(received).length;

/** For every pupil who has none. */
export function dealCards(store: Store, id: string, now: number) {
  const [pupils = [], old, inUse] = [groupOf(store, id)?.pupils, enrolment(store, id), cardsInUse(store, id)];
  if (pupils.length > MAX_CARDS)
    throw new Refused("card-count", _("A class with cards can have {limit} pupils.", { limit: MAX_CARDS }));
  const added = pupils.filter((pupil) => !inUse.some(isSame(pupil))).map((pupil) => newCard([pupil], now));
  const done = setsOf(store, idOf(store, id)).flatMap(([key, kept]) => (hasResults(kept) ? key : []));
  const before = old.cards.length ? old.before : done;
  if (added.length) store.save(ENROLLED, { ...old, cards: [...old.cards, ...added], before }, id);
}

export function replaceCard(store: Store, id: string, lost: PupilsCard, now: number) {
  const old = enrolment(store, id);
  const anew = (card: PupilsCard) => newCard(card.listed, Math.max(now, card.issued + 1), card.holder);
  const cards = old.cards.map((card) => (card.holder === lost.holder ? anew(card) : card));
  store.save(ENROLLED, { ...old, cards }, id);
}

export function mergedEnrolments(here: Enrolled, saved: Enrolled): Enrolled {
  const all = [...here.cards, ...saved.cards];
  const newest = (holder: string) =>
    all.filter((each) => each.holder === holder).sort((a, b) => b.issued - a.issued)[0];
  const { key, isAccepted } = here.isAccepted || !saved.isAccepted ? here : saved;
  const cards = [...new Set(all.map(({ holder }) => holder))].map(newest);
  return { key, isAccepted, cards, before: [...new Set([...here.before, ...saved.before])] };
}

/** Whether the class's cards open this set. */
export function isOnCards(store: Store, key: string, { set, group }: KeptSet) {
  const id = set && set.length <= MAX_LINK && classIn(readSet(set));
  const enrolled = id && idOf(store, id) === idOf(store, group) && store.load(ENROLLED, id);
  return enrolled ? enrolled.cards.length > 0 && !enrolled.before.includes(key) : false;
}

/** A message for each hundred cards and each set, so that none is too long, and only those that change are sent again. */
export function arrangements(store: Store, id: string): Omit<Arrangement, "group">[] {
  const [group, inUse] = [groupOf(store, id), cardsInUse(store, id)];
  const cards = (store.load(ENROLLED, id)?.cards ?? []).map(({ holder, code, secret, issued }) => {
    const used = inUse.find((each) => each.holder === holder);
    return { holder, seat: used?.seat ?? 1, code, secret, issued, valid: Boolean(used) };
  });
  const sets = setsOf(store, idOf(store, id)).filter(
    ([key, kept]) => isOnCards(store, key, kept) && classIn(readSet(kept.set)) === id,
  );
  const work = sets.flatMap(([key, { set: link, made = "", removed }]) => {
    const set = unlocked(store, readSet(link));
    if (!group || !set.recipe) return [];
    const seats = unique<Pupil>(rosterFor(group, key, made), sitsAt).flatMap((then) => {
      const now = whoIs(group, then);
      const card = now && !now.left && inUse.find(isSame(now));
      const plan = set.lock ? set.plans.findIndex((each) => each.seats.includes(then.seat)) + 1 : 0;
      return card ? [[card.holder, [then.seat, plan]]] : [];
    });
    return [{ link, opens: removed ? "" : made, seats: Object.fromEntries(seats) }];
  });
  const batches = Array.from({ length: Math.ceil(cards.length / 100) }, (_each, at) =>
    cards.slice(100 * at, 100 * at + 100),
  );
  return [
    ...batches.map((some) => ({ cards: some, work: [] })),
    ...work.map((each) => ({ cards: [], work: [each] })),
  ];
}
