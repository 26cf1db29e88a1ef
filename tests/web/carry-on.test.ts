import { expect, test } from "vitest";
import { CARD_BACK, GAME, PLACE } from "../../casino_tutor/web/formats/records";
import { nextThing } from "../../casino_tutor/web/learner/carry-on";
import { dayOf, daysPlayed, noteGameDay } from "../../casino_tutor/web/learner/days";
import { logGame } from "../../casino_tutor/web/learner/ladder";
import { logOwnWork } from "../../casino_tutor/web/learner/log";
import { backsOf, standingIn } from "../../casino_tutor/web/learner/stages";
import { everyonesWork, importWork } from "../../casino_tutor/web/learner/transfer";
import { claim } from "../../casino_tutor/web/sessions/kept-game";
import { DAY, newClock, newDevice, python } from "./world";

const { stages: course, games } = await python("course");
const book = { course, games: new Map(Object.entries(games)), pages: new Map([["book/a", ["a-1", "a-2"]]]) };
const puzzlesOf = (stages) => stages.flatMap(({ boards }) => boards.filter(Boolean));
const SHORT_WAY = puzzlesOf(course.filter(({ brief }) => brief));
const game = {
  v: 1,
  rules: "norwegian",
  seats: ["person", "beginner"],
  names: [],
  seed: 1,
  moves: ["2C trails"],
};

function newLearner() {
  const [store, clock] = [newDevice().tab(), newClock()];
  const log = (id, event = "solved") => logOwnWork(store, clock.now, { id })({ event });
  function next(canPlay = true) {
    const thing = nextThing(store, { ...book, canPlay });
    return thing.stage?.id ?? thing.puzzle ?? thing.is;
  }
  return { store, clock, log, next };
}

test("the short way leads to a game, and a finished game to the next stage", () => {
  const { store, log, next } = newLearner();
  log(SHORT_WAY[0]);
  expect(next()).toBe("first-captures");
  for (const id of SHORT_WAY) log(id);
  expect([next(), next(false)]).toEqual(["game", "big-cards"]);
  logGame(store, 1, { at: 1, level: "beginner", outcome: "lost", fair: true });
  expect(next()).toBe("big-cards");
  for (const id of puzzlesOf(course)) log(id);
  expect(next()).toBe("practice");
});

test("she carries on where she was last, while anything is left there", () => {
  const { store, log, next } = newLearner();
  const leaveAt = (page) => store.save(PLACE, { page, title: "" }) && next();
  store.save(GAME, { game, id: 1 });
  log("a-1");
  expect(["book/tools/play", "book/learn", "book/gone", "book/a"].map(leaveAt)).toEqual([
    "game",
    "first-captures",
    "first-captures",
    "a-2",
  ]);
  log("a-2");
  expect(next()).toBe("first-captures");
});

test("stars grow with each puzzle, and a card back needs the whole part", () => {
  const { store, log } = newLearner();
  const seen = SHORT_WAY.map((id, index) => {
    if (index < 2) log(id, "wrong");
    log(id);
    const stages = standingIn(store, course);
    return [stages[0].stars, backsOf(stages).filter(({ isEarned }) => isEarned).length];
  });
  expect(seen.slice(0, 4).map(([stars]) => stars)).toEqual([0, 1, 1, 2]);
  expect(seen.map(([, backs]) => backs).indexOf(1)).toBe(SHORT_WAY.length - 1);
});

test("her days and her card back go with her to another device", async () => {
  const [{ store, clock, log }, other] = [newLearner(), newDevice().tab()];
  const first = dayOf(clock.now());
  log("front-1", "wrong");
  await clock.pass(6 * DAY);
  noteGameDay(store, clock.now());
  store.save(CARD_BACK, { back: "eggs" });
  const file = everyonesWork(store);
  importWork(other, file, new Map([[file.learners[0], { id: "1", name: "" }]]));
  expect([...daysPlayed(other)]).toEqual([first, first + 6]);
  expect(other.load(CARD_BACK)).toEqual({ back: "eggs" });
});

test("a first win is a fair one, and is news only once", () => {
  const { store, clock } = newLearner();
  const win = (id, peeked) =>
    claim(store, clock, [{ level: "beginner", name: "Pip" }], GAME, { game, id, peeked }).finish({
      outcome: "won",
      rivals: [2],
    }).isFirstWin;
  expect([win(1, true), win(2), win(2), win(3)]).toEqual([undefined, true, undefined, undefined]);
});
