import { describe, expect, test } from "vitest";
import { eraseGroup, groupOf, groups, listOf, saveList } from "../../casino_tutor/web/classroom/classes";
import {
  changeSet,
  codesOf,
  eraseSet,
  handedIn,
  keepFollowUp,
  keptSet,
  keptSets,
  moveResult,
  setFor,
} from "../../casino_tutor/web/classroom/kept";
import { readSeat, recipeOf, seatLetters, unlocked } from "../../casino_tutor/web/classroom/locks";
import { clashesIn, RESTORES, restore } from "../../casino_tutor/web/classroom/restoring";
import { slimWhatIsKept } from "../../casino_tutor/web/classroom/slimming";
import { readSet, withSeats } from "../../casino_tutor/web/formats/sets";
import { travel, undoably } from "../../casino_tutor/web/platform/undo";
import {
  backupOf,
  codeFor,
  gridOf,
  listed,
  newSchool,
  newTeacher,
  rowsOf,
  scan,
  setWork,
  solveAt,
  termIn,
} from "./school";
import { ask, newDevice } from "./world";

const everyText = (device) => [...device.texts.values()].join();
const namesIn = (store, id = "b5") => groupOf(store, id).pupils.map(({ name }) => name);

/** Åse has solved one puzzle, and Bo two. */
async function afterALesson() {
  const teacher = newTeacher("Åse", "Bo");
  const set = await setWork(teacher.store, "Sums");
  scan(teacher.store, set, 1, 0);
  scan(teacher.store, set, 2, 0, 1);
  return { ...teacher, set };
}

describe("a class list", () => {
  test("keeps a result with the pupil who left, also when the change is undone after later work", async () => {
    const { store, set } = await afterALesson();
    saveList(store, "b5", "5B", listed("Zara", "Bo"));
    const later = await setWork(store, "Later");
    scan(store, later, 1, 0, 1, 2);
    expect(await termIn(store, [set, later])).toEqual(["Zara -3", "Åse (left) 1-", "Bo 2-"]);
    travel(store, listOf("b5"), "undo");
    expect(await termIn(store, [set, later])).toEqual(["Åse 1-", "Zara (left) -3", "Bo 2-"]);
  });

  test("can be respelt or renumbered, and results follow their pupils", async () => {
    const { store, set } = await afterALesson();
    saveList(store, "b5", "5B", listed("Bo", "Åse"));
    saveList(store, "b5", "5B", listed("Bo", "Aase"), [2]);
    expect(await termIn(store, [set])).toEqual(["Bo 2", "Aase 1"]);
    for (const _step of [1, 2]) travel(store, listOf("b5"), "undo");
    expect(await termIn(store, [set])).toEqual(["Åse 1", "Bo 2"]);
  });
});

