// The one way back from replacing or deleting something that a person made. It outlasts a reload.
import { HISTORY } from "../formats/records";
import type { Store } from "./store";

const STEPS_KEPT = 10;

/** Records that are replaced together, and come back together. */
export interface Belongings {
  name: string;
  scopes: string[];
}
export type Snapshot = Record<string, string>;
export type Direction = "undo" | "redo";

export const historyOf = (store: Store, { name }: Belongings) =>
  store.load(HISTORY, name) ?? { undo: [], redo: [] };

/** Having nothing is not worth going back to. */
const pushed = (steps: Snapshot[], snapshot: Snapshot) =>
  Object.keys(snapshot).length ? [...steps, snapshot].slice(-STEPS_KEPT) : steps;

/** Make a change that can be undone. One that changes nothing leaves no step, and gives false. */
export function replacing(store: Store, belongings: Belongings, change: () => void) {
  const before = store.textsIn(...belongings.scopes);
  change();
  const changed = JSON.stringify(before) !== JSON.stringify(store.textsIn(...belongings.scopes));
  if (!changed || !Object.keys(before).length) return changed;
  const history = historyOf(store, belongings);
  store.save(HISTORY, { ...history, undo: pushed(history.undo, before) }, belongings.name);
  return true;
}

/** What is there now is kept for the opposite direction, so nothing is lost and nothing is mixed. */
export function travel(store: Store, belongings: Belongings, direction: Direction) {
  const history = historyOf(store, belongings);
  const opposite = direction === "undo" ? "redo" : "undo";
  const snapshot = history[direction].pop();
  if (!snapshot) return false;
  history[opposite] = pushed(history[opposite], store.textsIn(...belongings.scopes));
  // First, so that nearly full storage has room for each step.
  for (const key of store.keysIn(...belongings.scopes)) store.removeText(key);
  store.save(HISTORY, history, belongings.name);
  for (const [key, text] of Object.entries(snapshot)) store.writeText(key, text);
  return true;
}
