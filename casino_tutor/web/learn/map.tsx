// Every stage along one path, part by part. Nothing is locked.

import { formOf } from "../learner/my-game";
import { courseOf, nextStage, type StageStanding } from "../learner/stages";
import { store } from "../platform/device";
import { bothGames, GAMES } from "../platform/games";
import { _ } from "../platform/text";
import { GameSelect, useMyGame } from "../ui/rules";
import { linkToStage, NextStep, Stars, titleFor } from "../ui/stages";

type StopProps = { stage: StageStanding; title: string; number: number; isNext: boolean };

function Stop({ stage, title, number, isNext }: StopProps) {
  const count = stage.boards.filter(Boolean).length;
  const solved = count - stage.left;
  return (
    <li data-stage={stage.id} data-done={stage.left ? undefined : ""}>
      <a href={linkToStage(stage)} aria-current={isNext ? "step" : undefined}>
        <span class="ct-stop" style={`--part:${solved / count}`} aria-hidden="true">
          {number}
        </span>
        <span>
          <b>{title}</b>
          {isNext && <small>{_("You are here")}</small>}
        </span>
        {stage.begun && stage.left ? (
          <small>{_("{number} of {count}", { number: solved, count })}</small>
        ) : (
          <Stars count={stage.stars} />
        )}
      </a>
    </li>
  );
}

export function StageMap({ stages }: { stages: StageStanding[] }) {
  const hers = useMyGame();
  const next = nextStage(store, stages, GAMES);
  const { all } = courseOf(stages, formOf(hers), GAMES);
  const parts = [...new Set(all.map(({ part }) => part))];
  return (
    <>
      <div class="ct-row ct-my-game">
        <GameSelect />
      </div>
      {hers !== formOf(hers) && <p class="ct-aside">{bothGames(formOf(hers), hers)}</p>}
      <NextStep stages={stages} />
      {parts.map((part) => {
        const own = all.filter((stage) => stage.part === part);
        const done = own.filter(({ left }) => !left).length;
        return (
          <details key={part} class="ct-part" open={part === next?.part}>
            <summary>
              {part} <small>{_("{number} of {count}", { number: done, count: own.length })}</small>
            </summary>
            <ol class="ct-path">
              {own.map((stage, index) => (
                <Stop
                  key={stage.id}
                  stage={stage}
                  title={titleFor(stage, hers)}
                  number={index + 1}
                  isNext={stage === next}
                />
              ))}
            </ol>
          </details>
        );
      })}
    </>
  );
}
