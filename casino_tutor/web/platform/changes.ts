// What an action did to a record, and how to reverse just that in the record as it is now.
import type { RecordChange, RecordPart } from "../formats/records";
import { crc32 } from "../formats/sets";
import { parsed } from "../formats/unreadable";

/** The fields that hold many things, each of which can come and go alone. `text` holds lines. */
const MANY = ["attempts", "pupils", "left", "was", "puzzles", "files", "received", "decided", "text"];

type Fields = Record<string, unknown>;
const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const inOrder = (_name: string, value: unknown) =>
  isFields(value) ? Object.fromEntries(Object.entries(value).sort()) : value;

function partsOf(record: unknown): RecordPart[] {
  return Object.entries(isFields(record) ? record : {}).flatMap(([field, value]): RecordPart[] => {
    if (!MANY.includes(field)) return [[field, null, value]];
    const [empty, things] =
      typeof value === "string"
        ? ["", [...(value ? value.split("\n") : []).entries()]]
        : Array.isArray(value)
          ? [[], [...value.entries()]]
          : [{}, Object.entries(value ?? {})];
    return [[field, null, empty], ...things.map(([slot, thing]): RecordPart => [field, slot, thing])];
  });
}

/** By checksum. A thing in a list is the same wherever it stands, and one that comes twice is two. */
export function checksummed(record: unknown) {
  const found = new Map<string, RecordPart>();
  for (const [field, slot, value] of partsOf(record)) {
    const name = typeof slot === "number" ? 0 : slot;
    let sum = crc32(JSON.stringify([field, name, value], inOrder)).toString(36);
    while (found.has(sum)) sum += "+";
    found.set(sum, [field, slot, value]);
  }
  return found;
}

export function changeBetween(before: string | null, after: string | null): RecordChange {
  const [old, now] = [before, after].map((text) => checksummed(parsed(text ?? "")));
  return {
    gave: [...now.keys()].filter((sum) => !old.has(sum)),
    took: [...old].flatMap(([sum, part]) => (now.has(sum) ? [] : [part])),
    isNew: before === null || undefined,
  };
}

/** Two parts that claim the same cannot both be in a record. */
function claimOf([field, slot, value]: RecordPart) {
  const own = isFields(value) && (field === "pupils" ? value.seat : value.id);
  return JSON.stringify([field, typeof slot === "number" ? [own || value] : slot], inOrder);
}

function assembled(kept: RecordPart[], returning: RecordPart[]) {
  const record: Fields = {};
  const things = (field: string) => (parts: RecordPart[]) =>
    parts.filter((part) => part[0] === field && part[1] !== null);
  for (const field of new Set([...kept, ...returning].map(([name]) => name))) {
    const [own, back] = [kept, returning].map(things(field));
    const value = [...kept, ...returning].find((part) => part[0] === field && part[1] === null)?.[2];
    const list = own.map((part) => part[2]);
    for (const [, place, thing] of back) list.splice(Number(place), 0, thing);
    if (!MANY.includes(field)) record[field] = value;
    else if (isFields(value)) record[field] = Object.fromEntries([...own, ...back].map((p) => p.slice(1)));
    else record[field] = field === "text" ? list.join("\n") : list;
  }
  return record;
}

/** Whatever was done to the record later stays. So does a new record, if anything was. */
export function reversed(text: string | null, { gave, took, isNew }: RecordChange): string | null {
  const [parts, given] = [[...checksummed(parsed(text ?? ""))], new Set(gave)];
  const isLater = ([sum, [field, slot]]: [string, RecordPart]) =>
    !given.has(sum) && (slot !== null || !MANY.includes(field));
  if (isNew && !parts.some(isLater)) return null;
  const isFrame = ([field, slot]: RecordPart) =>
    slot === null && (isNew || parts.some((each) => each[1][0] === field && isLater(each)));
  const kept = parts.flatMap(([sum, part]) => (!given.has(sum) || isFrame(part) ? [part] : []));
  const claimed = new Set(kept.map(claimOf));
  const returning = took.filter((part) => part[0] === "text" || !claimed.has(claimOf(part)));
  const record = assembled(kept, returning);
  const isEmptyLog = Array.isArray(record.attempts) && !record.attempts.length;
  return record.v && !isEmptyLog ? JSON.stringify(record) : null;
}
