import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { logOwnWork } from "../../casino_tutor/web/learner/log";
import { askThrough } from "../../casino_tutor/web/platform/transport";
import { openPuzzle, openRecorded, PuzzleSession } from "../../casino_tutor/web/sessions/puzzle";
import { ask, line, miss, newClock, newDevice, python, settled, solve } from "./world";

const NINES = { goal: "sweep", hand: "9H 2C", table: "9S 6D 3C" };
const WAYS = { goal: "every-capture", hand: "7S", table: "7D 6H AC" };
const KINDS = await python("one_of_each_kind");
const take = (card: string, ...piles: string[]) => ({ action: "capture" as const, card, piles });
const SWEEP = take("9H", "9S", "6D", "3C");
const noEngine = askThrough(() => Promise.reject(new Error("The recording should have answered.")));

function sit(puzzle, options = {}) {
  const [clock, logged] = [newClock(), []];
  const session = new PuzzleSession({ ...puzzle, log: ({ event }) => logged.push(event), ...options }, clock);
  return { session, clock, logged };
}
const open = async (exercise, options = {}, through = ask) =>
  sit(await openPuzzle(exercise, through), options);
const onTheFelt = ({ state }) => state.picture.view.table.map(({ card }) => card);

describe.each(KINDS.map((each) => [each.goal, each]))("%s", (_goal, exercise) => {
  test("goes from a miss and three hints to solved, by its recording alone", async () => {
    const { session, logged } = sit(openRecorded(await python("recorded", exercise), noEngine), {
      onNext() {},
    });
    await miss(session, exercise);
    expect(session.state.said.reply.rule.text).not.toEqual([]);
    session.restart();
    for (const number of [1, 2, 3, 3]) {
      await session.hint();
      expect(session.state.said.text).toContain(`Hint ${number} of 3.`);
    }
    await solve(session, exercise);
    expect(session.state).toMatchObject({ phase: "solved", ticked: true, offer: "next" });
    expect(logged.filter((event) => event !== "part")).toEqual([
      "wrong",
      ...Array(4).fill("helped"),
      "solved",
    ]);
  });

  test("gets the same reply to every attempt from its recording as from the engine", async () => {
    const recorded = openRecorded(await python("recorded", exercise), noEngine);
    for (const [attempt, reply] of await python("replies", exercise, []))
      expect(await recorded.ask("attempt", { exercise: recorded.exercise, attempt })).toEqual(reply);
  });
});

test("the engine answers what a recording has not got, and any puzzle that has been changed", async () => {
  const asked = [];
  const noting = askThrough((request) => asked.push(request.op) && line(request));
  const { exercise } = openRecorded(await python("recorded", NINES), noting);
  await noting("hints", { exercise });
  expect((await noting("attempt", { exercise, attempt: { text: "2C trails" } })).verdict).toBe("missed");
  expect((await noting("start", { exercise: { ...exercise, table: "9S" } })).view.table).toHaveLength(1);
  expect(asked).toEqual(["attempt", "start"]);
});

test("a move is gathered with its sums, and then leaves the table", async () => {
  const { session, clock } = await open(NINES);
  await session.send(SWEEP);
  await clock.pass(1000);
  expect(session.state.picture.step.sums.map(({ text }) => text)).toContain("6 + 3 = 9");
  expect(onTheFelt(session)).toHaveLength(3);
  await clock.pass(1000);
  expect([onTheFelt(session), session.state.showing, session.state.picture.live]).toEqual([
    [],
    undefined,
    false,
  ]);
});

test("a refused card goes back each time, and a slip is not logged", async () => {
  const { session, logged } = await open(NINES);
  const [slip, refusals] = [take("9H"), []];
  session.watch((state, changed) => changed("refused") && state.refused && refusals.push(state.refused));
  for (const attempt of [slip, slip]) await session.send(attempt).then(settled);
  expect([refusals, session.state.said.tone, logged]).toEqual([[slip, slip], "illegal", []]);
});

test("a trail is no move where it is not offered", async () => {
  const { session } = await open({ ...NINES, actions: "capture" });
  await session.drop({ action: "trail", card: "2C", piles: [] });
  expect(session.state).toMatchObject({ said: { tone: "hint" }, refused: { card: "2C" } });
});

