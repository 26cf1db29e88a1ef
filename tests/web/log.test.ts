import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { resultCode } from "../../casino_tutor/web/formats/codes";
import { LOG, merged, OWN_WORK, seatWork } from "../../casino_tutor/web/formats/log";
import { readProgressFile, writeProgressFile } from "../../casino_tutor/web/formats/progress-file";
import { isSolved, logOwnWork, logSetWork } from "../../casino_tutor/web/learner/log";
import { marksOf, seatState } from "../../casino_tutor/web/learner/marks";
import { addProgress } from "../../casino_tutor/web/learner/progress";
import { standingIn } from "../../casino_tutor/web/learner/stages";
import {
  bestSprint,
  bestStreak,
  ratedResults,
  solvedAmong,
  standings,
} from "../../casino_tutor/web/learner/standing";
import { everyonesWork } from "../../casino_tutor/web/learner/transfer";
import { upgradeRecords } from "../../casino_tutor/web/learner/upgrade";
import { DAY, newClock, newDevice, python, sample } from "./world";

const PUZZLE = { id: "a", theme: "sums", goal: "capture", hand: "9H", table: "9S" };
const events = fc.array(fc.constantFrom("wrong", "helped", "part", "solved"));

function visit(store, clock, happened: string[], occasion = {}) {
  const log = logOwnWork(store, clock.now, PUZZLE, occasion);
  for (const event of happened) log({ event });
}

test("a miss is not forgotten by reloading, and a go on another day counts afresh", async () => {
  const [store, clock] = [newDevice().tab(), newClock()];
  for (const happened of [["wrong"], ["solved"], ["solved"]]) visit(store, clock, happened);
  expect(standings(store)).toMatchObject([{ solved: true, clean: false, exercise: PUZZLE }]);
  await clock.pass(DAY);
  visit(store, clock, ["solved"]);
  expect(standings(store)).toMatchObject([{ clean: true, mended: 1 }]);
});

test("a tick, a stage, her standing and a class's mark all mean the same by solved and by first try", () => {
  fc.assert(
    fc.property(events, (happened) => {
      const [store, clock] = [newDevice().tab(), newClock()];
      visit(store, clock, happened);
      for (const event of happened) logSetWork(store, clock.now, `${seatWork("set", 1)}0`)({ event });
      const [[mark], [standing], [stage]] = [
        marksOf(store, "set", 1, 1),
        standings(store),
        standingIn(store, [{ boards: ["a"] }]),
      ];
      const solved = [
        isSolved(mark),
        standing?.solved ?? false,
        solvedAmong(store, ["a"]).has("a"),
        stage.solved[0],
      ];
      expect(solved).toEqual(Array(4).fill(happened.includes("solved")));
      const first = [mark.outcome === "first", standing?.clean ?? false, stage.stars === 3];
      expect(first).toEqual(Array(3).fill(happened.find((event) => event !== "part") === "solved"));
    }),
  );
});

test("class work keeps the first answer, and its log gives the code that Python writes", async () => {
  const [store, clock] = [newDevice().tab(), newClock()];
  const [, [tag, seat, marks, code]] = await python("code_vectors");
  for (const [at, { outcome, mistake }] of marks.entries()) {
    const log = logSetWork(store, clock.now, seatWork("set", seat) + at);
    log({ event: "wrong", mistake, answer: { answer: at } });
    if (outcome !== "missed")
      log({ event: outcome === "helped" ? "solved" : "part", answer: { answer: 99 } });
  }
  expect(resultCode(tag, seat, marksOf(store, "set", seat, marks.length))).toBe(code);
  expect(seatState(store, { key: "set", tag, size: 2 }, seat).answers).toEqual({
    0: { answer: 0 },
    1: { answer: 1 },
  });
});

test("logs merge to the same attempts in any order, however often", () => {
  const attempt = fc.record({ at: fc.nat(40), event: fc.constantFrom("wrong", "helped", "solved") });
  const log = fc
    .uniqueArray(attempt, { minLength: 1, selector: ({ at }) => at })
    .map((attempts) => ({ theme: "", attempts }));
  const told = (logs) =>
    logs
      .reduce(merged)
      .attempts.map(({ at, event }) => `${at} ${event}`)
      .sort();
  fc.assert(
    fc.property(log, log, log, (a, b, c) => {
      expect(told([c, a, b, a, c])).toEqual(told([a, b, c]));
      expect(told([a, b, c])).toEqual([...new Set([a, b, c].flatMap((each) => told([each])))].sort());
    }),
  );
});

describe("three minutes that were stored as a run below 0", () => {
  const released = sample("released/runs");
  const figures = (store) => [
    bestSprint(store),
    bestStreak(store),
    ratedResults(store).length,
    standings(store).length,
  ];
  const AS_THAT_RELEASE_SHOWED = [2, 1, 1, 5];

  test("open from storage, and from a progress file", () => {
    const [stored, imported] = [newDevice(released.storage), newDevice()];
    for (const _time of [1, 2])
      addProgress(imported.tab(), readProgressFile(released["progress file"]).learners[0]);
    for (const device of [stored, imported])
      expect([figures(device.tab()), device.told]).toEqual([AS_THAT_RELEASE_SHOWED, []]);
  });

  test("are written with a field of their own, under a new version", () => {
    const file = writeProgressFile(everyonesWork(newDevice(released.storage).tab()), {});
    const device = newDevice();
    addProgress(device.tab(), readProgressFile(file).learners[0]);
    expect([JSON.parse(file).v, figures(device.tab())]).toEqual([3, AS_THAT_RELEASE_SHOWED]);
    for (const text of [file, ...device.texts.values()]) expect(text).not.toContain('"run":-');
    const logs = [...device.tab().loadAll(LOG, OWN_WORK).keys()].map((id) =>
      device.record(`log:puzzle/${id}`),
    );
    expect(logs.map(({ v, attempts }) => [v, "sprint" in attempts[0]]).sort()).toEqual([
      [2, false],
      [2, false],
      [3, true],
      [3, true],
      [3, true],
    ]);
  });
});

test.each([false, true])(
  "version 1 outcomes become logs, and stay until those can be stored (full: %s)",
  (isFull) => {
    const released = sample("released/storage");
    const device = Object.assign(newDevice(released), { isFull });
    const store = device.tab();
    upgradeRecords(store);
    const clean = (theme: string) =>
      standings(store).flatMap((each) => (each.theme === theme ? [each.clean] : []));
    expect(["sums", "groups", "legal"].map(clean)).toEqual([[false, false], [false], [true, true]]);
    expect([standings(store).filter(({ solved }) => solved).length, bestStreak(store)]).toEqual([4, 1]);
    if (isFull) expect(Object.fromEntries(device.texts)).toEqual(released);
    else expect(store.keysIn("puzzle:", "work:", "last-learner", "damaged:")).toEqual([]);
  },
);
