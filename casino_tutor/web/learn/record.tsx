// Under the map: what a learner has earned and done, and moving progress between devices.
import "./record.css";
import type { Catalogue } from "../contract";
import { PLAYED } from "../formats/log";
import { CARD_BACK } from "../formats/records";
import { gamesPlayed } from "../learner/ladder";
import { ratingAfter } from "../learner/rating";
import { backsOf, type StageStanding } from "../learner/stages";
import { bestStreak, PROGRESS, ratedResults, type Standing, standings } from "../learner/standing";
import { store } from "../platform/device";
import { linkTo, loadCatalogue } from "../platform/place";
import { _ } from "../platform/text";
import { Totals } from "../ui/controls";
import { useStored } from "../ui/hooks";
import { HowItIsKept } from "../ui/keeping";
import { Ladder } from "../ui/ladder";
import { useLoaded } from "../ui/status";
import { AddLearner, ChangeLearner } from "./learners";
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

function CardBacks({ stages }: { stages: StageStanding[] }) {
  const chosen = useStored([CARD_BACK.key], () => store.load(CARD_BACK)?.back ?? "");
  const backs = backsOf(stages).sort((a, b) => Number(b.isEarned) - Number(a.isEarned));
  return (
    <>
      <h2>{_("Your card backs")}</h2>
      <p>{_("Finish a part, and its card back is yours.")}</p>
      <div class="ct-card-backs">
        {[{ part: _("The first card back"), back: "", isEarned: true }, ...backs].map(
          ({ part, back, isEarned }) => (
            <button
              key={back}
              type="button"
              class="ct-back"
              data-back={back}
              title={part}
              aria-label={part}
              aria-pressed={back === chosen}
              disabled={!isEarned}
              onClick={() => store.save(CARD_BACK, { back })}
            />
          ),
        )}
      </div>
    </>
  );
}

function Figures({ catalogue, stages }: { catalogue: Catalogue; stages: StageStanding[] }) {
  const [past, streak, games, rated] = useStored(
    [...PROGRESS, PLAYED.key],
    () => [standings(store), bestStreak(store), gamesPlayed(store), ratedResults(store)] as const,
  );
  const solved = new Set(past.filter((each) => each.solved).map((each) => each.id));
  const inBook = catalogue.puzzles.filter((puzzle) => solved.has(puzzle.id)).length;
  const ofTheBook = new Set([
    ...catalogue.puzzles.map(({ id }) => id),
    ...stages.flatMap(({ boards }) => boards),
  ]);
  const tried = Object.entries(catalogue.themes).filter(([theme]) =>
    past.some((each) => each.theme === theme),
  );
  const hasFigures = past.length > 0 || streak > 0;
  return (
    <>
      {hasFigures && <h2>{_("Your puzzles")}</h2>}
      {hasFigures && (
        <Totals
          totals={[
            [_("book puzzles"), `${inBook}/${catalogue.puzzles.length}`],
            [_("practice puzzles"), [...solved].filter((id) => !ofTheBook.has(id)).length],
            [_("best streak"), streak],
            ...(rated.length ? [[_("rating"), ratingAfter(rated)] as [string, number]] : []),
          ]}
        />
      )}
      <div class="ct-tiles">
        {tried.map(([theme, title]) => (
          <Tile key={theme} theme={theme} title={title} past={past} />
        ))}
      </div>
      {games.length > 0 && <h2>{_("Your games")}</h2>}
      {games.length > 0 && <Ladder ladder={catalogue.ladder} />}
    </>
  );
}

export function HerRecord({ stages }: { stages: StageStanding[] }) {
  const [catalogue, status] = useLoaded(loadCatalogue);
  return (
    <div id="progress">
      <CardBacks stages={stages} />
      {catalogue ? <Figures catalogue={catalogue} stages={stages} /> : status.line}
      <h2>{_("On this device")}</h2>
      <AddLearner />
      <HowItIsKept />
      <ProgressFiles />
      <ChangeLearner />
    </div>
  );
}
