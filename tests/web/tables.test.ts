// Live tables against the real server, through a network that can be cut; challenges; and a tournament's pairs.
import fc from "fast-check";
import { expect, test } from "vitest";
import { joinedRounds, leaders, pairUp, typedResult } from "../../casino_tutor/web/classroom/pairing";
import { linkedChallenge, TABLE, writeChallenge } from "../../casino_tutor/web/formats/friends";
import { readLink } from "../../casino_tutor/web/formats/links";
import { USUAL } from "../../casino_tutor/web/sessions/game";
import { followTable } from "../../casino_tutor/web/sessions/live-table";
import { myTables, seatAt } from "../../casino_tutor/web/sessions/my-tables";
import { newSchool } from "./school";
import { DAY, newClock, newDevice, sample } from "./world";

const [ANN, BO] = ["a", "b"].map((letter) => letter.repeat(32));

async function newTable(single = true) {
  const [school, clock] = [newSchool(), newClock()];
  const wanted = { secret: ANN, rules: "norwegian", seats: ["person", "friend"], single, name: "" };
  const { table } = await school.connect().post("invite", wanted);
  function open(secret: string, seen = 0) {
    const tab = { state: undefined, seen };
    const options = {
      at: { table, secret },
      join: true,
      seen,
      isLookedAt: () => true,
      preferences: () => USUAL,
    };
    const onSeen = (seen: number) => Object.assign(tab, { seen });
    const followed = followTable(school.connect(), clock, { ...options, onSeen }, (state) => {
      if (state.session !== tab.state?.session) state.session.start();
      tab.state = state;
    });
    return Object.assign(tab, followed);
  }
  async function wait() {
    for (const _twice of [1, 2]) await school.turn().then(() => clock.pass(60_000));
  }
  const tabs = [open(ANN), open(BO)];
  await wait();
  return { school, table, tabs, open, wait };
}

const gameOf = (tab) => tab.state.session.state;
const trail = (tab, place = 0) =>
  tab.state.session.attempt({
    action: "trail",
    card: gameOf(tab).picture.shown.view.hand.at(place).card,
    piles: [],
  });

test("whatever is pressed in whichever tab, with or without a network, all end up at the server's game", async () => {
  const steps = fc.array(
    fc.tuple(fc.constantFrom("trail", "trail", "cut", "undo", "wait", "wait"), fc.nat(2)),
    {
      minLength: 8,
      maxLength: 14,
    },
  );
  await fc.assert(
    fc.asyncProperty(steps, async (all) => {
      const { school, tabs, open, wait } = await newTable();
      tabs.push(open(ANN));
      for (const tab of tabs) await tab.wish({ agrees: true });
      await wait();
      for (const [step, who] of all) {
        if (step === "trail" && gameOf(tabs[who]).picture) trail(tabs[who], -who);
        if (step === "cut") school.isDown = !school.isDown;
        if (step === "undo") tabs[who].state.session.undo().catch(() => {});
        if (step === "wait") await wait();
      }
      school.isDown = false;
      for (const _twice of [1, 2]) await wait();
      for (const tab of tabs) {
        const { moves, to_move, seat } = tab.state.news;
        expect(gameOf(tab)).toMatchObject({ game: { moves }, phase: to_move === seat ? "turn" : "waiting" });
        expect(tab.state.trouble).toBeFalsy();
        tab.stop();
      }
    }),
    { numRuns: 12 },
  );
}, 60_000);

test("a move picked while a friend thinks is not played later", async () => {
  const { tabs, wait } = await newTable();
  trail(tabs[1]);
  trail(tabs[0]);
  await wait();
  expect(gameOf(tabs[1])).toMatchObject({ phase: "turn", game: { moves: { length: 1 } } });
});

