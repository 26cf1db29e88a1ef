// Every set that was made or opened here, and choosing a class.

import { GRID, GROUP, TEACHER } from "../formats/classes";
import { LONG_SET } from "../formats/records";
import { store } from "../platform/device";
import { BOOK } from "../platform/place";
import { _, LANGUAGE } from "../platform/text";
import { Button, Select } from "../ui/controls";
import { useStored } from "../ui/hooks";
import { Removed } from "../ui/undo";
import { changeSet, changeTeacher, chosenGroup, groupOf, groups, keptSets } from "./kept";
import { titleOf } from "./set-puzzles";
import { addressFor } from "./with-set";

export const dayText = (day?: string) =>
  day
    ? new Date(`${day}T12:00`).toLocaleDateString(LANGUAGE.replace("_", "-"), { dateStyle: "medium" })
    : _("No date");

export const Day = ({ day }: { day?: string }) => (
  <time dateTime={day} translate={false}>
    {dayText(day)}
  </time>
);

export const resultsLink = (key: string, query: string) =>
  `${BOOK}teach/results.html${addressFor({ key, query })}`;

export const useChosenGroup = () => useStored([TEACHER.key, GROUP.key], chosenGroup);

/** Without `value`, it is the class that new sets are for. */
export function GroupSelect({ value, onChoose }: { value?: string; onChoose?: (group: string) => void }) {
  const [all, chosen] = [useStored([GROUP.key], groups), useChosenGroup()];
  if (!all.length) return null;
  return (
    <Select
      label={_("Class")}
      name="class"
      value={value === undefined ? chosen : chosenGroup(value)}
      options={[["", _("No class")], ...all.map(([id, { name }]) => [id, name] as const)]}
      onChoose={onChoose ?? ((group) => changeTeacher({ group }))}
    />
  );
}

export function KeptSets({ onErase }: { onErase?: (key: string) => void }) {
  const all = useStored([GRID.key, GROUP.key], keptSets).filter(([, { set }]) => set);
  const putAway = (key: string, removed: boolean) => () => changeSet(key, () => ({ removed }));
  function erase(key: string) {
    for (const start of [GRID.key, LONG_SET.key, "history:grid/"]) store.removeText(start + key);
    onErase?.(key);
  }
  const [shown, removed] = [all.filter(([, each]) => !each.removed), all.filter(([, each]) => each.removed)];
  return (
    <>
      {shown.length > 0 && <h2>{_("Your sets")}</h2>}
      <ul class="ct-sets">
        {shown.map(([key, kept]) => (
          <li key={key}>
            <a href={resultsLink(key, kept.set)} translate={false}>
              {titleOf(kept)}
            </a>
            <small>
              <Day day={kept.made} /> <span translate={false}>{groupOf(kept.group)?.name}</span>
            </small>
            <Button look="quiet" onClick={putAway(key, true)}>
              {_("Remove")}
            </Button>
          </li>
        ))}
      </ul>
      {removed.map(([key, kept]) => (
        <Removed
          key={key}
          says={_("“{title}” is removed. Its results are kept.", { title: titleOf(kept) })}
          warning={_("Erase “{title}” and its results? This cannot be undone.", { title: titleOf(kept) })}
          onBack={putAway(key, false)}
          onErase={onErase && (() => erase(key))}
        />
      ))}
    </>
  );
}
