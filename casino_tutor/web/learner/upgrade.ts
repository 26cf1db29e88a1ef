// Moves older records to where they are kept now. Each goes only once its new form is safely stored.
import {
  LAST_LEARNER_V1,
  logOfMark,
  logOfOutcome,
  OWN_WORK,
  PUZZLE_V1,
  readProgressFile,
  seatWork,
  WORK_V1,
} from "../formats/log";
import { GAME_CHOICES, LEARNER, PRACTICE, SEAT } from "../formats/records";
import { Unreadable } from "../formats/unreadable";
import type { Store } from "../platform/store";
import { _ } from "../platform/text";
import { learnerCalled, unusedId } from "./learners";
import { chooseGame, chosenGame, MAIN_GAME } from "./my-game";
import { addProgress, addToLog } from "./progress";

/** The progress that "New learner" put by becomes a learner of its own. */
function upgradeLastLearner(store: Store) {
  const file = store.load(LAST_LEARNER_V1);
  if (!file) return;
  try {
    const progress = readProgressFile(file.text);
    const name = _("Earlier learner");
    const id = learnerCalled(store, name)?.id ?? unusedId(store);
    if (store.save(LEARNER, { name }, id) && store.asLearner(id, () => addProgress(store, progress)))
      store.remove(LAST_LEARNER_V1);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    store.setAside(LAST_LEARNER_V1);
  }
}

/** Play and Practice each kept rules of their own. House rules come before both. */
function upgradeGame(store: Store) {
  if (chosenGame(store)) return;
  const kept = [store.load(GAME_CHOICES)?.rules, store.load(PRACTICE)?.rules];
  const rules = kept.find((each) => each && each !== MAIN_GAME);
  if (rules) chooseGame(store, rules);
}

/** Every page does this, since a tab from an older release may still be writing the old records. */
export function upgradeRecords(store: Store) {
  for (const [id, outcome] of store.loadAll(PUZZLE_V1))
    if (addToLog(store, OWN_WORK + id, logOfOutcome(outcome))) store.remove(PUZZLE_V1, id);
  for (const [set, { seat, at, marks }] of store.loadAll(WORK_V1)) {
    const stored = Object.entries(marks).map(([index, mark]) =>
      addToLog(store, seatWork(set, seat) + index, logOfMark(mark)),
    );
    if (store.save(SEAT, { seat, at }, set) && stored.every(Boolean)) store.remove(WORK_V1, set);
  }
  upgradeLastLearner(store);
  upgradeGame(store);
}
