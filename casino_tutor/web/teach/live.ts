// The teacher's end of a live class. Codes go into her kept sets; the rest is held only while the page is open.
import { useState } from "preact/hooks";
import { LIVE, type LiveRoom, type LiveSeat, MOVED, type Steer } from "../contract";
import { GRID } from "../formats/classes";
import { store } from "../platform/device";
import { Refused } from "../platform/errors";
import { _ } from "../platform/text";
import { useOnce } from "../ui/hooks";
import { beforeTryingAgain, isClassServer, post } from "./class-server";
import { changeSet, teacher } from "./kept";

export interface LiveClass {
  /** Nothing, where there is no class server. */
  line?: "up" | "down" | "no-key";
  rooms: Map<string, LiveRoom>;
  /** By set, then by source. */
  seats: Map<string, Map<string, LiveSeat>>;
  /** How far the server's clock is ahead of this one. */
  ahead: number;
}

export const sourceOf = ({ tablet, seat }: LiveSeat) => `${LIVE}${tablet}/${seat}`;

/** A seat that was given up has no code. Its last one is left out of the grid, and kept. */
export function deliver({ seats }: LiveClass, key: string) {
  const known = store.load(GRID, key)?.received;
  const news = [...(seats.get(key) ?? [])].filter(([source, { code }]) => code !== (known?.[source] ?? ""));
  if (!known || !news.length) return;
  changeSet(key, ({ received, decided }) => {
    for (const [source, { code }] of news) {
      const moved = source.replace(LIVE, MOVED);
      if (code) received[source] = code;
      else {
        [received[moved], decided[moved]] = [received[source], { removed: true }];
        delete received[source];
      }
    }
    return { received, decided };
  });
}

async function watch(live: LiveClass, onChange: (live: LiveClass) => void) {
  if (!(await isClassServer())) return;
  for (let since = -1; ; ) {
    try {
      const { key } = teacher();
      if (!key) return onChange({ ...live, line: "no-key" });
      const { version, now, rooms, seats } = await post("watch", { since }, key);
      for (const room of rooms) live.rooms.set(room.set, room);
      for (const seat of seats)
        live.seats.set(seat.set, (live.seats.get(seat.set) ?? new Map()).set(sourceOf(seat), seat));
      for (const set of new Set(seats.map((seat) => seat.set))) deliver(live, set);
      [since, live.ahead] = [version, now - Date.now()];
      onChange({ ...live, line: "up" });
    } catch (error) {
      if (error instanceof Refused && error.reason === "live-key")
        return onChange({ ...live, line: "no-key" });
      onChange({ ...live, line: "down" });
      since = -1;
      await beforeTryingAgain();
    }
  }
}

export function useLiveClass() {
  const [live, setLive] = useState<LiveClass>({ rooms: new Map(), seats: new Map(), ahead: 0 });
  useOnce(() => watch(live, setLive));
  return live;
}

export async function steer(order: Steer) {
  try {
    await post("steer", order, teacher().key);
  } catch (error) {
    if (error instanceof Refused) throw error;
    throw new Refused(
      "no-server",
      _("The class server did not answer. Check that it is running, and try again."),
    );
  }
}
