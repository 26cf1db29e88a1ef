// The teacher's page: choose puzzles, and get a link and a QR code.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { dayOf, serverIdOf } from "../classroom/classes";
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
import {
  Button,
  Check,
  FieldSet,
  Form,
  PageLink,
  Row,
  Select,
  Submit,
  TextField,
  typed,
} from "../ui/controls";
import type { PageProps } from "../ui/page";
import { rulesOptions } from "../ui/rules";
import { useStatus } from "../ui/status";
import { GroupSelect, useChosenGroup } from "./kept-list";
import { useLiveClass } from "./live-class";
import { OwnPuzzles } from "./own-puzzles";
import { Share } from "./share";

function Picking({ catalogue }: PageProps) {
  const { puzzles } = catalogue;
  const [showsOwn, setShowsOwn] = useState(false);
  const boxes = (chapter: string) =>
    puzzles
      .filter((puzzle) => puzzle.chapter === chapter)
      .map(({ id, title, level }) => (
        <Check key={id} name="book" value={id} label={_("{title} (level {level})", { title, level })} />
      ));
  return (
    <>
      <p>{_("The book’s own puzzles load fast, even on poor wifi. Everyone gets the same set.")}</p>
      <Row>
        <Button aria-expanded={showsOwn} onClick={() => setShowsOwn(!showsOwn)}>
          {_("My own puzzles")}
        </Button>
      </Row>
      {showsOwn && <OwnPuzzles catalogue={catalogue} />}
      {[...new Set(puzzles.map((puzzle) => puzzle.chapter))].map((chapter) => (
        <details key={chapter}>
          <summary>{chapter}</summary>
          <div class="ct-columns">{boxes(chapter)}</div>
        </details>
      ))}
    </>
  );
}

/** A recipe for the generator, or for the bank. */
function Recipe({ catalogue }: PageProps) {
  const { forms } = catalogue;
  const [[rules, setRules], [wantsRated, setWantsRated]] = [useState(myGame(store)), useState(false)];
  const hasBank = Object.keys(forms[rules]?.rated ?? {}).length > 0;
  const isRated = wantsRated && hasBank;
  const [level, setLevel] = useState("2");
  const levels = Array.from({ length: TOP_LEVEL }, (_each, index) => [index + 1, index + 1] as const);
  const seats = _("such as 3, 7, 20-24");
  const themes = Object.keys(catalogue.themes).filter((theme) =>
    isRated
      ? forms[rules].rated[theme]?.includes(Number(level))
      : Object.values(forms).some((form) => form.themes.includes(theme)),
  );
  return (
    <>
      <Row>
        <Select
          label={_("Rules")}
          name="rules"
          value={rules}
          options={rulesOptions(rules)}
          onChoose={setRules}
        />
        <Select label={_("Level")} name="level" value={level} options={levels} onChoose={setLevel} />
        <TextField
          label={_("Puzzles (up to {limit})", { limit: MAX_GENERATED })}
          name="length"
          defaultValue="10"
          inputMode="numeric"
          size={4}
        />
      </Row>
      {hasBank && (
        <Check
          name="rated"
          label={_("Take them from played games. The higher levels then need planning.")}
          checked={wantsRated}
          onCheck={setWantsRated}
        />
      )}
      <FieldSet label={_("Themes")}>
        <div class="ct-columns ct-narrow">
          {themes.map((theme) => (
            <Check
              key={theme}
              name="themes"
              value={theme}
              label={catalogue.themes[theme]}
              defaultChecked={theme === "sums"}
            />
          ))}
        </div>
      </FieldSet>
      <Check name="varied" label={_("Give each seat its own puzzles, at the same level")} />
      <Row>
        <TextField label={_("Seats one level easier")} name="easier" placeholder={seats} />
        <TextField label={_("Seats one level harder")} name="harder" placeholder={seats} />
      </Row>
    </>
  );
}

function recipeIn(form: FormData): SetFields {
  if (!form.has("themes")) throw new Refused("none-ticked", _("Tick at least one theme."));
  return {
    themes: form.getAll("themes").join(" "),
    ...Object.fromEntries(
      ["rules", "level", "length", "easier", "harder"].map((name) => [name, typed(form, name)]),
    ),
    ...(form.has("rated") && { gen: BANK }),
    varied: Number(form.has("varied")),
    seed: newSeed(),
  };
}

function pickedIn(form: FormData): SetFields {
  const [book, own] = [form.getAll("book"), form.getAll("own")];
  if (!book.length && !own.length) throw new Refused("none-ticked", _("Tick at least one puzzle."));
  return { book: book.join(" "), own: ownPuzzles().filter(({ id }) => own.includes(id)) };
}

const SOURCES = [
  { label: _("Pick puzzles"), Panel: Picking, fields: pickedIn },
  { label: _("Make new puzzles"), Panel: Recipe, fields: recipeIn },
];

export function SetWork({ catalogue }: PageProps) {
  const status = useStatus();
  const [source, setSource] = useState(SOURCES[0]);
  const live = useLiveClass([serverIdOf(store, useChosenGroup())]);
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
      <h2 class="ct-set-title">{_("Set work")}</h2>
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
        {SOURCES.map((each) => (
          <div key={each.label} hidden={each !== source}>
            <each.Panel catalogue={catalogue} />
          </div>
        ))}
        <Row>
          <Submit>{_("Make the link")}</Submit>
          <PageLink to="teach/results" label={_("All sets")} look="quiet" />
        </Row>
      </Form>
      {status.line}
      <div ref={share} tabIndex={-1}>
        {handout && <Share set={handout} live={live} />}
      </div>
    </>
  );
}
