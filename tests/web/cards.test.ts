import { expect, test } from "vitest";
import { cardsInUse, dealCards, replaceCard } from "../../casino_tutor/web/classroom/cards";
import { dayOf, eraseGroup, listOf, saveList } from "../../casino_tutor/web/classroom/classes";
import { changeSet, eraseSet, keptSets } from "../../casino_tutor/web/classroom/kept";
import { followCard, LAPSES_MS, setOnCard, solvedIn } from "../../casino_tutor/web/classroom/pupil";
import { restore } from "../../casino_tutor/web/classroom/restoring";
import { failedSums, sumsIn } from "../../casino_tutor/web/classroom/sums";
import { daysAfter, setUnit, unitStart } from "../../casino_tutor/web/classroom/unit";
import { seatWork } from "../../casino_tutor/web/formats/log";
import { CARD } from "../../casino_tutor/web/formats/pupil";
import { readSet } from "../../casino_tutor/web/formats/sets";
import { logSetWork } from "../../casino_tutor/web/learner/log";
import { travel } from "../../casino_tutor/web/platform/undo";
import { backupOf, gridOf, listed, newSchool, newTeacher, rowsOf, setWork, solveAt, termIn } from "./school";
import { ask, newDevice, python } from "./world";

async function term(fields = {}) {
  const [school, { device, store }] = [newSchool(), newTeacher("Åse", "Bo")];
  const teacher = school.teachersTab(device, { groups: ["b5"], isOwner: false });
  await school.turn();
  dealCards(teacher.store, "b5", 1);
  const set = await setWork(teacher.store, "Sums", "b5", fields);
  await school.turn();
  const cardOf = (name) => cardsInUse(store, "b5").find((card) => card.name === name);

  function tablet(on = newDevice()) {
    const tab = {
      device: on,
      store: on.tab(true),
      server: school.connect(),
      time: Date.now(),
      state: undefined,
    };
    const session = followCard(
      tab.store,
      tab.server,
      () => tab.time,
      (state) => Object.assign(tab, { state }),
    );
    const work = () => tab.store.load(CARD)?.work ?? [];
    return Object.assign(tab, {
      session,
      work,
      solved: () => work().map((each) => solvedIn(tab.store, each).filter(Boolean).length),
      async enter(name, code = cardOf(name).code) {
        const problem = await school.turn(session.useCode(code, false));
        await school.turn();
        return problem;
      },
      async solve(...puzzles) {
        const [hers] = work();
        session.open(hers);
        for (const at of puzzles) solveAt(tab.store, setOnCard(hers), hers.seat, at);
        await school.turn();
      },
    });
  }
  async function pupil(name, ...puzzles) {
    const tab = tablet();
    await tab.enter(name);
    await tab.solve(...puzzles);
    return tab;
  }
  return { school, store: teacher.store, teacher, set, cardOf, tablet, pupil };
}
const everyText = ({ texts }) => [...texts].join();

test("work at school and at home is one result, and no name reaches the server", async () => {
  const { school, store, set, pupil, cardOf, tablet } = await term();
  const atSchool = await pupil("Åse", 0, 1);
  const atHome = tablet();
  await atHome.enter("Åse", ` ${cardOf("Åse").code.toLowerCase().replace(/(...)/g, "$1-")}`);
  expect(atHome.solved()).toEqual([2]);
  await atHome.solve(2);
  await atSchool.solve(3);
  expect(await rowsOf(store, set)).toEqual(["Åse 4"]);
  expect(school.sent.join()).not.toMatch(/Åse|"Bo"|5B/);
});

test("a miss on one device is not forgotten by a solve on another", async () => {
  const { school, store, set, pupil } = await term();
  const [one, other] = [await pupil("Åse"), await pupil("Åse")];
  logSetWork(
    one.store,
    Date.now,
    `${seatWork(setOnCard(one.work()[0]).key, 1)}0`,
  )({ event: "wrong", mistake: "wrong-sum" });
  await school.turn();
  solveAt(other.store, setOnCard(other.work()[0]), 1, 0);
  await school.turn();
  expect((await gridOf(store, set)).rows[0].marks[0]).toMatchObject({ outcome: "helped", kind: "wrong-sum" });
});

test("new work appears by itself, and withdrawn or erased work goes", async () => {
  const { school, store, set, pupil } = await term();
  const hers = await pupil("Åse", 0);
  async function titles() {
    for (const _time of [1, 2]) await school.turn();
    return hers.work().map(({ link }) => readSet(link).title);
  }
  const later = await setWork(store, "Later");
  expect(await titles()).toEqual(["Sums", "Later"]);
  changeSet(store, later.key, () => ({ removed: true }));
  expect(await titles()).toEqual(["Sums"]);
  eraseSet(store, set.key);
  expect([await titles(), await school.onServer(store), hers.store.keysIn("log:", "outbox:")]).toEqual([
    [],
    [],
    [],
  ]);
});

test("the next pupil finds nothing of the last, whose work still arrives after an outage", async () => {
  const { school, store, set, pupil } = await term();
  const shared = await pupil("Åse", 0);
  school.isDown = true;
  await shared.solve(1, 2);
  shared.session.leave();
  expect(shared.store.keysIn("log:", "seat:", "pupil-card")).toEqual([]);
  school.isDown = false;
  await shared.enter("Bo");
  expect([shared.solved(), await rowsOf(store, set)]).toEqual([[0], ["Åse 3"]]);
  shared.session.leave();
  await school.turn();
  expect(everyText(shared.device)).toBe("");
});

