// One stage, a board at a time, with the screen to itself.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { keepPlace } from "../frame/chrome";
import { copyTwinsInto } from "../frame/editions";
import { LEARNERS } from "../learner/learners";
import { logOwnWork } from "../learner/log";
import { stageAddress } from "../learner/stages";
import { store } from "../platform/device";
import { clock } from "../platform/dom";
import { askEngine } from "../platform/engine";
import { loadData } from "../platform/place";
import { _ } from "../platform/text";
import { openRecorded } from "../sessions/puzzle";
import { portrait } from "../table/portraits";
import { openRules } from "../table/rule";
import { useStored } from "../ui/hooks";
import { Screen } from "../ui/screen";
import { placeSenses, sensesInTopBar } from "../ui/senses";
import { useLoaded } from "../ui/status";
import { Board } from "../ui/table";
import { WhoIsAtWork } from "./learners";
import { StageEnd, type StageProps } from "./stage-end";

const MAP = "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14";
const RULES = "M12 7Q8 4 3 5v13q5-1 9 2 4-3 9-2V5q-5-1-9 2v13";

const Icon = ({ path }: { path: string }) => (
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d={path} />
  </svg>
);

const loadStage = (id: string) => loadData(`stages/${id}.js`, () => globalThis.casinoStages?.[id]);
const go = (id: string, place: number | "end") => location.assign(stageAddress(id, place));

export function Stage({ place, ...props }: StageProps & { place?: string }) {
  const { stage, following } = props;
  const [content, status] = useLoaded(() => loadStage(stage.id));
  /** The boards still to come of a stage that is being done again. Each gets a new go. */
  const again = useRef(new Set<number>());
  const learner = useStored(LEARNERS, () => store.currentLearner());
  const count = stage.boards.length;
  const at = place === "end" ? count : Math.min(Math.max(Math.trunc(Number(place)) || 1, 1), count) - 1;

  const board = useMemo(() => {
    if (!content || at === count) return undefined;
    const puzzle = openRecorded(content.boards[at], askEngine);
    const anew = again.current.delete(at);
    return {
      ...puzzle,
      noProjector: true,
      brief: stage.brief,
      guide: portrait(stage.guide),
      ticked: stage.solved[at] && !anew,
      log: logOwnWork(store, clock.now, puzzle.exercise, { anew }),
      onNext: () => go(stage.id, at + 1 < count ? at + 2 : "end"),
      skip: _("Skip"),
    };
  }, [content, at, learner]);

  /** Whose stage it was when it last had a puzzle left. It is news once, however often she comes back to its end. */
  const unfinishedFor = useRef("");
  const isNews = !stage.left && unfinishedFor.current === learner;
  if (stage.left || at === count) unfinishedFor.current = stage.left ? learner : "";
  useLayoutEffect(() => void keepPlace(), [learner]);
  useLayoutEffect(() => sensesInTopBar, []);
  useLayoutEffect(() => {
    if (following && at >= count - 1) loadStage(following.id).catch(() => {}); // it is reported if it is ever wanted
  }, [at]);

  function doAgain() {
    again.current = new Set(stage.boards.keys());
    go(stage.id, 1);
  }

  function showRules({ currentTarget }: { currentTarget: HTMLElement }) {
    const element = document.querySelector<HTMLElement>("[data-casino-board]");
    if (element && content) openRules(element, content.rules, currentTarget);
  }

  const where = _("Board {number} of {count}", { number: Math.min(at + 1, count), count });
  return (
    <Screen kind={stage.brief ? "ct-learning ct-few-words" : "ct-learning"}>
      <div class="ct-stage-bar">
        <a class="ct-button ct-icon" href="#map" data-action="map" aria-label={_("Map")} title={_("Map")}>
          <Icon path={MAP} />
        </a>
        <b>{stage.title}</b>
        <WhoIsAtWork />
        <span ref={copyTwinsInto} />
        <span ref={placeSenses} />
        <button
          type="button"
          class="ct-button ct-icon"
          disabled={!board}
          onClick={showRules}
          data-action="rules"
          aria-label={_("Rules")}
          title={_("Rules")}
        >
          <Icon path={RULES} />
        </button>
        <span class="ct-steps" role="img" aria-label={where}>
          {stage.boards.map((id, index) => (
            <i
              key={index}
              data-here={index === at ? "" : undefined}
              data-done={stage.solved[index] || (!id && index < at) ? "" : undefined}
            />
          ))}
        </span>
      </div>
      {!content && status.line}
      {board && <Board options={board} focus={{ preventScroll: true }} />}
      {content && !board && <StageEnd {...props} rules={content.rules} isNews={isNews} onAgain={doAgain} />}
    </Screen>
  );
}
