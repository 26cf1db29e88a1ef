// The one way back from replacing or deleting something that a person made. It outlasts a reload.
import { HISTORY } from "../../formats/records";
import { keysIn, removeText, textsIn, writeText } from "./storage";
import * as store from "./store";

const STEPS_KEPT = 10;

/** Records that are replaced together, and come back together. */
export interface Belongings {
  name: string;
  scopes: string[];
}
export type Snapshot = Record<string, string>;
export type Direction = "undo" | "redo";

export const historyOf = ({ name }: Belongings) => store.load(HISTORY, name) ?? { undo: [], redo: [] };

/** Having nothing is not worth going back to. */
const pushed = (steps: Snapshot[], snapshot: Snapshot) =>
  Object.keys(snapshot).length ? [...steps, snapshot].slice(-STEPS_KEPT) : steps;

/** Gives whether the way back will outlast the page. */
function remember(belongings: Belongings, snapshot: Snapshot) {
  const history = historyOf(belongings);
  return store.save(HISTORY, { ...history, undo: pushed(history.undo, snapshot) }, belongings.name);
}

/** Make a change that can be undone. One that changes nothing leaves no step, and gives false. */
export function replacing(belongings: Belongings, change: () => void) {
  const before = textsIn(...belongings.scopes);
  change();
  const changed = JSON.stringify(before) !== JSON.stringify(textsIn(...belongings.scopes));
  if (changed && Object.keys(before).length) remember(belongings, before);
  return changed;
}

function become({ scopes }: Belongings, snapshot: Snapshot) {
  for (const key of keysIn(...scopes)) removeText(key);
  for (const [key, text] of Object.entries(snapshot)) writeText(key, text);
}

export const discard = (belongings: Belongings) => replacing(belongings, () => become(belongings, {}));

/** What is there now is kept for the opposite direction, so nothing is lost and nothing is mixed. */
export function travel(belongings: Belongings, direction: Direction) {
  const history = historyOf(belongings);
  const opposite = direction === "undo" ? "redo" : "undo";
  const snapshot = history[direction].pop();
  if (!snapshot) return false;
  history[opposite] = pushed(history[opposite], textsIn(...belongings.scopes));
  become(belongings, {}); // first, so that nearly full storage has room for each step
  store.save(HISTORY, history, belongings.name);
  become(belongings, snapshot);
  return true;
}
