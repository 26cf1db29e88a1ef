// The people who share this device. Each has records of their own, which the storage keeps apart.

import { MAX_NAME } from "../contract";
import { PLAYED } from "../formats/log";
import { CELL_CODE, CURRENT_LEARNER, FIRST_LEARNER, GAME, LEARNER, PERSONAL } from "../formats/records";
import { Refused } from "../platform/errors";
import type { Store } from "../platform/store";
import { _ } from "../platform/text";
import { erase as eraseAll } from "../platform/undo";
import { PROGRESS } from "./standing";

const MAX_LEARNERS = 40;
const OWN_WORK = [...PROGRESS, PLAYED.key, GAME.key, CELL_CODE.key];
/** Watch these to hear of any change in who is here. */
export const LEARNERS = [LEARNER.key, CURRENT_LEARNER.key];

export interface Learner {
  id: string;
  /** Empty until she gives one. */
  name: string;
  removed?: boolean;
}

/** Whoever has records is listed, even if their name was lost. */
export function learners(store: Store): Learner[] {
  const named = store.loadAll(LEARNER);
  const ids = new Set([...named.keys(), ...store.learnersWithRecords(), store.currentLearner()]);
  return [...ids].sort((a, b) => Number(a) - Number(b)).map((id) => ({ id, name: "", ...named.get(id) }));
}

export const whoIsHere = (store: Store): Learner => ({
  id: store.currentLearner(),
  name: "",
  ...store.load(LEARNER, store.currentLearner()),
});

export const nameOf = ({ id, name }: Learner) => name || _("Learner {number}", { number: id });

const comparable = (name: string) => name.normalize().toLocaleLowerCase();
export const learnerCalled = (store: Store, name: string) =>
  learners(store).find((each) => comparable(nameOf(each)) === comparable(name));

export function switchTo(store: Store, { id, name }: Learner) {
  store.save(LEARNER, { name }, id);
  store.save(CURRENT_LEARNER, { id });
}

export function checkName(typed: string) {
  const name = typed.replace(/\s+/g, " ").trim();
  if (name && name.length <= MAX_NAME) return name;
  throw new Refused("learner-name", _("Type a name of 1 to {limit} letters.", { limit: MAX_NAME }));
}

export function rename(store: Store, { id }: Learner, typed: string) {
  const name = checkName(typed);
  const namesake = learnerCalled(store, name);
  if (namesake && namesake.id !== id)
    throw new Refused("learner-taken", _("{name} is on this device already. Choose another name.", { name }));
  store.save(LEARNER, { name }, id);
  return { id, name };
}

export const unusedId = (store: Store) =>
  String(Math.max(Number(FIRST_LEARNER), ...learners(store).map(({ id }) => Number(id))) + 1);

export const isNewcomer = (store: Store) => !whoIsHere(store).name && !store.keysIn(...OWN_WORK).length;

/** Someone who has no name and has done nothing yet just takes the name. */
export function addLearner(store: Store, name: string, mayTakeHerPlace = true) {
  if (mayTakeHerPlace && isNewcomer(store)) return rename(store, whoIsHere(store), name);
  if (learners(store).length >= MAX_LEARNERS)
    throw new Refused("learner-count", _("A device has room for {limit} learners.", { limit: MAX_LEARNERS }));
  return rename(store, { id: unusedId(store), name: "" }, name);
}

/** Her records stay, so she can be brought back. Someone else takes the device. */
export function remove(store: Store, { id, name }: Learner) {
  const other = learners(store).find((each) => each.id !== id && !each.removed);
  switchTo(store, other ?? { id: unusedId(store), name: "" });
  store.save(LEARNER, { name, removed: true }, id);
}

export function erase(store: Store, { id }: Learner) {
  store.asLearner(id, () => eraseAll(store, [...PERSONAL, LEARNER.key + id]));
}
