// A game in the store. The newest claim decides which tab has it, since a tab can still save before it hears of one.
import type { MarkedMove, Rung, SavedGame } from "../contract";
import { CLAIM, FINISHED, type GAME, type Stored } from "../formats/records";
import { crc32 } from "../formats/sets";
import { noteGameDay } from "../learner/days";
import { gamesPlayed, isFinished, logGame, recordAgainst } from "../learner/ladder";
import type { Store } from "../platform/store";
import { _, sentences } from "../platform/text";
import type { Ending } from "./ending";
import { asFinished, keepFinished, noteMarks } from "./finished-games";
import type { Clock } from "./session";

export type Slot = typeof GAME;
export type KeptGame = ReturnType<typeof claim>;

/** Take a game up in this tab. Any other tab that has it stops. */
export function claim(store: Store, clock: Clock, ladder: Rung[], slot: Slot, taken: Stored<Slot>) {
  const at = clock.now() + Math.random(); // two tabs can open in the same millisecond
  const learner = store.currentLearner();
  let record = taken;
  store.save(CLAIM, { at }, slot.key);
  const holds = () => learner === store.currentLearner() && (store.load(CLAIM, slot.key)?.at ?? at) === at;

  function save(game: SavedGame = record.game, peeked = false) {
    if (game.moves.length > record.game.moves.length && holds()) noteGameDay(store, clock.now());
    record = { ...record, game, peeked: peeked || record.peeked };
    if (holds()) store.save(slot, record);
  }

  /** `reopen` shows the stored game afresh. Gives a function that stops the watching. */
  const watch = (onLost: () => void, reopen: () => void) =>
    store.watch([slot.key, CLAIM.key + slot.key], (elsewhere) => {
      if (!elsewhere) return;
      if (!holds()) return onLost();
      // A late save by the tab that had the game. Further moves are kept; anything older gives way.
      const late = store.load(slot);
      if (!late) return;
      if (late.id === record.id && late.game.moves.length > record.game.moves.length) reopen();
      else if (late.id !== record.id || late.game.moves.join() !== record.game.moves.join()) save();
    });

  /** Against a mixed table, a win counts for the easiest of them. */
  const rungOf = ({ rivals }: Ending) =>
    ladder.find(({ level }) => rivals.some((seat) => record.game.seats[seat - 1] === level));

  /** A game that is brought back from before its end can be finished a second time, in another way. */
  function name() {
    const own = record.link ? slot.key.replace(":", "-") : String(record.id ?? record.game.seed);
    const moves = record.game.moves.join();
    return (store.load(FINISHED, own)?.game.moves.join() ?? moves) === moves ? own : `${own}-${crc32(moves)}`;
  }
  const marked = (marks: MarkedMove[]) => noteMarks(store, name(), marks);

  function finish(ending: Ending) {
    const unkept = keepFinished(store, name(), asFinished(record.game, ending, clock.now()));
    // A challenge does not count on the ladder.
    const { note, isFirstWin }: ReturnType<typeof climb> = record.link ? {} : climb(ending);
    return { note: sentences(note, unkept), isFirstWin };
  }

  function climb(ending: Ending): { note?: string; isFirstWin?: boolean } {
    const [rung, { outcome }, { id = record.game.seed, peeked }] = [rungOf(ending), ending, record];
    if (!rung) return {};
    const isFirst = !isFinished(store, id) && !recordAgainst(gamesPlayed(store), rung).wins;
    logGame(store, id, { at: clock.now(), level: rung.level, outcome, fair: !peeked });
    if (outcome !== "won") return {};
    if (peeked) return { note: _("You had seen cards ahead of time, so it does not count on the ladder.") };
    return isFirst
      ? { note: _("That is your first win against {name}!", { name: rung.name }), isFirstWin: true }
      : {};
  }

  /** The opponent that a fair win has led to. */
  function nextRung(ending: Ending): Rung | undefined {
    const rung = rungOf(ending);
    return rung && ending.outcome === "won" && !record.peeked ? ladder[ladder.indexOf(rung) + 1] : undefined;
  }

  return { slot, holds, save, watch, finish, marked, nextRung };
}
