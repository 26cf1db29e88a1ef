// Version 2 of the way back kept a whole copy of the records for each step. Only what they alone hold is kept on.
import { HISTORY, type History } from "../formats/records";
import { changeBetween } from "./changes";
import type { Store } from "./store";

const withoutMail = (_name: string, value: unknown) =>
  typeof value === "string" ? value.replace(/[\w.+-]{1,64}@[\w-]+\.[\w.-]+/g, "") : value;

function asChanges(store: Store, steps: History["undo"], mayBeGone: boolean) {
  const newer = new Map<string, string>();
  for (const step of [...steps].reverse())
    for (const [key, text] of Object.entries(step)) {
      if (typeof text !== "string") continue;
      const next = newer.get(key) ?? store.readText(key);
      const { gave, took } = changeBetween(text, next);
      newer.set(key, text);
      delete step[key];
      // A record that an undo did not remove was erased.
      if (!took.length || !(next || mayBeGone)) continue;
      const returning = JSON.parse(JSON.stringify(took), withoutMail);
      step[store.addressOf(key)] = { gave: key.startsWith("class:") ? gave : [], took: returning };
    }
}

/** `into` is the name that its steps go under from now on. */
export function upgradeHistory(store: Store, name: string, into = name) {
  const history = store.load(HISTORY, name);
  const isCopy = (change: unknown) => typeof change === "string";
  if (!history || ![...history.undo, ...history.redo].flatMap(Object.values).some(isCopy)) return;
  asChanges(store, history.undo, false);
  asChanges(store, history.redo, true);
  const here = (into !== name && store.load(HISTORY, into)) || { undo: [], redo: [] };
  const [undo, redo] = (["undo", "redo"] as const).map((way) =>
    [...history[way], ...here[way]].filter((step) => Object.keys(step).length),
  );
  const isKept = undo.length + redo.length > 0;
  if (isKept && !store.save(HISTORY, { undo, redo }, into)) return;
  if (!isKept || into !== name) store.remove(HISTORY, name);
}
