// What a reader is told when something cannot be done.
import { type Unreadability, Unreadable } from "../formats/unreadable";
import { _ } from "./text";

/** Input that cannot be used, by its code and in words. Any other error is a fault in the book. */
export class Refused extends Error {
  constructor(
    readonly reason: string,
    sentence: string,
  ) {
    super(sentence);
  }
}

/** The engine is out of reach, which says nothing about what it was asked. */
export const NO_ENGINE = "no-engine";
export const isBadData = (error: unknown) => error instanceof Refused && error.reason !== NO_ENGINE;

const UNREADABLE: Record<Unreadability, (data: Record<string, string | number>) => string> = {
  "link-damaged": () => _("This link is damaged or cut short. Ask for it again."),
  "link-newer": () => _("This link was made by a newer version of the book."),
  "set-newer": () => _("This set needs a newer version of the book."),
  "not-a-set-file": () => _("This is not a set file from this book."),
  "not-a-progress-file": () => _("This is not a progress file from this book."),
  "progress-newer": () => _("This progress file comes from a newer version of the book."),
  "not-a-backup": () => _("This is not a backup of classes from this book."),
  "backup-newer": () => _("This backup comes from a newer version of the book."),
  "backup-damaged": (data) => _("This backup is damaged at “{place}”, so nothing was restored.", data),
  "progress-entry": (data) => _("Entry {number} of this file is damaged, so nothing was imported.", data),
};

export function messageOf(error: unknown) {
  if (error instanceof Refused) return error.message;
  if (error instanceof Unreadable) return UNREADABLE[error.code](error.data);
  console.error(error);
  return _("Something went wrong in the book itself. It is not your fault, and nothing is lost.");
}
