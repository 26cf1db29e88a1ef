// Moves older records to where they are kept now. Each goes only once its new form is safely stored.

import { GROUP } from "../formats/classes";
import {
  LAST_LEARNER_V1,
  LOG,
  logOfMark,
  logOfOutcome,
  OWN_WORK,
  PUZZLE_V1,
  seatWork,
  WORK_V1,
} from "../formats/log";
import { readProgressFile } from "../formats/progress-file";
import {
  FIRST_LEARNER,
  GAME_CHOICES,
  HISTORY,
  LEARNER,
  PRACTICE,
  type RecordKind,
  readRecord,
  SEAT,
} from "../formats/records";
import { parsed, Unreadable } from "../formats/unreadable";
import { DAMAGED, originOf, type Store } from "../platform/store";
import { _ } from "../platform/text";
import { learnerCalled, unusedId } from "./learners";
import { chooseGame, chosenGame, MAIN_GAME } from "./my-game";
import { addProgress, addToLog } from "./progress";

/** The progress that "New learner" put by becomes a learner of its own. */
function upgradeLastLearner(store: Store) {
  const file = store.load(LAST_LEARNER_V1);
  if (!file) return;
  try {
    const [progress] = readProgressFile(file.text).learners;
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

/** An earlier release on the same site sets aside the records that are newer than it knows. */
function takeBack(store: Store) {
  const kinds: RecordKind<object>[] = [LOG, PRACTICE, HISTORY, GROUP];
  for (const [copy, text] of Object.entries(store.textsIn(DAMAGED))) {
    const [key, record] = [originOf(copy), Object(parsed(text))];
    const kind = kinds.find((each) => key.startsWith(each.key) && readRecord(each, record));
    const [name, log] = [key.slice(kind?.key.length), kind === LOG && readRecord(LOG, record)];
    const putBack = () =>
      log ? addToLog(store, name, log) : store.readText(key) !== null || store.writeText(key, text);
    if (kind && store.asLearner(String(record.of ?? FIRST_LEARNER), putBack)) store.removeText(copy);
  }
}

/** Every page does this, since a tab from an older release may still be writing the old records. */
export function upgradeRecords(store: Store) {
  takeBack(store);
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
