// A teacher's classes: each one's list, its term so far, and the backup of them all.
import "./results.css";
import { useState } from "preact/hooks";
import { GROUP, type Group } from "../../formats/classes";
import { MAX_TITLE } from "../contract";
import { askEngine } from "../platform/engine";
import { Refused } from "../platform/errors";
import { BOOK, newSeed } from "../platform/place";
import { removeText } from "../platform/storage";
import * as store from "../platform/store";
import { _ } from "../platform/text";
import { type Belongings, replacing } from "../platform/undo";
import { Button, Field, Form, Row, Submit, TextField, typed } from "../ui/controls";
import { useStored } from "../ui/hooks";
import { type PageProps, startTool } from "../ui/page";
import { useStatus } from "../ui/status";
import { UndoBar } from "../ui/undo";
import { BackupFiles, BackupReminder } from "./backup";
import { changeTeacher, groups } from "./kept";
import { useChosenGroup } from "./kept-list";
import { useLiveClass } from "./live";
import { Term } from "./term-view";

const listOf = (id: string): Belongings => ({ name: `class/${id}`, scopes: [GROUP.key + id] });

function ClassForm({ id, group, onSaved }: { id?: string; group?: Group; onSaved: () => void }) {
  const status = useStatus();
  const [ownId] = useState(() => id ?? newSeed().toString(36));
  async function save(fields: FormData) {
    const name = typed(fields, "name");
    if (!name) throw new Refused("class-name", _("Give the class a name."));
    if (groups().some(([other, each]) => other !== ownId && each.name.toLowerCase() === name.toLowerCase()))
      throw new Refused("class-taken", _("You have a class called {name} already.", { name }));
    const { pupils } = await askEngine("roster", { text: String(fields.get("pupils")) });
    replacing(listOf(ownId), () => store.save(GROUP, { name, pupils }, ownId));
    changeTeacher({ group: ownId });
    onSaved();
  }
  return (
    <Form onSubmit={(fields) => status.guard(() => save(fields))}>
      <Row>
        <TextField
          label={_("The class’s name")}
          name="name"
          defaultValue={group?.name}
          maxLength={MAX_TITLE}
        />
      </Row>
      <Row>
        <Field label={_("The pupils, one on each line. Without seat numbers, they are numbered from 1.")}>
          <textarea
            name="pupils"
            rows={10}
            class="ct-wide"
            spellcheck={false}
            defaultValue={group?.pupils.map(({ seat, name }) => `${seat} ${name}`).join("\n")}
          />
        </Field>
      </Row>
      {group && <p>{_("Results belong to a seat. Give a new pupil a new number.")}</p>}
      <Row>
        <Submit>{_("Save the class")}</Submit>
      </Row>
      {status.line}
    </Form>
  );
}

function RemovedClasses() {
  const removed = useStored([GROUP.key], () => [...store.loadAll(GROUP)].filter(([, each]) => each.removed));
  function erase(id: string, { name }: Group) {
    if (confirm(_("Erase the list of {name}? This cannot be undone. Its sets stay under Results.", { name })))
      for (const start of [GROUP.key, "history:class/"]) removeText(start + id);
  }
  return removed.map(([id, group]) => (
    <div key={id} class="ct-undo">
      <p>{_("{name} is removed. Its list is kept.", { name: group.name })}</p>
      <Button onClick={() => store.save(GROUP, { ...group, removed: false }, id)}>
        {_("Bring it back")}
      </Button>
      <Button look="quiet" onClick={() => erase(id, group)}>
        {_("Erase for good")}
      </Button>
    </div>
  ));
}

function ClassesPage({ catalogue }: PageProps) {
  useLiveClass(); // brings in what the server has heard since a set was last open
  const [all, chosen] = [useStored([GROUP.key], groups), useChosenGroup()];
  const [editing, setEditing] = useState<"new" | "list">();
  const [id, group] = all.find(([each]) => each === chosen) ?? all[0] ?? [];
  const isNew = editing === "new" || !group;
  const stopEditing = () => setEditing(undefined);
  function choose(each: string) {
    changeTeacher({ group: each });
    stopEditing();
  }
  return (
    <>
      <div class="no-print">
        {group && (
          <Row>
            {all.map(([each, { name }]) => (
              <Button
                key={each}
                translate={false}
                aria-pressed={each === id && !isNew}
                onClick={() => choose(each)}
              >
                {name}
              </Button>
            ))}
            <Button aria-pressed={isNew} onClick={() => setEditing("new")}>
              {_("New class")}
            </Button>
          </Row>
        )}
        {isNew && <ClassForm onSaved={stopEditing} />}
        {id && group && !isNew && (
          <>
            <Row>
              <a class="ct-button" href={`${BOOK}teach/set-work.html`} onClick={() => choose(id)}>
                {_("Set work")}
              </a>
              <Button
                aria-expanded={editing === "list"}
                onClick={() => setEditing(editing ? undefined : "list")}
              >
                {_("The class list ({count})", { count: group.pupils.length })}
              </Button>
              <Button look="quiet" onClick={() => store.save(GROUP, { ...group, removed: true }, id)}>
                {_("Remove {name}", { name: group.name })}
              </Button>
            </Row>
            {editing && <ClassForm key={id} id={id} group={group} onSaved={stopEditing} />}
            <UndoBar of={listOf(id)} kept={_("The earlier list is kept.")} onTravel={stopEditing} />
          </>
        )}
      </div>
      {id && group && !isNew && <Term key={id} catalogue={catalogue} id={id} group={group} />}
      <div class="no-print">
        <RemovedClasses />
        <BackupReminder />
        <BackupFiles />
      </div>
    </>
  );
}

startTool(ClassesPage);
