// Moving everyone's progress between devices.
import { useState } from "preact/hooks";
import {
  type Progress,
  type ProgressFile,
  readProgressFile,
  writeProgressFile,
} from "../formats/progress-file";
import { checkName, type Learner, learners, nameOf, switchTo } from "../learner/learners";
import { everyonesWork, IMPORTS, importWork, learnersIn, plainOwner } from "../learner/transfer";
import { store } from "../platform/device";
import { Refused } from "../platform/errors";
import { upgradeHistory } from "../platform/old-undo";
import { download } from "../platform/place";
import { DAMAGED } from "../platform/store";
import { _, ngettext, sentences } from "../platform/text";
import { Button, FileField, Row } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { useOnce } from "../ui/hooks";
import { useStatus } from "../ui/status";
import { UndoBar } from "../ui/undo";
import { NameForm } from "./learners";

const MAX_FILE_BYTES = 20_000_000;
type Owners = Map<Progress, Learner | string>;

type WhoseProps = { work: Progress; onOwner: (owner: Learner | string) => void; onClose: () => void };

function WhoseWork({ work, onOwner, onClose }: WhoseProps) {
  const status = useStatus();
  return (
    <Dialog title={_("Whose is this?")} onClose={onClose}>
      <p>
        {ngettext(
          "The file has {n} puzzle with no name on it.",
          "The file has {n} puzzles with no name on them.",
          work.logs.size,
        )}
      </p>
      <Row>
        {learners(store).map(
          (learner) =>
            !learner.removed && (
              <Button key={learner.id} data-owner={learner.id} onClick={() => onOwner(learner)}>
                {nameOf(learner)}
              </Button>
            ),
        )}
      </Row>
      <NameForm
        label={_("Or a new learner, called")}
        action={_("Add")}
        onName={status.guarded((name: string) => onOwner(checkName(name)))}
      />
      {status.line}
    </Dialog>
  );
}

export function ProgressFiles() {
  const status = useStatus();
  const [asking, setAsking] = useState<{ file: ProgressFile; owners: Owners; work: Progress }>();
  useOnce(() => upgradeHistory(store, "progress", IMPORTS.name));
  const save = () =>
    download(
      `${_("casino-progress")}.json`,
      writeProgressFile(everyonesWork(store), store.textsIn(DAMAGED)),
      "application/json",
    );

  /** Nothing is stored until all of it has an owner. */
  function bringIn(file: ProgressFile, owners: Owners) {
    for (const work of learnersIn(file).filter((each) => !each.name && !owners.has(each))) {
      const owner = plainOwner(store, file, work);
      if (!owner) return setAsking({ file, owners, work });
      owners.set(work, owner);
    }
    setAsking(undefined);
    const { given, isNews, isSaved } = importWork(store, file, owners);
    if (!isSaved) throw new Refused("storage", _("This browser has no room for it all. Keep the file."));
    if (given.size === 1) switchTo(store, [...given.values()][0]);
    const hasPuzzles = [...given.keys()].some(({ logs }) => logs.size);
    const said = [...given]
      .filter(([{ logs }]) => logs.size || !hasPuzzles)
      .map(([{ logs }, owner]) =>
        owner.name || learners(store).length > 1
          ? ngettext("Imported {n} puzzle for {name}.", "Imported {n} puzzles for {name}.", logs.size, {
              name: nameOf(owner),
            })
          : ngettext("Imported {n} puzzle.", "Imported {n} puzzles.", logs.size),
      );
    const classWork = file.shared.logs.size;
    if (classWork)
      said.push(
        ngettext("Imported {n} puzzle of class work.", "Imported {n} puzzles of class work.", classWork),
      );
    status.say(sentences(...said, isNews ? "" : _("Nothing in the file was new.")));
  }

  async function open(file: File) {
    status.say();
    if (file.size > MAX_FILE_BYTES)
      throw new Refused("file-size", _("This file is larger than 20 MB, so it is not a progress file."));
    bringIn(readProgressFile(await file.text()), new Map());
  }

  return (
    <>
      <p>{_("One file holds every learner on this device, with all their work.")}</p>
      <Row>
        <Button onClick={save}>{_("Export")}</Button>
        <FileField label={_("Import a progress file")} accept=".json" onFile={status.guarded(open)} />
      </Row>
      {status.line}
      {asking && (
        <WhoseWork
          key={asking.owners.size}
          work={asking.work}
          onOwner={status.guarded((owner) => bringIn(asking.file, asking.owners.set(asking.work, owner)))}
          onClose={() => setAsking(undefined)}
        />
      )}
      <UndoBar
        of={IMPORTS}
        label={_("Undo the import")}
        kept={_("Undo takes out only what the file added.")}
        onTravel={() => status.say()}
      />
    </>
  );
}
