// One file with all of a teacher's classes, sets, results and puzzles.
import { useState } from "preact/hooks";
import { dayOf } from "../classroom/classes";
import { changeTeacher, teacher } from "../classroom/kept";
import {
  type Clash,
  clashesIn,
  everything,
  type ListChoice,
  RESTORES,
  restore,
} from "../classroom/restoring";
import { slimmed, slimWhatIsKept } from "../classroom/slimming";
import { type Backup, GRID, GROUP, readBackup, TEACHER, writeBackup } from "../formats/classes";
import { OWN } from "../formats/records";
import { crc32 } from "../formats/sets";
import { store } from "../platform/device";
import { askEngine } from "../platform/engine";
import { isBadData, Refused } from "../platform/errors";
import { download } from "../platform/place";
import { _, ngettext, sentences } from "../platform/text";
import { Button, FileField, Form, Headings, Row, Table } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { useStored } from "../ui/hooks";
import { HowItIsKept } from "../ui/keeping";
import { useStatus } from "../ui/status";
import { UndoBar } from "../ui/undo";
import { renamedIn, SamePupil } from "./same-pupil";

const MAX_FILE_BYTES = 10_000_000;
const fingerprint = (backup: Backup) => String(crc32(JSON.stringify(backup)));

async function save() {
  await slimWhatIsKept(store, askEngine);
  const backup = everything(store);
  download(`${_("casino-classes")}-${dayOf()}.json`, writeBackup(backup), "application/json");
  changeTeacher(store, { backedUpAt: Date.now(), backedUp: fingerprint(backup) });
}

/** Shown whenever there is something that no backup has. */
export function BackupReminder() {
  const reminder = useStored([GROUP.key, GRID.key, OWN.key, TEACHER.key], () => {
    const [backup, { backedUp, backedUpAt }] = [everything(store), teacher(store)];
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

type TwoListsProps = Clash & { onChoose: (choice: ListChoice) => void; onClose: () => void };

function TwoLists({ here, saved, onChoose, onClose }: TwoListsProps) {
  const seats = [...new Set([...here.pupils, ...saved.pupils].map(({ seat }) => seat))].sort((a, b) => a - b);
  const choice = (keep: ListChoice["keep"], label: string) => (
    <Button
      data-keep={keep}
      look={keep === "here" ? "primary" : undefined}
      onClick={({ currentTarget }) =>
        onChoose({ keep, renamed: renamedIn(new FormData(currentTarget.form ?? undefined)) })
      }
    >
      {label}
    </Button>
  );
  return (
    <Dialog title={_("Two lists for {name}", { name: here.name })} onClose={onClose}>
      <p>{_("Which list should the class go on with? Either way, every pupil keeps her results.")}</p>
      <div class="ct-pointing">
        <Table label={_("The two lists")}>
          <Headings names={[_("Seat"), _("In this browser"), _("In the backup")]} />
          <tbody translate={false}>
            {seats.map((seat) => {
              const names = [here, saved].map(
                ({ pupils }) => pupils.find((each) => each.seat === seat)?.name,
              );
              return (
                <tr key={seat}>
                  <th scope="row">{seat}</th>
                  {names.map((name, side) => (
                    <td key={side} data-differs={names[0] !== names[1] || undefined}>
                      {name ?? "–"}
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </Table>
      </div>
      <Form onSubmit={() => {}}>
        <SamePupil before={saved.pupils} after={here.pupils} />
        <Row>
          {choice("here", _("The list in this browser"))}
          {choice("saved", _("The list in the backup"))}
          {choice("both", _("They are two classes"))}
        </Row>
      </Form>
    </Dialog>
  );
}

export function BackupFiles() {
  const status = useStatus();
  const [asking, setAsking] = useState<{
    backup: Backup;
    choices: Record<string, ListChoice>;
    clash: Clash;
  }>();

  /** Nothing is stored until she has settled each clash. */
  function bringIn(backup: Backup, choices: Record<string, ListChoice>) {
    const clash = clashesIn(store, backup).find(({ id }) => !choices[id]);
    setAsking(clash && { backup, choices, clash });
    if (clash) return;
    const { isNews, isSaved } = restore(store, backup, choices);
    if (!isSaved) throw new Refused("storage", _("This browser has no room for it all. Keep the file."));
    if (!isNews) return status.say(_("Nothing in the file was new."));
    status.say(
      sentences(
        ngettext("Restored {n} class.", "Restored {n} classes.", Object.keys(backup.classes).length),
        ngettext("Restored {n} set.", "Restored {n} sets.", Object.keys(backup.sets).length),
      ),
    );
  }

  async function open(file: File) {
    if (file.size > MAX_FILE_BYTES)
      throw new Refused("file-size", _("This file is larger than 10 MB, so it is not a backup."));
    const backup = readBackup(await file.text());
    status.say(_("Reading the file…"));
    await slimWhatIsKept(store, askEngine);
    for (const [key, set] of Object.entries(backup.sets))
      backup.sets[key] = await slimmed(askEngine, set).catch((error) =>
        isBadData(error) ? set : Promise.reject(error),
      );
    status.say();
    bringIn(backup, {});
  }

  return (
    <>
      <h2>{_("Backup")}</h2>
      <p>
        {_("One file holds your classes, sets, results and own puzzles. Restoring it adds to what is here.")}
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
        of={RESTORES}
        label={_("Undo the restore")}
        kept={_("Undo takes out only what the file added.")}
        onTravel={() => status.say()}
      />
      {asking && (
        <TwoLists
          key={asking.clash.id}
          {...asking.clash}
          onChoose={status.guarded((choice: ListChoice) =>
            bringIn(asking.backup, { ...asking.choices, [asking.clash.id]: choice }),
          )}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  );
}