describe("a restore", () => {
  test("of an older backup renames and drops nobody, and a repeat stores nothing", async () => {
    const { store, device, set } = await afterALesson();
    const older = backupOf(store);
    saveList(store, "b5", "5B", listed("Zara", "Bo", "Cy"));
    const before = everyText(device);
    expect([clashesIn(store, older), restore(store, older).isNews]).toEqual([[], false]);
    expect([everyText(device), await rowsOf(store, set)]).toEqual([before, ["Åse 1", "Bo 2"]]);
  });

  test.each([
    ["here", ["5B"], ["Bo", "Åse", "Cy"]],
    ["saved", ["5B"], ["Åse", "Bo", "Cy"]],
    ["both", ["5B", "5B (2)"], ["Bo", "Åse", "Cy"]],
  ])(
    "over a class that was typed again asks, and with %s each keeps her results",
    async (keep, names, pupils) => {
      const old = await afterALesson();
      const [store, backup] = [newDevice().tab(), backupOf(old.store)];
      saveList(store, "again", "5B", listed("Bo", "Åse", "Cy"));
      const later = await setWork(store, "Later", "again");
      scan(store, later, 1, 0, 1, 2);
      expect(clashesIn(store, backup).map(({ id }) => id)).toEqual(["b5"]);
      restore(store, backup, { b5: { keep, renamed: [] } });
      expect([groups(store).map(([, { name }]) => name), namesIn(store, "again")]).toEqual([names, pupils]);
      expect([await rowsOf(store, old.set), await rowsOf(store, later)]).toEqual([
        ["Åse 1", "Bo 2"],
        ["Bo 3"],
      ]);
      if (keep !== "both")
        expect((await termIn(store, [old.set, later], "again")).sort()).toEqual(["Bo 23", "Cy --", "Åse 1-"]);
      expect([clashesIn(store, backup), restore(store, backup).isNews]).toEqual([[], false]);
      travel(store, RESTORES, "undo");
      expect([groups(store).length, namesIn(store, "again"), keptSets(store).length]).toEqual([
        1,
        ["Bo", "Åse", "Cy"],
        1,
      ]);
      expect(await rowsOf(store, later)).toEqual(["Bo 3"]);
    },
  );

  test("is undone without the codes that were scanned since, and its step is small", async () => {
    const old = await afterALesson();
    changeSet(old.store, old.set.key, () => ({ text: "A long remark. ".repeat(400) }));
    const device = newDevice();
    const store = device.tab();
    restore(store, backupOf(old.store));
    expect(device.texts.get("casino-tutor:history:teaching").length).toBeLessThan(600);
    scan(store, old.set, 2, 0, 1);
    travel(store, RESTORES, "undo");
    expect(await rowsOf(store, old.set)).toEqual(["Bo 2"]);
    travel(store, RESTORES, "redo");
    expect(await rowsOf(store, old.set)).toEqual(["Åse 1", "Bo 2"]);
  });
});

test("undoing a change to a grid keeps what was typed and scanned since", async () => {
  const { store } = newTeacher("Åse", "Bo", "Cy");
  const set = await setWork(store, "Sums");
  const type = (text: string) => changeSet(store, set.key, () => ({ text }));
  type(codeFor(set, 1, 0));
  undoably(store, codesOf(set.key), () => type(""));
  type(codeFor(set, 2, 0));
  scan(store, set, 3, 0);
  travel(store, codesOf(set.key), "undo");
  expect(await rowsOf(store, set)).toEqual(["Åse 1", "Bo 1", "Cy 1"]);
});

test("results move to another class, one or all, and the first class then has a fresh link", async () => {
  const { store, set } = await afterALesson();
  saveList(store, "a5", "5A", listed("Di", "Ed"));
  moveResult(store, set, (await gridOf(store, set)).rows[1], "a5", { seat: 1, name: "Di" });
  expect([await rowsOf(store, set), await rowsOf(store, setFor(store, set, "a5"))]).toEqual([
    ["Åse 1"],
    ["Di 2"],
  ]);
  changeSet(store, set.key, () => ({ group: "a5" }));
  const fresh = await setWork(store, "Sums");
  scan(store, fresh, 2, 0);
  expect([await rowsOf(store, set), await rowsOf(store, fresh)]).toEqual([["Di 1"], ["Bo 1"]]);
});

test("a follow-up is made once, though more results have come", async () => {
  const { store, set } = await afterALesson();
  async function followUp() {
    const reply = await ask("set-follow-up", handedIn(store, { puzzles: [] }, keptSet(store, set.key)));
    return keepFollowUp(store, readSet(reply.set), "b5");
  }
  const first = await followUp();
  scan(store, set, 1, 0, 1, 2, 3);
  expect([await followUp(), keptSets(store).length]).toEqual([{ set: first.set, isNew: false }, 2]);
});

