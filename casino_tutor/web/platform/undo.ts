// The one way back. Undo reverses its own action and nothing later, and outlasts a reload.
import {
  HISTORY,
  type History,
  PERSONAL,
  type RecordChange,
  type RecordKind,
  readRecord,
} from "../formats/records";
import { parsed } from "../formats/unreadable";
import { changeBetween, checksummed, reversed } from "./changes";
import { DAMAGED, originOf, type Store, within } from "./store";

const STEPS_KEPT = 10;

export type Direction = keyof History;
type UndoStep = History[Direction][number];
/** The records of a kind that a step has just changed, as they were, by name. */
export type AsTheyWere = <Value>(kind: RecordKind<Value>) => [string, Value][];

export interface Belongings {
  name: string;
  /** It is the one record of that name, such as a game, and is put by whole. */
  isWhole?: boolean;
  /** What was undone is still to be had after something new is done. */
  keepsBoth?: boolean;
  /** Puts back what later work depends on. */
  mend?: (store: Store, asTheyWere: AsTheyWere) => void;
}

export const historyOf = (store: Store, { name }: Belongings): History =>
  store.load(HISTORY, name) ?? { undo: [], redo: [] };

function saveHistory(store: Store, name: string, history: History) {
  const [undo, redo] = [history.undo, history.redo].map((steps) =>
    steps.filter((step) => Object.keys(step).length).slice(-STEPS_KEPT),
  );
  if (undo.length + redo.length) store.save(HISTORY, { undo, redo }, name);
  else store.remove(HISTORY, name);
}

const didSomething = ({ gave, took }: RecordChange) => gave.length + took.length > 0;

function stepOf(store: Store, { name, isWhole }: Belongings, change: () => void): UndoStep {
  const before = store.overwrittenBy(change);
  if (isWhole) {
    const text = before.get(store.addressOf(name));
    return text && text !== store.readText(name) ? { [name]: text } : {};
  }
  const changes = [...before]
    .filter(([address]) => !address.startsWith(DAMAGED) && !address.includes(HISTORY.key))
    .map(
      ([at, text]) =>
        [
          at,
          changeBetween(
            text,
            store.byAddress(() => store.readText(at)),
          ),
        ] as const,
    );
  return Object.fromEntries(changes.filter(([, each]) => didSomething(each)));
}

/** Make a change that can be undone. One that changes nothing leaves no step, and gives false. */
export function undoably(store: Store, belongings: Belongings, change: () => void) {
  const step = stepOf(store, belongings, change);
  if (!Object.keys(step).length) return false;
  const { undo, redo } = historyOf(store, belongings);
  saveHistory(store, belongings.name, { undo: [...undo, step], redo: belongings.keepsBoth ? redo : [] });
  return true;
}

/** Keeps another game, pad or set of rules beside the one in use, to be brought back. */
export function putBy(store: Store, name: string, text: string) {
  const { undo, redo } = historyOf(store, { name });
  if (![...undo, ...redo].some((step) => step[name] === text))
    saveHistory(store, name, { undo: [...undo, { [name]: text }], redo });
}

function goBack(store: Store, step: UndoStep, { mend }: Belongings) {
  const were = new Map<string, unknown>();
  for (const [key, change] of Object.entries(step))
    if (typeof change === "string") store.writeText(key, change);
    else
      store.byAddress(() => {
        const text = store.readText(key);
        const back = reversed(text, change);
        were.set(key, parsed(text ?? ""));
        if (back) store.writeText(key, back);
        else store.removeText(key);
      });
  mend?.(store, (kind) =>
    [...were].flatMap(([key, record]) => {
      const value = key.startsWith(kind.key) && readRecord(kind, record);
      return value ? [[key.slice(kind.key.length), value]] : [];
    }),
  );
}

/** What it takes away is kept for the opposite direction. */
export function travel(store: Store, belongings: Belongings, direction: Direction) {
  const history = historyOf(store, belongings);
  const step = history[direction].pop();
  if (!step) return false;
  saveHistory(store, belongings.name, history); // first, so that nearly full storage has room
  history[direction === "undo" ? "redo" : "undo"].push(
    stepOf(store, belongings, () => goBack(store, step, belongings)),
  );
  saveHistory(store, belongings.name, history);
  return true;
}

/** Goes through the steps that are no one learner's. */
function editSteps(store: Store, edit: (step: UndoStep) => void) {
  for (const [name, history] of store.loadAll(HISTORY)) {
    if (within(PERSONAL, HISTORY.key + name)) continue;
    const before = JSON.stringify(history);
    [...history.undo, ...history.redo].forEach(edit);
    if (JSON.stringify(history) !== before) saveHistory(store, name, history);
  }
}

/** These things have now come by another road too, so no undo takes them away. */
export function confirmAsOwn(store: Store, key: string, fields: object) {
  const own = checksummed(fields);
  editSteps(store, ({ [key]: change }) => {
    if (typeof change === "object")
      change.gave = change.gave.filter((sum) => (own.get(sum)?.[1] ?? null) === null);
  });
}

/** Removes the records in these scopes, with every copy that was set aside or kept for undo. */
export function erase(store: Store, scopes: string[]) {
  const addresses = scopes.map((scope) => store.addressOf(scope));
  for (const key of store.keysIn(...scopes)) store.removeText(key);
  for (const key of store.keysIn(DAMAGED)) if (within(addresses, originOf(key))) store.removeText(key);
  editSteps(store, (step) => {
    for (const address of Object.keys(step)) if (within(addresses, address)) delete step[address];
  });
}
