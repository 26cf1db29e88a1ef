// The people who share this device. Each has records of their own, which the storage keeps apart.
import { PLAYED } from "../../formats/log";
import { CURRENT_LEARNER, FIRST_LEARNER, GAME, LEARNER } from "../../formats/records";
import { MAX_NAME } from "../contract";
import { Refused } from "../platform/errors";
import {
  asLearner,
  currentLearner,
  keysIn,
  learnersWithRecords,
  personalKeys,
  removeText,
} from "../platform/storage";
import * as store from "../platform/store";
import { _ } from "../platform/text";
import { PROGRESS } from "./standing";

const MAX_LEARNERS = 40;
const OWN_WORK = [...PROGRESS, PLAYED.key, GAME.key];
/** Watch these to hear of any change in who is here. */
export const LEARNERS = [LEARNER.key, CURRENT_LEARNER.key];

export interface Learner {
  id: string;
  /** Empty until she gives one. */
  name: string;
  removed?: boolean;
}

/** Whoever has records is listed, even if their name was lost. */
export function learners(): Learner[] {
  const named = store.loadAll(LEARNER);
  const ids = new Set([...named.keys(), ...learnersWithRecords(), currentLearner()]);
  return [...ids].sort((a, b) => Number(a) - Number(b)).map((id) => ({ id, name: "", ...named.get(id) }));
}

export const whoIsHere = (): Learner => ({
  id: currentLearner(),
  name: "",
  ...store.load(LEARNER, currentLearner()),
});

export const nameOf = ({ id, name }: Learner) => name || _("Learner {number}", { number: id });

const comparable = (name: string) => name.normalize().toLocaleLowerCase();
export const learnerCalled = (name: string) =>
  learners().find((each) => comparable(nameOf(each)) === comparable(name));

export function switchTo({ id, name }: Learner) {
  store.save(LEARNER, { name }, id);
  store.save(CURRENT_LEARNER, { id });
}

export function rename({ id }: Learner, typed: string) {
  const name = typed.replace(/\s+/g, " ").trim();
  const namesake = learnerCalled(name);
  if (!name || name.length > MAX_NAME)
    throw new Refused("learner-name", _("Type a name of 1 to {limit} letters.", { limit: MAX_NAME }));
  if (namesake && namesake.id !== id)
    throw new Refused("learner-taken", _("{name} is on this device already. Choose another name.", { name }));
  store.save(LEARNER, { name }, id);
  return { id, name };
}

export const unusedId = () =>
  String(Math.max(Number(FIRST_LEARNER), ...learners().map(({ id }) => Number(id))) + 1);

/** Someone who has no name and has done nothing yet just takes the name. */
export function addLearner(name: string) {
  if (!whoIsHere().name && !keysIn(...OWN_WORK).length) return rename(whoIsHere(), name);
  if (learners().length >= MAX_LEARNERS)
    throw new Refused("learner-count", _("A device has room for {limit} learners.", { limit: MAX_LEARNERS }));
  return rename({ id: unusedId(), name: "" }, name);
}

/** Her records stay, so she can be brought back. Someone else takes the device. */
export function remove({ id, name }: Learner) {
  const other = learners().find((each) => each.id !== id && !each.removed);
  switchTo(other ?? { id: unusedId(), name: "" });
  store.save(LEARNER, { name, removed: true }, id);
}

export function erase({ id }: Learner) {
  asLearner(id, () => personalKeys().forEach(removeText));
  store.remove(LEARNER, id);
}
