// The browser's storage as text under keys, and word of every change to it.
import { CURRENT_LEARNER, FIRST_LEARNER, PERSONAL, readRecord } from "../../formats/records";
import { parsed } from "../../formats/unreadable";
import { tell } from "./notices";
import { _ } from "./text";

const PREFIX = "casino-tutor:";
/** Holds what could not be saved, so that the page works until it is closed. */
const unsaved = new Map<string, string>();

/** `elsewhere` is true for another tab's change. */
type Listener = (elsewhere: boolean) => void;
const listeners = new Map<Listener, string[]>();

/** A scope is one key, or with `:` or `/` at its end, all the keys that start that way. */
const within = (scope: string, key: string) => (/[:/]$/.test(scope) ? key.startsWith(scope) : key === scope);

const isPersonal = (key: string) => PERSONAL.some((scope) => within(scope, key));
let learner: string | undefined;

export function currentLearner(): string {
  learner ??= readRecord(CURRENT_LEARNER, parsed(readText(CURRENT_LEARNER.key) ?? ""))?.id ?? FIRST_LEARNER;
  return learner;
}

/** Do something to another learner's records. */
export function asLearner<Result>(id: string, work: () => Result) {
  learner = id;
  try {
    return work();
  } finally {
    learner = undefined;
  }
}

/** Where a key really is. Each learner has a place of her own for the personal ones. */
const placeOf = (key: string) =>
  isPersonal(key) && currentLearner() !== FIRST_LEARNER ? `of:${currentLearner()}:${key}` : key;

function keyAt(place: string) {
  const [, owner = FIRST_LEARNER, key] = place.match(/^(?:of:(\d+):)?(.*)$/s) ?? [];
  return { key, owner: isPersonal(key) ? owner : undefined };
}

/** Tell the listeners once, however many keys change together. No key stands for any. */
function announce(changed: string | null, elsewhere: boolean) {
  const key = changed === CURRENT_LEARNER.key ? null : changed;
  if (key === null) learner = undefined;
  const due = elsewhere ? dueFromElsewhere : dueFromHere;
  for (const [listener, scopes] of listeners) {
    if (due.has(listener) || (key !== null && !scopes.some((scope) => within(scope, key)))) continue;
    due.add(listener);
    const later = elsewhere ? setTimeout : queueMicrotask;
    later(() => due.delete(listener) && listeners.has(listener) && listener(elsewhere));
  }
}
const [dueFromHere, dueFromElsewhere] = [new Set<Listener>(), new Set<Listener>()];

addEventListener("storage", ({ key }) => {
  if (key === null || key.startsWith(PREFIX)) announce(key && keyAt(key.slice(PREFIX.length)).key, true);
});
// A page that Back restores has heard nothing while it was away.
addEventListener("pageshow", ({ persisted }) => persisted && announce(null, true));

/** Gives a function that stops the watching. */
export function watch(scopes: string[], listener: Listener) {
  listeners.set(listener, scopes);
  return () => void listeners.delete(listener);
}

export function readText(key: string) {
  try {
    return unsaved.get(placeOf(key)) ?? localStorage.getItem(PREFIX + placeOf(key));
  } catch {
    return null; // storage is blocked
  }
}

/** Keep text for this page alone. */
export function holdText(key: string, text: string) {
  unsaved.set(placeOf(key), text);
  announce(key, false);
}

/** Gives whether it will outlast the page. */
export function writeText(key: string, text: string) {
  try {
    localStorage.setItem(PREFIX + placeOf(key), text);
  } catch {
    holdText(key, text);
    tell(
      "storage",
      _(
        "This browser cannot save: its storage is blocked or full. The book still works, but forgets when you leave.",
      ),
    );
    return false;
  }
  unsaved.delete(placeOf(key));
  announce(key, false);
  return true;
}

export function removeText(key: string) {
  unsaved.delete(placeOf(key));
  try {
    localStorage.removeItem(PREFIX + placeOf(key));
  } catch {
    // Blocked storage holds nothing to remove.
  }
  announce(key, false);
}

function everyKey() {
  const found = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) found.add(key.slice(PREFIX.length));
  } catch {
    // Only the unsaved records exist.
  }
  return [...found].map(keyAt);
}

export const keysIn = (...scopes: string[]) =>
  everyKey()
    .filter(
      ({ key, owner }) =>
        (!owner || owner === currentLearner()) && scopes.some((scope) => within(scope, key)),
    )
    .map(({ key }) => key)
    .sort();

export const personalKeys = () => keysIn(...PERSONAL);
export const learnersWithRecords = () => new Set(everyKey().flatMap(({ owner }) => owner ?? []));

export const textsIn = (...scopes: string[]) =>
  Object.fromEntries(keysIn(...scopes).map((key) => [key, readText(key) ?? ""]));
