import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GAME } from "../../casino_tutor/web/formats/records";
import { gamesPlayed, recordAgainst } from "../../casino_tutor/web/learner/ladder";
import { askThrough, keepRecording } from "../../casino_tutor/web/platform/transport";
import { GameSession, WAIT_FOR_ME } from "../../casino_tutor/web/sessions/game";
import { claim } from "../../casino_tutor/web/sessions/kept-game";
import { ask, heard, line, newClock, newDevice, python, sample, settled } from "./world";

const { ladder } = await python("catalogue");
const MOVES = sample("stored-v1").game.moves; // seat 1 wins this round 8 to 5
const LONG = 60_000;

const gameOf = (seats: string[], moves: string[] = [], single = true) => ({
  ...{ v: 2, single, rules: "norwegian", seats, seed: 7, moves },
  names: ["Ann", "Bo", "Cy"].slice(0, seats.length),
});

async function sit(game, { device = newDevice(), isDeaf = false, record = { id: 1 }, ...options } = {}) {
  const [clock, store] = [newClock(), device.tab(isDeaf)];
  const held = claim(store, clock, ladder, GAME, { ...record, game });
  held.save();
  const session = new GameSession({ game, ask, store: held, ...options }, clock);
  session.start();
  await clock.pass(0);
  return { session, clock, store, device, held, kept: () => device.record("game").game.moves };
}

async function takeTurn({ session, clock }, level = "counter") {
  const { game } = session.state;
  expect(session.state.phase).toBe("turn");
  const { move } = await ask("game-think", { game: { ...game, seats: game.seats.map(() => level) } });
  session.attempt({ text: move });
  await clock.pass(LONG);
}
const trail = (card: string) => ({ action: "trail" as const, card, piles: [] });
const handOf = ({ state }) => state.picture.shown.view.hand.map(({ card }) => card);

test("a round is played to its count, with each move kept and one result", async () => {
  const table = await sit(gameOf(["person", "beginner"], MOVES.slice(0, 40)));
  while (table.session.state.phase === "turn") {
    await takeTurn(table);
    expect(table.kept()).toEqual(table.session.state.game.moves);
  }
  expect(table.session.state).toMatchObject({ phase: "won", ending: { headline: "You win!", rivals: [2] } });
  await sit(table.session.state.game, { device: table.device });
  expect(gamesPlayed(table.store)).toMatchObject([{ level: "beginner", outcome: "won", fair: true }]);
  expect(table.held.nextRung(table.session.state.ending)).toBe(ladder[1]);
});

test.each([
  [42, "Taken back", 1],
  [40, "will not count", 0],
])("a win after an undo at move %i counts unless it showed a deal", async (played, said, wins) => {
  const first = await sit(gameOf(["person", "beginner"], MOVES.slice(0, played)));
  await first.session.undo().then(settled);
  expect(first.session.state.said.text).toContain(said);
  const { game, ...record } = first.store.load(GAME);
  expect(game.moves).toHaveLength(played - 2);
  const reloaded = await sit(game, { device: first.device, record });
  while (reloaded.session.state.phase === "turn") await takeTurn(reloaded);
  expect(reloaded.session.state.ending.headline).toBe("You win!");
  expect(recordAgainst(gamesPlayed(reloaded.store), ladder[0]).wins).toBe(wins);
  expect(reloaded.session.state.said.text.includes("does not count")).toBe(!wins);
});

test("an illegal move is refused with the reason, and nothing is kept of it", async () => {
  const { session, kept } = await sit(gameOf(["person", "greedy"]));
  session.attempt({ action: "capture", card: handOf(session)[0], piles: [] });
  await settled();
  expect(session.state).toMatchObject({
    phase: "turn",
    said: { tone: "illegal" },
    refused: { action: "capture" },
  });
  await session.undo();
  expect([session.state.said.text, kept()]).toEqual(["There is nothing to undo yet.", []]);
});

test("a move made during the computer's cuts its pause short, and is played next", async () => {
  const { session, clock, kept } = await sit(gameOf(["person", "greedy"], MOVES.slice(0, 3)), {
    preferences: { pace: LONG },
  });
  await clock.pass(500);
  expect(session.state).toMatchObject({ phase: "busy", picture: { step: { seat: 2 } } });
  session.attempt(trail("6D"));
  await clock.pass(0);
  expect(kept().slice(4)).toEqual(["6D trails"]);
});

