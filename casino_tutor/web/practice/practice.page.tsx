// Practice: generated puzzles, chosen by the learner or from what she has missed.
import "./practice.css";
import { useRef, useState } from "preact/hooks";
import { linkedPuzzle, puzzleFields, readLink } from "../../formats/links";
import { HOUSE_RULES, PRACTICE } from "../../formats/records";
import { type Catalogue, type PuzzleRecord, TOP_LEVEL } from "../contract";
import { logOwnWork } from "../learner/log";
import { bestStreak, hasEnded, PROGRESS, solvedAmong, streaks } from "../learner/standing";
import { askEngine, warmUp } from "../platform/engine";
import { isBadData } from "../platform/errors";
import { BOOK, linkTo, newSeed, showLink } from "../platform/place";
import * as store from "../platform/store";
import { _ } from "../platform/text";
import { type BoardOptions, openPuzzle } from "../table/board";
import { Button, type Options, Row, Select, ShareBox } from "../ui/controls";
import { useNewest, useOnce, useStored } from "../ui/hooks";
import { type PageProps, startTool } from "../ui/page";
import { RulesSelect, usualRules } from "../ui/rules";
import { Screen } from "../ui/screen";
import { useStatus } from "../ui/status";
import { Board } from "../ui/table";
import { type Mode, missedOne, order, type Wishes } from "./orders";

const MODES: [Mode, string][] = [
  ["practice", _("Practice")],
  ["daily", _("Daily puzzle")],
  ["streak", _("Streak")],
];
const LEVELS: Options = [
  ["", _("Fit it to me")],
  ...Array.from(
    { length: TOP_LEVEL },
    (_each, index) => [index + 1, _("Level {level}", { level: index + 1 })] as const,
  ),
];

interface Chosen {
  exercise: PuzzleRecord;
  level?: number;
  note?: string;
  anew?: boolean;
}

const themesFor = async ({ forms }: Catalogue, rules: string) =>
  forms[rules]?.themes ?? (await askEngine("rules", { rules })).themes;

async function generate(wishes: Wishes, themes: string[]): Promise<Chosen> {
  const wanted = order(wishes, themes);
  const { exercise } = await askEngine("generate", wanted);
  const note = wanted.mistake && _("Chosen from your recent mistakes.");
  return { exercise, level: wanted.level, note, anew: wishes.mode === "streak" };
}

/** What was last chosen, and the puzzle to open on: the one on the table then, or a link's. */
function arrival(catalogue: Catalogue): [Wishes, Chosen | undefined] {
  const { showing, ...saved } = store.load(PRACTICE) ?? { theme: "", level: "", mode: "practice", run: 0 };
  const wishes = { ...saved, rules: saved.rules ?? usualRules(catalogue) };
  const linked = readLink(location.hash);
  if (linked && !(showing && linked.id && linked.id === showing.exercise.id)) {
    const brought = linked.goal
      ? { exercise: linkedPuzzle(linked), level: Number(linked.level) || undefined }
      : undefined;
    return [{ ...wishes, mode: "practice", theme: brought ? wishes.theme : (linked.theme ?? "") }, brought];
  }
  // The daily puzzle is made again, since the day may have changed.
  const resumes = wishes.mode === "streak" || (linked && wishes.mode === "practice");
  return [wishes, resumes ? showing : undefined];
}

