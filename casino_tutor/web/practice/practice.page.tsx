// Practice: generated puzzles, chosen by the learner or from what she has missed.
import { useRef, useState } from "preact/hooks";
import { linkedPuzzle, readLink } from "../../formats/links";
import { PRACTICE } from "../../formats/records";
import { type PuzzleRecord, TOP_LEVEL } from "../contract";
import { type Listener, logOwnWork } from "../learner/log";
import { bestStreak, PROGRESS, streaks } from "../learner/standing";
import { askEngine, warmUp } from "../platform/engine";
import { BOOK, linkTo, newSeed, showLink } from "../platform/place";
import * as store from "../platform/store";
import { _, sentences } from "../platform/text";
import { type BoardOptions, openPuzzle } from "../table/board";
import { Button, type Options, Row, Select, ShareBox } from "../ui/controls";
import { useNewest, useOnce, useStored } from "../ui/hooks";
import { type PageProps, startTool } from "../ui/page";
import { RulesSelect, usualRules } from "../ui/rules";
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

async function generate(wishes: Wishes): Promise<Chosen> {
  const { themes } = await askEngine("rules", { rules: wishes.rules });
  const wanted = order(wishes, themes);
  const { exercise } = await askEngine("generate", wanted);
  const daily = wishes.mode === "daily" && _("Today’s puzzle. Everyone with these rules gets the same.");
  const note = sentences(daily, wanted.mistake && _("Chosen from your recent mistakes."));
  return { exercise, level: wanted.level, note, anew: wishes.mode === "streak" };
}

function PracticePage({ catalogue }: PageProps) {
  const status = useStatus();
  const begin = useNewest();
  const [wishes, setWishes] = useState<Wishes>(() => {
    const { theme = "", level = "" } = store.load(PRACTICE) ?? {};
    return { mode: "practice", rules: usualRules(catalogue), theme, level, run: newSeed() };
  });
  const [shown, setShown] = useState<{
    board: BoardOptions;
    link: string;
    note?: string;
    focus?: FocusOptions;
  }>();
  /** How the puzzle on show first went, which is all that a streak counts. */
  const [opening, setOpening] = useState<"solved" | "missed">();
  const upcoming = useRef<Promise<Chosen> | null>(null); // made while this one is being solved
  const [streak, best] = useStored(PROGRESS, () => [streaks().get(wishes.run) ?? 0, bestStreak()], [
    wishes.run,
  ]);

  const advance = (wanted: Wishes, given?: Chosen, focus?: FocusOptions) =>
    status.guard(async () => {
      const isNewest = begin();
      if (wanted !== wishes) upcoming.current = null;
      setWishes(wanted);
      const missed = missedOne(wanted, shown?.board.exercise.id);
      const again = missed && { ...missed, anew: true, note: _("You missed this one before. Try it again.") };
      const { exercise, level, note, anew }: Chosen =
        given ?? again ?? (await (upcoming.current ?? generate(wanted)));
      const puzzle = await openPuzzle(exercise, askEngine);
      if (!isNewest()) return;
      const log = logOwnWork(exercise, {
        level,
        anew,
        run: wanted.mode === "streak" ? wanted.run : undefined,
      });
      const onEvent: Listener = (event, mistake) => {
        log(event, mistake);
        setOpening((first) => first ?? (event === "solved" ? "solved" : "missed"));
      };
      const link = linkTo("tools/practice", { ...exercise, level });
      showLink(link);
      status.say();
      setOpening(undefined);
      setShown({ board: { ...puzzle, book: BOOK, onEvent }, link, note, focus });
      upcoming.current = wanted.mode === "daily" ? null : generate(wanted);
      upcoming.current?.catch(() => {}); // it is reported if it is ever wanted
    });

  function change(changed: Partial<Wishes>) {
    const wanted = { ...wishes, ...changed, run: newSeed() };
    store.save(PRACTICE, { theme: wanted.theme, level: wanted.level });
    advance(wanted);
  }

  useOnce(() =>
    status.guard(() => {
      const linked = readLink(location.hash);
      if (linked?.goal)
        return advance(wishes, { exercise: linkedPuzzle(linked), level: Number(linked.level) || undefined });
      return advance({ ...wishes, theme: linked?.theme ?? wishes.theme });
    }),
  );

  const { mode } = wishes;
  const ended = mode === "streak" && opening === "missed";
  const themes: Options = [["", _("Let the tutor choose")], ...Object.entries(catalogue.themes)];
  const count = ended
    ? _("That ends a streak of {streak}. Best: {best}.", { streak, best })
    : _("Streak: {streak}. Best: {best}. There is no clock.", { streak, best });
  return (
    <>
      <Row>
        {MODES.map(([name, label]) => (
          <Button
            key={name}
            data-mode={name}
            aria-pressed={name === mode}
            onClick={() => change({ mode: name })}
          >
            {label}
          </Button>
        ))}
      </Row>
      <Row>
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
        <RulesSelect catalogue={catalogue} rules={wishes.rules} onChoose={(rules) => change({ rules })} />
      </Row>
      {status.line}
      <p data-note aria-live="polite">
        {sentences(shown?.note, mode === "streak" && count) || null}
      </p>
      {shown && <Board options={shown.board} focus={shown.focus} />}
      {(mode === "practice" || (mode === "streak" && opening)) && (
        <Row>
          <Button
            look="primary"
            data-action="next-puzzle"
            onClick={() => advance(ended ? { ...wishes, run: newSeed() } : wishes, undefined, {})}
          >
            {ended ? _("Start a new streak") : _("Next puzzle")}
          </Button>
        </Row>
      )}
      {shown && <ShareBox label={_("Link to this puzzle")} link={shown.link} />}
    </>
  );
}

warmUp();
startTool(PracticePage);
