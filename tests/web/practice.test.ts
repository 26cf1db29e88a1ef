import { expect, test } from "vitest";
import { LOG, OWN_WORK } from "../../casino_tutor/web/formats/log";
import { HOUSE_RULES } from "../../casino_tutor/web/formats/records";
import { chooseGame } from "../../casino_tutor/web/learner/my-game";
import {
  bestSprint,
  bestStreak,
  ratedResults,
  ratingOf,
  standings,
} from "../../casino_tutor/web/learner/standing";
import { askThrough, keepRecording } from "../../casino_tutor/web/platform/transport";
import { PracticeSession } from "../../casino_tutor/web/sessions/practice";
import { PuzzleSession } from "../../casino_tutor/web/sessions/puzzle";
import { ask, DAY, heard, miss, newClock, newDevice, python, sample, settled, solve } from "./world";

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
  const session = new PracticeSession({ ...engine, catalogue, clock, store, random });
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
    expect(page.session.note()).toBe(`Streak: ${length}. Best: ${length}. Any hint ends it.`);
    await page.next();
  }
  await page.session.change({ mode: "daily" });
  await page.session.change({ mode: "streak" });
  await page.miss();
  page = await arrive(page.device);
  expect(page.session.note()).toBe("That ends a streak of 2. Best: 2.");
  await page.session.change({});
  expect(page.session.note()).toBe("Streak: 0. Best: 2. Any hint ends it.");
});

test("the daily puzzle is the same for everyone, keeps its tick, and changes overnight", async () => {
  const lateEvening = () => newClock(new Date(2027, 0, 15, 23, 59).getTime());
  const [page, other] = [await arrive(newDevice(), lateEvening()), await arrive(newDevice(), lateEvening())];
  for (const each of [page, other]) await each.session.change({ mode: "daily" });
  expect(other.exercise()).toEqual(page.exercise());
  await page.solve();
  const again = await page.reload();
  expect([again.exercise(), again.session.state.shown.puzzle.ticked]).toEqual([page.exercise(), true]);
  expect(again.session.note()).toContain("Today’s puzzle is solved");
  const yesterdays = again.exercise();
  page.session.stop();
  await page.clock.pass(70_000);
  expect(again.exercise()).not.toEqual(yesterdays);
  expect((await again.reload()).exercise()).toEqual(again.exercise());
});

test("rules and theme are remembered, and a theme that the rules lack gives way", async () => {
  let page = await arrive();
  expect(page.session.state.themes).not.toContain("compound");
  await settled(chooseGame(page.store, "american"));
  await page.session.change({ theme: "compound" });
  page = await arrive(page.device);
  expect(page.exercise()).toMatchObject({ rules: "american", theme: "compound" });
  expect(page.session.state.themes).not.toContain("doubles");
  await heard(chooseGame(page.device.tab(), "norwegian"));
  expect([page.session.state.wishes.theme, page.exercise().rules ?? "norwegian"]).toEqual(["", "norwegian"]);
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

test.each(["practice", "daily", "streak"] as const)(
  "a clean solve outlasts a reload, in %s",
  async (mode) => {
    const page = await arrive();
    await page.session.change({ mode });
    expect((await page.reload()).session.state.shown.puzzle.ticked).toBe(false);
    await page.solve();
    const [solved, again] = [page.exercise(), await page.reload()];
    expect([again.exercise(), again.session.state.shown.puzzle.ticked]).toEqual([solved, true]);
    await again.miss();
    expect(standings(again.store)).toMatchObject([{ clean: true }]);
  },
);

test("a missed puzzle that came back gets its new go, even after a reload", async () => {
  const [device, clock] = [newDevice(), newClock()];
  const exercise = { id: "missed", theme: "sums", goal: "capture", hand: "9H", table: "9S" };
  const attempts = ["wrong", "solved"].map((event, at) => ({ at, event, fresh: true }));
  device.tab().save(LOG, { theme: "sums", exercise, attempts }, `${OWN_WORK}missed`);
  const page = await (await arrive(device, clock)).reload();
  await page.solve();
  expect(standings(page.store)).toMatchObject([{ id: "missed", mended: 2 }]);
});

test("a streak's puzzle waits through other modes, reloads and links", async () => {
  let page = await arrive();
  await page.session.change({ mode: "streak" });
  const waiting = page.exercise();
  for (const mode of ["practice", "daily", "sprint"] as const) {
    await page.session.change({ mode });
    page = await arrive(page.device, page.clock, { theme: "sums" });
    await page.session.change({ mode: "streak" });
    expect(page.exercise()).toEqual(waiting);
  }
});

test("what a hint costs is said before it is taken, and only where it does", async () => {
  const page = await arrive();
  expect(page.session.note()).toContain("Any hint costs rating.");
  await page.session.change({ level: "1" });
  expect(page.session.note()).not.toContain("hint");
});

test.each([
  ["norwegian,target=21", true],
  ["american,target=11", true],
  ["norwegian,spades_points=2", false],
])("house rules %s keep the rated puzzles: %s", async (rules, isRated) => {
  const device = newDevice();
  device.tab().save(HOUSE_RULES, { rules });
  const page = await arrive(device);
  expect([ratingOf(page.exercise().id) > 0, page.session.state.shown.brought]).toEqual([isRated, undefined]);
  await page.session.change({ mode: "daily" });
  expect(ratingOf(page.exercise().id) > 0).toBe(isRated);
});

test("a link's puzzle keeps its own rules, and the next one has hers", async () => {
  const page = await arrive(newDevice(), newClock(), {
    goal: "capture",
    hand: "9H",
    table: "9S",
    rules: "royal",
  });
  expect(page.session.state.shown.brought).toBe("royal");
  await page.next();
  expect([page.exercise().rules ?? "norwegian", page.session.state.shown.brought]).toEqual([
    "norwegian",
    undefined,
  ]);
});
