// What a learner has done, her one next step, and moving progress between devices.
import "./progress.css";
import type { Catalogue, StageOutline } from "../contract";
import { readProgressFile, writeProgressFile } from "../formats/log";
import { gamesPlayed } from "../learner/ladder";
import { addLearner, learnerCalled, nameOf, switchTo, whoIsHere } from "../learner/learners";
import { addProgress, currentProgress, OWN_PROGRESS } from "../learner/progress";
import { ratingAfter } from "../learner/rating";
import { standingIn } from "../learner/stages";
import { bestStreak, ratedResults, type Standing, standings } from "../learner/standing";
import { store } from "../platform/device";
import { Refused } from "../platform/errors";
import { download, linkTo, loadCatalogue, loadCourse } from "../platform/place";
import { DAMAGED } from "../platform/store";
import { _, ngettext } from "../platform/text";
import { replacing } from "../platform/undo";
import { Button, FileField, Row, Totals } from "../ui/controls";
import { useStored } from "../ui/hooks";
import { HowItIsKept } from "../ui/keeping";
import { Ladder } from "../ui/ladder";
import { startWith } from "../ui/page";
import { linkToStage, NextStep, Stars } from "../ui/stages";
import { useStatus } from "../ui/status";
import { UndoBar } from "../ui/undo";
import { ChangeLearner, WhoIsLearning } from "./learners";

const IN_A_FAN = 10;
const MAX_FILE_BYTES = 5_000_000;

/** A fan of the theme's last ten puzzles: a card turns face up for each first-try answer. */
function Tile({ theme, title, past }: { theme: string; title: string; past: Standing[] }) {
  const recent = past
    .filter((each) => each.theme === theme)
    .slice(0, IN_A_FAN)
    .reverse();
  const marks = recent.map(({ clean }) => (clean ? "clean" : "missed"));
  const places = { clean: recent.filter(({ clean }) => clean).length, count: recent.length };
  return (
    <a class="ct-mastery" href={linkTo("tools/practice", { theme })} data-theme-name={theme}>
      <span class="ct-fan" aria-hidden="true">
        {marks.map((mark, index) => (
          <span key={index} style={`--turn:${index - (marks.length - 1) / 2}`} data-mark={mark} />
        ))}
      </span>
      <b>{title}</b>
      <span>{_("{clean} of the last {count} at first try", places)}</span>
    </a>
  );
}

/** A file with a name in it goes to the learner of that name, so that two people's records never mix. */
const ownerOf = (name: string) =>
  name ? (learnerCalled(store, name) ?? addLearner(store, name)) : whoIsHere(store);

function Files() {
  const status = useStatus();
  const save = () =>
    download(
      `${_("casino-progress")}.json`,
      writeProgressFile(currentProgress(store), store.textsIn(DAMAGED)),
      "application/json",
    );

  async function importFile(file: File) {
    if (file.size > MAX_FILE_BYTES)
      throw new Refused("file-size", _("This file is larger than 5 MB, so it is not a progress file."));
    const progress = readProgressFile(await file.text());
    const owner = ownerOf(progress.name);
    if (progress.name) switchTo(store, owner);
    replacing(store, OWN_PROGRESS, () => addProgress(store, progress));
    const [count, name] = [progress.logs.size, nameOf(owner)];
    status.say(
      owner.name
        ? ngettext("Imported {n} puzzle for {name}.", "Imported {n} puzzles for {name}.", count, { name })
        : ngettext("Imported {n} puzzle.", "Imported {n} puzzles.", count),
    );
  }

  return (
    <>
      <Row>
        <Button onClick={save}>{_("Export")}</Button>
        <FileField label={_("Import a progress file")} accept=".json" onFile={status.guarded(importFile)} />
      </Row>
      {status.line}
      <UndoBar
        of={OWN_PROGRESS}
        kept={_("The progress from before the import is kept.")}
        onTravel={() => status.say()}
      />
    </>
  );
}

function ProgressPage({ catalogue, course }: { catalogue: Catalogue; course: StageOutline[] }) {
  const [past, streak, stages, games, rated] = useStored(
    OWN_PROGRESS.scopes,
    () =>
      [
        standings(store),
        bestStreak(store),
        standingIn(store, course),
        gamesPlayed(store),
        ratedResults(store),
      ] as const,
  );
  const solved = new Set(past.filter((each) => each.solved).map((each) => each.id));
  const inBook = catalogue.puzzles.filter((puzzle) => solved.has(puzzle.id)).length;
  const ofTheBook = new Set([
    ...catalogue.puzzles.map(({ id }) => id),
    ...course.flatMap(({ boards }) => boards),
  ]);
  const done = stages.filter(({ left }) => !left);
  const tried = Object.entries(catalogue.themes).filter(([theme]) =>
    past.some((each) => each.theme === theme),
  );
  return (
    <>
      <WhoIsLearning />
      <NextStep stages={stages} />
      {(past.length > 0 || streak > 0) && (
        <Totals
          totals={[
            [_("book puzzles"), `${inBook}/${catalogue.puzzles.length}`],
            [_("practice puzzles"), [...solved].filter((id) => !ofTheBook.has(id)).length],
            [_("best streak"), streak],
            ...(rated.length ? [[_("rating"), ratingAfter(rated)] as [string, number]] : []),
          ]}
        />
      )}
      {done.length > 0 && <h2>{_("Stages done")}</h2>}
      <div class="ct-done">
        {done.map((stage) => (
          <a key={stage.id} class="ct-button" href={linkToStage(stage)}>
            {stage.title} <Stars count={stage.stars} />
          </a>
        ))}
      </div>
      {games.length > 0 && <h2>{_("Your games")}</h2>}
      {games.length > 0 && <Ladder ladder={catalogue.ladder} />}
      {tried.length > 0 && <h2>{_("Your puzzles")}</h2>}
      <div class="ct-tiles">
        {tried.map(([theme, title]) => (
          <Tile key={theme} theme={theme} title={title} past={past} />
        ))}
      </div>
      <h2>{_("On this device")}</h2>
      <HowItIsKept />
      <Files />
      <ChangeLearner />
    </>
  );
}

startWith(async () => {
  const [catalogue, course] = await Promise.all([loadCatalogue(), loadCourse()]);
  return <ProgressPage catalogue={catalogue} course={course} />;
});
