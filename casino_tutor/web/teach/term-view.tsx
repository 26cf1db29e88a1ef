import { hasResults } from "../classroom/cards";
import { dayOf, idOf } from "../classroom/classes";
import { handedIn, keptSets } from "../classroom/kept";
import { type MarkedSet, type PupilsTerm, type Score, termOf, weekNumber, weekOf } from "../classroom/term";
import type { Catalogue, Spreadsheet, UnitWeek } from "../contract";
import { GRID, type Group } from "../formats/classes";
import { forGroup, readSet } from "../formats/sets";
import { store } from "../platform/device";
import { askEngine } from "../platform/engine";
import { commonestFirst } from "../platform/lists";
import { loadUnit } from "../platform/place";
import { _, ngettext } from "../platform/text";
import { Button, Headings, Row, Table } from "../ui/controls";
import { useStored } from "../ui/hooks";
import { useLoaded } from "../ui/status";
import { Legend, nameOf, SIGNS, tableOf } from "./class-grid";
import { Exports } from "./files";
import { Day, dayText, resultsLink } from "./kept-list";
import { titleOf } from "./set-puzzles";

const WEAK = 0.5;
const STRONG = 0.8;

interface Column {
  title: string;
  score: (pupil: PupilsTerm) => Score | undefined;
}

const fraction = ({ solved, of }: Score) => `${solved}/${of}`;
const shadeOf = ({ solved, of }: Score) =>
  solved < WEAK * of ? "missed" : solved < STRONG * of ? "partly" : "first";

function columnsOf({ themes }: Catalogue, sets: MarkedSet[], pupils: PupilsTerm[]) {
  const weeks = [...new Set(sets.map(({ made }) => weekOf(made)))].map(
    (week): Column => ({
      title: week ? _("Week {number}", { number: weekNumber(week) }) : _("No date"),
      score: (pupil) => pupil.weeks.get(week),
    }),
  );
  const skills = [...new Set(pupils.flatMap((pupil) => [...pupil.skills.keys()]))].sort().map(
    (skill): Column => ({
      title: themes[skill] ?? _("The basics"),
      score: (pupil) => pupil.skills.get(skill),
    }),
  );
  return {
    weeks: [...weeks, { title: _("In all"), score: ({ all }: PupilsTerm) => (all.of ? all : undefined) }],
    skills,
  };
}

/** The unit's check before and after, whether each is a set of its own or a part of its week's. */
function checksIn(unit: UnitWeek[], sets: MarkedSet[]): Column[] {
  const last = unit[unit.length - 1];
  const ends = [
    [_("Check before"), unit[0].lessons[0], unit[0].whole],
    [_("Check after"), last.lessons[last.lessons.length - 1], last.whole],
  ];
  return ends.flatMap(([title, ...links]) => {
    const [check, week] = links.map(readSet);
    const at = sets.findIndex(({ query }) =>
      [check.key, week.key].includes(forGroup(readSet(query), "").key),
    );
    const places = at < 0 ? [] : check.book.map((id) => readSet(sets[at].query).book.indexOf(id));
    function score({ results }: PupilsTerm) {
      const outcomes = places.map((place) => results[at]?.marks[place].outcome ?? "unreached");
      const solved = outcomes.filter((outcome) => outcome === "first").length;
      return outcomes.some((outcome) => outcome !== "unreached") ? { solved, of: check.size } : undefined;
    }
    return at < 0 ? [] : [{ title, score }];
  });
}

type ScoresProps = { name: string; label: string; columns: Column[]; pupils: PupilsTerm[] };

const Scores = ({ name, label, columns, pupils }: ScoresProps) => (
  <Table label={label} class="ct-table ct-grid" data-by={name}>
    <Headings names={[_("Pupil"), ...columns.map(({ title }) => title)]} />
    <tbody>
      {pupils.map((pupil) => (
        <tr key={`${pupil.seat} ${pupil.name}`} data-pupil={pupil.seat}>
          <th scope="row">
            <span>{pupil.seat}</span> <b translate={false}>{pupil.name}</b>
            {pupil.left && <small>{_("Has left")}</small>}
          </th>
          {columns.map(({ score }, at) => {
            const found = score(pupil);
            return (
              <td key={at} data-outcome={found ? shadeOf(found) : "unreached"}>
                {found ? fraction(found) : "–"}
              </td>
            );
          })}
        </tr>
      ))}
    </tbody>
  </Table>
);

/** Two numbers in two cells, since a spreadsheet takes 3/6 for a date. */
const spreadsheet = (name: string, columns: Column[], pupils: PupilsTerm[]): Spreadsheet => ({
  name,
  rows: [
    [
      _("Seat"),
      _("Name"),
      ...columns.flatMap(({ title }) => [_("{title}: solved", { title }), _("{title}: out of", { title })]),
    ],
    ...pupils.map((pupil) => [
      pupil.seat,
      pupil.name,
      ...columns.flatMap(({ score }) => [score(pupil)?.solved ?? "", score(pupil)?.of ?? ""]),
    ]),
  ],
});

