// The teacher's end of a live class. Codes go into her kept sets; the rest is held only while the page is open.
import { LIVE, type LiveRoom, type LiveSeat, MOVED } from "../contract";
import { ENROLLED, ERASING, GRID, GROUP, INVITATION } from "../formats/classes";
import { readSet } from "../formats/sets";
import { Refused } from "../platform/errors";
import type { ClassServer } from "../platform/server";
import type { Store } from "../platform/store";
import { arrangements, enrolment } from "./cards";
import { dayOf, groupOf } from "./classes";
import { changeSet, keepSet, keyFor, teacher } from "./kept";

export interface LiveClass {
  /** Nothing, where there is no class server. */
  line?: "up" | "down" | "no-key" | "no-class";
  /** It is known by now that there is none. */
  isAbsent?: boolean;
  /** The server's own words, if it has refused. */
  problem?: string;
  /** The server has every card and every set as they are here. */
  isArranged?: boolean;
  /** When the server will forget the class, unless it is used before then. */
  keptUntil?: number;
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

const permitOf = (store: Store) => teacher(store).key ?? store.load(INVITATION)?.key;

/** Her key is saved first, so that a lost reply cannot lock her out. */
async function enrol(store: Store, server: ClassServer, group: string) {
  const permit = permitOf(store);
  if (!permit || !groupOf(store, group)) return;
  if (!store.load(ENROLLED, group)) store.save(ENROLLED, enrolment(store, group), group);
  await server.post("enrol", { group, key: enrolment(store, group).key }, permit);
  if (!enrolment(store, group).isAccepted)
    store.save(ENROLLED, { ...enrolment(store, group), isAccepted: true }, group);
}

const isUnknownKey = (error: unknown) => error instanceof Refused && error.reason === "live-key";

/** A class that this server does not have, or no longer has, needs no telling. */
function unlessUnknown(error: unknown) {
  if (!isUnknownKey(error)) throw error;
}

/** Follows the classes in `groups`, of which the first is the page's own. Gives a function that stops it. */
export function followClasses(
  store: Store,
  server: ClassServer,
  groups: string[],
  onChange: (live: LiveClass) => void,
) {
  let [live, isStopped, telling] = [noClass(), false, Promise.resolve()];
  const told = new Map<string, string[]>();

  function change(changes: Partial<LiveClass>) {
    live = { ...live, ...changes };
    if (!isStopped) onChange(live);
  }

  async function tellChanges() {
    for (const [set, { group }] of store.loadAll(ERASING)) {
      for (const held of [live.rooms, live.seats]) held.delete(set);
      await server.post("steer", { set, group, forget: true }, keyFor(store, group)).catch(unlessUnknown);
      store.remove(ERASING, set);
    }
    for (const [group, { key }] of store.loadAll(ENROLLED)) {
      const all = arrangements(store, group);
      const news = all.filter((each) => !told.get(group)?.includes(JSON.stringify(each)));
      if (news.length) change({ isArranged: false });
      try {
        for (const each of news) await server.post("arrange", { group, ...each }, key);
      } catch (error) {
        unlessUnknown(error);
      }
      told.set(
        group,
        all.map((each) => JSON.stringify(each)),
      );
    }
    if (!live.isArranged) change({ isArranged: true });
  }

  /** One at a time, so that an older arrangement never arrives after a newer. */
  function tell() {
    telling = telling.catch(() => {}).then(tellChanges);
    return telling;
  }

  async function hear(group: string, since: number) {
    const { version, now, bell, kept_until, ...news } = await server.post(
      "watch",
      { group, since },
      keyFor(store, group),
    );
    const isWanted = ({ set }: { set: string }) => !store.load(ERASING, set);
    const seats = news.seats.filter(isWanted);
    for (const room of news.rooms.filter(isWanted)) live.rooms.set(room.set, room);
    for (const seat of seats)
      live.seats.set(seat.set, (live.seats.get(seat.set) ?? new Map()).set(sourceOf(seat), seat));
    for (const set of new Set(seats.map((seat) => seat.set))) {
      keepIfHers(store, live.rooms.get(set));
      deliver(store, live, set);
    }
    change(
      group === groups[0] ? { line: "up", problem: "", ahead: now - Date.now(), keptUntil: kept_until } : {},
    );
    return { version, bell };
  }

  async function follow(group: string) {
    const report = (changes: Partial<LiveClass>) => group === groups[0] && change(changes);
    for (let since = -1; !isStopped; ) {
      try {
        if (since < 0) await enrol(store, server, group);
        if (since < 0) told.delete(group);
        if (!keyFor(store, group)) return report({ line: permitOf(store) ? "no-class" : "no-key" });
        if (since < 0 || !live.isArranged) await tell();
        const { version, bell } = await hear(group, since);
        since = version;
        await server.nextNews(bell);
      } catch (error) {
        const problem = error instanceof Refused ? error.message : "";
        const isForGood =
          error instanceof Refused &&
          (error.reason.startsWith("class-") || (isUnknownKey(error) && since < 0));
        if (isForGood) return report({ line: "no-key", problem: isUnknownKey(error) ? "" : problem });
        report({ line: "down", problem });
        since = -1;
        await server.beforeTryingAgain();
      }
    }
  }

  // If the server is away, the loop finishes it.
  const stopWatching = store.watch([ERASING.key, ENROLLED.key, GROUP.key, GRID.key], () => {
    if (live.line && live.line !== "no-key") tell().catch(() => change({ isArranged: false }));
  });
  server.isThere().then((isThere) => (isThere ? groups.map(follow) : change({ isAbsent: true })));
  return () => {
    isStopped = true;
    stopWatching();
  };
}
