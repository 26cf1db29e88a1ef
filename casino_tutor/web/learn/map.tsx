// Every stage along one path, part by part. Nothing is locked.

import { formOf } from "../learner/my-game";
import { courseOf, nextStage, type StageStanding } from "../learner/stages";
import { store } from "../platform/device";
import { bothGames, GAMES } from "../platform/games";
import { _, sentences } from "../platform/text";
import { portrait } from "../table/portraits";
import { GameSelect, useMyGame } from "../ui/rules";
import { Drawn } from "../ui/table";
import { linkToStage, nextStep, offerOfPractice, offerOfStage, otherGameOf, stars } from "./next-step";
import { picture } from "./pictures";

type StopProps = { stage: StageStanding; game: string; isNext: boolean };

function Stop({ stage, game, isNext }: StopProps) {
  const count = stage.boards.filter(Boolean).length;
  const solved = count - stage.left;
  const isHalfDone = stage.begun && stage.left > 0;
  return (
    <li data-stage={stage.id} data-done={stage.left ? undefined : ""}>
      <a href={linkToStage(stage)} aria-current={isNext ? "step" : undefined}>
        <div class="ct-stop" style={`--part:${solved / count}`}>
          <Drawn data={stage.picture} draw={picture} />
        </div>
        <span>
          <b>{stage.title}</b>
          <small>
            {sentences(
              isNext && _("You are here"),
              isNext && isHalfDone && "·",
              isHalfDone && _("{number} of {count}", { number: solved, count }),
            )}
          </small>
          <small>{game}</small>
        </span>
        <Drawn data={stage.stars} draw={stars} />
      </a>
    </li>
  );
}

export function StageMap({ stages }: { stages: StageStanding[] }) {
  const hers = useMyGame();
  const next = nextStage(store, stages, GAMES);
  const { all } = courseOf(stages, formOf(hers), GAMES);
  const isNew = !stages.some(({ begun }) => begun);
  const parts = [...new Set(all.map(({ part }) => part))];
  return (
    <>
      <div class="ct-row ct-my-game">
        <GameSelect />
      </div>
      {hers !== formOf(hers) && <p class="ct-aside">{bothGames(formOf(hers), hers)}</p>}
      <Drawn
        data={[next, hers]}
        draw={() => nextStep(next ? offerOfStage(next) : offerOfPractice(), "start", isNew)}
      />
      {parts.map((part) => {
        const own = all.filter((stage) => stage.part === part);
        const done = own.filter(({ left }) => !left).length;
        return (
          <details key={part} class="ct-part" open={part === next?.part}>
            <summary>
              <Drawn data={own[0].guide} draw={portrait} />
              <span>{part}</span>{" "}
              <small>{_("{number} of {count}", { number: done, count: own.length })}</small>
            </summary>
            <ol class="ct-path">
              {own.map((stage) => (
                <Stop key={stage.id} stage={stage} game={otherGameOf(stage, hers)} isNext={stage === next} />
              ))}
            </ol>
          </details>
        );
      })}
    </>
  );
}
