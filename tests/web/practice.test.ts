import { expect, test } from "vitest";
import { LOG, OWN_WORK } from "../../casino_tutor/web/formats/log";
import { HOUSE_RULES, PRACTICE } from "../../casino_tutor/web/formats/records";
import { bestSprint, bestStreak, ratedResults, ratingOf } from "../../casino_tutor/web/learner/standing";
import { askThrough, keepRecording } from "../../casino_tutor/web/platform/transport";
import { PracticeSession } from "../../casino_tutor/web/sessions/practice";
import { PuzzleSession } from "../../casino_tutor/web/sessions/puzzle";
import { ask, DAY, miss, newClock, newDevice, python, sample, settled, solve } from "./world";

const catalogue = await python("catalogue");
let seed = 1;
function random() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}
const READY = { ask, isLoading: () => false, headStart: async () => undefined };
const LOADING = {
  ask: askThrough(() => new Promise(() => {})),
  isLoading: () => true,
  headStart: (name: string) => python("head_start", name).then(keepRecording),
};

/** Opening the page. Its `reload` has the link of the puzzle on show, as the address would. */
async function arrive(device = newDevice(), clock = newClock(), linked = null, engine = READY) {
  const store = device.tab();
  const usual = () => store.load(HOUSE_RULES)?.rules ?? "norwegian";
  const session = new PracticeSession({ ...engine, catalogue, clock, store, random }, usual);
  await session.start(linked);
  const exercise = () => session.state.shown.puzzle.exercise;
  const board = () => new PuzzleSession(session.state.shown.puzzle, clock);
  return {
    ...{ session, store, clock, device, exercise },
    solve: () => solve(board(), exercise()),
    miss: () => miss(board(), exercise()),
    next: async () => settled(session.state.shown.puzzle.onNext()),
    reload: () => arrive(device, clock, { ...exercise() }, engine),
  };
}

test("a newcomer gets an easy capture, and a miss comes back after three others", async () => {
  let page = await arrive(newDevice(), newClock(), null, { ...LOADING, ask });
  const missed = page.exercise();
  expect(missed).toMatchObject({ theme: "sums", goal: "capture" });
  await page.miss();
  for (const number of [1, 2, 3]) {
    await page.clock.pass(5000);
    await page.next();
    const shown = page.exercise();
    expect(shown.id).not.toBe(missed.id);
    if (number === 2) page = await page.reload();
    expect(page.exercise()).toEqual(shown);
    await page.solve();
  }
  await page.next();
  expect([page.exercise().id, page.session.note()]).toEqual([
    missed.id,
    expect.stringContaining("missed this one"),
  ]);
  await page.next();
  expect(page.exercise().id).not.toBe(missed.id);
});

test("Next, pressed twice, brings one puzzle", async () => {
  const { session } = await arrive();
  const [shown, { onNext }] = [new Set(), session.state.shown.puzzle];
  session.watch((state) => shown.add(state.shown));
  await settled(onNext());
  await settled(onNext());
  expect(shown.size).toBe(2);
});

test("the first puzzles need no engine, outlast a reload and move the rating", async () => {
  let page = await arrive(newDevice(), newClock(), null, LOADING);
  const first = page.exercise();
  page = await page.reload();
  expect(page.session.note()).toContain("Your rating: 500.");
  await page.solve();
  expect(page.session.note()).toMatch(/Your rating: [67]/);
  await page.next();
  expect(ratingOf(page.exercise().id)).toBeGreaterThan(ratingOf(first.id));
});

test.each([
  [[0.2], false],
  [[1], true],
  [[9, 2], false],
  [[9, 3], true],
  [[20, 15, 6], false],
  [[20, 15, 7], true],
  [[30, 25, 20, 12], false],
])("a miss that was solved cleanly %j days ago is due: %s", async (daysAgo, isDue) => {
  const [device, clock] = [newDevice(), newClock()];
  const exercise = { id: "missed", theme: "sums", goal: "capture", hand: "9H", table: "9S" };
  const attempt = (ago: number, event: string) => ({ at: clock.now() - ago * DAY, event, fresh: true });
  const attempts = [attempt(40, "wrong"), ...daysAgo.map((ago) => attempt(ago, "solved"))];
  device.tab().save(LOG, { theme: "sums", exercise, attempts }, `${OWN_WORK}missed`);
  expect((await arrive(device, clock)).exercise().id === "missed").toBe(isDue);
});