test("a capture counts once, and hints lead to one that is not found yet", async () => {
  const { session, logged } = await open(WAYS);
  await session.hint();
  await session.hint();
  await session.hint();
  const first = session.state.pointer.point;
  await session.send(first);
  await session.send(first);
  expect([session.state.said.text, session.state.found.length]).toEqual([
    "You have found that one already.",
    1,
  ]);
  for (const _step of [1, 2, 3]) await session.hint();
  expect(session.state.pointer.point).not.toEqual(first);
  expect(logged.filter((event) => event !== "helped")).toEqual(["part"]);
});

test("a punished move is taken back to the turn before it", async () => {
  const exercise = KINDS.find(({ goal }) => goal === "endgame");
  const { session, clock } = await open(exercise);
  const before = session.state.view;
  await session.send(
    (await python("replies", exercise, [])).find(([, reply]) => reply.verdict === "missed")[0],
  );
  await clock.pass(10_000);
  expect(session.state).toMatchObject({ phase: "over", offer: "back" });
  expect(session.state.picture.view).not.toEqual(before);
  session.takeBack();
  expect(session.state).toMatchObject({
    phase: "open",
    offer: "answers",
    picture: { view: before, live: true },
  });
});

test("attempts wait their turn, and none is judged after the solve", async () => {
  const { session, logged } = await open(NINES);
  await Promise.all([take("9H", "6D"), SWEEP, take("9H", "9S")].map((attempt) => session.send(attempt)));
  expect([logged, session.state.said.tone]).toEqual([["wrong", "solved"], "solved"]);
});

test.each(["restart", "stop"])("a reply that comes after %s is dropped", async (way) => {
  const { session, logged } = await open(NINES, { onAttempt: () => session[way]() });
  await session.send(SWEEP);
  expect([logged, session.state.phase]).toEqual([[], "open"]);
});

test("a refusal by the engine is said, and the board goes on", async () => {
  const { session } = await open(NINES);
  await session.send({ text: "dance" });
  expect(session.state.said).toMatchObject({
    tone: "error",
    text: expect.stringContaining("“dance” is not a move"),
  });
  await session.send(SWEEP);
  expect(session.state.phase).toBe("solved");
});

test("whatever is pressed, and whenever, the felt ends on the true table and only a solve is logged as one", async () => {
  for (const exercise of [WAYS, KINDS.find(({ goal }) => goal.startsWith("win"))]) {
    const puzzle = openRecorded(await python("recorded", exercise), ask);
    const replies = await python("replies", exercise, []);
    const attempts = replies
      .filter(([, reply], at) => reply.steps || at % 40 === 0)
      .map(([attempt]) => attempt);
    const act = fc.oneof(
      fc.constantFrom(...attempts),
      fc.constantFrom("hint", "restart", "hurry"),
      fc.nat(2000),
    );
    const property = fc.asyncProperty(fc.array(act, { maxLength: 15, size: "max" }), async (acts) => {
      const { session, clock, logged } = sit(puzzle);
      let solves = 0;
      session.watch(({ phase }, changed) => changed("phase") && phase === "solved" && solves++);
      for (const each of acts) {
        if (typeof each === "number") await clock.pass(each);
        else if (typeof each === "string") session[each]();
        else session.send(each);
      }
      await clock.pass(60_000);
      expect([session.state.showing, session.state.picture.view]).toEqual([undefined, session.state.view]);
      expect(logged.filter((event) => event === "solved")).toHaveLength(solves);
    });
    await fc.assert(property, { numRuns: 60 });
  }
});

test("the captures that were found outlast a reload, until she starts again or has them all", async () => {
  const [store, exercise] = [newDevice().tab(), { ...WAYS, id: "ways" }];
  async function reload() {
    const { session } = await open(exercise, { log: logOwnWork(store, Date.now, exercise) });
    await settled();
    return session;
  }
  await (await reload()).send(take("7S", "7D"));
  (await reload()).restart();
  for (const [before, piles] of [["7D"], ["6H", "AC"], ["7D", "6H", "AC"]].entries()) {
    const session = await reload();
    expect(session.state.found).toHaveLength(before);
    await session.send(take("7S", ...piles));
    expect(session.state.phase).toBe(before === 2 ? "solved" : "open");
  }
  expect(store.keysIn("found:")).toEqual([]);
});