test("her page closes by itself on a shared device, and not on her own", async () => {
  const { pupil } = await term();
  const tabs = [await pupil("Åse"), await pupil("Bo")];
  tabs[1].session.noteUse({ isHers: true });
  for (const tab of tabs) {
    tab.time += LAPSES_MS + 1;
    tab.session.lapse();
  }
  expect(tabs.map((tab) => tab.work().length)).toEqual([0, 1]);
});

test("a lost card stops working, an older backup does not revive it, and its undelivered work is kept", async () => {
  const { school, store, set, pupil, cardOf, tablet } = await term();
  const [hers, lost, older] = [await pupil("Åse", 0), cardOf("Åse"), backupOf(store)];
  hers.server.isOpen = false;
  await hers.solve(1);
  replaceCard(store, "b5", lost, 0);
  await school.turn();
  const elsewhere = newDevice();
  restore(elsewhere.tab(), older);
  restore(store, older);
  school.teachersTab(elsewhere, { groups: ["b5"], isOwner: false });
  await school.turn();
  const reloaded = tablet(hers.device);
  await school.turn();
  expect(reloaded.state.problem).toContain("does not work");
  expect((await reloaded.enter("Åse", lost.code)).reason).toBe("card-unknown");
  await reloaded.enter("Åse");
  expect(await rowsOf(store, set)).toEqual(["Åse 2"]);
});

test("a card follows its pupil to a new seat or spelling, and never passes to the next in her seat", async () => {
  const { school, store, set, pupil, cardOf, tablet } = await term();
  const [{ code }, his] = [cardOf("Åse"), await pupil("Bo", 0)];
  const next = await setWork(store, "Next week");
  changeSet(store, next.key, () => ({ made: daysAfter(dayOf(), 7) }));
  saveList(store, "b5", "5B", listed("Zara", "Åse"));
  saveList(store, "b5", "5B", listed("Zara", "Aase"), [2]);
  dealCards(store, "b5", 2);
  await school.turn();
  const [hers, newcomer] = [await pupil("Aase", 0, 1), tablet()];
  await newcomer.enter("Zara");
  expect([cardOf("Aase").code, hers.work().map(({ seat }) => seat), his.work()]).toEqual([code, [1, 2], []]);
  expect(newcomer.work().map(({ link }) => readSet(link).title)).toEqual(["Next week"]);
  expect(await termIn(store, [set])).toEqual(["Zara -", "Aase 2", "Bo (left) 1"]);
  for (const _step of [1, 2]) travel(store, listOf("b5"), "undo");
  expect([cardOf("Åse").code, cardsInUse(store, "b5").length]).toEqual([code, 2]);
});

test("a card carries her level, with no seat code to type", async () => {
  const { pupil } = await term({ book: "", themes: "sums", level: 2, length: 2, easier: "2" });
  expect([(await pupil("Åse")).work()[0].plan, (await pupil("Bo")).work()[0].plan]).toEqual([0, 1]);
});

test("erasing a class voids its cards and leaves no name", async () => {
  const { school, store, pupil } = await term();
  const hers = await pupil("Åse");
  eraseGroup(store, "b5");
  for (const _time of [1, 2]) await school.turn();
  expect([hers.work(), JSON.stringify(backupOf(store)).includes("Åse")]).toEqual([[], false]);
});

test("a server that has lost its file gets the class, its cards and its work again", async () => {
  const { school, store, set, pupil } = await term();
  await pupil("Åse", 0);
  school.file += "-new";
  for (const _time of [1, 2, 3]) await school.turn();
  await pupil("Bo", 0, 1);
  expect(await rowsOf(store, set)).toEqual(["Åse 1", "Bo 2"]);
});

test.each([
  [false, [0, 0, 0, 0, 7, 7, 7, 14, 14, 14, 18]],
  [true, [0, 7, 14]],
])("one press sets the unit (by week: %s), and a second changes nothing", async (byWeek, days) => {
  const [{ store, device }, unit] = [newTeacher("Åse"), await python("unit")];
  expect(unitStart(store, unit, "b5", byWeek)).toBeUndefined();
  setUnit(store, unit, "b5", byWeek, "2027-01-04");
  const before = everyText(device);
  setUnit(store, unit, "b5", byWeek, "2027-02-01");
  expect([everyText(device), unitStart(store, unit, "b5", byWeek)]).toEqual([before, "2027-01-04"]);
  expect(
    keptSets(store)
      .map(([, { made }]) => made)
      .sort(),
  ).toEqual(days.map((each) => daysAfter("2027-01-04", each)));
});

test("a sum counts each pupil once, however its cards lay", async () => {
  const tables = ["6C 7D 2H", "7S 6H", "9C 4D 8H 5S"];
  const sumsAt = async (_seat, at) =>
    sumsIn((await ask("reveal", { exercise: { goal: "capture", hand: "KD", table: tables[at] } })).solutions);
  const row = (name, disputed, ...outcomes) => ({
    name,
    disputed,
    marks: outcomes.map((outcome) => ({ outcome })),
  });
  const rows = [
    row("Åse", false, "missed", "helped", "missed"),
    row("Bo", false, "first", "missed", "unreached"),
    row("Cy", false, "first", "unreached", "first"),
    row("Di", true, "missed", "missed", "missed"),
  ];
  const found = await failedSums(rows, sumsAt);
  expect(found.map(({ sum, pupils }) => `${sum}: ${pupils.map(({ name }) => name)}`)).toEqual([
    "7 + 6: Åse,Bo",
  ]);
});