test("with the pace “wait for me”, and between two people, nothing goes on until it is asked to", async () => {
  const { session, clock } = await sit(gameOf(["greedy", "person", "person"]), {
    preferences: { pace: WAIT_FOR_ME },
  });
  for (const label of ["Continue", "Show Bo’s cards"]) {
    await clock.pass(LONG);
    expect([session.state.offer.label, handOf(session)]).toEqual([label, []]);
    session.goOn();
  }
  await settled();
  expect([session.state.phase, session.state.picture.viewer, handOf(session).length]).toEqual(["turn", 2, 4]);
});

test("a game that is stopped plays no more", async () => {
  const { session, clock, kept } = await sit(gameOf(["greedy", "greedy"]));
  await clock.pass(4000);
  session.stop();
  const moves = kept();
  await clock.pass(LONG);
  expect([moves.length > 1, kept()]).toEqual([true, moves]);
});

test("a failure keeps the game, and it can be tried again", async () => {
  let isDown = true;
  const shaky = askThrough((request) =>
    isDown && request.op === "game-think" ? { error: "Down.", reason: "x" } : line(request),
  );
  const { session, clock, kept } = await sit(gameOf(["person", "greedy"], MOVES.slice(0, 1)), { ask: shaky });
  expect(session.state).toMatchObject({ said: { tone: "error", text: "Down." }, offer: { is: "retry" } });
  isDown = false;
  session.start();
  await clock.pass(LONG);
  expect([session.state.phase, kept().length]).toEqual(["turn", 2]);
});

test("a recorded opening is dealt and takes its first move with no engine", async () => {
  const { game } = keepRecording(await python("head_start", "beginner-plain-0"));
  const { session, kept } = await sit(game, { ask: askThrough(() => new Promise(() => {})) });
  const [card] = handOf(session);
  session.attempt(trail(card));
  await settled();
  expect(kept()).toEqual([`${card} trails`]);
});

test("the review goes through every turn, and trying one again changes nothing", async () => {
  const table = await sit(gameOf(["person", "greedy"], MOVES.slice(0, 48), false), { ask: withoutTips });
  const { session, clock, kept } = table;
  await session.review();
  await session.stepBy(1);
  for (let turn = 1; turn <= 43; turn++) {
    const { said, picture, reviewed } = session.state;
    expect(said.text).toContain(`Turn ${turn}.`);
    expect([picture.step.card, reviewed.canRetry]).toEqual([MOVES[turn - 1].split(" ")[0], turn % 2 === 1]);
    expect(Math.max(...picture.shown.log.map((each) => each.turn))).toBe(turn - 1);
    if (turn < 43) await session.stepBy(1);
  }
  session.tryAgain();
  await settled();
  while (session.state.phase === "turn") await takeTurn(table, "greedy");
  expect([session.state.said.text, kept()]).toEqual([
    "That is how the round would have ended.",
    MOVES.slice(0, 48),
  ]);
  session.backToTheCount();
  await settled();
  expect(session.state.offer.is).toBe("summary");
  session.backToTheCount();
  await settled();
  session.nextRound();
  await clock.pass(0);
  expect([session.state.picture.shown.round, kept()]).toEqual([2, MOVES.slice(0, 49)]);
});

test("the next round is dealt once, however often it is asked for", async () => {
  const { session, clock, kept } = await sit(gameOf(["person", "counter"], MOVES.slice(0, 48), false));
  session.nextRound();
  session.nextRound();
  expect(kept()).toEqual(MOVES.slice(0, 49));
  await clock.pass(0);
  expect(session.state.picture.shown.round).toBe(2);
});

/** The coach's search for a better move is slow, and one test of it is enough. */
function withoutTips(op, request) {
  return op === "game-review" ? Promise.resolve({ review: null }) : ask(op, request);
}

test("the next tip is a later move of hers, with the better one pointed out", async () => {
  const table = await sit(gameOf(["person", "greedy"]));
  const { session, clock } = table;
  while (session.state.phase === "turn") {
    session.attempt(trail(handOf(session)[0]));
    await clock.pass(LONG);
  }
  await session.review();
  await session.stepBy(1);
  await session.nextTip();
  const { said, reviewed, pointer } = session.state;
  expect([said.tip.index, reviewed.index % 2, pointer.point]).toEqual([reviewed.index, 0, said.tip.point]);
  expect(reviewed.index).toBeGreaterThan(0);
});

