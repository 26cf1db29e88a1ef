// A tablet in a live class. The work stays in the log, and each seat's state is posted until it is heard.

import { ANSWERS_SENT, type Focus, MAX_LINK } from "../contract";
import { DEVICE } from "../formats/classes";
import { resultCode } from "../formats/codes";
import { SEAT } from "../formats/records";
import type { ClassSet } from "../formats/sets";
import { failedTries, firstAnswers, marksOf, seatsWithWork, workOn } from "../learner/marks";
import { store } from "../platform/device";
import { Refused } from "../platform/errors";
import { beforeTryingAgain, isClassServer, post } from "./class-server";

const ABOUT_THE_SEAT = ["seat-taken", "seat-released"];

export interface RoomState {
  /** Nothing, where there is no class server. */
  line?: "sent" | "sending" | "down";
  paused?: boolean;
  focus?: Focus | null;
  refusals: Map<number, Refused>;
}

function device() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const secret = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const known = store.load(DEVICE) ?? { secret, serial: 0, givenUp: [] };
  if (known.secret === secret) store.save(DEVICE, known);
  return known;
}

export function enterRoom(set: ClassSet, onChange: (state: RoomState) => void) {
  let state: RoomState = { refusals: new Map() };
  let isFlushing = false;
  /** What the server last answered to, for each seat. */
  const heard = new Map<number, string>();
  const isLive = isClassServer();
  const nameOf = (seat: number) => `${set.key}/${seat}`;

  function change(changes: Partial<RoomState>) {
    state = { ...state, ...changes };
    onChange(state);
  }

  function markGivenUp(seat: number, isGivenUp: boolean) {
    const { givenUp, ...rest } = device();
    const others = givenUp.filter((each) => each !== nameOf(seat));
    if (isGivenUp || others.length < givenUp.length)
      store.save(DEVICE, { ...rest, givenUp: isGivenUp ? [...others, nameOf(seat)] : others });
  }

  function stateOf(seat: number) {
    if (device().givenUp.includes(nameOf(seat))) return { code: "", at: 0, tries: 0, answers: {} };
    const here = store.load(SEAT, set.key);
    const at = here?.seat === seat ? here.at : undefined;
    return {
      code: resultCode(set.tag, seat, marksOf(store, set.key, seat, set.size)),
      at: at ?? set.size,
      tries: at === undefined ? 0 : failedTries(store, set.key, seat, at),
      answers: firstAnswers(store, set.key, seat, Math.min(set.size, ANSWERS_SENT)),
    };
  }

  async function report(seat: number, join = false) {
    const [now, own] = [stateOf(seat), device()];
    // It grows even if the clock is set back.
    const serial = Math.max(Date.now(), own.serial + 1);
    store.save(DEVICE, { ...own, serial });
    const link = set.query.length <= MAX_LINK ? set.query : undefined;
    try {
      await post("report", { ...now, set: set.key, device: own.secret, seat, serial, join, link });
      state.refusals.delete(seat);
      if (!now.code) markGivenUp(seat, false);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      state.refusals.set(seat, error);
      if (!ABOUT_THE_SEAT.includes(error.reason)) throw error;
    }
    heard.set(seat, JSON.stringify(now));
  }

  function nextUnheard() {
    const left = device().givenUp.flatMap((name) =>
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
      } catch {
        change({ line: "down", paused: false });
        await beforeTryingAgain();
      }
    }
    isFlushing = false;
    change({ line: "sent" });
  }

  /** Whatever happened in the room, a seat that was refused may be free now, or one that was held released. */
  async function listen() {
    for (let since = -1; ; ) {
      try {
        const { version, paused, focus, released } = await post("listen", {
          set: set.key,
          device: device().secret,
          since,
        });
        if (since < 0) heard.clear();
        if (version !== since) for (const seat of [...released, ...state.refusals.keys()]) heard.delete(seat);
        since = version;
        change({ paused, focus });
        flush();
      } catch {
        // A pause ends with the connection, so that nobody waits for a word that cannot arrive.
        since = -1;
        change({ line: "down", paused: false });
        await beforeTryingAgain();
      }
    }
  }

  store.watch(workOn(set.key), flush);
  isLive.then((live) => (live ? listen() : undefined));
  return {
    /** Throws if the server says that the seat is another's. With no word from it, the pupil goes ahead. */
    async take(seat: number) {
      markGivenUp(seat, false);
      const asked = isLive.then((live) => (live ? report(seat, true) : undefined)).catch(() => {});
      await Promise.race([asked, beforeTryingAgain()]);
      change({});
      const refusal = state.refusals.get(seat);
      if (refusal?.reason === "seat-taken") throw refusal;
    },
    giveUp(seat: number) {
      if (state.line) markGivenUp(seat, true);
      flush();
    },
  };
}

export type Room = ReturnType<typeof enterRoom>;
