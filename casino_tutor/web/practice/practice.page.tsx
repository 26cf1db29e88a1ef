// Practice: rated and generated puzzles, chosen by the learner, by her rating or from what she has missed.
import "./practice.css";
import { useRef, useState } from "preact/hooks";
import { linkedPuzzle, puzzleFields, readLink } from "../../formats/links";
import { HOUSE_RULES, PRACTICE } from "../../formats/records";
import { type Catalogue, TOP_LEVEL } from "../contract";
import { logOwnWork } from "../learner/log";
import { ratingAfter } from "../learner/rating";
import {
  bestSprint,
  bestStreak,
  hasEnded,
  PROGRESS,
  ratedResults,
  ratingOf,
  solvedAmong,
  streaks,
} from "../learner/standing";
import { afterPaint } from "../platform/dom";
import { askEngine, warmUp } from "../platform/engine";
import { isBadData } from "../platform/errors";
import { BOOK, linkTo, newSeed, showLink } from "../platform/place";
import * as store from "../platform/store";
import { _, sentences } from "../platform/text";
import type { BoardOptions } from "../table/board";
import { Button, type Options, Row, Select, ShareBox } from "../ui/controls";
import { useNewest, useOnce, useStored } from "../ui/hooks";
import { type PageProps, startTool } from "../ui/page";
import { RulesSelect, usualRules } from "../ui/rules";
import { Screen } from "../ui/screen";
import { useStatus } from "../ui/status";
import { Board } from "../ui/table";
import {
  type Chosen,
  loadStarters,
  type Mode,
  missedOne,
  nextPuzzle,
  opened,
  ratedThemes,
  type Wishes,
} from "./orders";
import { Clock, SprintStart, secondsLeft, useSecondsLeft } from "./sprint";

const MODES: [Mode, string][] = [
  ["practice", _("Practice")],
  ["daily", _("Daily puzzle")],
  ["streak", _("Streak")],
  ["sprint", _("3 min")],
];
const LEVELS: Options = [
  ["", _("Fit it to me")],
  ...Array.from(
    { length: TOP_LEVEL },
    (_each, index) => [index + 1, _("Level {level}", { level: index + 1 })] as const,
  ),
];

const themesFor = async ({ forms }: Catalogue, rules: string) =>
  forms[rules]?.themes ?? (await askEngine("rules", { rules })).themes;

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
  const resumes =
    wishes.mode === "streak" || wishes.mode === "sprint" || (linked && wishes.mode === "practice");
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
  const onTheTable = useRef<string[]>([]).current; // so that a skipped puzzle does not come straight back
  const seconds = useSecondsLeft(wishes.sprint);
  const id = shown?.board.exercise.id ?? "";
  const [streak, best, ended, solved, rating, sprinted] = useStored(
    PROGRESS,
    () =>
      [
        streaks().get(wishes.run) ?? 0,
        bestStreak(),
        hasEnded(wishes.run),
        solvedAmong([id]).has(id),
        ratingAfter(ratedResults()),
        streaks().get(-(wishes.sprint ?? 0)) ?? 0,
      ] as const,
    [wishes.run, wishes.sprint, id],
  );

  /** A theme that the rules do not allow gives way to the tutor's choice. */
  const advance = (asked: Wishes, given?: Chosen, focus?: FocusOptions) =>
    status.guard(async () => {
      const isNewest = begin();
      setWishes(asked);
      const themes = await themesFor(catalogue, asked.rules);
      if (!isNewest()) return;
      const offered = [...new Set([...themes, ...ratedThemes(catalogue, asked.rules)])];
      const wanted = !asked.theme || offered.includes(asked.theme) ? asked : { ...asked, theme: "" };
      setWishes(wanted);
      setAllowed(offered);
      // Rules are kept only if they differ from the usual, so that new house rules still take effect.
      const kept = { ...wanted, rules: wanted.rules === usualRules(catalogue) ? undefined : wanted.rules };
      const missed = missedOne(wanted, store.load(PRACTICE)?.showing?.exercise.id);
      store.save(PRACTICE, { ...kept, showing: given });
      const { mode, run, sprint = 0 } = wanted;
      if (mode === "sprint" && !secondsLeft(sprint)) {
        showLink(location.pathname);
        return setShown(undefined);
      }
      const again = missed && { ...missed, anew: true, note: _("You missed this one before. Try it again.") };
      const isRun = mode === "streak" || mode === "sprint";
      const { exercise, level, note, anew }: Chosen = given ??
        again ?? { ...(await nextPuzzle(catalogue, wanted, themes, onTheTable)), anew: isRun };
      const puzzle = await opened(exercise);
      if (!isNewest()) return;
      onTheTable.push(exercise.id ?? "");
      store.save(PRACTICE, { ...kept, showing: { exercise, level } });
      let leaving = false;
      function onNext() {
        if (!leaving)
          advance(mode === "streak" && hasEnded(run) ? { ...wanted, run: newSeed() } : wanted, undefined, {});
        leaving = true;
      }
      const board = {
        ...puzzle,
        ticked: mode !== "practice" && solvedAmong([exercise.id ?? ""]).size > 0 && !anew,
        onEvent: logOwnWork(exercise, {
          level,
          anew,
          run: isRun ? (mode === "streak" ? run : -sprint) : undefined,
        }),
        onNext: mode === "daily" ? undefined : onNext,
        skip: mode === "practice" || mode === "sprint" ? _("Next puzzle") : undefined,
      };
      const link = linkTo("tools/practice", { ...puzzleFields(exercise), level });
      showLink(link);
      status.say();
      setShown({ board, link, note, focus });
      afterPaint().then(warmUp); // only now, since its download would hold up the first puzzle
    });

  /** Looking at another mode leaves a streak running. New rules start a new one. */
  function change(changed: Partial<Wishes>) {
    const goesOn = wishes.run && !changed.rules && !hasEnded(wishes.run);
    const sprint = seconds ? wishes.sprint : undefined;
    advance({ ...wishes, ...changed, sprint, run: goesOn ? wishes.run : newSeed() });
  }

  /** The clock waits for the engine. */
  const startClock = () =>
    status.guard(async () => {
      await askEngine("rules", { rules: wishes.rules });
      advance({ ...wishes, sprint: Date.now() }, undefined, {});
    });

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
    practice: sentences(
      shown?.note,
      ratingOf(id)
        ? _("Your rating: {rating}. This puzzle: {puzzle}.", { rating, puzzle: ratingOf(id) })
        : "",
    ),
    sprint: seconds ? _("Solved: {count}.", { count: sprinted }) : "",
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
        {mode === "sprint" && seconds > 0 && <Clock seconds={seconds} />}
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
      {mode === "sprint" && !seconds ? (
        <SprintStart solved={wishes.sprint && sprinted} best={bestSprint()} onStart={startClock} />
      ) : (
        shown && <Board options={shown.board} focus={shown.focus} />
      )}
    </Screen>
  );
}

loadStarters(); // beside the catalogue, and not after it
startTool(PracticePage);
