import fc from "fast-check";
import { expect, test } from "vitest";
import { LOG } from "../../casino_tutor/web/formats/log";
import { CURRENT_LEARNER, HOUSE_RULES, PLACE, THEME } from "../../casino_tutor/web/formats/records";
import {
  addLearner,
  erase,
  learners,
  rename,
  switchTo,
  whoIsHere,
} from "../../casino_tutor/web/learner/learners";
import { upgradeRecords } from "../../casino_tutor/web/learner/upgrade";
import { DAMAGED, Store } from "../../casino_tutor/web/platform/store";
import { historyOf, travel, undoably } from "../../casino_tutor/web/platform/undo";
import { heard, newDevice } from "./world";

const place = (page: string) => ({ page, title: "" });

test("any text that is no sound record is set aside whole, and never given to a page", () => {
  const junk = fc.oneof(
    fc.string(),
    fc.json(),
    fc.constantFrom('{"v":0,"rules":"royal"}', '{"rules":"royal"}'),
  );
  fc.assert(
    fc.property(junk, (text) => {
      const device = newDevice({ "casino-tutor:rules": text });
      const store = device.tab();
      expect([store.load(HOUSE_RULES), store.load(HOUSE_RULES), device.told]).toEqual([
        null,
        null,
        ["set-aside"],
      ]);
      expect([Object.values(store.textsIn(DAMAGED)), device.texts.size]).toEqual([[text], 1]);
    }),
  );
});

test("damage that there is no room to copy is not written over", () => {
  const device = Object.assign(newDevice({ "casino-tutor:rules": "{oops" }), { isFull: true });
  const store = device.tab();
  store.load(HOUSE_RULES);
  device.isFull = false;
  expect([store.save(HOUSE_RULES, { rules: "royal" }), store.load(HOUSE_RULES)]).toEqual([
    false,
    { rules: "royal" },
  ]);
  expect(device.texts.get("casino-tutor:rules")).toBe("{oops");
});

test("with storage blocked, the page remembers until it closes, and is told", () => {
  const blocked = () => {
    throw new Error("blocked");
  };
  const told = [];
  const store = new Store({ keys: blocked, read: blocked, write: blocked, remove: blocked }, (news) =>
    told.push(news),
  );
  expect([store.save(THEME, { theme: "dark" }), store.load(THEME), store.keysIn("theme")]).toEqual([
    false,
    { theme: "dark" },
    ["theme"],
  ]);
  store.remove(THEME);
  expect([store.load(THEME), told]).toEqual([null, ["saving", "cannot-save"]]);
});

test("a watcher hears once of many changes, of its own records only, and whether they came from elsewhere", async () => {
  const device = newDevice();
  const [here, there, news] = [device.tab(), device.tab(), []];
  const stop = here.watch([THEME.key], (elsewhere) => news.push(elsewhere));
  here.save(HOUSE_RULES, { rules: "royal" });
  for (const store of [here, here, there, there]) store.save(THEME, { theme: "dark" });
  await heard();
  there.save(CURRENT_LEARNER, { id: "2" });
  await heard();
  stop();
  here.save(THEME, { theme: "light" });
  await heard();
  expect([news, here.currentLearner()]).toEqual([[false, true, true], "2"]);
});

test("however learners take turns in two tabs, each reads her own records, and all share the device's", () => {
  const turn = fc.record({
    tab: fc.nat(1),
    id: fc.constantFrom("1", "2", "12"),
    page: fc.option(fc.string()),
  });
  fc.assert(
    fc.property(fc.array(turn), (turns) => {
      const [device, model] = [newDevice(), new Map()];
      const tabs = [device.tab(), device.tab()];
      for (const { tab, id, page } of turns) {
        tabs[tab].save(CURRENT_LEARNER, { id });
        if (page !== null) tabs[tab].save(PLACE, model.set(id, place(page)).get(id));
        tabs[tab].save(HOUSE_RULES, { rules: id });
        for (const store of tabs)
          expect([store.load(PLACE), store.load(HOUSE_RULES)]).toEqual([
            model.get(id) ?? null,
            { rules: id },
          ]);
      }
    }),
  );
});

test("a name is taken once, and erasing a learner leaves nothing of her and all of the others", () => {
  const device = newDevice();
  const store = device.tab();
  const first = rename(store, whoIsHere(store), " Åse ");
  switchTo(store, first);
  store.save(PLACE, place("hers"));
  const before = new Map(device.texts);
  const second = addLearner(store, "Bo");
  expect(() => addLearner(store, "åse")).toThrow("on this device already");
  switchTo(store, second);
  store.save(PLACE, place("his"));
  switchTo(store, first);
  erase(store, second);
  expect([device.texts, learners(store)]).toEqual([before, [{ id: "1", name: "Åse" }]]);
});

test("each replacement can be undone and redone, across reloads, as far back as ten", () => {
  const rules = { name: "rules", isWhole: true };
  fc.assert(
    fc.property(fc.uniqueArray(fc.string(), { minLength: 1, maxLength: 14, size: "max" }), (texts) => {
      const device = newDevice();
      for (const text of texts.flatMap((each) => [each, each])) {
        const store = device.tab();
        undoably(store, rules, () => store.save(HOUSE_RULES, { rules: text }));
      }
      const [store, seen] = [device.tab(), [texts.at(-1)]];
      while (travel(store, rules, "undo")) seen.unshift(store.load(HOUSE_RULES).rules);
      expect(seen).toEqual(texts.slice(-11));
      while (travel(store, rules, "redo"));
      expect([store.load(HOUSE_RULES).rules, historyOf(store, rules).undo.length]).toEqual([
        texts.at(-1),
        seen.length - 1,
      ]);
    }),
  );
});

test("a new change ends the way forward, so that a redo cannot take it away", () => {
  const [store, rules] = [newDevice().tab(), { name: "rules", isWhole: true }];
  const use = (text: string) => undoably(store, rules, () => store.save(HOUSE_RULES, { rules: text }));
  for (const text of ["a", "b"]) use(text);
  travel(store, rules, "undo");
  use("c");
  expect([travel(store, rules, "redo"), store.load(HOUSE_RULES)]).toEqual([false, { rules: "c" }]);
});

test("a record from a later release is neither set aside nor written over", () => {
  const stored = { "casino-tutor:rules": '{"v":2,"rules":["royal"]}' };
  const device = newDevice(stored);
  const store = device.tab();
  expect([store.load(HOUSE_RULES), store.save(HOUSE_RULES, { rules: "royal" })]).toEqual([null, false]);
  expect([Object.fromEntries(device.texts), device.told]).toEqual([stored, ["newer"]]);
});

test("what an earlier release set aside goes back to its own learner, with what was done since", () => {
  const device = newDevice();
  const [store, place] = [device.tab(), "casino-tutor:of:2:log:puzzle/a"];
  const attempts = [
    { at: 1, event: "solved", sprint: 1 },
    { at: 2, event: "wrong" },
  ];
  store.asLearner("2", () => store.save(LOG, { theme: "", attempts: [attempts[0]] }, "puzzle/a"));
  device.texts.set("casino-tutor:damaged:log:puzzle/a:77", device.texts.get(place));
  device.texts.set(place, JSON.stringify({ v: 2, theme: "", attempts: [attempts[1]] }));
  upgradeRecords(store);
  expect([[...device.texts.keys()], JSON.parse(device.texts.get(place)).attempts]).toEqual([
    [place],
    attempts,
  ]);
});
