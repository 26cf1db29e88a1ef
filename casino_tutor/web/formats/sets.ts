// Reads a set's link as far as a page needs without Python, and reads and writes its file.
import * as v from "valibot";
import { TAGS } from "../contract";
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
  /** Some seats have other puzzles than the rest. */
  differs: boolean;
  /** The seats that have another level, or other themes. */
  banded: number[];
  plans: { level: number; themes: string[]; seats: number[] }[];
  /** Those of the first of the teacher's own puzzles. */
  ownRules?: string;
  /** The id of the class that it was made for, if any. */
  group: string;
}

/** The CRC-32 that Python's zlib gives, for ASCII text. */
export function crc32(text: string) {
  let crc = -1;
  for (const letter of text) {
    crc ^= letter.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** Written out again as Python writes it, since mail programs re-encode links. */
const bodyOf = (params: URLSearchParams) => params.toString().replaceAll("*", "%2A").replaceAll("%7E", "~");

/** Reads a link, or the part after its #. */
export function readSet(text: string): ClassSet {
  const query = text.trim().replace(/^.*#/, "");
  const params = new URLSearchParams(query);
  const fields: Partial<Record<string, string>> = Object.fromEntries(params);
  if (fields.v && fields.v !== "1" && fields.v !== "2") throw new Unreadable("set-newer");
  params.delete("tag");
  const sum = crc32(bodyOf(params));
  const own = parsed(fields.own ?? "[]");
  if (!fields.v || !fields.tag || sum % TAGS !== Number(fields.tag) || !Array.isArray(own))
    throw new Unreadable("link-damaged");
  const book = fields.book?.split(" ") ?? [];
  const numbersIn = (listed = "") => listed.match(/\d+/g)?.map(Number) ?? [];
  const plans = (fields.plans?.split(" ") ?? [])
    .map((plan) => plan.split("_"))
    .map(([level, themes = "", seats]) => ({
      level: Number(level),
      themes: themes.split("."),
      seats: numbersIn(seats),
    }));
  const seats = [
    ...numbersIn(fields.easier),
    ...numbersIn(fields.harder),
    ...plans.flatMap((plan) => plan.seats),
  ];
  const banded = [...new Set(seats)].sort((a, b) => a - b);
  return {
    query,
    key: sum.toString(36),
    tag: sum % TAGS,
    title: fields.title ?? "",
    book,
    size: book.length + Number(fields.length ?? 0) + own.length,
    generated: Boolean(fields.themes),
    light: !fields.own && !fields.themes,
    differs: banded.length > 0 || Boolean(fields.varied),
    banded,
    plans,
    ownRules: own[0]?.[4],
    group: fields.group ?? "",
  };
}

/** The same puzzles as a set of this class's own. With no class, the plain set. */
export function forGroup({ query }: ClassSet, group: string) {
  const params = new URLSearchParams(query);
  for (const name of ["tag", "group"]) params.delete(name);
  if (group) params.set("group", group);
  params.set("v", group || params.has("plans") ? "2" : "1");
  const body = bodyOf(params);
  return readSet(`${body}&tag=${String(crc32(body) % TAGS).padStart(4, "0")}`);
}

export const writeSetFile = (set: ClassSet) => JSON.stringify({ format: FILE_FORMAT, v: 1, set: set.query });

export function readSetFile(text: string) {
  const file = parsed(text);
  if (!v.is(v.object({ format: v.literal(FILE_FORMAT), v: v.number(), set: v.string() }), file))
    throw new Unreadable("not-a-set-file");
  if (file.v !== 1) throw new Unreadable("set-newer");
  return readSet(file.set);
}
