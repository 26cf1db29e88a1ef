// Whatever is done, in whatever order: no fact vanishes except by Erase, and none changes owner.
import fc from "fast-check";
import { expect, test } from "vitest";
import { groupOf, saveList } from "../../casino_tutor/web/classroom/classes";
import { eraseSet, keptSet } from "../../casino_tutor/web/classroom/kept";
import { clashesIn, RESTORES, restore } from "../../casino_tutor/web/classroom/restoring";
import { readProgressFile, writeProgressFile } from "../../casino_tutor/web/formats/progress-file";
import {
  addLearner,
  erase,
  learnerCalled,
  learners,
  switchTo,
} from "../../casino_tutor/web/learner/learners";
import { logOwnWork } from "../../casino_tutor/web/learner/log";
import { marksOf } from "../../casino_tutor/web/learner/marks";
import { ownLogs } from "../../casino_tutor/web/learner/standing";
import { everyonesWork, IMPORTS, importWork } from "../../casino_tutor/web/learner/transfer";
import { travel } from "../../casino_tutor/web/platform/undo";
import { backupOf, gridOf, newSchool, newTeacher, PUZZLES, scan, setWork, solveAt } from "./school";
import { newDevice } from "./world";

/** A name that comes twice is twice as likely. Each step has some small numbers to choose with. */
const steps = (names: string, maxLength: number) =>
  fc.array(fc.tuple(fc.constantFrom(...names.split(" ")), fc.nat(1), fc.nat(59), fc.nat(59)), {
    maxLength,
    size: "max",
  });
const pick = <Item>(items: Item[], number: number) => items[number % items.length];
const lacking = (wanted: Iterable<string>, found: string[]) =>
  [...wanted].filter((each) => !found.includes(each));

const attemptsOn = (store): string[] =>
  learners(store)
    .flatMap(({ id, name }) =>
      [...store.asLearner(id, () => ownLogs(store))].flatMap(([puzzle, { attempts }]) =>
        attempts.map(({ at }) => `${name} ${puzzle} ${at}`),
      ),
    )
    .sort();

test("learners on two devices, with imports, undos, reloads and second tabs", () => {
  const happenings = steps("try try try export import import undo undo redo reload erase", 60);
  fc.assert(
    fc.property(happenings, (done) => {
      const places = [newDevice(), newDevice()].map((device) => ({
        ...{ device, tabs: [device.tab(), device.tab()] },
        own: new Set<string>(),
      }));
      const [files, everMade] = [[], []];
      const bringIn = (store, { text }) => importWork(store, readProgressFile(text), new Map());
      for (const [time, [action, where, one, other]] of done.entries()) {
        const { device, tabs, own } = places[where];
        const [store, name] = [pick(tabs, other), pick(["Åse", "Bo", "Cy"], one)];
        const before = attemptsOn(store);
        if (action === "try") {
          const [id, at] = [`p${other % 3}`, 1_000_000 + time];
          switchTo(store, learnerCalled(store, name) ?? addLearner(store, name));
          logOwnWork(store, () => at, { id }, { anew: true })({ event: pick(["wrong", "solved"], time) });
          own.add(`${name} ${id} ${at}`);
          everMade.push(`${name} ${id} ${at}`);
        }
        if (action === "export") files.push({ text: writeProgressFile(everyonesWork(store), {}), before });
        if (action === "import" && files.length) {
          const file = pick(files, one);
          const { isNews } = bringIn(store, file);
          expect(attemptsOn(store)).toEqual([...new Set([...before, ...file.before])].sort());
          if (isNews && other % 2) {
            const after = attemptsOn(store);
            expect([travel(store, IMPORTS, "undo"), attemptsOn(store)]).toEqual([true, before]);
            travel(store, IMPORTS, "redo");
            expect(attemptsOn(store)).toEqual(after);
          }
        }
        if (action === "undo" || action === "redo") travel(store, IMPORTS, action);
        if (action === "redo") expect(lacking(before, attemptsOn(store))).toEqual([]);
        if (action === "reload") tabs[other % 2] = device.tab();
        if (action === "erase" && learnerCalled(store, name)) {
          erase(store, learnerCalled(store, name));
          const stored = [...device.texts.values()].join();
          for (const fact of before.filter((each) => each.startsWith(name))) {
            own.delete(fact);
            expect(stored).not.toContain(fact.split(" ")[2]);
          }
          expect(stored).not.toContain(name);
        }
        for (const tab of tabs) {
          expect(lacking(own, attemptsOn(tab))).toEqual([]);
          expect(lacking(attemptsOn(tab), everMade)).toEqual([]);
        }
        expect(device.told).toEqual([]);
      }
      const [forwards, backwards] = [files, [...files, ...files].reverse()].map((order) => {
        const store = newDevice().tab();
        for (const file of order) bringIn(store, file);
        return attemptsOn(store);
      });
      expect(forwards).toEqual(backwards);
    }),
    { numRuns: 150 },
  );
});

