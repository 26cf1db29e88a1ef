// Reads a set's link as far as a page needs without Python, and reads and writes its file.
import * as v from "valibot";
import { TAGS } from "../web/contract";
import { parsed, Unreadable } from "./unreadable";

const FILE_FORMAT = "casino-tutor-set";

export interface ClassSet {
  query: string;
  /** Names the set's records in the store. */
  key: string;
  tag: number;
  title: string;
  book: string[];
  size: number;
  generated: boolean;
  /** Only the book's own puzzles, which need no engine. */
  light: boolean;
}

/** The CRC-32 that Python's zlib gives, for ASCII text. */
function crc32(text: string) {
  let crc = -1;
  for (const letter of text) {
    crc ^= letter.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** Reads a link, or the part after its #. */
export function readSet(text: string): ClassSet {
  const query = text.trim().replace(/^.*#/, "");
  const params = new URLSearchParams(query);
  const fields: Partial<Record<string, string>> = Object.fromEntries(params);
  if (fields.v && fields.v !== "1") throw new Unreadable("set-newer");
  params.delete("tag");
  // Written out again as Python writes it, since mail programs re-encode links.
  const sum = crc32(params.toString().replaceAll("*", "%2A").replaceAll("%7E", "~"));
  const own = parsed(fields.own ?? "[]");
  if (!fields.v || !fields.tag || sum % TAGS !== Number(fields.tag) || !Array.isArray(own))
    throw new Unreadable("link-damaged");
  const book = fields.book?.split(" ") ?? [];
  return {
    query,
    key: sum.toString(36),
    tag: sum % TAGS,
    title: fields.title ?? "",
    book,
    size: book.length + Number(fields.length ?? 0) + own.length,
    generated: Boolean(fields.themes),
    light: !fields.own && !fields.themes,
  };
}

export const writeSetFile = (set: ClassSet) => JSON.stringify({ format: FILE_FORMAT, v: 1, set: set.query });

export function readSetFile(text: string) {
  const file = parsed(text);
  if (!v.is(v.object({ format: v.literal(FILE_FORMAT), v: v.number(), set: v.string() }), file))
    throw new Unreadable("not-a-set-file");
  if (file.v !== 1) throw new Unreadable("set-newer");
  return readSet(file.set);
}
