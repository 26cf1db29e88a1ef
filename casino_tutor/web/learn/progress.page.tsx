// What a learner has done, her one next step, and moving progress between devices.
import "./progress.css";
import type { Catalogue, StageOutline } from "../contract";
import { PLAYED } from "../formats/log";
import { gamesPlayed } from "../learner/ladder";
import { ratingAfter } from "../learner/rating";
import { standingIn } from "../learner/stages";
import { bestStreak, PROGRESS, ratedResults, type Standing, standings } from "../learner/standing";
import { store } from "../platform/device";
import { linkTo, loadCatalogue, loadCourse } from "../platform/place";
import { _ } from "../platform/text";
import { Totals } from "../ui/controls";
import { useStored } from "../ui/hooks";
import { HowItIsKept } from "../ui/keeping";
import { Ladder } from "../ui/ladder";
import { startWith } from "../ui/page";
import { linkToStage, NextStep, Stars } from "../ui/stages";
import { ChangeLearner, WhoIsLearning } from "./learners";
import { ProgressFiles } from "./progress-files";

const IN_A_FAN = 10;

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

function ProgressPage({ catalogue, course }: { catalogue: Catalogue; course: StageOutline[] }) {
  const [past, streak, stages, games, rated] = useStored(
    [...PROGRESS, PLAYED.key],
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
      <ProgressFiles />
      <ChangeLearner />
    </>
  );
}

startWith(async () => {
  const [catalogue, course] = await Promise.all([loadCatalogue(), loadCourse()]);
  return <ProgressPage catalogue={catalogue} course={course} />;
});
