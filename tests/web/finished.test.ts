import { expect, test } from "vitest";
import { readProgressFile, writeProgressFile } from "../../casino_tutor/web/formats/progress-file";
import { FINISHED, GAME } from "../../casino_tutor/web/formats/records";
import { whoIsHere } from "../../casino_tutor/web/learner/learners";
import { ratingAfter, ratingToServe } from "../../casino_tutor/web/learner/rating";
import { everyonesWork, importWork } from "../../casino_tutor/web/learner/transfer";
import { finishedGames, MOST_FINISHED } from "../../casino_tutor/web/sessions/finished-games";
import { GameSession } from "../../casino_tutor/web/sessions/game";
import { claim } from "../../casino_tutor/web/sessions/kept-game";
import { PracticeSession } from "../../casino_tutor/web/sessions/practice";
import { ask as askPython, newClock, newDevice, python, settled } from "./world";

const catalogue = await python("catalogue");
const verdicts = new Map();
/** The coach is slow, and every test has the same game. */
function ask(op, request) {
  if (op !== "game-review") return askPython(op, request);
  if (!verdicts.has(request.index)) verdicts.set(request.index, askPython(op, request));
  return verdicts.get(request.index);
}

const game = {
  ...{ v: 2, single: true, rules: "norwegian", seed: 5, moves: [] },
  ...{ seats: ["person", "greedy"], names: ["Ann", "Bo"] },
};
while (game.moves.length < 48)
  game.moves.push((await ask("game-think", { game: { ...game, seats: ["beginner", "greedy"] } })).move);

async function finish(device = newDevice(), id = 1, moves = game.moves) {
  const [clock, store] = [newClock(), device.tab()];
  const held = claim(store, clock, catalogue.ladder, GAME, { id, game: { ...game, moves } });
  const session = new GameSession({ game: { ...game, moves }, ask, store: held }, clock);
  session.start();
  await clock.pass(0);
  return { session, clock, store, device };
}

test("a review opens on her three worst moves, and each is played out and can be tried again", async () => {
  const { session, clock, device } = await finish();
  await session.review();
  const { moments, praise, leads } = session.state.summary;
  const costs = (await Promise.all(verdicts.values())).flatMap(({ review }) => review?.cost ?? []);
  expect(moments.map(({ cost }) => cost)).toEqual(costs.sort((a, b) => b - a).slice(0, 3));
  expect([leads.length, praise.index % 2]).toEqual([48, 0]);
  const [{ index, played_line, point }] = moments;
  await session.stepBy(index + 1);
  await clock.pass(2000);
  expect(session.state.picture.step).toEqual(played_line[1].step);
  await clock.pass(10_000);
  expect([session.state.picture.shown.view, session.state.pointer.point]).toEqual([
    played_line[0].view,
    point,
  ]);
  session.tryAgain();
  await clock.pass(0);
  expect([session.state.phase, session.state.game.moves.length]).toEqual(["turn", index]);
  expect(device.record("finished:1").game).toEqual(game);
}, 60_000);

test("her mistakes come back in Practice, even from a game that she never reviewed", async () => {
  const { store, clock } = await finish();
  const world = {
    catalogue,
    clock,
    store,
    ask,
    random: () => 0.5,
    isLoading: () => false,
    headStart: async () => undefined,
  };
  const session = new PracticeSession(world);
  await session.start(null);
  while (!store.load(FINISHED, "1").marks) await settled();
  const titles = [];
  for (const _puzzle of [1, 2, 3, 4]) {
    await settled(session.state.shown.puzzle.onNext());
    titles.push(session.state.shown.puzzle.exercise.title);
  }
  expect(titles.map((title) => title === "From your own game")).toEqual([true, true, true, false]);
}, 60_000);

test("a game is kept once, and goes with her progress to another device", async () => {
  const { device, store } = await finish();
  await finish(device);
  const [file, other] = [writeProgressFile(everyonesWork(store), {}), newDevice().tab()];
  for (const _time of [1, 2]) {
    const read = readProgressFile(file);
    importWork(other, read, new Map([[read.learners[0], whoIsHere(other)]]));
  }
  expect(finishedGames(other)).toEqual([["1", store.load(FINISHED, "1")]]);
});

test("the same game, finished again in another way, is kept beside the first", async () => {
  const { device, store } = await finish();
  const moves = [...game.moves.slice(0, -1), "10S trails"];
  for (const _time of [1, 2]) await finish(device, 1, moves);
  expect(finishedGames(store).map(([, each]) => each.game.moves)).toEqual([game.moves, moves]);
});

test("a full list drops nothing, and says that the new game was not kept", async () => {
  const { device, store } = await finish();
  for (let id = 2; id <= MOST_FINISHED; id++) store.save(FINISHED, store.load(FINISHED, "1"), String(id));
  const { session } = await finish(device, 999);
  expect(session.state.said.text).toContain("This game was not kept, since your list holds 200.");
  expect(finishedGames(store)).toHaveLength(MOST_FINISHED);
  store.remove(FINISHED, "7");
  expect((await finish(device, 999)).store.load(FINISHED, "999").game).toEqual(game);
});

test("one who solves everything is among the hardest by her fifth puzzle, and one who misses is not", () => {
  const after = (solved: boolean) => {
    const results = [];
    while (results.length < 4) results.push({ rating: ratingToServe(results), solved });
    return results;
  };
  expect(ratingToServe(after(true))).toBeGreaterThanOrEqual(1700);
  expect(ratingAfter(after(false))).toBeLessThan(500);
});
