// The ways in for results that do not come live: scanned, typed, pasted or from a file.

import { useRef, useState } from "preact/hooks";
import type { Grid } from "../contract";
import { GRID, type KeptSet } from "../formats/classes";
import { readHandIn } from "../formats/codes";
import { readSet } from "../formats/sets";
import { store } from "../platform/device";
import { Refused } from "../platform/errors";
import { _ } from "../platform/text";
import { type Belongings, replacing } from "../platform/undo";
import { Button, FileField, Form, Row, Submit, TextBox, TextField } from "../ui/controls";
import { useStatus } from "../ui/status";
import { UndoBar } from "../ui/undo";
import { nameOf } from "./class-grid";
import { pagesOf, SPREADSHEETS } from "./files";
import { changeSet, keepSet, keptSet } from "./kept";
import { Scanner } from "./scanner";
import { titleOf } from "./set-puzzles";

/** Keeps a pupil's scanned code with its own set, whichever that is. */
export function receive(link: string) {
  const handed = readHandIn(link);
  if (!handed) throw new Refused("not-a-result", _("That QR code is not a pupil’s result."));
  const named = handed.set.match(/^kept=(\w+)$/)?.[1];
  const set = named ? undefined : readSet(handed.set);
  if (set) keepSet(set);
  const [key, { code }] = [set?.key ?? named ?? "", handed];
  const isNew = !keptSet(key).received[code];
  changeSet(key, ({ received }) => ({ received: { ...received, [code]: code } }));
  return { key, code, isNew };
}
export type Scan = ReturnType<typeof receive>;

/** It speaks only once the code has been marked, so it never claims a result that is not in the grid. */
export function Scanned({ scan, setKey, grid }: { scan?: Scan; setKey: string; grid?: Grid }) {
  const row = grid?.rows.find(({ code }) => code === scan?.code);
  function said({ key, isNew }: Scan) {
    if (key !== setKey)
      return _("That code is for another set, “{title}”, and is kept there.", {
        title: titleOf(keptSet(key)),
      });
    if (!row) return _("The code was read, and is kept in this browser.");
    const places = { name: nameOf(row), solved: row.solved, count: row.marks.length };
    return isNew
      ? _("Added {name}: {solved} of {count} solved.", places)
      : _("{name} was here already.", places);
  }
  return (
    <p class="ct-scanned" aria-live="polite" data-scanned={row?.seat}>
      {scan && said(scan)}
    </p>
  );
}

function OneCode({ onAdd }: { onAdd: (line: string) => void }) {
  const [[name, code], setTyped] = useState(["", ""]);
  const first = useRef<HTMLInputElement>(null);
  function add() {
    if (!code.trim()) return;
    onAdd(`${name.includes(",") ? `"${name}"` : name}\t${code}`);
    setTyped(["", ""]);
    first.current?.focus();
  }
  return (
    <Form onSubmit={add}>
      <Row>
        <TextField
          ref={first}
          label={_("Name (optional)")}
          name="name"
          size={12}
          value={name}
          onText={(text) => setTyped([text, code])}
        />
        <TextField
          label={_("Code")}
          name="code"
          value={code}
          autoCapitalize="characters"
          class="ct-wide"
          onText={(text) => setTyped([name, text])}
        />
        <Submit>{_("Add")}</Submit>
      </Row>
    </Form>
  );
}

interface CollectProps {
  setKey: string;
  kept: KeptSet;
  grid?: Grid;
  /** The code that a phone's camera app came with. */
  arrived?: Scan;
  /** One code was typed and added. */
  onAdded: () => void;
}

export function Collect({ setKey, kept, grid, arrived, onAdded }: CollectProps) {
  const status = useStatus();
  const [isScanning, setScanning] = useState(false);
  const [scan, setScan] = useState(arrived);
  const whole: Belongings = { name: `grid/${setKey}`, scopes: [GRID.key + setKey] };

  function onRead(text: string) {
    status.say();
    setScan(undefined);
    status.guard(() => setScan(receive(text)));
  }
  /** A second file of the same name is read beside the first, so that it can take nothing away. */
  async function addFile(file: File) {
    status.say(_("Reading the file…"));
    const pages = (await pagesOf(file)).map(({ name, text }) => ({
      name: [file.name, name].filter(Boolean).join(", "),
      text,
    }));
    changeSet(setKey, ({ files }) => ({
      files: [
        ...files.filter((old) => !pages.some(({ text }) => text.startsWith(old.text.trimEnd()))),
        ...pages,
      ],
    }));
    status.say();
  }
  function type(text: string) {
    const change = () => changeSet(setKey, () => ({ text }));
    // Typing mends a letter at a time. Anything that takes out more can be undone.
    if (!text.includes(kept.text.trim()) && !isOneKeyApart(kept.text, text)) replacing(store, whole, change);
    else change();
  }
  const removeFile = (place: number) =>
    replacing(store, whole, () =>
      changeSet(setKey, ({ files }) => ({ files: files.filter((_each, at) => at !== place) })),
    );

  return (
    <>
      <Row>
        <Button data-action="scan" aria-pressed={isScanning} onClick={() => setScanning(!isScanning)}>
          {isScanning ? _("Stop scanning") : _("Scan")}
        </Button>
        <FileField
          label={_("Or open a file of codes")}
          accept={SPREADSHEETS}
          onFile={status.guarded(addFile)}
        />
      </Row>
      {isScanning && <Scanner onRead={onRead} />}
      <Scanned scan={scan} setKey={setKey} grid={grid} />
      {status.line}
      <Row>
        {kept.files.map(({ name }, place) => (
          <Button key={name + place} look="quiet" onClick={() => removeFile(place)}>
            {_("Remove file {number}: {name}", { number: place + 1, name })}
          </Button>
        ))}
      </Row>
      <OneCode
        onAdd={(line) => {
          changeSet(setKey, ({ text }) => ({ text: [text.trimEnd(), line].filter(Boolean).join("\n") }));
          onAdded();
        }}
      />
      <TextBox
        label={_("Or paste all the codes. Mend a mistyped one here.")}
        name="codes"
        rows={3}
        value={kept.text}
        onText={type}
      />
      <UndoBar of={whole} label={_("Undo")} kept={_("The codes that you took out are kept.")} />
    </>
  );
}

function isOneKeyApart(before: string, after: string) {
  const same = [...before].findIndex((letter, at) => letter !== after[at]);
  return after.endsWith(before.slice(same + 1));
}
