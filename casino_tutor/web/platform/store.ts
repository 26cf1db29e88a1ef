// The one store. Every record is checked when it is read, and a damaged one is set aside.
import {
  CURRENT_LEARNER,
  FIRST_LEARNER,
  isNewer,
  PERSONAL,
  type RecordKind,
  readRecord,
  writeRecord,
} from "../formats/records";
import { parsed } from "../formats/unreadable";

export const PREFIX = "casino-tutor:";
export const DAMAGED = "damaged:";

/** Where a record was, from the key of its copy that was set aside. */
export const originOf = (copy: string) => copy.slice(DAMAGED.length).replace(/:\d+$/, "");

/** Where the text is kept. Any of these may throw, since a browser's storage can be blocked or full. */
export interface Disk {
  keys(): string[];
  read(key: string): string | null;
  write(key: string, text: string): void;
  remove(key: string): void;
}
export type StoreNews = "saving" | "cannot-save" | "set-aside" | "newer";
/** `elsewhere` is true for another tab's change. */
type Watcher = (elsewhere: boolean) => void;

/** A scope is one key, or with `:` or `/` at its end, all the keys that start that way. */
export const within = (scopes: string[], key: string) =>
  scopes.some((scope) => (/[:/]$/.test(scope) ? key.startsWith(scope) : key === scope));

function keyAt(place: string) {
  const [, owner = FIRST_LEARNER, key] = place.slice(PREFIX.length).match(/^(?:of:(\d+):)?(.*)$/s) ?? [];
  return { key, owner: within(PERSONAL, key) ? owner : undefined };
}

function unlessBlocked<Value>(work: () => Value) {
  try {
    return work();
  } catch {
    return null;
  }
}

export class Store {
  /** What could not be saved, so that the page works until it is closed. */
  private unsaved = new Map<string, string>();
  /** A later release's records, and damage that there was no room to copy. They are not written over. */
  private stuck = new Set<string>();
  private watchers = new Map<Watcher, { scopes: string[]; due: Set<boolean> }>();
  private learner?: string;
  private overwritten?: Map<string, string | null>;

  constructor(
    private disk: Disk,
    private tell: (news: StoreNews, key: string) => void,
  ) {}

  currentLearner(): string {
    this.learner ??=
      readRecord(CURRENT_LEARNER, parsed(this.readText(CURRENT_LEARNER.key) ?? ""))?.id ?? FIRST_LEARNER;
    return this.learner;
  }

  /** Do something to another learner's records. */
  asLearner<Value>(id: string, work: () => Value) {
    const before = this.learner;
    this.learner = id;
    try {
      return work();
    } finally {
      this.learner = before;
    }
  }

  /** Do something to records by their addresses, which are the first learner's keys. */
  byAddress = <Value>(work: () => Value) => this.asLearner(FIRST_LEARNER, work);

  /** What `change` wrote over or removed, by address. */
  overwrittenBy(change: () => void) {
    const before = new Map<string, string | null>();
    this.overwritten = before;
    try {
      change();
    } finally {
      this.overwritten = undefined;
    }
    return before;
  }

  private beforeChanging(key: string) {
    const address = this.addressOf(key);
    if (!this.overwritten?.has(address)) this.overwritten?.set(address, this.readText(key));
    return PREFIX + address;
  }

  /** Where a key really is. Each learner has a place of her own for the personal ones. */
  addressOf(key: string) {
    const isApart = within(PERSONAL, key) && this.currentLearner() !== FIRST_LEARNER;
    return isApart ? `of:${this.currentLearner()}:${key}` : key;
  }

  /** Gives a function that stops the watching. */
  watch(scopes: string[], watcher: Watcher) {
    this.watchers.set(watcher, { scopes, due: new Set() });
    return () => void this.watchers.delete(watcher);
  }