test("a replay plays one step onwards out, jumps anywhere else, and never moves by itself", async () => {
  const { session, clock } = await sit(gameOf(["greedy", "greedy"]), { isReplay: true });
  session.showAfter(MOVES.slice(0, 1));
  await clock.pass(0);
  expect([session.state.picture.step.card, session.state.jumps]).toEqual(["KD", 0]);
  session.showAfter(MOVES.slice(0, 20));
  await clock.pass(LONG);
  expect([session.state.game.moves, session.state.jumps]).toEqual([MOVES.slice(0, 20), 1]);
});

describe("two tabs", () => {
  async function watched(moves: string[], options = {}) {
    const [table, news] = [await sit(gameOf(["person", "greedy"], moves), options), []];
    table.held.watch(
      () => news.push("lost"),
      () => news.push("reopen"),
    );
    return { ...table, news };
  }
  /** As a tab does that has not yet heard that the game was taken up. */
  async function saveLate(device, moves: string[], id = 1) {
    device.tab().save(GAME, { id, game: gameOf(["person", "greedy"], moves) });
    await heard();
  }

  test("the newer claim stops the older", async () => {
    const { device, news } = await watched([]);
    await sit(gameOf(["person", "greedy"]), { device }).then(heard);
    expect(news[0]).toBe("lost");
  });

  test("a move saved late is kept, and the game is opened again", async () => {
    const { device, news, kept } = await watched([]);
    await saveLate(device, MOVES.slice(0, 2));
    expect([news, kept()]).toEqual([["reopen"], MOVES.slice(0, 2)]);
  });

  test.each([
    ["an earlier move", 1, 1],
    ["another game", 4, 2],
  ])("a stale save of %s replaces nothing", async (_what, played, id) => {
    const table = await watched(MOVES.slice(0, 2));
    const before = table.device.record("game");
    await saveLate(table.device, MOVES.slice(0, played), id);
    expect([table.news, table.device.record("game")]).toEqual([[], before]);
    await takeTurn(table);
    expect(table.kept()).toHaveLength(4);
  });

  test("a tab that has lost its game without hearing of it saves nothing more", async () => {
    const deaf = await watched([], { isDeaf: true });
    await sit(gameOf(["person", "greedy"]), { device: deaf.device });
    await takeTurn(deaf);
    expect([deaf.session.state.game.moves.length, deaf.kept()]).toEqual([2, []]);
  });
});

test("whatever is pressed, and whenever, the game that is kept is the one on the table, and it goes on", async () => {
  const act = fc.oneof(fc.constantFrom("undo", "goOn", "first", "last"), fc.nat(3000));
  const property = fc.asyncProperty(fc.array(act, { maxLength: 20, size: "max" }), async (acts) => {
    const { session, clock, kept } = await sit(gameOf(["person", "greedy"], MOVES.slice(0, 4)));
    for (const each of acts) {
      if (typeof each === "number") await clock.pass(each);
      else if (each in session) session[each]();
      else session.attempt(trail(handOf(session).at(each === "first" ? 0 : -1) ?? "AS"));
    }
    await clock.pass(LONG);
    const { phase, game, picture } = session.state;
    expect([phase, kept()]).toEqual(["turn", game.moves]);
    expect(picture.shown).toEqual(await ask("game", { game, viewer: 1 }));
  });
  await fc.assert(property, { numRuns: 50 });
});

async function playedOut(players: number, seed: number) {
  const table = await sit({ ...gameOf(Array(players).fill("greedy")), seed });
  await table.clock.pass(100 * LONG);
  return table.session.state.ending;
}

test("a win on level points names the tie-break, and each of three scores has its name", async () => {
  const endings = [];
  for (let seed = 1; !endings.at(-1)?.count.why; seed++) endings.push(await playedOut(2, seed));
  const points = ({ totals }) => new Set(totals.map((each) => each.split(": ")[1])).size;
  expect(endings.map(points)).toEqual([...Array(endings.length - 1).fill(2), 1]);
  expect(endings.at(-1).headline).toMatch(/goes to \w+\. .* most spades decides \(Ann: \d+, Bo: \d+\)/);
  expect((await playedOut(3, 1)).totals.join(" ")).toMatch(/^Ann: \d+\. Bo: \d+\. Cy: \d+\.$/);
}, 30_000);