describe("a set with easier work for some", () => {
  const recipe = { book: "", themes: "sums", level: 2, length: 2, easier: "2 7", harder: "3" };
  const levelFor = async (set, seat: number) =>
    (await ask("set-puzzle", { set: recipeOf(set), seat, at: 0 })).exercise.title.at(-1);

  test("gives each seat its own by its seat code, and the teacher all of them", async () => {
    const { store } = newTeacher("Åse");
    const set = await setWork(store, "Sums", "b5", recipe);
    expect(set.query).toMatch(/plans=1_sums_\+3_sums_&lock=\w+(\.\d){40}&group/);
    for (const [seat, level] of [
      [1, "2"],
      [2, "1"],
      [3, "3"],
      [7, "1"],
      [41, "2"],
    ]) {
      const { plan } = readSeat(set, ` ${seat}-${seatLetters(store, set, seat).toLowerCase()}`);
      const levels = [withSeats(set, [[seat, plan]]), unlocked(store, set)].map((each) =>
        levelFor(each, seat),
      );
      expect(await Promise.all(levels)).toEqual([level, level]);
    }
    const elsewhere = newDevice().tab();
    expect(() => recipeOf(unlocked(elsewhere, set))).toThrow("Restore its backup");
    restore(elsewhere, backupOf(store));
    expect(await levelFor(unlocked(elsewhere, set), 7)).toBe("1");
  });

  test("tells nothing by its link: an easier seat's number is as often one thing as another", async () => {
    const seen = new Set();
    for (let times = 0; times < 60; times++)
      seen.add((await setWork(newTeacher().store, "Sums", "b5", recipe)).lock.hidden[1]);
    expect([...seen].sort()).toEqual([0, 1, 2]);
  });

  test("refuses a bare number, another seat's letters and any one wrong letter", async () => {
    const { store } = newTeacher();
    const set = await setWork(store, "Sums", "b5", recipe);
    const letters = seatLetters(store, set, 2);
    const slips = [...letters].flatMap((right, at) =>
      [..."CDFHJKMNPRTVXA"].flatMap((wrong) =>
        wrong === right ? [] : `2 ${[...letters].with(at, wrong).join("")}`,
      ),
    );
    for (const typed of ["2", `3 ${letters}`, ...slips]) expect(() => readSeat(set, typed)).toThrow();
    const later = await setWork(store, "Later", "b5", { ...recipe, seed: 5 });
    expect([
      readSeat(later, `2 ${letters}`),
      readSeat(await setWork(store, "Plain"), `2 ${letters}`),
    ]).toEqual([{ seat: 2, plan: 1 }, { seat: 2 }]);
  });
});

