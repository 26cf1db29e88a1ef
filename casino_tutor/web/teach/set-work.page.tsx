// The teacher's page: choose puzzles, and get a link and a QR code.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { dayOf } from "../classroom/classes";
import { chosenGroup, handOut, keptSet } from "../classroom/kept";
import { BANK, MAX_GENERATED, MAX_TITLE, type SetFields, TOP_LEVEL } from "../contract";
import { type ClassSet, readSet } from "../formats/sets";
import { myGame } from "../learner/my-game";
import { store } from "../platform/device";
import { askEngine } from "../platform/engine";
import { Refused } from "../platform/errors";
import { ownPuzzles } from "../platform/own-puzzles";
import { newSeed } from "../platform/place";
import { _ } from "../platform/text";
import { Button, Check, FieldSet, Form, Row, Select, Submit, TextField, typed } from "../ui/controls";
import { type PageProps, startTool } from "../ui/page";
import { rulesOptions } from "../ui/rules";
import { useStatus } from "../ui/status";
import { GroupSelect, KeptSets } from "./kept-list";
import { OwnPuzzles } from "./own-puzzles";
import { Share } from "./share";

function BookPuzzles({ catalogue: { puzzles } }: PageProps) {
  const boxes = (chapter: string) =>
    puzzles
      .filter((puzzle) => puzzle.chapter === chapter)
      .map(({ id, title, level }) => (
        <Check key={id} name="book" value={id} label={_("{title} (level {level})", { title, level })} />
      ));
  return (
    <>
      <p>{_("The book’s own puzzles load fast, even on poor wifi. Everyone gets the same set.")}</p>
      {[...new Set(puzzles.map((puzzle) => puzzle.chapter))].map((chapter) => (
        <details key={chapter}>
          <summary>{chapter}</summary>
          <div class="ct-columns">{boxes(chapter)}</div>
        </details>
      ))}
    </>
  );
}

/** A recipe for the generator. With `RATED` before its fields' names, it is one for the bank. */
function Recipe({ catalogue, prefix = "" }: PageProps & { prefix?: string }) {
  const { forms } = catalogue;
  const ratedForms = rulesOptions().filter(([form]) => Object.keys(forms[form]?.rated ?? {}).length);
  const [rules, setRules] = useState(() => {
    const usual = myGame(store);
    return !prefix || ratedForms.some(([form]) => form === usual) ? usual : ratedForms[0][0];
  });
  const [level, setLevel] = useState("2");
  const levels = Array.from({ length: TOP_LEVEL }, (_each, index) => [index + 1, index + 1] as const);
  const seats = _("such as 3, 7, 20-24");
  const themes = Object.keys(catalogue.themes).filter((theme) =>
    prefix
      ? forms[rules].rated[theme]?.includes(Number(level))
      : Object.values(forms).some((form) => form.themes.includes(theme)),
  );
  return (
    <>
      {prefix && (
        <p>{_("Moments from played games. The higher levels have other themes, and need planning.")}</p>
      )}
      <Row>
        <Select
          label={_("Rules")}
          name={`${prefix}rules`}
          value={rules}
          options={prefix ? ratedForms : rulesOptions(rules)}
          onChoose={setRules}
        />
        <Select
          label={_("Level")}
          name={`${prefix}level`}
          value={level}
          options={levels}
          onChoose={setLevel}
        />
        <TextField
          label={_("Puzzles (up to {limit})", { limit: MAX_GENERATED })}
          name={`${prefix}length`}
          defaultValue="10"
          inputMode="numeric"
          size={4}
        />
      </Row>
      <FieldSet label={_("Themes")}>
        <div class="ct-columns ct-narrow">
          {themes.map((theme) => (
            <Check
              key={theme}
              name={`${prefix}themes`}
              value={theme}
              label={catalogue.themes[theme]}
              defaultChecked={theme === "sums"}
            />
          ))}
        </div>
      </FieldSet>
      <Check name={`${prefix}varied`} label={_("Give each seat its own puzzles, at the same level")} />
      <Row>
        <TextField label={_("Seats one level easier")} name={`${prefix}easier`} placeholder={seats} />
        <TextField label={_("Seats one level harder")} name={`${prefix}harder`} placeholder={seats} />
      </Row>
    </>
  );
}