  /** Tell each watcher once, however many places change together. No place stands for any. */
  announce(place: string | null, elsewhere = false) {
    const key = place === null || keyAt(place).key === CURRENT_LEARNER.key ? null : keyAt(place).key;
    if (key === null) this.learner = undefined;
    for (const [watcher, { scopes, due }] of this.watchers) {
      if (due.has(elsewhere) || (key !== null && !within(scopes, key))) continue;
      due.add(elsewhere);
      const later = elsewhere ? setTimeout : queueMicrotask;
      later(() => due.delete(elsewhere) && this.watchers.has(watcher) && watcher(elsewhere));
    }
  }

  readText(key: string) {
    const place = PREFIX + this.addressOf(key);
    return this.unsaved.get(place) ?? unlessBlocked(() => this.disk.read(place));
  }

  /** Gives whether it will outlast the page. */
  writeText(key: string, text: string) {
    const place = this.beforeChanging(key);
    const isSaved = !this.stuck.has(place) && unlessBlocked(() => this.disk.write(place, text)) !== null;
    if (isSaved) this.unsaved.delete(place);
    else this.unsaved.set(place, text);
    if (!isSaved && !this.stuck.has(place)) this.tell("cannot-save", key);
    this.announce(place);
    return isSaved;
  }

  removeText(key: string) {
    const place = this.beforeChanging(key);
    this.unsaved.delete(place);
    unlessBlocked(() => this.disk.remove(place));
    this.announce(place);
  }

  private everyKey() {
    const places = new Set([...this.unsaved.keys(), ...(unlessBlocked(() => this.disk.keys()) ?? [])]);
    return [...places].filter((place) => place.startsWith(PREFIX)).map(keyAt);
  }

  keysIn = (...scopes: string[]) =>
    this.everyKey()
      .flatMap(({ key, owner }) =>
        (!owner || owner === this.currentLearner()) && within(scopes, key) ? [key] : [],
      )
      .sort();
  textsIn = (...scopes: string[]) =>
    Object.fromEntries(this.keysIn(...scopes).map((key) => [key, this.readText(key) ?? ""]));
  learnersWithRecords = () => new Set(this.everyKey().flatMap(({ owner }) => owner ?? []));
  remove = ({ key }: RecordKind<unknown>, name = "") => this.removeText(key + name);

  /** Keep a record that cannot be used under another name. */
  setAside({ key: start }: RecordKind<unknown>, name = "") {
    const key = start + name;
    const [text, address] = [this.readText(key), this.addressOf(key)];
    if (text === null || this.stuck.has(PREFIX + address)) return;
    if (!this.writeText(`${DAMAGED}${address}:${Date.now()}`, text))
      return void this.stuck.add(PREFIX + address);
    this.removeText(key);
    this.tell("set-aside", key);
  }

  load<Value>(kind: RecordKind<Value>, name = ""): Value | null {
    const text = this.readText(kind.key + name);
    const value = text === null ? null : readRecord(kind, parsed(text));
    if (text === null || value) return value;
    const place = PREFIX + this.addressOf(kind.key + name);
    if (!isNewer(kind, parsed(text))) this.setAside(kind, name);
    else if (!this.stuck.has(place) && this.stuck.add(place)) this.tell("newer", kind.key);
    return null;
  }

  /** Every sound record whose name begins with `start`, by the rest of its name. */
  loadAll<Value>(kind: RecordKind<Value>, start = ""): Map<string, Value> {
    const found = new Map<string, Value>();
    for (const key of this.keysIn(kind.key + start)) {
      const value = this.load(kind, key.slice(kind.key.length));
      if (value) found.set(key.slice(kind.key.length + start.length), value);
    }
    return found;
  }

  /** Gives whether it will outlast the page. */
  save<Value extends object>(kind: RecordKind<Value>, value: NoInfer<Value>, name = "") {
    this.load(kind, name);
    this.tell("saving", kind.key);
    // An earlier release sets aside what it cannot read, and does not note whose it was.
    const isApart = this.addressOf(kind.key + name) !== kind.key + name;
    const of = isApart && (kind.versionOf?.(value) ?? kind.version) > 2 ? this.learner : undefined;
    return this.writeText(kind.key + name, writeRecord(kind, { ...value, of }));
  }
}
