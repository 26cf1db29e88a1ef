// Entering a class, or changing its list: typed, pasted, or from a file.
import { useState } from "preact/hooks";
import { groups, handovers, lastHolders, saveList, setsOf } from "../classroom/classes";
import { changeTeacher } from "../classroom/kept";
import { type FoundTable, MAX_TITLE, type Page, type Pointed, type Pupil } from "../contract";
import { GROUP, type Group } from "../formats/classes";
import { store } from "../platform/device";
import { askEngine, warmUp } from "../platform/engine";
import { Refused } from "../platform/errors";
import { newSeed } from "../platform/place";
import { _ } from "../platform/text";
import { Button, FileField, Form, Row, Select, Submit, TextBox, TextField } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { useNewest, useOnce } from "../ui/hooks";
import { useStatus } from "../ui/status";
import { pagesOf, SPREADSHEETS } from "./files";
import { Pointing } from "./pointing";
import { renamedIn, SamePupil } from "./same-pupil";

/** The browser asks before the page is left, for as long as the list is not saved. */
function beforeLeaving<Reply>(work: Promise<Reply>) {
  const ask = (event: Event) => event.preventDefault();
  addEventListener("beforeunload", ask);
  return work.finally(() => removeEventListener("beforeunload", ask));
}

const written = (pupils: Pupil[] = []) => pupils.map(({ seat, name }) => `${seat} ${name}`).join("\n");

type Preview = { pages: Page[]; at: number; table: FoundTable };

export function ClassForm({ id, group, onSaved }: { id?: string; group?: Group; onSaved: () => void }) {
  const [status, inDialog, begin] = [useStatus(), useStatus(), useNewest()];
  const [ownId] = useState(() => id ?? newSeed().toString(36));
  const [[typedName, text], setTyped] = useState([group?.name ?? "", written(group?.pupils)]);
  const [preview, setPreview] = useState<Preview>();
  const [changing, setChanging] = useState<Pupil[]>();
  const name = typedName.trim();
  const earlier = () => lastHolders(store.load(GROUP, ownId) ?? { name, pupils: [] });
  useOnce(warmUp);

  function checkName() {
    if (!name) throw new Refused("class-name", _("Give the class a name."));
    if (
      groups(store).some(([other, each]) => other !== ownId && each.name.toLowerCase() === name.toLowerCase())
    )
      throw new Refused("class-taken", _("You have a class called {name} already.", { name }));
  }

  function keep(pupils: Pupil[], renamed: number[]) {
    saveList(store, ownId, name, pupils, renamed);
    changeTeacher(store, { group: ownId });
    onSaved();
  }

  /** Before any work is set, a changed name is only a correction. */
  async function save(list: string, pointed?: Pointed) {
    const { pupils } = await beforeLeaving(askEngine("roster", { text: list, earlier: earlier(), pointed }));
    setPreview(undefined);
    status.say();
    setTyped(([now]) => [now, written(pupils)]);
    await status.guard(() => {
      checkName();
      const seats = handovers(earlier(), pupils).map(({ pupil }) => pupil.seat);
      if (seats.length && setsOf(store, ownId).length) setChanging(pupils);
      else keep(pupils, seats);
    });
  }

  async function show(pages: Page[], at = 0, pointed?: Pointed) {
    const isNewest = begin();
    const { table } = await askEngine("read-list", { text: pages[at].text, pointed });
    inDialog.say();
    if (isNewest()) setPreview({ pages, at, table });
  }

  async function submit() {
    checkName();
    status.say(_("Saving…"));
    const { table, is_plain } = await beforeLeaving(askEngine("read-list", { text }));
    if (is_plain) return save(text);
    status.say();
    setPreview({ pages: [{ name: "", text }], at: 0, table });
  }

  async function open(file: File) {
    status.say(_("Reading the file…"));
    await show(await pagesOf(file));
    status.say();
  }

  return (
    <>
      <Form onSubmit={status.guarded(submit)}>
        <Row>
          <TextField
            label={_("The class’s name")}
            name="name"
            value={typedName}
            maxLength={MAX_TITLE}
            onText={(typed) => setTyped([typed, text])}
          />
        </Row>
        <TextBox
          label={_("The pupils, one on each line. Without seat numbers, they are numbered from 1.")}
          name="pupils"
          rows={10}
          value={text}
          onText={(typed) => setTyped([typedName, typed])}
        />
        {group && (
          <p>
            {_(
              "A name without a number keeps its seat, or gets a new one. A pupil who leaves keeps her results.",
            )}
          </p>
        )}
        <Row>
          <Submit>{_("Save the class")}</Submit>
          <FileField label={_("Or open a class list")} accept={SPREADSHEETS} onFile={status.guarded(open)} />
        </Row>
        {status.line}
      </Form>
      {preview && (
        <Dialog title={_("Are these the pupils?")} onClose={() => setPreview(undefined)}>
          {preview.pages.length > 1 && (
            <Select
              label={_("Sheet")}
              name="sheet"
              value={preview.at}
              options={preview.pages.map((page, at) => [at, page.name])}
              onChoose={inDialog.guarded((at: string) => show(preview.pages, Number(at)))}
            />
          )}
          <Pointing
            key={preview.at}
            table={preview.table}
            offered={["", "name", "seat"]}
            onPoint={inDialog.guarded((pointed: Pointed) => show(preview.pages, preview.at, pointed))}
          />
          {inDialog.line}
          <Row>
            <Button
              look="primary"
              data-action="agree"
              disabled={!preview.table.pointed.roles.includes("name")}
              onClick={() =>
                inDialog.guard(() => save(preview.pages[preview.at].text, preview.table.pointed))
              }
            >
              {_("Keep these names")}
            </Button>
          </Row>
        </Dialog>
      )}
      {changing && (
        <Dialog title={_("A seat has a new name")} onClose={() => setChanging(undefined)}>
          <Form onSubmit={(fields) => keep(changing, renamedIn(fields))}>
            <SamePupil before={earlier()} after={changing} />
            <Row>
              <Submit>{_("Save the list")}</Submit>
            </Row>
          </Form>
        </Dialog>
      )}
    </>
  );
}
