// A class in Node: the real mailbox behind a network that can be cut, and pages that can be closed.
import { groupOf, saveList } from "../../casino_tutor/web/classroom/classes";
import {
  changeTeacher,
  handedIn,
  handOut,
  keptSet,
  keyFor,
  receive,
} from "../../casino_tutor/web/classroom/kept";
import { followClasses } from "../../casino_tutor/web/classroom/live";
import { everything } from "../../casino_tutor/web/classroom/restoring";
import { enterRoom } from "../../casino_tutor/web/classroom/room";
import { termOf } from "../../casino_tutor/web/classroom/term";
import { INVITATION, readBackup, writeBackup } from "../../casino_tutor/web/formats/classes";
import { resultCode, writeHandIn } from "../../casino_tutor/web/formats/codes";
import { seatWork } from "../../casino_tutor/web/formats/log";
import { readSet } from "../../casino_tutor/web/formats/sets";
import { logSetWork } from "../../casino_tutor/web/learner/log";
import { Refused } from "../../casino_tutor/web/platform/errors";
import { ask, heard, newDevice, python } from "./world";

export const PUZZLES = 4;
let schools = 0;

export const listed = (...names: string[]) => names.map((name, at) => ({ seat: at + 1, name }));

export function newSchool() {
  const waiting = [];
  const nextTurn = () => new Promise((wake) => waiting.push(wake));

  /** A closed page's requests never come back. */
  function connect() {
    const page = {
      isOpen: true,
      beforeTryingAgain: nextTurn,
      async isThere() {
        while (school.isDown) await nextTurn();
        return true;
      },
      nextNews: nextTurn,
      async post(route, request, key = "") {
        school.sent.push(JSON.stringify(request));
        if (!page.isOpen) await new Promise(() => {});
        if (school.isDown) throw new Error("down");
        const reply = await python("mailbox", school.file, route, request, key, school.address);
        if (!page.isOpen) await new Promise(() => {});
        if (reply.error) throw new Refused(reply.reason, reply.error);
        return reply;
      },
    };
    return page;
  }

  const school = {
    isDown: false,
    file: `school${schools++}`,
    address: "http://classroom.test/",
    sent: [],
    connect,
    /** Lets every page that waits go on, until all is quiet. `work` may be one of them. */
    async turn<Value>(work?: Promise<Value>) {
      const done = work?.catch((error) => error);
      for (const _round of [1, 2, 3]) {
        await heard();
        for (const wake of waiting.splice(0)) wake();
      }
      await heard();
      return done;
    },
    async onServer(store, group = "b5") {
      return (await python("mailbox", school.file, "watch", { group, since: -1 }, keyFor(store, group)))
        .seats;
    },
    teachersTab(device, { groups = ["b5", ""], isOwner = true } = {}) {
      const tab = { store: device.tab(), server: connect(), live: undefined };
      if (isOwner) changeTeacher(tab.store, { key: "owner" });
      else tab.store.save(INVITATION, { key: "invitation" });
      followClasses(tab.store, tab.server, groups, (live) => Object.assign(tab, { live }));
      return tab;
    },
    pupilsTab(device, set) {
      const [store, server] = [device.tab(true), connect()];
      const tab = { store, server, state: undefined, room: undefined };
      tab.room = enterRoom(store, server, set, (state) => Object.assign(tab, { state }));
      return tab;
    },
  };
  return school;
}

export function newTeacher(...names: string[]) {
  const device = newDevice();
  const store = device.tab();
  saveList(store, "b5", "5B", listed(...names));
  return { device, store };
}

export async function setWork(store, title: string, group = "b5", fields = {}) {
  const book = Array.from({ length: PUZZLES }, (_each, at) => `p${at}`).join(" ");
  return handOut(store, readSet((await ask("set-make", { fields: { title, book, ...fields } })).set), group);
}

export const solveAt = (store, set, seat: number, at: number) =>
  logSetWork(store, Date.now, seatWork(set.key, seat) + at)({ event: "solved" });

export const codeFor = (set, seat: number, ...solved: number[]) =>
  resultCode(
    set.tag,
    seat,
    Array.from({ length: set.size }, (_each, at) => ({
      outcome: solved.includes(at) ? "first" : "unreached",
    })),
  );
export const scan = (store, set, seat: number, ...solved: number[]) =>
  receive(store, writeHandIn(codeFor(set, seat, ...solved), set.query));

export const gridOf = (store, { key }) => ask("grid", handedIn(store, { puzzles: [] }, keptSet(store, key)));
export const rowsOf = async (store, set) =>
  (await gridOf(store, set)).rows.map(({ name, solved, disputed }) => `${name} ${disputed ? "?" : solved}`);
export const backupOf = (store) => readBackup(writeBackup(everything(store)));

/** Each pupil, with what she solved in each set. */
export async function termIn(store, sets, id = "b5") {
  const marked = await Promise.all(sets.map(async (set) => ({ ...set, grid: await gridOf(store, set) })));
  return termOf(groupOf(store, id), marked).map(
    ({ name, left, results }) =>
      `${name}${left ? " (left)" : ""} ${results.map((row) => row?.solved ?? "-").join("")}`,
  );
}
