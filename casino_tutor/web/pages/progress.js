// What the learner has tried and solved.
import * as store from "./store.js";

const KEY = "puzzle:";
const FILE_FORMAT = "casino-tutor-progress";
const PUZZLES_BEFORE_RETURN = 3;

/** @param {Json} record */
const isSound = (record) =>
  typeof record.solved === "boolean" &&
  typeof record.clean === "boolean" &&
  typeof record.at === "number" &&
  typeof record.theme === "string" &&
  Array.isArray(record.mistakes) &&
  ["object", "undefined"].includes(typeof record.exercise);

/** @param {string} id */
export const recordOf = (id) => store.load(KEY + id, isSound);

/** Newest first. @returns {Json[]} */
export const records = () =>
  store
    .keys(KEY)
    .flatMap((key) => {
      const record = store.load(key, isSound);
      return record ? [/** @type {Json} */ ({ ...record, id: key.slice(KEY.length) })] : [];
    })
    .sort((a, b) => b.at - a.at);

/** A listener for one showing of a puzzle. @param {Json} exercise @param {number} [level] */
export function tracker(exercise, level) {
  let clean = true;
  let solvedHere = false;
  /** @param {string} event @param {string} [mistake] */
  return (event, mistake) => {
    if (solvedHere || !exercise.id) return;
    solvedHere = event === "solved";
    clean &&= solvedHere;
    const old = recordOf(exercise.id);
    store.save(KEY + exercise.id, {
      theme: exercise.theme ?? "basics",
      level: level ?? old?.level,
      solved: solvedHere || Boolean(old?.solved),
      clean,
      mistakes: [...new Set([...(old?.mistakes ?? []), ...(mistake ? [mistake] : [])])],
      at: Date.now(),
      exercise: clean ? undefined : exercise, // kept so that it can come back
    });
    dispatchEvent(new Event("casino-progress"));
  };
}

/** The oldest missed puzzle that has waited long enough. @param {(record: Json) => boolean} wanted */
export const dueAgain = (wanted) =>
  records()
    .slice(PUZZLES_BEFORE_RETURN)
    .reverse()
    .find((record) => record.exercise && wanted(record));

export const exportText = () =>
  JSON.stringify(
    {
      format: FILE_FORMAT,
      v: 1,
      puzzles: records(),
      streak: store.load("streak")?.best,
      damaged: store.damaged(),
    },
    null,
    1,
  );

/** Merge a file into what is here, so that importing never loses anything. @param {string} text */
export function importText(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    // Refused below.
  }
  if (file?.format !== FILE_FORMAT || !Array.isArray(file.puzzles))
    throw new Error("This is not a progress file from this book.");
  if (file.v !== 1) throw new Error("This progress file comes from a newer version of the book.");
  const bad = file.puzzles.findIndex(
    (/** @type {Json} */ record) => !record || typeof record.id !== "string" || !isSound(record),
  );
  if (bad >= 0) throw new Error(`Entry ${bad + 1} of this file is damaged, so nothing was imported.`);
  for (const { id, ...record } of file.puzzles) {
    const old = recordOf(id);
    store.save(KEY + id, {
      ...(old && old.at > record.at ? old : record),
      solved: record.solved || Boolean(old?.solved),
    });
  }
  if (file.streak > (store.load("streak")?.best ?? 0)) store.save("streak", { best: Number(file.streak) });
  dispatchEvent(new Event("casino-progress"));
  return file.puzzles.length;
}

export function clear() {
  for (const key of [...store.keys(KEY), "streak", "place"]) store.remove(key);
  dispatchEvent(new Event("casino-progress"));
}
