// A stage's stars, and the one next step. The map and Progress both show them.
import "./stages.css";
import { formOf } from "../learner/my-game";
import { MOST_STARS, nextStage, resumeAt, type StageStanding, stageAddress } from "../learner/stages";
import { store } from "../platform/device";
import { GAMES, nameOfGame } from "../platform/games";
import { BOOK } from "../platform/place";
import { _, ngettext } from "../platform/text";
import { useMyGame } from "./rules";

const STAR = "M12 2.5l2.9 6 6.6.9-4.8 4.6 1.2 6.5-5.9-3.1-5.9 3.1 1.2-6.5L2.5 9.4l6.6-.9z";

export const Stars = ({ count }: { count: number }) => (
  <span class="ct-stars" role="img" aria-label={ngettext("{n} star", "{n} stars", count)} data-stars={count}>
    {Array.from({ length: MOST_STARS }, (_each, index) => (
      <svg key={index} viewBox="0 0 24 24" aria-hidden="true" data-won={index < count ? "" : undefined}>
        <path d={STAR} />
      </svg>
    ))}
  </span>
);

export const linkToStage = (stage: StageStanding) =>
  `${BOOK}learn.html${stageAddress(stage.id, resumeAt(stage))}`;

/** With its game's name, if that is not the one being played. */
export const titleFor = ({ title, forms }: StageStanding, rules: string) =>
  String(forms) === formOf(rules) || (forms.length === 1 && title.includes(nameOfGame(forms[0])))
    ? title
    : `${title} (${forms.map(nameOfGame).join(", ")})`;

export function NextStep({ stages }: { stages: StageStanding[] }) {
  const hers = useMyGame();
  const next = nextStage(store, stages, GAMES);
  const isNew = !stages.some(({ begun }) => begun);
  return (
    <div class="ct-next-step">
      <div>
        <small>{next ? next.part : _("Every stage is done")}</small>
        <b>{next ? titleFor(next, hers) : _("Fresh puzzles are waiting")}</b>
      </div>
      <a class="ct-button" data-action="start" href={next ? linkToStage(next) : `${BOOK}tools/practice.html`}>
        {isNew ? _("Start") : _("Carry on")}
      </a>
    </div>
  );
}
