// The live tables that a learner sits at. Only her secrets are here; the games are on the server.
import { DAYS_KEPT, MAX_ASKED, type TableStanding } from "../contract";
import { TABLE } from "../formats/friends";
import { DAY_MS } from "../learner/days";
import type { ClassServer } from "../platform/server";
import type { Store } from "../platform/store";
import { _ } from "../platform/text";

export const newSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (each) => each.toString(16).padStart(2, "0")).join(
    "",
  );

/** It is saved before the server hears of it, so that a lost reply cannot lose her the seat. */
export function seatAt(store: Store, table: string, now: number, secret = newSecret()) {
  const kept = { ...(store.load(TABLE, table) ?? { secret, seen: 0 }), at: now };
  store.save(TABLE, kept, table);
  return kept;
}

/** The most pressing first. A game that the server has long forgotten is forgotten here. */
export async function myTables(store: Store, server: ClassServer, now: number) {
  const kept = [...store.loadAll(TABLE)].sort(([, a], [, b]) => b.at - a.at);
  const found: TableStanding[] = [];
  for (let from = 0; from < kept.length; from += MAX_ASKED) {
    const tables = kept.slice(from, from + MAX_ASKED).map(([table, { secret }]) => ({ table, secret }));
    found.push(...(await server.post("turns", { tables })).tables);
  }
  for (const [table, { at }] of kept)
    if (now - at > DAYS_KEPT * DAY_MS && !found.some((each) => each.table === table))
      store.remove(TABLE, table);
  return found
    .filter(({ rematch }) => !rematch || !store.load(TABLE, rematch))
    .sort((a, b) => Number(b.hers) - Number(a.hers) || Number(a.over) - Number(b.over));
}

export function describeTable({ waits, hers, over, rematch }: TableStanding) {
  if (waits) return _("Waiting for a friend");
  if (over) return rematch ? _("A rematch is waiting") : _("Finished");
  return hers ? _("It is your turn") : _("It is their turn");
}
