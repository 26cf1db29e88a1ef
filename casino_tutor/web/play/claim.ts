// Which tab has a game. The newest claim decides, since a tab can still save before it hears of one.
import { CLAIM, type GAME, type Stored } from "../../formats/records";
import { currentLearner } from "../platform/storage";
import * as store from "../platform/store";

export type Slot = typeof GAME;
export type Claim = ReturnType<typeof claim>;

/** Take a game up in this tab. Any other tab that has it stops. */
export function claim(slot: Slot, taken: Stored<Slot>) {
  const at = Date.now() + Math.random(); // two tabs can open in the same millisecond
  const learner = currentLearner();
  let record = taken;
  store.save(CLAIM, { at }, slot.key);
  const holds = () => learner === currentLearner() && (store.load(CLAIM, slot.key)?.at ?? at) === at;

  function save(changes: Partial<Stored<Slot>> = {}) {
    record = { ...record, ...changes };
    if (holds()) store.save(slot, record);
  }

  /** `reopen` shows the stored game afresh. Gives a function that stops the watching. */
  function watch(onLost: () => void, reopen: () => void) {
    const stop = store.watch([slot.key, CLAIM.key + slot.key], (elsewhere) => {
      if (!elsewhere) return;
      if (!holds()) return onLost();
      // A late save by the tab that had the game. Further moves are kept; anything older gives way.
      const late = store.load(slot);
      if (!late) return;
      if (late.id === record.id && late.game.moves.length > record.game.moves.length) reopen();
      else if (late.id !== record.id || late.game.moves.join() !== record.game.moves.join()) save();
    });
    // Back takes the game up again, as a reload would.
    const onShow = ({ persisted }: PageTransitionEvent) => persisted && !holds() && reopen();
    addEventListener("pageshow", onShow);
    return () => {
      stop();
      removeEventListener("pageshow", onShow);
    };
  }

  return { slot, record: () => record, save, watch };
}
