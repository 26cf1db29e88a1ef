// A teacher's home: each class with its list, its work and its term so far, and the backup of them all.
import { useState } from "preact/hooks";
import { eraseGroup, groups, listOf, serverIdOf, setsOf } from "../classroom/classes";
import { changeTeacher, keptSet, teacher } from "../classroom/kept";
import type { LiveClass } from "../classroom/live";
import type { LiveRoom } from "../contract";
import { ENROLLED, ERASING, GRID, GROUP } from "../formats/classes";
import { classIn, readSet } from "../formats/sets";
import { store } from "../platform/device";
import { _ } from "../platform/text";
import { Button, PageLink, Row } from "../ui/controls";
import { useStored } from "../ui/hooks";
import type { PageProps } from "../ui/page";
import { Removed, UndoBar } from "../ui/undo";
import { BackupFiles, BackupReminder } from "./backup";
import { ClassForm } from "./class-form";
import { ClassUnit } from "./class-unit";
import { KeptSets, resultsLink, useChosenGroup } from "./kept-list";
import { useLiveClass } from "./live-class";
import { KeptUntil, LineTrouble } from "./live-panel";
import { titleOf } from "./set-puzzles";
import { Term } from "./term-view";

const ROOMS_SHOWN = 8;

function RemovedClasses() {
  const removed = useStored([GROUP.key], () => [...store.loadAll(GROUP)].filter(([, each]) => each.removed));
  return removed.map(([id, group]) => (
    <Removed
      key={id}
      says={_("{name} is removed. Its list is kept.", { name: group.name })}
      warning={_("Erase the list of {name}? This cannot be undone. Its sets stay.", {
        name: group.name,
      })}
      onBack={() => store.save(GROUP, { ...group, removed: false }, id)}
      onErase={() => eraseGroup(store, id)}
    />
  ));
}

/** Sets that pupils have opened from a link with no class, and that she has not looked at. */
function NewRooms({ live }: { live: LiveClass }) {
  const isNew = ({ set, link }: LiveRoom) => link && !keptSet(store, set).set && !store.load(ERASING, set);
  const newest = () => [...live.rooms.values()].filter(isNew).sort((a, b) => b.opened - a.opened);
  const rooms = useStored([GRID.key, ERASING.key], newest, [live]);
  if (!rooms.length) return null;
  return (
    <>
      <h2>{_("Pupils are working on")}</h2>
      <ul class="ct-sets" data-rooms>
        {rooms.slice(0, ROOMS_SHOWN).map(({ set, link }) => (
          <li key={set}>
            <a href={resultsLink(set, link)} translate={false}>
              {titleOf(readSet(link))}
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Where the server has this class's news. A set that was moved here still reports under its link's class. */
const roomsOf = (id: string) => [
  serverIdOf(store, id),
  ...setsOf(store, id).flatMap(([, { set }]) => (set ? classIn(readSet(set)) : [])),
  ...(teacher(store).key ? [""] : []),
];

export function Classes({ catalogue }: PageProps) {
  const [all, chosen] = [useStored([GROUP.key], () => groups(store)), useChosenGroup()];
  const [editing, setEditing] = useState<"new" | "list">();
  const [id = "", group] = all.find(([each]) => each === chosen) ?? all[0] ?? [];
  const live = useLiveClass(useStored([GRID.key, ENROLLED.key], () => roomsOf(id), [id]));
  const isNew = editing === "new" || !group;
  const stopEditing = () => setEditing(undefined);
  function choose(each: string) {
    changeTeacher(store, { group: each });
    stopEditing();
  }
  return (
    <>
      <div class="no-print">
        <LineTrouble live={live} />
        {live.line === "up" && (
          <p class="ct-live" data-line="up">
            <b>{_("Live")}</b> {_("Give the class a set, and its results arrive by themselves.")}
          </p>
        )}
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
        {group && isNew && <ClassForm onSaved={stopEditing} />}
        {group && !isNew && <ClassUnit key={id} id={id} group={group} live={live} />}
        <Row>
          <PageLink to="teach/guide" label={_("Teach one lesson")} onClick={() => group && choose(id)} />
          <PageLink
            to="teach/results"
            at="?set-work"
            label={_("Set work")}
            onClick={() => group && choose(id)}
          />
          {group && !isNew && (
            <>
              <PageLink to="teach/results" at={`?tournament=${id}`} label={_("Tournament")} />
              <Button
                aria-expanded={editing === "list"}
                onClick={() => setEditing(editing ? undefined : "list")}
              >
                {_("The class list ({count})", { count: group.pupils.length })}
              </Button>
              <Button look="quiet" onClick={() => store.save(GROUP, { ...group, removed: true }, id)}>
                {_("Remove {name}", { name: group.name })}
              </Button>
            </>
          )}
        </Row>
        {group && editing === "list" && <ClassForm key={id} id={id} group={group} onSaved={stopEditing} />}
        {group && !isNew && (
          <UndoBar
            label={_("Bring the earlier list back")}
            of={listOf(id)}
            kept={_("The earlier list is kept.")}
            onTravel={stopEditing}
          />
        )}
        <NewRooms live={live} />
        <KeptSets group={id} />
        {!group && <h2>{_("New class")}</h2>}
        {!group && <ClassForm onSaved={stopEditing} />}
      </div>
      {group && !isNew && <Term key={id} catalogue={catalogue} id={id} group={group} />}
      <div class="no-print">
        <KeptUntil time={live.keptUntil} />
        <RemovedClasses />
        <BackupReminder />
        <BackupFiles />
        <h2>{_("Another set")}</h2>
      </div>
    </>
  );
}