function ticked(form: FormData, name: string, problem: string) {
  if (!form.has(name)) throw new Refused("none-ticked", problem);
  return form.getAll(name).join(" ");
}

const RATED = "rated-";
const RatedRecipe = (props: PageProps) => <Recipe {...props} prefix={RATED} />;
const recipeIn = (form: FormData, prefix = ""): SetFields => ({
  themes: ticked(form, `${prefix}themes`, _("Tick at least one theme.")),
  ...Object.fromEntries(
    ["rules", "level", "length", "easier", "harder"].map((name) => [name, typed(form, prefix + name)]),
  ),
  varied: Number(form.has(`${prefix}varied`)),
  seed: newSeed(),
});

const SOURCES = [
  {
    label: _("Pick from the book"),
    Panel: BookPuzzles,
    fields: (form: FormData): SetFields => ({ book: ticked(form, "book", _("Tick at least one puzzle.")) }),
  },
  {
    label: _("Make new puzzles"),
    Panel: Recipe,
    fields: (form: FormData) => recipeIn(form),
  },
  {
    label: _("Rated puzzles"),
    Panel: RatedRecipe,
    fields: (form: FormData): SetFields => ({ ...recipeIn(form, RATED), gen: BANK }),
  },
  {
    label: _("My own puzzles"),
    Panel: OwnPuzzles,
    fields(form: FormData): SetFields {
      const chosen = new Set(ticked(form, "own", _("Add some puzzles, and tick at least one.")).split(" "));
      return { own: ownPuzzles().filter(({ id }) => chosen.has(id)) };
    },
  },
];

function SetWorkPage({ catalogue }: PageProps) {
  const status = useStatus();
  const [source, setSource] = useState(SOURCES[0]);
  // The bank's fields have the generator's labels, so they join the page only when they are asked for.
  const inPage = useRef(new Set(SOURCES.filter(({ Panel }) => Panel !== RatedRecipe))).current.add(source);
  const [handout, setHandout] = useState<ClassSet>();
  const share = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => handout && share.current?.focus(), [handout]);

  async function make(form: FormData) {
    setHandout(undefined);
    const { set } = await askEngine("set-make", {
      fields: { title: typed(form, "title"), ...source.fields(form) },
    });
    const made = handOut(store, readSet(set), chosenGroup(store));
    if (keptSet(store, made.key).made === dayOf()) status.say();
    else
      status.say(
        _("You made this set before, and it has that day’s results. For a fresh start, change the title."),
        "hint",
      );
    setHandout(made);
  }

  return (
    <>
      <Form onSubmit={status.guarded(make)}>
        <Row>
          <TextField
            label={_("Title")}
            name="title"
            defaultValue={_("Casino puzzles")}
            maxLength={MAX_TITLE}
            class="ct-wide"
          />
          <GroupSelect />
        </Row>
        <Row>
          {SOURCES.map((each) => (
            <Button key={each.label} aria-pressed={each === source} onClick={() => setSource(each)}>
              {each.label}
            </Button>
          ))}
        </Row>
        {/* Each panel stays in the page, so that its choices outlast a look at another. */}
        {[...inPage].map((each) => (
          <div key={each.label} hidden={each !== source}>
            <each.Panel catalogue={catalogue} />
          </div>
        ))}
        <Row>
          <Submit>{_("Make the link")}</Submit>
        </Row>
      </Form>
      {status.line}
      <div ref={share} tabIndex={-1}>
        {handout && <Share set={handout} />}
      </div>
      <KeptSets />
    </>
  );
}

startTool(SetWorkPage);
