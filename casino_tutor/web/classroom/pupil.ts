// A pupil at her own page, by her card. Her work is in the log while she is here, and leaves the device with her.
import type { HerTable, HerWork } from "../contract";
import { LOG, setWork } from "../formats/log";
import { CARD, type CardInUse, type CardWork, OUTBOX } from "../formats/pupil";
import { SEAT } from "../formats/records";
import { type ClassSet, readSet } from "../formats/sets";
import { isSolved } from "../learner/log";
import { adoptMarks, marksOf, seatState, seatsWithWork, workScopes } from "../learner/marks";
import { Refused } from "../platform/errors";
import type { ClassServer } from "../platform/server";
import type { Store } from "../platform/store";
import { erase } from "../platform/undo";
import type { RoomState } from "./room";

/** On a shared device, her page closes by itself after this long with no work. */
export const LAPSES_MS = 20 * 60_000;
/** Keeps it apart from work under a typed seat number, which anyone at the device can open. */
const BY_CARD = "card-";

export interface PupilState {
  line?: RoomState["line"];
  /** The teacher's pause and puzzle, by link. */
  orders: Map<string, HerWork>;
  tournament?: HerTable;
  /** Why her card no longer works. */
  problem?: string;
}

export function setOnCard({ link }: CardWork): ClassSet {
  const set = readSet(link);
  return { ...set, key: BY_CARD + set.key };
}

/** For each puzzle, whether it is solved here or anywhere else. */
export function solvedIn(store: Store, work: CardWork) {
  const { key, size } = setOnCard(work);
  return marksOf(store, key, work.seat, size).map(
    (mark, at) => isSolved(mark) || isSolved(work.marks[at] ?? mark),
  );
}

