import { expect, test } from "vitest";
import { HOUSE_RULES } from "../../casino_tutor/web/formats/records";
import { logOwnWork } from "../../casino_tutor/web/learner/log";
import { chooseGame, myGame } from "../../casino_tutor/web/learner/my-game";
import { courseOf, nextStage, standingIn } from "../../casino_tutor/web/learner/stages";
import { upgradeRecords } from "../../casino_tutor/web/learner/upgrade";
import { newDevice, python } from "./world";

const course = await python("course");
const games = new Map<string, { family: string }>(Object.entries(course.games));

test("each learner has her game, and one who chose the house rules follows them", () => {
  const store = newDevice().tab();
  store.save(HOUSE_RULES, { rules: "norwegian,target=21" });
  store.asLearner("2", () => chooseGame(store, "royal"));
  chooseGame(store, "norwegian,target=21");
  store.save(HOUSE_RULES, { rules: "norwegian,target=11" });
  expect([myGame(store), store.asLearner("2", () => myGame(store))]).toEqual([
    "norwegian,target=11",
    "royal",
  ]);
});

test.each([
  [{ "game-choices": '{"v":2,"rules":"partnership"}' }, "partnership"],
  [
    {
      "game-choices": '{"v":2,"rules":"norwegian"}',
      practice: '{"v":3,"theme":"","level":"","rules":"spade"}',
    },
    "spade",
  ],
  [
    { "game-choices": '{"v":2,"rules":"norwegian"}', rules: '{"v":1,"rules":"american,target=11"}' },
    "american,target=11",
  ],
  [{}, "norwegian"],
])("what an earlier release kept in %j becomes her game", (records, rules) => {
  const stored = Object.entries(records).map(([key, text]) => [`casino-tutor:${key}`, text]);
  const store = newDevice(Object.fromEntries(stored)).tab();
  upgradeRecords(store);
  expect(myGame(store)).toBe(rules);
  chooseGame(store, "norwegian");
  upgradeRecords(store);
  expect(myGame(store)).toBe("norwegian");
});

test.each([...games.keys()])(
  "a learner of %s meets her game, then its variants, and never the other family alone",
  (form) => {
    const store = newDevice().tab();
    const solve = (id: string) => logOwnWork(store, Date.now, { id })({ event: "solved" });
    solve("front-1");
    chooseGame(store, form);
    const met = [];
    const next = () => nextStage(store, standingIn(store, course.stages), games);
    for (let stage = next(); stage; stage = next()) {
      met.push(stage.forms);
      stage.boards.filter(Boolean).forEach(solve);
    }
    const distance = (forms) =>
      forms.length > 1
        ? 2
        : forms[0] === form
          ? 0
          : games.get(forms[0]).family === games.get(form).family
            ? 1
            : 3;
    expect([...new Set(met.map(distance))]).toEqual([0, 1, 2]);
    expect(met.map(distance)).toEqual(met.map(distance).sort());
    expect(courseOf(course.stages, form, games).all).toHaveLength(course.stages.length);
  },
  20_000,
);
