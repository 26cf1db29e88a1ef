// Every stage along one path, part by part. Nothing is locked.

import { nextStage, type StageStanding } from "../learner/stages";
import { store } from "../platform/device";
import { _ } from "../platform/text";
import { linkToStage, NextStep, Stars } from "../ui/stages";

function Stop({ stage, number, isNext }: { stage: StageStanding; number: number; isNext: boolean }) {
  const count = stage.boards.filter(Boolean).length;
  const solved = count - stage.left;
  return (
    <li data-stage={stage.id} data-done={stage.left ? undefined : ""}>
      <a href={linkToStage(stage)} aria-current={isNext ? "step" : undefined}>
        <span class="ct-stop" style={`--part:${solved / count}`} aria-hidden="true">
          {number}
        </span>
        <span>
          <b>{stage.title}</b>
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
  const next = nextStage(store, stages);
  const parts = [...new Set(stages.map(({ part }) => part))];
  return (
    <>
      <NextStep stages={stages} />
      {parts.map((part) => {
        const own = stages.filter((stage) => stage.part === part);
        const done = own.filter(({ left }) => !left).length;
        return (
          <details key={part} class="ct-part" open={part === next?.part}>
            <summary>
              {part} <small>{_("{number} of {count}", { number: done, count: own.length })}</small>
            </summary>
            <ol class="ct-path">
              {own.map((stage, index) => (
                <Stop key={stage.id} stage={stage} number={index + 1} isNext={stage === next} />
              ))}
            </ol>
          </details>
        );
      })}
    </>
  );
}
