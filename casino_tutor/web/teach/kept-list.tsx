// Every set that was made or opened here, and choosing a class.

import { dayOf, groupOf, groups } from "../classroom/classes";
import { changeSet, changeTeacher, chosenGroup, eraseSet, keptSets, rosterOf } from "../classroom/kept";
import { THE_CLASS } from "../contract";
import { ERASING, GRID, GROUP, TEACHER } from "../formats/classes";
import { banded, type ClassSet } from "../formats/sets";
import { store } from "../platform/device";
import { BOOK } from "../platform/place";
import { _, LANGUAGE, ngettext } from "../platform/text";
import { Button, type Options, Select } from "../ui/controls";
import { useStored } from "../ui/hooks";
import { Removed } from "../ui/undo";
import { byTitle, titleOf } from "./set-puzzles";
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

export const pupilIn = ({ key }: ClassSet, seat: number) =>
  rosterOf(store, key)?.find((pupil) => pupil.seat === seat)?.name ?? _("Seat {seat}", { seat });

/** For a select of whose puzzles to show. */
export const planOptions = (set: ClassSet): Options => [
  [THE_CLASS, _("The rest of the class")],
  ...banded(set).map((seat) => [seat, pupilIn(set, seat)] as const),
];

export const useChosenGroup = () => useStored([TEACHER.key, GROUP.key], () => chosenGroup(store));

type GroupSelectProps = { name?: string; value?: string; onChoose?: (group: string) => void };

/** Without `value`, it is the class that new sets are for. */
export function GroupSelect({ name = "class", value, onChoose }: GroupSelectProps) {
  const [all, chosen] = [useStored([GROUP.key], () => groups(store)), useChosenGroup()];
  if (!all.length) return null;
  return (
    <Select
      label={_("Class")}
      name={name}
      value={value === undefined ? chosen : chosenGroup(store, value)}
      options={[["", _("No class")], ...all.map(([id, { name }]) => [id, name] as const)]}
      onChoose={onChoose ?? ((group) => changeTeacher(store, { group }))}
    />
  );
}

/** Those of one class, and any that have none. Work for later comes last, in the order that it opens. */
export function KeptSets({ group }: { group: string }) {
  const own = useStored([GRID.key, GROUP.key], () => keptSets(store)).filter(
    ([, kept]) => kept.set && [group, ""].includes(chosenGroup(store, kept.group)),
  );
  const dayIn = ([, { made = "" }]: (typeof own)[0]) => made;
  const inOrder = own.sort((a, b) => byTitle(titleOf(a[1]), titleOf(b[1])));
  const all = [
    ...inOrder.filter((each) => dayIn(each) <= dayOf()).sort((a, b) => dayIn(b).localeCompare(dayIn(a))),
    ...inOrder.filter((each) => dayIn(each) > dayOf()).sort((a, b) => dayIn(a).localeCompare(dayIn(b))),
  ];
  const putAway = (key: string, removed: boolean) => () => changeSet(store, key, () => ({ removed }));
  const erasing = useStored([ERASING.key], () => store.loadAll(ERASING).size);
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
              <Day day={kept.made} /> <span translate={false}>{groupOf(store, kept.group)?.name}</span>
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
          onErase={() => eraseSet(store, key)}
        />
      ))}
      {erasing > 0 && (
        <p class="ct-warning" data-erasing>
          {ngettext(
            "{n} set is erased here, but not yet on the class server. That is done when you have this page open and the server is running.",
            "{n} sets are erased here, but not yet on the class server. That is done when you have this page open and the server is running.",
            erasing,
          )}
        </p>
      )}
    </>
  );
}
