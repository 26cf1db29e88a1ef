// What a pupil's device keeps while she is at her page, and the link of a whole unit.
import * as v from "valibot";
import { type LinkFields, writeLink } from "./links";
import { attempt } from "./log";
import { kind, type Stored, seatNumber, whole } from "./records";
import { Unreadable } from "./unreadable";

const work = v.object({
  link: v.string(),
  opens: v.string(),
  seat: seatNumber,
  plan: whole,
  marks: v.array(
    v.object({
      outcome: v.picklist(["first", "helped", "partly", "missed", "unreached"]),
      mistake: v.string(),
    }),
  ),
});
export type CardWork = v.InferOutput<typeof work>;
/** Whose card is in use, and what the server last said. Unless the device `isHers`, it lapses soon after it was `used`. */
export const CARD = kind(
  "pupil-card",
  1,
  v.object({
    secret: v.string(),
    isHers: v.boolean(),
    used: whole,
    holder: v.string(),
    seat: whole,
    work: v.array(work),
  }),
);
export type CardInUse = Stored<typeof CARD>;
/** Work that the server has yet to hear of, after its pupil has left. No page shows it. */
export const OUTBOX = kind(
  "outbox:",
  1,
  v.object({
    ...v.entriesFromList(["secret", "holder", "set", "code"], v.string()),
    ...v.entriesFromList(["at", "tries"], whole),
    answers: v.record(v.string(), attempt),
  }),
);
/** The seat in use for a unit's link, under the key of its first week. */
export const UNIT_SEAT = kind(
  "unit-seat:",
  1,
  v.object({ seat: seatNumber, isHers: v.boolean(), used: whole }),
);

/** Unit 1 is frozen. It starts on the day `from`. */
export const writeUnitLink = (group: string, from: string) => writeLink({ unit: 1, group, from });

export function linkedUnit({ unit, group = "", from }: LinkFields) {
  if (Number(unit) > 1) throw new Unreadable("link-newer");
  if (unit !== "1" || !v.is(v.pipe(v.string(), v.isoDate()), from)) throw new Unreadable("link-damaged");
  return { group, from };
}
