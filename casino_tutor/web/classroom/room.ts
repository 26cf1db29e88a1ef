// A tablet in a live class. The work stays in the log, and each seat's state is posted until it is heard.

import { type Focus, MAX_LINK } from "../contract";
import { DEVICE } from "../formats/classes";
import { seatWork } from "../formats/log";
import { SEAT } from "../formats/records";
import { type ClassSet, classIn } from "../formats/sets";
import { isSolved } from "../learner/log";
import {
  adoptMarks,
  marksOf,
  moveWork,
  overlap,
  seatState,
  seatsWithWork,
  workOn,
  workScopes,
} from "../learner/marks";
import { Refused } from "../platform/errors";
import type { ClassServer } from "../platform/server";
import type { Store } from "../platform/store";
import { _ } from "../platform/text";
import { erase } from "../platform/undo";
import type { TypedSeat } from "./locks";

const ABOUT_THE_SEAT = ["seat-taken", "seat-released"];

export interface RoomState {
  /** Nothing, where there is no class server. */
  line?: "sent" | "sending" | "down";
  paused?: boolean;
  focus?: Focus | null;
  refusals: Map<number, Refused>;
  /** Says so, if work on this tablet went with the set's results. */
  erased?: string;
}

function device(store: Store) {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const secret = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const known = store.load(DEVICE) ?? { secret, serial: 0, givenUp: [] };
  if (known.secret === secret) store.save(DEVICE, known);
  return known;
}

export function enterRoom(
  store: Store,
  server: ClassServer,
  set: ClassSet,
  onChange: (state: RoomState) => void,
) {
  let state: RoomState = { refusals: new Map() };
  let isFlushing = false;
  /** What the server last answered to, for each seat. */
  const heard = new Map<number, string>();
  const isLive = server.isThere();
  const room = { set: set.key, group: classIn(set) };
  const nameOf = (seat: number) => `${set.key}/${seat}`;

  function change(changes: Partial<RoomState>) {
    state = { ...state, ...changes };
    onChange(state);
  }

  function markGivenUp(seat: number, isGivenUp: boolean) {
    const { givenUp, ...rest } = device(store);
    const others = givenUp.filter((each) => each !== nameOf(seat));
    if (isGivenUp || others.length < givenUp.length)
      store.save(DEVICE, { ...rest, givenUp: isGivenUp ? [...others, nameOf(seat)] : others });
  }

  function stateOf(seat: number) {
    if (device(store).givenUp.includes(nameOf(seat))) return { code: "", at: 0, tries: 0, answers: {} };
    return seatState(store, set, seat);
  }

  /** The teacher has erased it. Giving the seat up tells the server that what comes next is new. */
  function forgetWork(seat: number) {
    erase(store, workScopes(seatWork(set.key, seat)));
    markGivenUp(seat, true);
    if (store.load(SEAT, set.key)?.seat === seat) store.remove(SEAT, set.key);
  }

  async function report(seat: number, join = false): Promise<void> {
    const [now, own] = [stateOf(seat), device(store)];
    // It grows even if the clock is set back.
    const serial = Math.max(Date.now(), own.serial + 1);
    store.save(DEVICE, { ...own, serial });
    const link = set.query.length <= MAX_LINK ? set.query : undefined;
    try {
      const { marks } = await server.post("report", {
        ...now,
        ...room,
        device: own.secret,
        seat,
        serial,
        join,
        link,
      });
      if (marks) adoptMarks(store, set.key, seat, marks);
      state.refusals.delete(seat);
      if (!now.code) markGivenUp(seat, false);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.reason === "seat-erased") {
        forgetWork(seat);
        change({ erased: error.message });
        await report(seat);
        return join ? report(seat, true) : undefined;
      }
      state.refusals.set(seat, error);
      if (!ABOUT_THE_SEAT.includes(error.reason)) throw error;
    }
    heard.set(seat, JSON.stringify(now));
  }

  function nextUnheard() {
    const left = device(store).givenUp.flatMap((name) =>
      name.startsWith(`${set.key}/`) ? [Number(name.split("/")[1])] : [],
    );
    const seats = [store.load(SEAT, set.key)?.seat ?? [], left, seatsWithWork(store, set.key)].flat();
    return seats.find((seat) => heard.get(seat) !== JSON.stringify(stateOf(seat)));
  }

  async function flush() {
    if (!(await isLive) || isFlushing) return;
    isFlushing = true;
    for (let seat = nextUnheard(); seat; seat = nextUnheard()) {
      if (state.line !== "down") change({ line: "sending" });
      try {
        await report(seat);
      } catch (error) {
        change({ line: "down", ...(!(error instanceof Refused) && { paused: false }) });
        await server.beforeTryingAgain();
      }
    }
    isFlushing = false;
    change({ line: "sent" });
  }

  /** Whatever happened in the room, a seat that was refused may be free now, or one that was held released. */
  async function listen() {
    for (let since = -1; ; ) {
      try {
        const { version, paused, focus, released, bell } = await server.post("listen", {
          ...room,
          device: device(store).secret,
        });
        if (since < 0 || version < since) heard.clear();
        if (version !== since) for (const seat of [...released, ...state.refusals.keys()]) heard.delete(seat);
        since = version;
        change({ paused, focus });
        flush();
        await server.nextNews(bell);
      } catch {
        // A pause ends with the connection, so that nobody waits for a word that cannot arrive.
        since = -1;
        change({ line: "down", paused: false });
        await server.beforeTryingAgain();
      }
    }
  }

  store.watch(workOn(set.key), flush);
  isLive.then((live) => (live ? listen() : undefined));

  /** With no word from the server, the pupil goes ahead. */
  async function ask(seat: number) {
    markGivenUp(seat, false);
    const asked = isLive.then((live) => (live ? report(seat, true) : undefined)).catch(() => {});
    await Promise.race([asked, server.beforeTryingAgain()]);
    change({});
  }

  /** Throws if the server says that the seat is another's. */
  async function take(seat: number) {
    await ask(seat);
    const refusal = state.refusals.get(seat);
    if (refusal?.reason === "seat-taken") throw refusal;
  }

  /** It is noted even while it is not known whether there is a server, as in an outage. */
  function giveUp(seat: number) {
    markGivenUp(seat, true);
    isLive.then((live) => (live ? flush() : markGivenUp(seat, false)));
  }

  function sit({ seat, plan }: TypedSeat) {
    const at = marksOf(store, set.key, seat, set.size).findIndex((mark) => !isSolved(mark));
    store.save(SEAT, { seat, plan, at: Math.max(at, 0) }, set.key);
  }

  return {
    take,
    sitDown: (hers: TypedSeat) => take(hers.seat).then(() => sit(hers)),
    leave(seat: number) {
      if (!seatsWithWork(store, set.key).includes(seat)) giveUp(seat);
      store.remove(SEAT, set.key);
    },
    /** Her own seat may be taken just now, by someone who has the two mixed up as well. */
    async mend(wrong: number, hers: TypedSeat) {
      if (overlap(store, set.key, wrong, hers.seat))
        throw new Refused(
          "seat-used",
          _("Seat {seat} has other work on this tablet. Ask your teacher.", { seat: hers.seat }),
        );
      await ask(hers.seat);
      moveWork(store, set, wrong, hers.seat);
      giveUp(wrong);
      sit(hers);
    },
  };
}

export type Room = ReturnType<typeof enterRoom>;
