export type Unreadability =
  | "link-damaged"
  | "link-newer"
  | "set-newer"
  | "not-a-set-file"
  | "not-a-progress-file"
  | "progress-newer"
  | "not-a-backup"
  | "backup-newer"
  | "backup-damaged"
  | "progress-entry";

/** A link or a file that cannot be opened. ../platform/errors.ts has the sentence for each code. */
export class Unreadable extends Error {
  constructor(
    readonly code: Unreadability,
    readonly data: Record<string, string | number> = {},
  ) {
    super(code);
  }
}

/** Text that is not JSON gives undefined, which no format accepts. */
export function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