describe("live", () => {
  async function lesson() {
    const [school, { device, store }] = [newSchool(), newTeacher("Åse", "Bo")];
    const set = setFor(store, await setWork(newDevice().tab(), "Sums", ""), "b5");
    school.teachersTab(device);
    async function work(tab, seat: number, ...solved: number[]) {
      await school.turn(tab.room.sitDown({ seat }));
      for (const at of solved) solveAt(tab.store, set, seat, at);
      await school.turn();
      return tab;
    }
    return { school, device, store, set, work, tablet: (on = newDevice()) => school.pupilsTab(on, set) };
  }

  test("two halves reach the record as one result, though she never opened the set", async () => {
    const { school, store, set, work, tablet } = await lesson();
    (await work(tablet(), 1, 0, 1)).room.leave(1);
    await school.turn();
    await work(tablet(), 1, 2, 3);
    expect(await termIn(store, [set])).toEqual(["Åse 4", "Bo -"]);
  });

  test("when the server's address changes, a tablet gets its seat and its work back", async () => {
    const { school, store, set, work, tablet } = await lesson();
    (await work(tablet(), 1, 0, 1)).server.isOpen = false;
    school.address = "http://elsewhere.test/";
    const again = await work(tablet(), 1, 2);
    expect([await rowsOf(store, set), again.store.keysIn("log:").length]).toEqual([["Åse 3"], 3]);
    expect((await school.turn(tablet().room.sitDown({ seat: 1 }))).reason).toBe("seat-taken");
  });

  test("a seat is mended during an outage, across a reload", async () => {
    const { school, store, set, work, tablet } = await lesson();
    const device = newDevice();
    (await work(tablet(device), 2, 0)).server.isOpen = false;
    school.isDown = true;
    const [hers, his] = [tablet(device), await work(tablet(), 2, 0, 1, 2)];
    await school.turn(hers.room.mend(2, { seat: 1 }));
    solveAt(hers.store, set, 1, 1);
    school.isDown = false;
    for (const _time of [1, 2]) await school.turn();
    expect([await rowsOf(store, set), his.state.refusals.size]).toEqual([["Åse 2", "Bo 3"], 0]);
  });

  test("two pupils who have each other's seats can both mend them", async () => {
    const { school, store, set, work, tablet } = await lesson();
    const [hers, his] = [await work(tablet(), 2, 0), await work(tablet(), 1, 0, 1)];
    await school.turn(hers.room.mend(2, { seat: 1 }));
    await school.turn(his.room.mend(1, { seat: 2 }));
    expect(await rowsOf(store, set)).toEqual(["Åse 1", "Bo 2"]);
  });

  test("an erase with the server down is finished when it returns, and nothing comes back", async () => {
    const { school, device, store, set, work, tablet } = await lesson();
    const hers = await work(tablet(), 1, 0);
    school.isDown = true;
    eraseSet(store, set.key);
    await school.turn();
    expect(store.keysIn("erasing:")).toHaveLength(1);
    school.isDown = false;
    for (const _time of [1, 2]) await school.turn();
    expect([
      await school.onServer(store),
      store.keysIn("erasing:", "grid:"),
      hers.store.keysIn("log:"),
    ]).toEqual([[], [], []]);
    expect(everyText(device)).not.toContain(codeFor(set, 1, 0));
    await work(hers, 1, 3);
    expect((await gridOf(store, set)).rows[0].code).toBe(codeFor(set, 1, 3));
  });
});

test("erasing leaves no copy in the way back or among what was set aside", async () => {
  const old = await afterALesson();
  const device = newDevice({ [`casino-tutor:damaged:grid:${old.set.key}:5`]: "Sums" });
  const store = device.tab();
  restore(store, backupOf(old.store));
  travel(store, RESTORES, "undo");
  scan(store, old.set, 1, 0);
  eraseSet(store, old.set.key);
  eraseGroup(store, "b5");
  expect([...device.texts]).toEqual([]);
});

test("the whole exports and copies that the last release kept are cut down, and what only they held comes back", async () => {
  const { store, device, set } = await afterALesson();
  const [key, erased] = [`grid:${set.key}`, { v: 2, set: "erased set", text: "" }];
  const sheet = (seat: number, name: string) => ({
    name,
    text: `Time,Email,Name,Code\n9:00,${name}@school.example,${name},${codeFor(set, seat, 0, 1, 2)}`,
  });
  changeSet(store, set.key, () => ({ files: [sheet(1, "Åse")] }));
  const then = JSON.stringify({ ...device.record(key), files: [sheet(1, "Åse"), sheet(2, "Bo")] });
  const history = (step) => JSON.stringify({ v: 2, undo: Array(5).fill(step), redo: [] });
  store.writeText(`history:grid/${set.key}`, history({ [key]: then }));
  store.writeText(
    "history:teaching",
    history({ [key]: store.readText(key), "grid:x": JSON.stringify(erased) }),
  );
  await slimWhatIsKept(store, ask);
  expect(everyText(device)).not.toMatch(/school\.example|erased set/);
  expect([await rowsOf(store, set), store.readText("history:teaching")]).toEqual([["Åse 3", "Bo 2"], null]);
  travel(store, codesOf(set.key), "undo");
  expect(await rowsOf(store, set)).toEqual(["Åse 3", "Bo 3"]);
});
