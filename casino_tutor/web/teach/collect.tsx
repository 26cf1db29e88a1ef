// The ways in for results that do not come live: scanned, typed, pasted or from a file.

import { useRef, useState } from "preact/hooks";
import { changeSet, codesOf, keptSet, receive, type Scan, sourcesOf } from "../classroom/kept";
import { mayHoldMore } from "../classroom/slimming";
import type { Grid, Page, Pointed, ReadCodes } from "../contract";
import { GRID, type KeptSet } from "../formats/classes";
import { store } from "../platform/device";
import { askEngine } from "../platform/engine";
import { _ } from "../platform/text";
import { confirmAsOwn, undoably } from "../platform/undo";
import { Button, FileField, Form, Row, Submit, TextBox, TextField } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { useNewest } from "../ui/hooks";
import { useStatus } from "../ui/status";
import { UndoBar } from "../ui/undo";
import { nameOf } from "./class-grid";
import { pagesOf, SPREADSHEETS } from "./files";
import { Pointing } from "./pointing";
import { Scanner } from "./scanner";
import { titleOf } from "./set-puzzles";

/** It speaks only once the code has been marked, so it never claims a result that is not in the grid. */
export function Scanned({ scan, setKey, grid }: { scan?: Scan; setKey: string; grid?: Grid }) {
  const row = grid?.rows.find((each) => scan && sourcesOf(each).includes(scan.code));
  function said({ key, isNew }: Scan) {
    if (key !== setKey)
      return _("That code is for another set, “{title}”, and is kept there.", {
        title: titleOf(keptSet(store, key)),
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
  /** What is in the box until the engine has picked out the names and codes. */
  const [draft, setDraft] = useState<string>();
  const [preview, setPreview] = useState<{ pages: Page[]; read: ReadCodes; keep: (kept: Page[]) => void }>();
  const [begin, codes] = [useNewest(), codesOf(setKey)];
  const read = (pages: Page[], pointed?: Pointed[]) =>
    askEngine("read-codes", { set: kept.set, pages, pointed });

  function onRead(text: string) {
    status.say();
    setScan(undefined);
    status.guard(() => setScan(receive(store, text)));
  }
  /** A second file of the same name is read beside the first, so that it can take nothing away. */
  function keepFiles(pages: Page[]) {
    changeSet(store, setKey, ({ files }) => ({
      files: [
        ...files.filter((old) => !pages.some(({ text }) => text.startsWith(old.text.trimEnd()))),
        ...pages,
      ],
    }));
    confirmAsOwn(store, GRID.key + setKey, { files: pages });
  }
  async function addFile(file: File) {
    status.say(_("Reading the file…"));
    const pages = (await pagesOf(file)).map(({ name, text }) => ({
      name: [file.name, name].filter(Boolean).join(", "),
      text,
    }));
    setPreview({ pages, read: await read(pages), keep: keepFiles });
    status.say();
  }
  const removeFile = (place: number) =>
    undoably(store, codes, () =>
      changeSet(store, setKey, ({ files }) => ({ files: files.filter((_each, at) => at !== place) })),
    );

  function keepText([{ text }]: Page[]) {
    const [old, change] = [keptSet(store, setKey).text, () => changeSet(store, setKey, () => ({ text }))];
    // Typing mends a letter at a time. Anything that takes out more can be undone.
    if (!text.includes(old.trim()) && !isOneKeyApart(old, text)) undoably(store, codes, change);
    else change();
    setDraft(undefined);
  }
  const type = status.guarded(async (text: string) => {
    const [pages, isNewest] = [[{ name: "", text }], begin()];
    status.say();
    if (!mayHoldMore(text)) return keepText(pages);
    setDraft(text);
    const found = await read(pages);
    if (!isNewest()) return;
    if (found.asks) setPreview({ pages, read: found, keep: keepText });
    else keepText(found.kept);
  });

  function close() {
    setPreview(undefined);
    setDraft(undefined);
  }
  const pointedNow = () => preview?.read.tables.map(({ pointed }) => pointed) ?? [];
  async function point(place: number, pointed: Pointed) {
    const [all, isNewest] = [pointedNow().map((each, at) => (at === place ? pointed : each)), begin()];
    const found = preview && (await read(preview.pages, all));
    if (found && isNewest()) setPreview((now) => now && { ...now, read: found });
  }
  async function agree() {
    preview?.keep((await read(preview.pages, pointedNow())).kept);
    close();
  }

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
          const text = [(draft ?? keptSet(store, setKey).text).trimEnd(), line].filter(Boolean).join("\n");
          if (draft || line.includes("@")) type(text);
          else keepText([{ name: "", text }]);
          onAdded();
        }}
      />
      <TextBox
        label={_("Or paste all the codes. Mend a mistyped one here.")}
        name="codes"
        rows={3}
        value={draft ?? kept.text}
        onText={type}
      />
      <UndoBar of={codes} label={_("Undo")} kept={_("The codes that you took out are kept.")} />
      {preview && (
        <Dialog title={_("Are these the names and codes?")} onClose={close}>
          <p>{_("Only the marked columns are kept. Nothing is saved until you agree.")}</p>
          {preview.read.tables.map((table, place) => (
            <Pointing
              key={place}
              table={table}
              offered={["", "name", "code", "seat"]}
              onPoint={status.guarded((pointed: Pointed) => point(place, pointed))}
            />
          ))}
          {preview.read.loose.length > 0 && (
            <pre translate={false} data-loose>
              {preview.read.loose.join("\n")}
            </pre>
          )}
          <Row>
            <Button
              look="primary"
              data-action="agree"
              disabled={preview.read.tables.some(({ pointed }) => !pointed.roles.includes("code"))}
              onClick={status.guarded(agree)}
            >
              {_("Keep these results")}
            </Button>
          </Row>
        </Dialog>
      )}
    </>
  );
}

function isOneKeyApart(before: string, after: string) {
  const same = [...before].findIndex((letter, at) => letter !== after[at]);
  return after.endsWith(before.slice(same + 1));
}
