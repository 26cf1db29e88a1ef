// A teacher's classes: each one's list, its term so far, and the backup of them all.
import "./results.css";
import { useState } from "preact/hooks";
import { eraseGroup, groups, listOf } from "../classroom/classes";
import { changeTeacher } from "../classroom/kept";
import { slimWhatIsKept } from "../classroom/slimming";
import { GROUP } from "../formats/classes";
import { store } from "../platform/device";
import { askEngine } from "../platform/engine";
import { _ } from "../platform/text";
import { Button, PageLink, Row } from "../ui/controls";
import { useOnce, useStored } from "../ui/hooks";
import { type PageProps, startTool } from "../ui/page";
import { Removed, UndoBar } from "../ui/undo";
import { BackupFiles, BackupReminder } from "./backup";
import { ClassForm } from "./class-form";
import { useLiveClass } from "./class-server";
import { useChosenGroup } from "./kept-list";
import { Term } from "./term-view";

function RemovedClasses() {
  const removed = useStored([GROUP.key], () => [...store.loadAll(GROUP)].filter(([, each]) => each.removed));
  return removed.map(([id, group]) => (
    <Removed
      key={id}
      says={_("{name} is removed. Its list is kept.", { name: group.name })}
      warning={_("Erase the list of {name}? This cannot be undone. Its sets stay under Results.", {
        name: group.name,
      })}
      onBack={() => store.save(GROUP, { ...group, removed: false }, id)}
      onErase={() => eraseGroup(store, id)}
    />
  ));
}

function ClassesPage({ catalogue }: PageProps) {
  useLiveClass(); // brings in what the server has heard since a set was last open
  useOnce(() => slimWhatIsKept(store, askEngine));
  const [all, chosen] = [useStored([GROUP.key], () => groups(store)), useChosenGroup()];
  const [editing, setEditing] = useState<"new" | "list">();
  const [id, group] = all.find(([each]) => each === chosen) ?? all[0] ?? [];
  const isNew = editing === "new" || !group;
  const stopEditing = () => setEditing(undefined);
  function choose(each: string) {
    changeTeacher(store, { group: each });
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
