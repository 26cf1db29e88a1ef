// Reads a set's link as far as a page needs without Python, and reads and writes its file.
import * as v from "valibot";
import { TAGS, TOP_LEVEL } from "../contract";
import { parsed, Unreadable } from "./unreadable";

const FILE_FORMAT = "casino-tutor-set";

/** What these seats get, in place of the set's own level and themes. */
export type SeatPlan = { level: number; themes: string[]; seats: number[] };

export interface ClassSet {
  query: string;
  /** What the engine is asked about. A locked set has none, until it is known which seats have its plans. */
  recipe?: string;
  /** Names the secret that its seats' plans are hidden by, and has a hidden number for each seat. */
  lock?: { id: string; hidden: number[] };
  seed: number;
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
  plans: SeatPlan[];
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
  if (fields.v && !["1", "2", "3"].includes(fields.v)) throw new Unreadable("set-newer");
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
  for (const [band, step] of [["easier", -1] as const, ["harder", 1] as const]) {
    const level = Math.min(Math.max(Number(fields.level) + step, 1), TOP_LEVEL);
    if (fields[band])
      plans.push({ level, themes: fields.themes?.split(" ") ?? [], seats: numbersIn(fields[band]) });
  }
  const [id, ...hidden] = fields.lock?.split(".") ?? [];
  return {
    query,
    ...(id ? { lock: { id, hidden: hidden.map(Number) } } : { recipe: query }),
    seed: Number(fields.seed ?? 0),
    key: sum.toString(36),
    tag: sum % TAGS,
    title: fields.title ?? "",
    book,
    size: book.length + Number(fields.length ?? 0) + own.length,
    generated: Boolean(fields.themes),
    light: !fields.own && !fields.themes,
    differs: plans.length > 0 || Boolean(fields.varied),
    plans,
    ownRules: own[0]?.[4],
    group: fields.group ?? "",
  };
}

/** The class as its server knows it. A class's later links to the same puzzles end in -2, -3 and so on. */
export const classIn = ({ group }: Pick<ClassSet, "group">) => group.match(/^(\w{1,64})(-|$)/)?.[1] ?? "";

/** The seats that have another level, or other themes. */
export const banded = ({ plans }: ClassSet) =>
  [...new Set(plans.flatMap(({ seats }) => seats))].sort((a, b) => a - b);

/** These fields come last, in this order. */
function withEnding({ query }: ClassSet, changes: Record<string, string>) {
  const params = new URLSearchParams(query);
  params.delete("tag");
  for (const name of ["easier", "harder", "plans", "lock", "group"]) {
    const value = changes[name] ?? params.get(name);
    params.delete(name);
    if (value) params.set(name, value);
  }
  params.set("v", params.has("lock") ? "3" : params.has("group") || params.has("plans") ? "2" : "1");
  const body = bodyOf(params);
  return `${body}&tag=${String(crc32(body) % TAGS).padStart(4, "0")}`;
}

/** The same puzzles as a set of this class's own. With no class, the plain set. */
export const forGroup = (set: ClassSet, group: string) => readSet(withEnding(set, { group }));

const writePlans = (plans: SeatPlan[]) =>
  plans.map(({ level, themes, seats }) => `${level}_${themes.join(".")}_${seats.join(".")}`).join(" ");

/** The link then says what the plans are, and not whose. */
export function withLock(set: ClassSet, { id, hidden }: NonNullable<ClassSet["lock"]>) {
  const plans = writePlans(set.plans.map((plan) => ({ ...plan, seats: [] })));
  return readSet(withEnding(set, { easier: "", harder: "", plans, lock: [id, ...hidden].join(".") }));
}

/** A locked set, for someone who knows the plans of some seats. They count from 1, and 0 is the usual work. */
export function withSeats(set: ClassSet, known: [seat: number, plan: number][]): ClassSet {
  const plans = set.plans.map((plan, at) => ({
    ...plan,
    seats: known.flatMap(([seat, hers]) => (hers === at + 1 ? [seat] : [])),
  }));
  const params = new URLSearchParams(set.query);
  params.set("plans", writePlans(plans));
  return { ...set, plans, recipe: bodyOf(params) };
}

export const writeSetFile = (set: ClassSet) => JSON.stringify({ format: FILE_FORMAT, v: 1, set: set.query });

export function readSetFile(text: string) {
  const file = parsed(text);
  if (!v.is(v.object({ format: v.literal(FILE_FORMAT), v: v.number(), set: v.string() }), file))
    throw new Unreadable("not-a-set-file");
  if (file.v !== 1) throw new Unreadable("set-newer");
  return readSet(file.set);
}