export function followCard(
  store: Store,
  server: ClassServer,
  now: () => number,
  onChange: (state: PupilState) => void,
) {
  let state: PupilState = { orders: new Map() };
  let [isFlushing, following] = [false, ""];
  /** What the server last answered to, by set and code. */
  const heard = new Map<string, string>();
  /** Cards that the server has refused. Their pupil's next card delivers their work. */
  const refused = new Set<string>();

  function change(changes: Partial<PupilState>) {
    state = { ...state, ...changes };
    onChange(state);
  }

  function reportsOn(card: CardInUse, work = card.work) {
    return work.flatMap((each) => {
      const set = setOnCard(each);
      const seats = new Set([
        ...seatsWithWork(store, set.key),
        ...[store.load(SEAT, set.key)?.seat ?? []].flat(),
      ]);
      return [...seats].map((seat) => ({
        secret: card.secret,
        set: set.key.slice(BY_CARD.length),
        ...seatState(store, set, seat),
      }));
    });
  }
  const isUnheard = (report: { set: string; code: string }) =>
    heard.get(report.set + report.code) !== JSON.stringify(report);

  /** It is out of sight from now on, and is sent as soon as it can be. */
  function putAway(card: CardInUse, work: CardWork[]) {
    for (const each of work) store.remove(SEAT, setOnCard(each).key);
    const unheard = reportsOn(card, work).filter(isUnheard);
    erase(
      store,
      work.flatMap((each) => workScopes(setWork(setOnCard(each).key))),
    );
    for (const report of unheard)
      store.save(OUTBOX, { ...report, holder: card.holder }, `${report.set}/${card.holder}/${report.code}`);
  }

  function leave(problem = "") {
    const card = store.load(CARD);
    if (card) putAway(card, card.work);
    if (card && !problem) server.post("page", { secret: card.secret, leaves: true }).catch(() => {});
    erase(store, [CARD.key]);
    change({ orders: new Map(), problem, tournament: undefined });
  }

  function nextToSend() {
    const card = store.load(CARD);
    const left = [...store.loadAll(OUTBOX)].map(([name, { holder, ...report }]) => ({
      report: { ...report, secret: holder === card?.holder ? card.secret : report.secret },
      done: () => store.remove(OUTBOX, name),
    }));
    const own = (card ? reportsOn(card).filter(isUnheard) : []).map((report) => ({
      report,
      done() {
        for (const name of heard.keys()) if (name.startsWith(report.set)) heard.delete(name);
        heard.set(report.set + report.code, JSON.stringify(report));
      },
    }));
    return [...left, ...own].find(({ report }) => !refused.has(report.secret));
  }

  async function flush() {
    if (isFlushing) return;
    isFlushing = true;
    for (let next = nextToSend(); next; next = nextToSend()) {
      if (state.line !== "down") change({ line: "sending" });
      try {
        await server.post("work", next.report);
        next.done();
        if (!nextToSend()) change({ line: "sent" });
      } catch (error) {
        const reason = error instanceof Refused && error.reason;
        if (reason === "seat-erased") next.done();
        else if (reason === "card-unknown") refused.add(next.report.secret);
        else await waitOut();
      }
    }
    isFlushing = false;
  }

  /** A pause ends with the connection, so that nobody waits for a word that cannot arrive. */
  function waitOut() {
    change({ line: "down", orders: new Map() });
    return server.beforeTryingAgain();
  }

  async function follow(secret: string) {
    const isStill = () => store.load(CARD)?.secret === secret;
    change({ tournament: undefined }); // another tab may have had another pupil
    for (following = secret; isStill(); ) {
      try {
        const { bell, holder, seat, work, tournament } = await server.post("page", { secret });
        const card = store.load(CARD);
        if (card?.secret !== secret) break;
        putAway(
          card,
          card.work.filter(({ link }) => !work.some((each) => each.link === link)),
        );
        // A server that has lost her work gets it again.
        const isLost = (each: CardWork) =>
          !each.marks.length && card.work.some(({ link, marks }) => link === each.link && marks.length);
        if (state.line === "down" || work.some(isLost)) heard.clear();
        store.save(CARD, { ...card, holder, seat, work: work.map(({ paused, focus, ...kept }) => kept) });
        refused.delete(secret);
        change({
          tournament,
          orders: new Map(work.map((each) => [each.link, each])),
          line: nextToSend() ? state.line : "sent",
        });
        await server.nextNews(bell);
      } catch (error) {
        if (!(error instanceof Refused && error.reason === "card-unknown")) await waitOut();
        else if (isStill()) leave(error.message);
      }
    }
    if (following === secret) following = "";
  }

  function keepUp() {
    const secret = store.load(CARD)?.secret;
    if (secret && secret !== following) follow(secret);
    flush();
  }

  function noteUse(changes: Partial<CardInUse> = {}) {
    const card = store.load(CARD);
    if (card) store.save(CARD, { ...card, ...changes, used: now() });
  }

  function lapse() {
    const card = store.load(CARD);
    if (card && !card.isHers && Math.abs(now() - card.used) > LAPSES_MS) leave();
  }

  function close() {
    for (const each of store.load(CARD)?.work ?? []) store.remove(SEAT, setOnCard(each).key);
  }

  lapse();
  store.watch([CARD.key, OUTBOX.key, SEAT.key + BY_CARD, LOG.key + setWork(BY_CARD).slice(0, -1)], keepUp);
  keepUp();

  function useCard(secret: string, isHers: boolean) {
    if (store.load(CARD)?.secret === secret) return noteUse();
    leave();
    store.save(CARD, { secret, isHers, used: now(), holder: "", seat: 0, work: [] });
  }

  return {
    ...{ leave, lapse, noteUse, close, useCard },
    useCode: async (code: string, isHers: boolean) =>
      useCard((await server.post("card", { code })).secret, isHers),
    open(work: CardWork) {
      const [{ key }, { seat, plan }] = [setOnCard(work), work];
      adoptMarks(store, key, seat, work.marks);
      if (store.load(SEAT, key)?.seat !== seat)
        store.save(SEAT, { seat, plan, at: Math.max(solvedIn(store, work).indexOf(false), 0) }, key);
    },
  };
}

export type CardSession = ReturnType<typeof followCard>;