test("a class on two tablets and two laptops, with outages, restores, undos and pupils who leave", async () => {
  const happenings = steps(
    "work work work scan scan outage reload backup restore restore undo redo newcomer erase",
    30,
  );
  await fc.assert(
    fc.asyncProperty(happenings, async (done) => {
      const [school, { device, store: first }] = [newSchool(), newTeacher("Åse", "Bo")];
      const [home, tablets] = [newDevice().tab(), [newDevice(), newDevice()]];
      const [sets, backups, pages, everMade] = [[], [], new Map(), []];
      const scanned = [new Set<string>(), new Set<string>()];
      let [tab, count] = [school.teachersTab(device), 0];

      async function newSet(store) {
        const owners = groupOf(store, "b5").pupils.map(({ name }) => name);
        sets.push({ ...(await setWork(store, `Set ${count++}`)), owners, solved: [0, 0] });
      }
      function open(tablet, set, isAnew = false) {
        const name = `${tablets.indexOf(tablet)} ${set.key}`;
        if (isAnew && pages.has(name)) pages.get(name).server.isOpen = false;
        if (isAnew || !pages.has(name)) pages.set(name, school.pupilsTab(tablet, set));
        return pages.get(name);
      }
      const fact = (set, name: string, at: number) => `${set.key} ${name} ${at}`;
      async function resultsIn(store) {
        const found = [];
        for (const set of sets.filter(({ key }) => keptSet(store, key).set))
          for (const { name, marks } of (await gridOf(store, set)).rows)
            found.push(
              ...marks.flatMap(({ outcome }, at) => (outcome === "first" ? fact(set, name, at) : [])),
            );
        return [...new Set(found)].sort();
      }
      function scanFrom(tablet, set, seat: number, laptop: number) {
        const marks = marksOf(tablet.tab(true), set.key, seat, PUZZLES);
        const solved = marks.flatMap(({ outcome }, at) => (outcome === "first" ? at : []));
        scan([tab.store, home][laptop], set, seat, ...solved);
        for (const at of solved) scanned[laptop].add(fact(set, set.owners[seat - 1], at));
      }

      await newSet(first);
      restore(home, backupOf(first));
      for (const [action, where, one, other] of done) {
        const [set, seat, tablet] = [pick(sets, one), 1 + (other % 2), tablets[where]];
        const laptop = [tab.store, home][where];
        const before = await resultsIn(tab.store);
        if (action === "work" && set.solved[seat - 1] < PUZZLES) {
          const { room, store } = open(tablet, set);
          if (!((await school.turn(room.sitDown({ seat }))) instanceof Error)) {
            solveAt(store, set, seat, set.solved[seat - 1]);
            everMade.push(fact(set, set.owners[seat - 1], set.solved[seat - 1]++));
            room.leave(seat);
          }
        }
        if (action === "scan" && keptSet(laptop, set.key).set)
          scanFrom(pick(tablets, one >> 1), set, seat, where);
        if (action === "outage") school.isDown = !school.isDown;
        if (action === "reload") {
          tab.server.isOpen = Boolean(where); // or else it is a second tab
          tab = school.teachersTab(device);
          open(tablet, set, true);
        }
        if (action === "backup") backups.push({ file: backupOf(laptop), results: await resultsIn(laptop) });
        if (action === "restore" && backups.length) {
          const { file, results } = pick(backups, one);
          const had = await resultsIn(laptop);
          const alive = Object.entries(file.sets).filter(([key]) => sets.some((each) => each.key === key));
          expect(clashesIn(laptop, file)).toEqual([]);
          restore(laptop, { ...file, sets: Object.fromEntries(alive) });
          const wanted = [...had, ...results.filter((each) => alive.some(([key]) => each.startsWith(key)))];
          expect(lacking(wanted, await resultsIn(laptop))).toEqual([]);
        }
        if (action === "undo" || action === "redo") travel(laptop, RESTORES, action);
        if (action === "newcomer") {
          const pupils = groupOf(tab.store, "b5").pupils;
          saveList(tab.store, "b5", "5B", pupils.with(seat - 1, { seat, name: `New ${"x".repeat(count)}` }));
          await newSet(tab.store);
        }
        if (action === "erase") {
          for (const store of [tab.store, home]) eraseSet(store, set.key);
          sets.splice(sets.indexOf(set), 1);
          await newSet(tab.store);
          expect([...device.texts.values()].join()).not.toContain(set.query);
        }
        await school.turn();
        const isAlive = (each: string) => sets.some(({ key }) => each.startsWith(key));
        for (const [at, store] of [tab.store, home].entries()) {
          const found = await resultsIn(store);
          const stays = at === 0 && action !== "undo" ? before : [];
          expect(lacking([...scanned[at], ...stays].filter(isAlive), found)).toEqual([]);
          expect(lacking(found, everMade)).toEqual([]);
        }
      }

      school.isDown = false;
      await school.turn();
      for (const set of sets)
        for (const tablet of tablets) for (const seat of [1, 2]) scanFrom(tablet, set, seat, 0);
      expect(await resultsIn(tab.store)).toEqual(
        everMade.filter((each) => sets.some(({ key }) => each.startsWith(key))).sort(),
      );
      expect([device.told, tab.store.keysIn("erasing:")]).toEqual([[], []]);
    }),
    { numRuns: Number(process.env.RUNS ?? 20) },
  );
}, 600_000);
