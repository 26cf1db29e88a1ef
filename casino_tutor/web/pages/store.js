// What the browser keeps. Every record has its own key, so two tabs never overwrite each other.
import { button } from "../board/dom.js";
import { notify } from "./notices.js";

const PREFIX = "casino-tutor:";
const VERSION = 1;
/** Holds what could not be saved, so that the page works until it is closed. @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} text */
const warn = (text) =>
  notify(
    "storage",
    text,
    button("OK", () => notify("storage")),
  );
const cannotSave = () =>
  warn(
    "This browser cannot save: its storage is blocked or full. The book still works, but forgets when you leave.",
  );

/** @param {string} key */
function readText(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} text */
function writeText(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    cannotSave();
    return false;
  }
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

/** Keep a record that cannot be read under another name. @param {string} key */
export function setAside(key) {
  const text = readText(key);
  if (text === null || !writeText(`damaged:${key}:${Date.now()}`, text)) return false;
  remove(key);
  warn(
    "Some saved data could not be read. It has been set aside, and is included when you export your progress.",
  );
  return true;
}

/** @param {string} key @param {(record: Json) => unknown} [isSound] @returns {Json | null} */
export function load(key, isSound = () => true) {
  const text = readText(key);
  if (text === null) return null;
  try {
    const record = JSON.parse(text);
    if (record.v === VERSION && isSound(record)) return record;
  } catch {
    // Not JSON, or not the right shape: the same remedy as any other damage.
  }
  setAside(key);
  return null;
}

/** @param {string} key @param {Json} record */
export function save(key, record) {
  const text = JSON.stringify({ ...record, v: VERSION });
  // Damage that could not be copied aside stays where it is.
  if (!load(key) && readText(key) !== null) unsaved.set(key, text);
  else writeText(key, text);
}

/** @param {string} start */
export function keys(start) {
  const found = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) found.add(key.slice(PREFIX.length));
  } catch {
    // Only the unsaved records exist.
  }
  return [...found].filter((key) => key.startsWith(start));
}

export const damaged = () => Object.fromEntries(keys("damaged:").map((key) => [key, readText(key)]));

/** Hear when another tab changes a record. @param {string} start @param {() => void} listener */
export function watch(start, listener) {
  addEventListener(
    "storage",
    (event) => (event.key === null || event.key.startsWith(PREFIX + start)) && listener(),
  );
}

export const houseRules = () => load("rules", (record) => typeof record.rules === "string")?.rules ?? "";