function PracticePage({ catalogue }: PageProps) {
  const status = useStatus();
  const begin = useNewest();
  const [wishes, setWishes] = useState<Wishes>({
    mode: "practice",
    rules: usualRules(catalogue),
    theme: "",
    level: "",
    run: 0,
  });
  const [allowed, setAllowed] = useState(Object.keys(catalogue.themes));
  const [shown, setShown] = useState<{
    board: BoardOptions;
    link: string;
    note?: string;
    focus?: FocusOptions;
  }>();
  const upcoming = useRef<{ wishes: Wishes; puzzle: Promise<Chosen> } | null>(null); // made while this one is being solved
  const id = shown?.board.exercise.id ?? "";
  const [streak, best, ended, solved] = useStored(
    PROGRESS,
    () =>
      [
        streaks().get(wishes.run) ?? 0,
        bestStreak(),
        hasEnded(wishes.run),
        solvedAmong([id]).has(id),
      ] as const,
    [wishes.run, id],
  );

  /** A theme that the rules do not allow gives way to the tutor's choice. */
  const advance = (asked: Wishes, given?: Chosen, focus?: FocusOptions) =>
    status.guard(async () => {
      const isNewest = begin();
      setWishes(asked);
      const themes = await themesFor(catalogue, asked.rules);
      if (!isNewest()) return;
      const wanted = !asked.theme || themes.includes(asked.theme) ? asked : { ...asked, theme: "" };
      setWishes(wanted);
      setAllowed(themes);
      // Rules are kept only if they differ from the usual, so that new house rules still take effect.
      const kept = { ...wanted, rules: wanted.rules === usualRules(catalogue) ? undefined : wanted.rules };
      const missed = missedOne(wanted, store.load(PRACTICE)?.showing?.exercise.id);
      store.save(PRACTICE, { ...kept, showing: given });
      const again = missed && { ...missed, anew: true, note: _("You missed this one before. Try it again.") };
      const ready = upcoming.current?.wishes === wanted ? upcoming.current.puzzle : undefined;
      const { exercise, level, note, anew }: Chosen =
        given ?? again ?? (await (ready ?? generate(wanted, themes)));
      const puzzle = await openPuzzle(exercise, askEngine);
      if (!isNewest()) return;
      store.save(PRACTICE, { ...kept, showing: { exercise, level } });
      const { mode, run } = wanted;
      let leaving = false;
      function onNext() {
        if (!leaving)
          advance(mode === "streak" && hasEnded(run) ? { ...wanted, run: newSeed() } : wanted, undefined, {});
        leaving = true;
      }
      const board = {
        ...puzzle,
        ticked: mode !== "practice" && solvedAmong([exercise.id ?? ""]).size > 0 && !anew,
        onEvent: logOwnWork(exercise, { level, anew, run: mode === "streak" ? run : undefined }),
        onNext: mode === "daily" ? undefined : onNext,
        skip: mode === "practice" ? _("Next puzzle") : undefined,
      };
      const link = linkTo("tools/practice", { ...puzzleFields(exercise), level });
      showLink(link);
      status.say();
      setShown({ board, link, note, focus });
      upcoming.current = mode === "daily" ? null : { wishes: wanted, puzzle: generate(wanted, themes) };
      upcoming.current?.puzzle.catch(() => {}); // it is reported if it is ever wanted
    });

  /** Looking at another mode leaves a streak running. New rules start a new one. */
  function change(changed: Partial<Wishes>) {
    const goesOn = wishes.run && !changed.rules && !hasEnded(wishes.run);
    advance({ ...wishes, ...changed, run: goesOn ? wishes.run : newSeed() });
  }

  useOnce(() =>
    status.guard(async () => {
      const [wanted, given] = arrival(catalogue);
      // Rules that the engine refuses are set aside, or the page could never open.
      await themesFor(catalogue, wanted.rules).catch((error) => {
        if (!isBadData(error)) throw error;
        store.setAside(store.load(PRACTICE)?.rules ? PRACTICE : HOUSE_RULES);
        wanted.rules = usualRules(catalogue);
      });
      await advance(wanted, given);
    }),
  );

  const { mode } = wishes;
  const themes: Options = [
    ["", _("Let the tutor choose")],
    ...allowed.map((theme) => [theme, catalogue.themes[theme]] as const),
  ];
  const notes = {
    practice: shown?.note,
    daily: solved
      ? _("Today’s puzzle is solved. Come back tomorrow!")
      : _("Today’s puzzle is the same for everyone."),
    streak: ended
      ? _("That ends a streak of {streak}. Best: {best}.", { streak, best })
      : _("Streak: {streak}. Best: {best}.", { streak, best }),
  };
  return (
    <Screen>
      <div class="ct-bar">
        <a class="ct-button ct-quiet ct-home" href={`${BOOK}index.html`}>
          {_("Home")}
        </a>
        {MODES.map(([name, label]) => (
          <Button
            key={name}
            data-mode={name}
            aria-pressed={name === mode}
            onClick={() => (name !== mode || !shown) && change({ mode: name })}
          >
            {label}
          </Button>
        ))}
        <p data-note aria-live="polite">
          {notes[mode] || null}
        </p>
        {mode === "streak" && ended && (
          <Button look="primary" data-action="next-puzzle" onClick={() => change({})}>
            {_("Start a new streak")}
          </Button>
        )}
        <details class="ct-settings">
          <summary class="ct-button ct-quiet">{_("Settings")}</summary>
          <div>
            <Row>
              <RulesSelect
                catalogue={catalogue}
                rules={wishes.rules}
                onChoose={(rules) => change({ rules })}
              />
              {mode === "practice" && (
                <>
                  <Select
                    label={_("Theme")}
                    name="theme"
                    value={wishes.theme}
                    options={themes}
                    onChoose={(theme) => change({ theme })}
                  />
                  <Select
                    label={_("Level")}
                    name="level"
                    value={wishes.level}
                    options={LEVELS}
                    onChoose={(level) => change({ level })}
                  />
                </>
              )}
            </Row>
            {shown && <ShareBox label={_("Link to this puzzle")} link={shown.link} />}
          </div>
        </details>
      </div>
      {status.line}
      {shown && <Board options={shown.board} focus={shown.focus} />}
    </Screen>
  );
}

warmUp();
startTool(PracticePage);
