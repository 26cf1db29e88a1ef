// Practice: rated and generated puzzles, chosen by the learner, by her rating or from what she has missed.
import { upTo } from "../platform/lists";
import "./practice.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { TOP_LEVEL } from "../contract";
import { puzzleFields, readLink } from "../formats/links";
import { bestSprint } from "../learner/standing";
import { store } from "../platform/device";
import { afterPaint, clock } from "../platform/dom";
import { askEngine, headStart, isLoading, warmUp } from "../platform/engine";
import { BOOK, linkTo, showLink } from "../platform/place";
import { _ } from "../platform/text";
import { solvedSoFar, type Wishes } from "../sessions/next-puzzle";
import { PracticeSession } from "../sessions/practice";
import { startCompany } from "../ui/company";
import { Button, type Options, Row, Select, ShareBox } from "../ui/controls";
import { useOnce } from "../ui/hooks";
import { type PageProps, startTool } from "../ui/page";
import { GameSelect, OtherGame } from "../ui/rules";
import { Screen } from "../ui/screen";
import { StatusLine } from "../ui/status";
import { Board } from "../ui/table";
import { MemoryDrill } from "./memory";
import { Countdown, SprintStart } from "./sprint";

const MODES: [Wishes["mode"], string][] = [
  ["practice", _("Practice")],
  ["daily", _("Daily puzzle")],
  ["streak", _("Streak")],
  ["sprint", _("3 min")],
  ["memory", _("Memory")],
];
const LEVELS: Options = [
  ["", _("Fit it to me")],
  ...upTo(TOP_LEVEL).map((index) => [index + 1, _("Level {level}", { level: index + 1 })] as const),
];

const DEVICE = { clock, store, ask: askEngine, random: () => Math.random(), isLoading, headStart };

function PracticePage({ catalogue }: PageProps) {
  const [session] = useState(() => new PracticeSession({ ...DEVICE, catalogue }));
  const [{ wishes, shown, seconds, said, themes: allowed }, setState] = useState(session.state);
  const { mode } = wishes;
  const change = (changed: Partial<Wishes>) => session.change(changed);
  const link = shown
    ? linkTo("tools/practice", { ...puzzleFields(shown.puzzle.exercise), level: shown.level })
    : "";
  const isWaiting = mode === "memory" || (mode === "sprint" && !seconds);
  useOnce(() => {
    session.watch(setState);
    session.guard(async () => session.start(readLink(location.hash)));
  });
  useLayoutEffect(() => {
    if (shown || isWaiting) showLink(link || location.pathname);
    if (shown) afterPaint().then(warmUp); // only now, since its download would hold up the first puzzle
  }, [shown, isWaiting]);

  const themes: Options = [
    ["", _("Let the tutor choose")],
    ...allowed.map((theme) => [theme, catalogue.themes[theme]] as const),
  ];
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
        {mode === "sprint" && seconds > 0 && <Countdown seconds={seconds} />}
        <div class="ct-my-game">
          <GameSelect brought={shown?.brought} onChoose={(rules) => rules === wishes.rules && change({})} />
        </div>
        <p data-note aria-live="polite">
          {session.note() || null}
        </p>
        {mode === "streak" && session.hasStreakEnded() && (
          <Button look="primary" data-action="next-puzzle" onClick={() => change({})}>
            {_("Start a new streak")}
          </Button>
        )}
        <details class="ct-settings" hidden={isWaiting}>
          <summary class="ct-button ct-quiet">{_("Settings")}</summary>
          <div>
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
            </Row>
            {shown && <ShareBox label={_("Link to this puzzle")} link={link} />}
          </div>
        </details>
      </div>
      <StatusLine {...said} />
      {shown?.brought && <OtherGame rules={shown.brought} />}
      {mode === "memory" ? (
        <MemoryDrill />
      ) : isWaiting ? (
        <SprintStart
          solved={wishes.sprint && solvedSoFar(store, wishes)}
          best={bestSprint(store)}
          onStart={() => session.guard(() => session.startClock())}
        />
      ) : (
        shown && <Board options={shown.puzzle} focus={shown.isAskedFor ? {} : undefined} />
      )}
    </Screen>
  );
}

startCompany();
startTool(PracticePage);
