// Opening a class set. A set of the book's own puzzles opens from recordings, without Python.
import { throwing } from "../board/dom.js";
import { askRecording } from "../board/recording.js";
import { askEngine, call } from "./engine.js";
import { catalogue, loadScript } from "./place.js";

const FILE_FORMAT = "casino-tutor-set";
const MAX_FILE_BYTES = 4_000_000;
const EXTRAS = 3;
const TAGS = 8192;

/** The CRC-32 that Python's zlib gives, for ASCII text. @param {string} text */
function crc32(text) {
  let crc = -1;
  for (const letter of text) {
    crc ^= letter.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** @param {string} text a link, or the part after its # */
export function readSet(text) {
  const query = text.trim().replace(/^.*#/, "");
  const params = new URLSearchParams(query);
  const { v, tag, ...fields } = Object.fromEntries(params);
  if (v && v !== "1") throw new Error("This set needs a newer version of the book.");
  params.delete("tag");
  // Written out again as Python writes it, since mail programs re-encode links.
  const body = params.toString().replaceAll("*", "%2A").replaceAll("%7E", "~");
  if (!v || !tag || crc32(body) % TAGS !== Number(tag))
    throw new Error("This link is damaged or cut short. Ask for it again.");
  const book = fields.book?.split(" ") ?? [];
  const size = book.length + Number(fields.length ?? 0) + JSON.parse(fields.own ?? "[]").length;
  return {
    query,
    key: crc32(body).toString(36),
    tag: Number(tag),
    title: fields.title || "Casino puzzles",
    book,
    size,
    light: !fields.own && !fields.themes,
  };
}

/** @typedef {ReturnType<typeof readSet>} ClassSet */
/** @typedef {{exercise: Json, ask: Ask}} Puzzle */

/** @param {string} id @returns {Promise<Puzzle>} */
async function bookPuzzle(id) {
  if (!(await catalogue()).puzzles.some((puzzle) => puzzle.id === id))
    throw new Error(`This book has no puzzle “${id}”. It may be an older version.`);
  if (!globalThis.casinoRecordings?.[id]) await loadScript(`puzzles/${id}.js`);
  return { exercise: { id }, ask: askRecording(casinoRecordings[id]) };
}

/** Book puzzles like the set's own, for those who finish early. @param {ClassSet} set @param {Json[]} own */
async function extrasFor(set, own) {
  const { puzzles } = await catalogue();
  const inSet = [...puzzles.filter((puzzle) => set.book.includes(puzzle.id)), ...own];
  const rules = inSet[0].rules ?? "norwegian";
  const others = puzzles.filter(
    (puzzle) => !set.book.includes(puzzle.id) && puzzle.rules === rules && !puzzle.page.includes("teach/"),
  );
  const alike = others.filter((puzzle) => inSet.some((each) => each.theme === puzzle.theme));
  return (alike.length ? alike : others).slice(0, EXTRAS).map((puzzle) => () => bookPuzzle(puzzle.id));
}

/** A loader for each puzzle: the set's own, then the extras. @param {ClassSet} set @param {number} seat @param {boolean} [varied] */
export async function openSet(set, seat, varied) {
  /** @type {Json[]} */
  const made = set.light ? [] : (await call("set-open", { set: set.query, seat, varied })).puzzles;
  /** @type {(() => Promise<Puzzle>)[]} */
  const loaders = [
    ...set.book.map((id) => () => bookPuzzle(id)),
    ...made.map((exercise) => async () => ({ exercise, ask: askEngine })),
  ];
  return loaders.length > set.size ? loaders : [...loaders, ...(await extrasFor(set, made))];
}

/** @param {Puzzle} puzzle @param {string} op */
export const askPuzzle = ({ exercise, ask }, op) => throwing(ask)({ op, exercise });

/** @param {string} query */
export const setFile = (query) => JSON.stringify({ format: FILE_FORMAT, v: 1, set: query });

/** @param {File} file */
export async function readSetFile(file) {
  const text = file.size <= MAX_FILE_BYTES ? await file.text() : "";
  try {
    const saved = JSON.parse(text);
    if (saved.format === FILE_FORMAT) return String(saved.set);
  } catch {
    // Refused below.
  }
  throw new Error("This is not a set file from this book.");
}
