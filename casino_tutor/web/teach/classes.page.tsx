// A teacher's classes: each one's list, its term so far, and the backup of them all.
import "./results.css";
import { useState } from "preact/hooks";
import { MAX_TITLE } from "../contract";
import { GROUP, type Group } from "../formats/classes";
import { store } from "../platform/device";
import { askEngine, warmUp } from "../platform/engine";
import { Refused } from "../platform/errors";
import { newSeed } from "../platform/place";
import { _ } from "../platform/text";
import { type Belongings, replacing } from "../platform/undo";
import { Button, Form, PageLink, Row, Submit, TextBox, TextField, typed } from "../ui/controls";
import { useOnce, useStored } from "../ui/hooks";
import { type PageProps, startTool } from "../ui/page";
import { Bullets, useStatus } from "../ui/status";
import { Removed, UndoBar } from "../ui/undo";
import { BackupFiles, BackupReminder } from "./backup";
import { changeTeacher, groups, keptSets } from "./kept";
import { useChosenGroup } from "./kept-list";
import { useLiveClass } from "./live";
import { Term } from "./term-view";

const listOf = (id: string): Belongings => ({ name: `class/${id}`, scopes: [GROUP.key + id] });

const askBeforeLeaving = (event: Event) => event.preventDefault();

function ClassForm({ id, group, onSaved }: { id?: string; group?: Group; onSaved: () => void }) {
  const status = useStatus();
  const [ownId] = useState(() => id ?? newSeed().toString(36));
  useOnce(warmUp);
  async function save(fields: FormData) {
    const name = typed(fields, "name");
    if (!name) throw new Refused("class-name", _("Give the class a name."));
    if (groups().some(([other, each]) => other !== ownId && each.name.toLowerCase() === name.toLowerCase()))
      throw new Refused("class-taken", _("You have a class called {name} already.", { name }));
    const earlier = [...(group?.pupils ?? []), ...(group?.left ?? [])];
    status.say(_("Saving…"));
    addEventListener("beforeunload", askBeforeLeaving);
    const { pupils, warnings } = await askEngine("roster", {
      text: String(fields.get("pupils")),
      earlier,
    }).finally(() => removeEventListener("beforeunload", askBeforeLeaving));
    function keep() {
      const left = earlier.filter(({ seat }) => !pupils.some((pupil) => pupil.seat === seat));
      replacing(store, listOf(ownId), () => store.save(GROUP, { name, pupils, left }, ownId));
      changeTeacher({ group: ownId });
      onSaved();
    }
    if (!warnings.length || !keptSets().some(([, each]) => each.group === ownId)) return keep();
    const goOn = [<Bullets lines={warnings} />, <Button onClick={keep}>{_("Save it all the same")}</Button>];
    status.say(
      _("Not saved yet. Leave a new pupil without a number, and she gets a seat of her own."),
      "hint",
      goOn,
    );
  }
  return (
    <Form onSubmit={status.guarded(save)}>
      <Row>
        <TextField
          label={_("The class’s name")}
          name="name"
          defaultValue={group?.name}
          maxLength={MAX_TITLE}
        />
      </Row>
      <TextBox
        label={_("The pupils, one on each line. Without seat numbers, they are numbered from 1.")}
        name="pupils"
        rows={10}
        defaultValue={group?.pupils.map(({ seat, name }) => `${seat} ${name}`).join("\n")}
      />
      {group && (
        <p>{_("Results belong to a seat. A name without a number keeps its seat, or gets a new one.")}</p>
      )}
      <Row>
        <Submit>{_("Save the class")}</Submit>
      </Row>
      {status.line}
    </Form>
  );
}

function RemovedClasses() {
  const removed = useStored([GROUP.key], () => [...store.loadAll(GROUP)].filter(([, each]) => each.removed));
  function erase(id: string) {
    for (const start of [GROUP.key, "history:class/"]) store.removeText(start + id);
  }
  return removed.map(([id, group]) => (
    <Removed
      key={id}
      says={_("{name} is removed. Its list is kept.", { name: group.name })}
      warning={_("Erase the list of {name}? This cannot be undone. Its sets stay under Results.", {
        name: group.name,
      })}
      onBack={() => store.save(GROUP, { ...group, removed: false }, id)}
      onErase={() => erase(id)}
    />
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
              <PageLink to="teach/set-work" label={_("Set work")} onClick={() => choose(id)} />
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
            <UndoBar
              label={_("Bring the earlier list back")}
              of={listOf(id)}
              kept={_("The earlier list is kept.")}
              onTravel={stopEditing}
            />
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
