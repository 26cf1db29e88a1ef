// The teacher's grid, from result codes.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { GRID } from "../../formats/records";
import type { ClassSet } from "../../formats/sets";
import type { Grid, GridMark } from "../contract";
import { askEngine } from "../platform/engine";
import { download } from "../platform/place";
import * as store from "../platform/store";
import { _ } from "../platform/text";
import { Button, Field, Form, Headings, Row, Scrollable, Submit, TextField } from "../ui/controls";
import { useNewest, useStored } from "../ui/hooks";
import { type PageProps, startTool } from "../ui/page";
import { Bullets, useStatus } from "../ui/status";
import { titleOf } from "./set-puzzles";
import { type Handout, handoutFor, Share } from "./share";
import { addressFor, WithSet } from "./with-set";

const TYPING_PAUSE_MS = 250;
const SIGNS: Record<GridMark["outcome"], string> = { first: "✓", helped: "◐", missed: "✕", unreached: "·" };

function ClassGrid({ grid: { rows, size } }: { grid: Grid }) {
  const numbers = Array.from({ length: size }, (_each, index) => index + 1);
  const cell = ({ outcome, label, mistake }: GridMark) => (
    <td data-outcome={outcome}>
      <span role="img" aria-label={label}>
        {SIGNS[outcome]}
      </span>
      {mistake && <small>{mistake}</small>}
    </td>
  );
  return (
    <>
      <p class="ct-legend">
        {_(
          "{first} first try   {helped} after hints or a retry   {missed} missed   {unreached} not reached",
          SIGNS,
        )}
      </p>
      <Scrollable label={_("The class grid")}>
        <table class="ct-table ct-grid">
          <Headings names={[_("Seat"), _("Name"), ...numbers]} />
          <tbody>
            {rows.map(({ seat, name, code, marks }) => (
              <tr key={code}>
                <th scope="row">{seat}</th>
                <td>{name}</td>
                {marks.map(cell)}
              </tr>
            ))}
          </tbody>
        </table>
      </Scrollable>
    </>
  );
}

function OneCode({ onAdd }: { onAdd: (line: string) => void }) {
  const [[name, code], setTyped] = useState(["", ""]);
  const first = useRef<HTMLInputElement>(null);
  function add() {
    if (!code.trim()) return;
    onAdd(`${name}\t${code}`);
    setTyped(["", ""]);
    first.current?.focus();
  }
  return (
    <Form onSubmit={add}>
      <Row>
        <TextField
          ref={first}
          label={_("Name (optional)")}
          name="name"
          value={name}
          onText={(text) => setTyped([text, code])}
        />
        <TextField
          label={_("Code")}
          name="code"
          value={code}
          autoCapitalize="characters"
          class="ct-wide"
          onText={(text) => setTyped([name, text])}
        />
        <Submit>{_("Add")}</Submit>
      </Row>
    </Form>
  );
}

function Results({ catalogue, set }: PageProps & { set: ClassSet }) {
  const status = useStatus();
  const begin = useNewest();
  const text = useStored([GRID.key + set.key], () => store.load(GRID, set.key)?.text ?? "");
  const keep = (changed: string) =>
    store.save(GRID, { set: set.query, title: titleOf(set), text: changed }, set.key);
  const [grid, setGrid] = useState<Grid>();
  const [followUp, setFollowUp] = useState<Handout>();
  const followUpBox = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => followUp && void followUpBox.current?.scrollIntoView({ block: "nearest" }),
    [followUp],
  );

  useLayoutEffect(() => {
    const isNewest = begin();
    async function mark() {
      const marked = await askEngine("grid", { set: set.query, text });
      if (!isNewest()) return;
      setGrid(marked);
      const count = _("Pupils in the grid: {count}.", { count: marked.rows.length });
      status.say(count, marked.notes.length ? "error" : "", <Bullets lines={marked.notes} />);
    }
    const timer = setTimeout(() => status.guard(mark), grid ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [text]);

  async function makeFollowUp({ common }: Grid) {
    const mistakes = common.map(({ kind }) => kind);
    const made = await askEngine("set-follow-up", { set: set.query, mistakes, catalogue: catalogue.puzzles });
    setFollowUp(await handoutFor(made.set));
  }

  return (
    <>
      <h2>{titleOf(set)}</h2>
      <OneCode onAdd={(line) => keep([text.trimEnd(), line].filter(Boolean).join("\n"))} />
      <Row>
        <Field label={_("Or paste all the codes. Mend a mistyped one here.")}>
          <textarea
            name="codes"
            rows={5}
            class="ct-wide"
            spellcheck={false}
            value={text}
            onInput={(event) => keep(event.currentTarget.value)}
          />
        </Field>
      </Row>
      {status.line}
      {grid && grid.rows.length > 0 && (
        <>
          <ClassGrid grid={grid} />
          {/* The byte order mark makes Excel read the names as UTF-8. */}
          <Row>
            <Button onClick={() => download("casino-results.csv", `\ufeff${grid.csv}`, "text/csv")}>
              {_("Export as CSV")}
            </Button>
          </Row>
        </>
      )}
      {grid && grid.common.length > 0 && (
        <>
          <h2>{_("The commonest mistakes")}</h2>
          <ol data-common>
            {grid.common.map(({ kind, name, times, pupils }) => (
              <li key={kind}>
                <b>{name}</b> ({times}): {pupils.join(", ")}
              </li>
            ))}
          </ol>
          <Row>
            <Button look="primary" onClick={() => status.guard(() => makeFollowUp(grid))}>
              {_("Make a follow-up set")}
            </Button>
          </Row>
        </>
      )}
      <div ref={followUpBox}>{followUp && <Share {...followUp} />}</div>
    </>
  );
}

function EarlierGrids() {
  const grids = useStored([GRID.key], () => [...store.loadAll(GRID)]);
  if (!grids.length) return null;
  return (
    <>
      <h2>{_("Earlier grids")}</h2>
      <ul>
        {grids.map(([key, grid]) => (
          <li key={key}>
            <a href={addressFor({ key, query: grid.set })}>{titleOf(grid)}</a>
          </li>
        ))}
      </ul>
    </>
  );
}

startTool(({ catalogue }) => (
  <WithSet page={(set) => <Results catalogue={catalogue} set={set} />}>
    <EarlierGrids />
  </WithSet>
));
