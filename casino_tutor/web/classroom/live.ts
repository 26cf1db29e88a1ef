// The teacher's end of a live class. Codes go into her kept sets; the rest is held only while the page is open.
import { LIVE, type LiveRoom, type LiveSeat, MOVED } from "../contract";
import { ERASING, GRID } from "../formats/classes";
import { readSet } from "../formats/sets";
import { Refused } from "../platform/errors";
import type { Store } from "../platform/store";
import { dayOf, groupOf } from "./classes";
import { changeSet, keepSet, teacher } from "./kept";
import type { ClassServer } from "./server";

export interface LiveClass {
  /** Nothing, where there is no class server. */
  line?: "up" | "down" | "no-key";
  rooms: Map<string, LiveRoom>;
  /** By set, then by source. */
  seats: Map<string, Map<string, LiveSeat>>;
  /** How far the server's clock is ahead of this one. */
  ahead: number;
}

export const noClass = (): LiveClass => ({ rooms: new Map(), seats: new Map(), ahead: 0 });
const sourceOf = ({ tablet, seat }: LiveSeat) => `${LIVE}${tablet}/${seat}`;

/** A seat that was given up has no code. Its last one is left out of the grid, and kept. */
export function deliver(store: Store, { seats }: LiveClass, key: string) {
  const known = store.load(GRID, key)?.received;
  const news = [...(seats.get(key) ?? [])].filter(([source, { code }]) => code !== (known?.[source] ?? ""));
  if (!known || !news.length) return;
  changeSet(store, key, ({ received, decided }) => {
    for (const [source, { code }] of news) {
      const moved = source.replace(LIVE, MOVED);
      if (code) received[source] = code;
      else {
        [received[moved], decided[moved]] = [received[source], { removed: true }];
        delete received[source];
        delete decided[source];
      }
    }
    return { received, decided };
  });
}

/** Work on a link of one of her classes is kept, whether or not she ever opens its page. */
function keepIfHers(store: Store, room?: LiveRoom) {
  const set = room?.link && !store.load(GRID, room.set)?.set && readSet(room.link);
  if (!set || !groupOf(store, set.group)) return;
  keepSet(store, set);
  changeSet(store, set.key, () => ({ made: dayOf(room.opened) }));
}

export async function followClass(
  store: Store,
  server: ClassServer,
  live: LiveClass,
  onChange: (live: LiveClass) => void,
) {
  const erased = () => [...store.loadAll(ERASING).keys()];
  async function finishErasing() {
    for (const set of erased()) for (const held of [live.rooms, live.seats]) held.delete(set);
    for (const set of erased()) {
      await server.post("steer", { set, forget: true }, teacher(store).key);
      store.remove(ERASING, set);
    }
  }

  if (!(await server.isThere())) return;
  // If the server is away, the loop below finishes it.
  store.watch([ERASING.key], () => finishErasing().catch(() => {}));
  for (let since = -1; ; ) {
    try {
      const { key } = teacher(store);
      if (!key) return onChange({ ...live, line: "no-key" });
      await finishErasing();
      const { version, now, ...news } = await server.post("watch", { since }, key);
      const isWanted = ({ set }: { set: string }) => !store.load(ERASING, set);
      const seats = news.seats.filter(isWanted);
      for (const room of news.rooms.filter(isWanted)) live.rooms.set(room.set, room);
      for (const seat of seats)
        live.seats.set(seat.set, (live.seats.get(seat.set) ?? new Map()).set(sourceOf(seat), seat));
      for (const set of new Set(seats.map((seat) => seat.set))) {
        keepIfHers(store, live.rooms.get(set));
        deliver(store, live, set);
      }
      [since, live.ahead] = [version, now - Date.now()];
      onChange({ ...live, line: "up" });
    } catch (error) {
      if (error instanceof Refused && error.reason === "live-key")
        return onChange({ ...live, line: "no-key" });
      onChange({ ...live, line: "down" });
      since = -1;
      await server.beforeTryingAgain();
    }
  }
}
