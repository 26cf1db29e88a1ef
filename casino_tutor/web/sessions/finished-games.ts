// The games that a learner has finished, and the puzzles that come of her mistakes in them.
import { type MarkedMove, MOST_MARKS, type SavedGame } from "../contract";
import { FINISHED, type Stored } from "../formats/records";
import type { Store } from "../platform/store";
import { _ } from "../platform/text";
import type { Ask } from "../platform/transport";
import type { Belongings } from "../platform/undo";
import type { Ending } from "./ending";
import { reviewOf } from "./review";

export const MOST_FINISHED = 200;
/** Older games are not searched for mistakes, unless she reviews them. */
const RECENT = 5;
export const REMOVALS: Belongings = { name: "finished" };
export type FinishedGame = Stored<typeof FINISHED>;

/** Newest first. */
export const finishedGames = (store: Store) =>
  [...store.loadAll(FINISHED)].sort(([, a], [, b]) => b.at - a.at);

export const asFinished = (game: SavedGame, { home, outcome, scores }: Ending, at: number): FinishedGame => ({
  ...{ game, at, outcome, scores },
  seat: home,
});

/** Gives what she must be told, if it cannot be kept. No game is ever dropped to make room. */
export function keepFinished(store: Store, id: string, finished: FinishedGame) {
  if (store.load(FINISHED, id)) return;
  if (store.keysIn(FINISHED.key).length < MOST_FINISHED) return void store.save(FINISHED, finished, id);
  return _("This game was not kept, since your list holds {limit}. Remove some, and open it again.", {
    limit: MOST_FINISHED,
  });
}

/** `marks` are the worst first. */
export function noteMarks(store: Store, id: string, marks: MarkedMove[]) {
  const kept = store.load(FINISHED, id);
  if (kept?.seat && !kept.marks) store.save(FINISHED, { ...kept, marks: marks.slice(0, MOST_MARKS) }, id);
}

/** Quick, since the coach has been through these games. */
export async function makePuzzles(store: Store, ask: Ask) {
  const learner = store.currentLearner();
  for (const [id, { game, marks, puzzles }] of finishedGames(store)) {
    const made = marks && !puzzles && (await ask("own-mistakes", { game, marks }).catch(() => undefined));
    const kept = learner === store.currentLearner() && store.load(FINISHED, id);
    if (made && kept) store.save(FINISHED, { ...kept, ...made }, id);
  }
}

/** Slow, but a move at a time, so that her own questions get their turn. */
export async function findMarks(store: Store, ask: Ask) {
  const learner = store.currentLearner();
  const isWanted = () => learner === store.currentLearner();
  for (const [id, { game, seat, marks }] of finishedGames(store).slice(0, RECENT)) {
    const found = seat && !marks && (await reviewOf(game, 0, [seat], ask).summarise(() => {}, isWanted));
    if (found) noteMarks(store, id, found);
  }
}