test("three minutes start when asked, outlast a reload, count first tries and leave the rating alone", async () => {
  let page = await arrive();
  await page.session.change({ mode: "sprint" });
  expect(page.session.state).toMatchObject({ seconds: 0, shown: undefined });
  await page.session.startClock();
  await page.solve();
  await page.clock.pass(30_000);
  page.session.stop();
  page = await page.reload();
  expect([page.session.state.seconds, page.session.note()]).toEqual([150, "Solved: 1."]);
  await page.next();
  await page.miss();
  await page.solve();
  await page.clock.pass(150_000);
  const { session, store } = page;
  expect([session.state.seconds, bestSprint(store), bestStreak(store), ratedResults(store)]).toEqual([
    0,
    1,
    0,
    [],
  ]);
});

test("three minutes that the last release began go on, with their score", async () => {
  const device = newDevice(sample("released/runs").storage);
  const { session } = await arrive(device, newClock(device.record("practice").sprint + 60_000));
  expect([session.state.seconds, session.note()]).toEqual([120, "Solved: 2."]);
});

test("a streak outlasts a reload and a look at another mode, and ends at a miss", async () => {
  let page = await arrive();
  await page.session.change({ mode: "streak" });
  for (const length of [1, 2]) {
    await page.solve();
    page = await page.reload();
    expect(page.session.note()).toBe(`Streak: ${length}. Best: ${length}.`);
    await page.next();
  }
  await page.session.change({ mode: "daily" });
  await page.session.change({ mode: "streak" });
  await page.miss();
  page = await arrive(page.device);
  expect(page.session.note()).toBe("That ends a streak of 2. Best: 2.");
  await page.session.change({});
  expect(page.session.note()).toBe("Streak: 0. Best: 2.");
});

test("the daily puzzle is the same for everyone, keeps its tick, and changes overnight", async () => {
  const [page, other] = [await arrive(), await arrive()];
  for (const each of [page, other]) await each.session.change({ mode: "daily" });
  expect(other.exercise()).toEqual(page.exercise());
  await page.solve();
  const again = await page.reload();
  expect([again.exercise(), again.session.state.shown.puzzle.ticked]).toEqual([page.exercise(), true]);
  expect(again.session.note()).toContain("Today’s puzzle is solved");
  await page.clock.pass(DAY);
  expect((await page.reload()).exercise()).not.toEqual(page.exercise());
});

test("rules and theme are remembered, and a theme that the rules lack gives way", async () => {
  let page = await arrive();
  expect(page.session.state.themes).not.toContain("compound");
  await page.session.change({ rules: "american" });
  await page.session.change({ theme: "compound" });
  page = await arrive(page.device);
  expect(page.exercise()).toMatchObject({ rules: "american", theme: "compound" });
  expect(page.session.state.themes).not.toContain("doubles");
  await page.session.change({ rules: "norwegian" });
  expect([page.session.state.wishes.theme, page.store.load(PRACTICE).rules]).toEqual(["", undefined]);
});

test("of two quick choices, the later one is dealt", async () => {
  const { session, exercise } = await arrive();
  await Promise.all([session.change({ theme: "legal" }), session.change({ theme: "scoring" })]);
  expect(exercise().theme).toBe("scoring");
});

test("rules that the engine refuses are set aside, and the page opens", async () => {
  const device = newDevice({ "casino-tutor:rules": '{"v":1,"rules":"italian"}' });
  expect((await arrive(device)).session.state.wishes.rules).toBe("norwegian");
  expect(device.told).toEqual(["set-aside"]);
});