type PupilsPageProps = { pupil: PupilsTerm; group: Group; sets: MarkedSet[]; skills: Column[] };

function PupilsPage({ pupil, group, sets, skills }: PupilsPageProps) {
  const mistakes = pupil.results.flatMap((row) => row?.marks.flatMap(({ mistake }) => mistake || []) ?? []);
  const commonest = commonestFirst(mistakes).slice(0, 3);
  return (
    <section class="ct-paper ct-report" data-report={pupil.seat}>
      <h2 translate={false}>{`${nameOf(pupil)} · ${group.name}`}</h2>
      <table class="ct-table">
        <Headings names={[_("Date"), _("Set"), _("Puzzles"), _("Solved")]} />
        <tbody>
          {sets.map(({ key, title, made, grid }, at) => {
            const [row, isWaiting] = [
              pupil.results[at],
              grid.rows.some(({ seat, disputed }) => disputed && seat === pupil.seat),
            ];
            return (
              <tr key={key}>
                <td>
                  <Day day={made} />
                </td>
                <td translate={false}>{title}</td>
                <td>
                  {row
                    ? row.marks.map(({ outcome }) => SIGNS[outcome]).join(" ")
                    : isWaiting
                      ? _("Not counted yet")
                      : _("Nothing handed in")}
                </td>
                <td>{row && fraction({ solved: row.solved, of: row.marks.length })}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <Legend />
      <h3>{_("By skill")}</h3>
      <ul class="ct-columns ct-narrow">
        {skills.map(({ title, score }) => {
          const found = score(pupil);
          return found && <li key={title}>{_("{title}: {solved} of {of}", { title, ...found })}</li>;
        })}
      </ul>
      {commonest.length > 0 && <h3>{_("To work on")}</h3>}
      <ul>
        {commonest.map(([mistake, times]) => (
          <li key={mistake}>{`${mistake} (${times})`}</li>
        ))}
      </ul>
    </section>
  );
}

export function Term({ catalogue, id, group }: { catalogue: Catalogue; id: string; group: Group }) {
  const kept = useStored(
    [GRID.key],
    () =>
      keptSets(store)
        .filter(
          ([, each]) =>
            idOf(store, each.group) === id &&
            each.set &&
            !each.removed &&
            (hasResults(each) || (each.made ?? "") <= dayOf()),
        )
        .reverse(),
    [id, group],
  );
  async function mark(isNewest: () => boolean) {
    const marked: MarkedSet[] = [];
    for (const [key, each] of kept) {
      if (!isNewest()) break;
      const grid = await askEngine("grid", handedIn(store, catalogue, each));
      marked.push({ key, query: each.set, title: titleOf(each), made: each.made, grid });
    }
    return marked;
  }
  // Marking needs the engine, which is not worth fetching until something is handed in.
  const isAnyIn = kept.some(([, each]) => hasResults(each));
  const [sets = [], status] = useLoaded(async (isNewest) => (isAnyIn ? mark(isNewest) : []), [kept]);
  const [unit] = useLoaded(loadUnit);
  if (kept.length && !isAnyIn) return null;
  if (!kept.length) return <p>{_("Choose this class when you set work, and its results gather here.")}</p>;
  if (!sets.length) return status.line;
  const pupils = termOf(group, sets);
  const { weeks, skills } = columnsOf(catalogue, sets, pupils);
  weeks.push(...(unit ? checksIn(unit, sets) : []));
  const tables = () => [
    spreadsheet(group.name, [...weeks, ...skills], pupils),
    ...sets.map(({ title, made, grid }) => tableOf(`${made ?? dayText()} ${title}`, grid)),
  ];
  return (
    <>
      <div class="no-print">
        {status.line}
        {sets.map(({ key, query, title, grid }) => {
          const open = grid.rows.filter(({ disputed }) => disputed).length;
          return (
            open > 0 && (
              <p key={key} class="ct-warning">
                <a href={resultsLink(key, query)}>
                  {ngettext(
                    "{n} result in “{title}” is not counted until you say whose it is.",
                    "{n} results in “{title}” are not counted until you say whose they are.",
                    open,
                    { title },
                  )}
                </a>
              </p>
            )
          );
        })}
        <h2>{_("By week")}</h2>
        <p class="ct-legend">
          {_("Puzzles solved, in the sets that were handed in. A check counts first tries only.")}
        </p>
        <Scores name="week" label={_("By week")} columns={weeks} pupils={pupils} />
        <h2>{_("By skill")}</h2>
        <p class="ct-legend">{_("Puzzles solved, of those that were reached.")}</p>
        <Scores name="skill" label={_("By skill")} columns={skills} pupils={pupils} />
        <Row>
          <Button look="primary" onClick={() => print()}>
            {_("Print a page for each pupil")}
          </Button>
        </Row>
        <Exports name={_("casino-class")} tables={tables} />
      </div>
      <div class="print-only">
        {pupils.map((pupil) => (
          <PupilsPage key={`${pupil.seat} ${pupil.name}`} {...{ pupil, group, sets, skills }} />
        ))}
      </div>
    </>
  );
}
