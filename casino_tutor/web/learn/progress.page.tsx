// Mastery by theme as a picture, and moving progress between devices and learners.
import "./progress.css";
import { type Progress, readProgressFile, writeProgressFile } from "../../formats/log";
import { addProgress, currentProgress, LEARNER, progressIn } from "../learner/progress";
import { bestStreak, PROGRESS, type Standing, standings } from "../learner/standing";
import { Refused } from "../platform/errors";
import { download, linkTo } from "../platform/place";
import * as store from "../platform/store";
import { _, ngettext } from "../platform/text";
import { discard, historyOf } from "../platform/undo";
import { Button, FileField, Row, Totals } from "../ui/controls";
import { useStored } from "../ui/hooks";
import { Ladder } from "../ui/ladder";
import { type PageProps, startTool } from "../ui/page";
import { useStatus } from "../ui/status";
import { UndoBar } from "../ui/undo";

const FAN = Array.from({ length: 10 }, (_card, index) => index);
const MAX_FILE_BYTES = 5_000_000;

/** A fan of the theme's last ten puzzles: a card turns face up for each first-try answer. */
function Tile({ theme, title, past }: { theme: string; title: string; past: Standing[] }) {
  const recent = past
    .filter((each) => each.theme === theme)
    .slice(0, FAN.length)
    .reverse();
  const marks = recent.map(({ clean }) => (clean ? "clean" : "missed"));
  const places = { clean: recent.filter(({ clean }) => clean).length, count: recent.length };
  return (
    <a class="ct-mastery" href={linkTo("tools/practice", { theme })} data-theme-name={theme}>
      <span class="ct-fan" aria-hidden="true">
        {FAN.map((index) => (
          <span
            key={index}
            style={`--turn:${index - (FAN.length - 1) / 2}`}
            data-mark={marks[index] ?? "none"}
          />
        ))}
      </span>
      <b>{title}</b>
      <span>
        {recent.length ? _("{clean} of the last {count} at first try", places) : _("Not tried yet")}
      </span>
    </a>
  );
}

const saveFile = (progress: Progress) =>
  download("casino-progress.json", writeProgressFile(progress, store.damaged()), "application/json");

function ProgressPage({ catalogue: { themes, puzzles, ladder } }: PageProps) {
  const status = useStatus();
  const [past, streak] = useStored(PROGRESS, () => [standings(), bestStreak()] as const);
  const solved = new Set(past.filter((each) => each.solved).map((each) => each.id));
  const inBook = puzzles.filter((puzzle) => solved.has(puzzle.id)).length;

  async function importFile(file: File) {
    if (file.size > MAX_FILE_BYTES)
      throw new Refused("file-size", _("This file is larger than 5 MB, so it is not a progress file."));
    const progress = readProgressFile(await file.text());
    addProgress(progress);
    status.say(ngettext("Imported {n} puzzle.", "Imported {n} puzzles.", progress.logs.size));
  }

  function newLearner() {
    discard(LEARNER);
    status.say(_("Ready for a new learner."));
  }

  return (
    <>
      <Totals
        totals={[
          [_("book puzzles"), `${inBook}/${puzzles.length}`],
          [_("practice puzzles"), solved.size - inBook],
          [_("best streak"), streak],
        ]}
      />
      <h2>{_("Your games")}</h2>
      <Ladder ladder={ladder} />
      <h2>{_("Your puzzles")}</h2>
      <div class="ct-tiles">
        {Object.entries(themes).map(([theme, title]) => (
          <Tile key={theme} theme={theme} title={title} past={past} />
        ))}
      </div>
      <h2>{_("Keep it or pass it on")}</h2>
      <Row>
        <Button onClick={() => saveFile(currentProgress())}>{_("Export")}</Button>
        <FileField
          label={_("Import a progress file")}
          accept=".json"
          onFile={(file) => status.guard(() => importFile(file))}
        />
        <Button onClick={newLearner}>{_("New learner")}</Button>
      </Row>
      {status.line}
      <UndoBar
        of={LEARNER}
        kept={_("The last learner’s progress is kept.")}
        onTravel={(direction) =>
          status.say(
            direction === "undo" ? _("The earlier progress is back.") : _("The newer progress is back."),
          )
        }
      >
        <Button onClick={() => saveFile(progressIn(historyOf(LEARNER).undo.at(-1) ?? {}))}>
          {_("Export it")}
        </Button>
      </UndoBar>
    </>
  );
}

startTool(ProgressPage);
