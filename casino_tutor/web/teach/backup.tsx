// One file with all of a teacher's classes, sets, results and puzzles.
import { type Backup, GRID, GROUP, type KeptSet, readBackup, TEACHER, writeBackup } from "../formats/classes";
import { OWN } from "../formats/records";
import { crc32 } from "../formats/sets";
import { store } from "../platform/device";
import { Refused } from "../platform/errors";
import { ownPuzzles } from "../platform/own-puzzles";
import { download } from "../platform/place";
import { _, ngettext, sentences } from "../platform/text";
import { type Belongings, replacing } from "../platform/undo";
import { Button, FileField, Row } from "../ui/controls";
import { useStored } from "../ui/hooks";
import { HowItIsKept } from "../ui/keeping";
import { useStatus } from "../ui/status";
import { UndoBar } from "../ui/undo";
import { changeTeacher, teacher, today } from "./kept";

const MAX_FILE_BYTES = 10_000_000;
const EVERYTHING: Belongings = { name: "teaching", scopes: [GROUP.key, GRID.key, OWN.key] };

const everything = (): Backup => ({
  classes: Object.fromEntries(store.loadAll(GROUP)),
  sets: Object.fromEntries(store.loadAll(GRID)),
  own: { puzzles: ownPuzzles() },
});
const fingerprint = (backup: Backup) => String(crc32(JSON.stringify(backup)));

function save() {
  const backup = everything();
  download(`${_("casino-classes")}-${today()}.json`, writeBackup(backup), "application/json");
  changeTeacher({ backedUpAt: Date.now(), backedUp: fingerprint(backup) });
}

/** Results from both are kept. A tablet's code here is at least as new as the file's, or soon will be. */
function merged(here: KeptSet | null, saved: KeptSet): KeptSet {
  if (!here) return saved;
  const lines = new Set(here.text.split("\n"));
  return {
    ...saved,
    set: saved.set || here.set,
    group: saved.group || here.group,
    text: [here.text, ...saved.text.split("\n").filter((line) => !lines.has(line))]
      .filter(Boolean)
      .join("\n"),
    files: [
      ...here.files,
      ...saved.files.filter(({ text }) => !here.files.some((each) => each.text === text)),
    ],
    received: { ...saved.received, ...here.received },
    decided: { ...saved.decided, ...here.decided },
  };
}

/** Gives whether it will outlast the page. */
function restore({ classes, sets, own }: Backup) {
  const here = ownPuzzles();
  const puzzles = [...here, ...own.puzzles.filter(({ id }) => !here.some((each) => each.id === id))];
  return [
    ...Object.entries(classes).map(([id, group]) => store.save(GROUP, group, id)),
    ...Object.entries(sets).map(([key, kept]) => store.save(GRID, merged(store.load(GRID, key), kept), key)),
    puzzles.length === here.length || store.save(OWN, { puzzles }),
  ].every(Boolean);
}

/** Shown whenever there is something that no backup has. */
export function BackupReminder() {
  const reminder = useStored([...EVERYTHING.scopes, TEACHER.key], () => {
    const [backup, { backedUp, backedUpAt }] = [everything(), teacher()];
    const isEmpty = !Object.keys({ ...backup.classes, ...backup.sets }).length && !backup.own.puzzles.length;
    if (isEmpty || backedUp === fingerprint(backup)) return "";
    if (!backedUpAt) return _("Your classes and results are only in this browser. Save a backup.");
    const days = Math.floor((Date.now() - backedUpAt) / 86_400_000);
    return days
      ? ngettext(
          "Your last backup is {n} day old, and lacks the latest changes.",
          "Your last backup is {n} days old, and lacks the latest changes.",
          days,
        )
      : _("There are changes since your last backup.");
  });
  if (!reminder) return null;
  return (
    <div class="ct-warning ct-reminder no-print" data-reminder>
      <p>{reminder}</p>
      <Button onClick={save}>{_("Save a backup")}</Button>
    </div>
  );
}

export function BackupFiles() {
  const status = useStatus();
  async function open(file: File) {
    if (file.size > MAX_FILE_BYTES)
      throw new Refused("file-size", _("This file is larger than 10 MB, so it is not a backup."));
    const backup = readBackup(await file.text());
    let isSaved = true;
    replacing(store, EVERYTHING, () => {
      isSaved = restore(backup);
    });
    if (!isSaved) throw new Refused("storage", _("This browser has no room for it all. Keep the file."));
    status.say(
      sentences(
        ngettext("Restored {n} class.", "Restored {n} classes.", Object.keys(backup.classes).length),
        ngettext("Restored {n} set.", "Restored {n} sets.", Object.keys(backup.sets).length),
      ),
    );
  }
  return (
    <>
      <h2>{_("Backup")}</h2>
      <p>
        {_(
          "One file holds your classes, sets, results and own puzzles. Restoring it adds to the results that are here.",
        )}
      </p>
      <HowItIsKept />
      <Row>
        <Button data-action="back-up" onClick={save}>
          {_("Save a backup")}
        </Button>
        <FileField label={_("Restore a backup")} accept=".json" onFile={status.guarded(open)} />
      </Row>
      {status.line}
      <UndoBar
        of={EVERYTHING}
        kept={_("What was here before the restore is kept.")}
        onTravel={() => status.say()}
      />
    </>
  );
}
