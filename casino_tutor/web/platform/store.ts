// The one store. Every record is checked when it is read, and a damaged one is set aside.
import { type Kind, PLACE, readRecord, THEME, writeRecord } from "../../formats/records";
import { parsed } from "../../formats/unreadable";
import { tell } from "./notices";
import { askToKeepStorage } from "./persistence";
import { holdText, keysIn, readText, removeText, textsIn, writeText } from "./storage";
import { _ } from "./text";

export { watch } from "./storage";

const DAMAGED = "damaged:";
/** Damage that there was no room to copy. It stays where it is, and is not written over. */
const stuck = new Set<string>();

/** Keep a record that cannot be used under another name. */
export function setAside({ key: start }: Kind<unknown>, name = "") {
  const key = start + name;
  const text = readText(key);
  if (text === null || stuck.has(key)) return;
  if (!writeText(`${DAMAGED}${key}:${Date.now()}`, text)) return void stuck.add(key);
  removeText(key);
  tell(
    "storage",
    _(
      "Some saved data could not be read. It has been set aside, and is included when you export your progress.",
    ),
  );
}

export const damaged = () => textsIn(DAMAGED);

export function load<Value>(kind: Kind<Value>, name = ""): Value | null {
  const text = readText(kind.key + name);
  if (text === null) return null;
  const value = readRecord(kind, parsed(text));
  if (!value) setAside(kind, name);
  return value;
}

/** Every sound record whose name begins with `start`, by the rest of its name. */
export function loadAll<Value>(kind: Kind<Value>, start = ""): Map<string, Value> {
  const found = new Map<string, Value>();
  for (const key of keysIn(kind.key + start)) {
    const value = load(kind, key.slice(kind.key.length));
    if (value) found.set(key.slice(kind.key.length + start.length), value);
  }
  return found;
}

/** Gives whether it will outlast the page. */
export function save<Value extends object>(kind: Kind<Value>, value: NoInfer<Value>, name = "") {
  load(kind, name);
  if (![PLACE.key, THEME.key].includes(kind.key)) askToKeepStorage(); // only once there is something to lose
  if (!stuck.has(kind.key + name)) return writeText(kind.key + name, writeRecord(kind, value));
  holdText(kind.key + name, writeRecord(kind, value));
  return false;
}

export const remove = ({ key }: Kind<unknown>, name = "") => removeText(key + name);