test("she sees the count that she missed, though the next round has been dealt", async () => {
  const { tabs, open, wait } = await newTable(false);
  for (let turn = 0; turn < 48; turn++) {
    if (turn === 47) tabs[0].stop();
    trail(tabs[turn % 2]);
    await wait();
  }
  tabs[1].state.session.nextRound();
  await wait();
  const back = open(ANN, tabs[0].seen);
  await wait();
  expect(gameOf(back).phase).toBe("counted");
  back.state.session.nextRound();
  await wait();
  expect(gameOf(back).picture.shown.round).toBe(2);
  expect(back.state.news.moves).toHaveLength(49);
}, 60_000);

test("her list has the games that the server has, and forgets a seat only when it is old", async () => {
  const [{ school, table }, store] = [await newTable(), newDevice().tab()];
  seatAt(store, table, 0, ANN);
  seatAt(store, "old", 0);
  seatAt(store, "recent", 30 * DAY);
  expect(await myTables(store, school.connect(), 31 * DAY)).toMatchObject([{ table, hers: true }]);
  expect([...store.loadAll(TABLE).keys()].sort()).toEqual([table, "recent"].sort());
});

test("a challenge opens as it was written, and no changed letter gives another game", () => {
  const { link, game } = sample("friends-v1").challenge;
  expect(writeChallenge(game)).toBe(link);
  const opened = (text: string) => {
    try {
      return linkedChallenge(readLink(text) ?? {}).theirs;
    } catch (error) {
      expect(error.code).toMatch(/^link-/);
    }
  };
  expect(opened(link)).toEqual(game);
  for (let at = 1; at < link.length; at++)
    for (const text of [link.slice(0, at), `${link.slice(0, at)}7${link.slice(at + 1)}`])
      expect(opened(text) ?? game).toEqual(game);
});

const seeded = (seed: number) => () => {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
};

test("rounds seat everyone who is here once, repeat nothing, and never show who is last", () => {
  fc.assert(
    fc.property(fc.integer({ min: 6, max: 41 }), fc.integer({ min: 1, max: 1e6 }), (size, seed) => {
      const [random, rounds, seats] = [seeded(seed), [], Array.from({ length: size }, (_each, at) => at + 1)];
      for (const round of [1, 2, 3]) {
        const present = round === 1 ? seats.slice(1) : seats;
        const pairs = pairUp(rounds, present, random);
        expect(pairs.flat().sort()).toEqual([...present].sort());
        expect(pairs.filter(({ length }) => length === 1)).toHaveLength(present.length % 2);
        rounds.push(
          pairs.map((pupils) => ({
            pupils,
            result: typedResult([0, 0].map(() => Math.floor(random() * 9))),
          })),
        );
        const shown = leaders(rounds);
        const marksOf = (seat) =>
          rounds.flat().reduce((sum, each) => sum + (each.result.marks[each.pupils.indexOf(seat)] ?? 0), 0);
        expect(shown.length).toBeLessThanOrEqual(Math.min(5, size / 2));
        const others = seats.filter((seat) => !shown.some((each) => each.seat === seat));
        for (const { marks } of shown) expect(marks).toBeGreaterThanOrEqual(Math.max(...others.map(marksOf)));
      }
      const met = rounds.flat().map(({ pupils }) => String([...pupils].sort()));
      expect(new Set(met).size).toBe(met.length);
    }),
  );
});

test("winners meet winners, and two who have no one else meet again", () => {
  const first = [1, 3, 5, 7].map((seat) => ({ pupils: [seat, seat + 1], result: typedResult([7, 4]) }));
  for (const [a, b] of pairUp([first], [1, 2, 3, 4, 5, 6, 7, 8], seeded(3))) expect(a % 2).toBe(b % 2);
  expect(pairUp([first], [1, 2]).flat().sort()).toEqual([1, 2]);
  expect(leaders([[{ pupils: [1, 2], result: typedResult([5, 5]) }]])).toEqual([]);
  expect(joinedRounds([[{ pupils: [1, 2], result: null }]], [first, first])).toEqual([[first[0]], first]);
});
