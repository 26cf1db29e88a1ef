// Of a file or a paste, only names and codes are kept. Earlier releases kept whole exports.
import { GRID, type KeptSet } from "../formats/classes";
import { HISTORY } from "../formats/records";
import { upgradeHistory } from "../platform/old-undo";
import type { Store } from "../platform/store";
import type { Ask } from "../platform/transport";

/** An address, a time, a third column or a third word. Anything else is taken for a name or a code, so the engine need not look. */
export const mayHoldMore = (text: string) => /@|\d[:./-]\d|[\t;,|].*[\t;,|]|\S +\S+ +\S/.test(text);

export async function slimmed(ask: Ask, kept: KeptSet): Promise<KeptSet> {
  const pages = [{ name: "", text: kept.text }, ...kept.files];
  if (!kept.set || !pages.some(({ text }) => mayHoldMore(text))) return kept;
  const [{ text }, ...files] = (await ask("read-codes", { set: kept.set, pages })).kept;
  return { ...kept, text, files };
}

/** A set that changes meanwhile, or that the engine cannot read, waits until the next time. */
export async function slimWhatIsKept(store: Store, ask: Ask) {
  for (const name of store.loadAll(HISTORY).keys())
    if (/^(teaching|class\/.*|grid\/.*)$/.test(name)) upgradeHistory(store, name);
  const handedIn = (kept: KeptSet | null) => JSON.stringify([kept?.text, kept?.files]);
  for (const [key, kept] of store.loadAll(GRID)) {
    const { text, files } = await slimmed(ask, kept).catch(() => kept);
    const now = store.load(GRID, key);
    if (now && handedIn(now) === handedIn(kept) && handedIn(now) !== handedIn({ ...now, text, files }))
      store.save(GRID, { ...now, text, files }, key);
  }
}
