// Everyone's work on a device: out to a file, and in from one.
import { CLASS_WORK, FOUND, LOG, merged, OWN_WORK, PLAYED } from "../formats/log";
import type { KeptWork, Progress, ProgressFile } from "../formats/progress-file";
import {
  CARD_BACK,
  CELL_CODE,
  CHALLENGE,
  FINISHED,
  GAME,
  GAME_DAY,
  HOUSE_RULES,
  MEMORY,
  MY_GAME,
  type RecordKind,
  readRecord,
  SCORE_PAD,
  SHARED_GAME,
  writeRecord,
} from "../formats/records";
import { parsed } from "../formats/unreadable";
import type { Store } from "../platform/store";
import { type Belongings, putBy, undoably } from "../platform/undo";
import { addLearner, isNewcomer, type Learner, learnerCalled, learners, whoIsHere } from "./learners";
import { addProgress, addToLog } from "./progress";
import { bestStreak, ownLogs } from "./standing";

type Kinds = [kind: RecordKind<object>, start?: string][];
const HER_OWN: Kinds = [
  [GAME],
  [SHARED_GAME],
  [CHALLENGE],
  [FINISHED],
  [MEMORY],
  [MY_GAME],
  [CARD_BACK],
  [GAME_DAY],
  [FOUND, OWN_WORK],
  [CELL_CODE, "book/"],
];
const SHARED: Kinds = [[HOUSE_RULES], [SCORE_PAD], [FOUND, CLASS_WORK]];
const HAVE_A_WAY_BACK: RecordKind<object>[] = [GAME, SHARED_GAME, HOUSE_RULES, SCORE_PAD];

export const IMPORTS: Belongings = { name: "import" };

function recordsOf(store: Store, kinds: Kinds) {
  const texts = store.textsIn(...kinds.map(([{ key }, start = ""]) => key + start));
  return Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, parsed(text)]));
}

export const everyonesWork = (store: Store): ProgressFile => ({
  learners: learners(store).map(({ id, name }) =>
    store.asLearner(id, () => ({
      name,
      logs: ownLogs(store),
      games: store.loadAll(PLAYED),
      streak: bestStreak(store),
      records: recordsOf(store, HER_OWN),
    })),
  ),
  shared: { logs: store.loadAll(LOG, CLASS_WORK), records: recordsOf(store, SHARED) },
});

/** What is in use here stays in use. */
function addRecords(store: Store, { records }: KeptWork, kinds: Kinds) {
  return Object.entries(records).flatMap(([key, record]) =>
    kinds.map(([kind, start = ""]) => {
      const value =
        (kind.key.endsWith(":") ? key.startsWith(kind.key + start) : key === kind.key) &&
        readRecord(kind, record);
      const here = value && store.load(kind, key.slice(kind.key.length));
      if (!value || !here) return !value || store.save(kind, value, key.slice(kind.key.length));
      const code = kind === CELL_CODE && readRecord(CELL_CODE, record);
      // Her other version of a cell becomes a cell of its own, at the chapter's end.
      if (code && "code" in here && here.code !== code.code)
        return store.save(CELL_CODE, code, `${key.slice(kind.key.length)}~${code.at}`);
      if (HAVE_A_WAY_BACK.includes(kind) && JSON.stringify(here) !== JSON.stringify(value))
        putBy(store, key, writeRecord(kind, value));
      return true;
    }),
  );
}

const hasWork = ({ logs, games, streak, records }: Progress) =>
  logs.size + games.size + streak + Number(GAME.key in records) > 0 ||
  Object.keys(records).some((key) => key.startsWith(CELL_CODE.key) || key.startsWith(FINISHED.key));
/** Those who are worth a place on the device. */
export const learnersIn = (file: ProgressFile) => file.learners.filter((each) => each.name || hasWork(each));

/** Work without a name needs none, if somebody has all of it already, or nobody has used the device. */
export function plainOwner(store: Store, file: ProgressFile, { logs, games }: Progress) {
  const hasAllOfIt = () =>
    [...games.keys()].every((id) => store.load(PLAYED, id)) &&
    [...logs].every(([id, log]) => {
      const here = store.load(LOG, OWN_WORK + id);
      return merged(here, log).attempts.length === here?.attempts.length;
    });
  const isAlone = learners(store).length === 1 && learnersIn(file).filter(({ name }) => !name).length === 1;
  if (isAlone && isNewcomer(store)) return whoIsHere(store);
  return learners(store).find(({ id }) => logs.size + games.size > 0 && store.asLearner(id, hasAllOfIt));
}

/** `owners` are who each piece of work without a name belongs to: a learner, or the name of a new one. */
export function importWork(store: Store, file: ProgressFile, owners: Map<Progress, Learner | string>) {
  const [saved, given] = [[] as boolean[], new Map<Progress, Learner>()];
  // Undo leaves these learners, or the next to be added would get the number of one whose work can be redone.
  const isPlaceFree = ![...owners.values()].some((owner) => typeof owner !== "string");
  for (const work of learnersIn(file)) {
    const whose = owners.get(work) ?? work.name;
    const called = (name: string) => learnerCalled(store, name) ?? addLearner(store, name, isPlaceFree);
    given.set(work, typeof whose === "string" ? called(whose) : whose);
  }
  const isNews = undoably(store, IMPORTS, () => {
    for (const [work, { id }] of given)
      store.asLearner(id, () => saved.push(addProgress(store, work), ...addRecords(store, work, HER_OWN)));
    for (const [name, log] of file.shared.logs) saved.push(addToLog(store, CLASS_WORK + name, log));
    saved.push(...addRecords(store, file.shared, SHARED));
  });
  return { given, isNews, isSaved: saved.every(Boolean) };
}
