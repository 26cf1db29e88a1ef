// One stage, a board at a time, with the screen to itself.

import { useMemo, useRef } from "preact/hooks";
import type { RuleText } from "../contract";
import { copyTwinsInto } from "../frame/editions";
import { LEARNERS } from "../learner/learners";
import { logOwnWork } from "../learner/log";
import { formOf } from "../learner/my-game";
import { MOST_STARS, resumeAt, type StageStanding, stageAddress } from "../learner/stages";
import { store } from "../platform/device";
import { clock } from "../platform/dom";
import { askEngine } from "../platform/engine";
import { BOOK, loadData, ROOT } from "../platform/place";
import { _, ngettext, sentences } from "../platform/text";
import { openRecorded } from "../sessions/puzzle";
import { openRules } from "../table/rule";
import { Button } from "../ui/controls";
import { useOnce, useStored } from "../ui/hooks";
import { OtherGame, useMyGame } from "../ui/rules";
import { Screen } from "../ui/screen";
import { Stars, titleFor } from "../ui/stages";
import { Rich, useLoaded } from "../ui/status";
import { Board } from "../ui/table";
import { WhoIsAtWork } from "./learners";

interface StageProps {
  stage: StageStanding;
  following?: StageStanding;
}

const loadStage = (id: string) => loadData(`stages/${id}.js`, () => globalThis.casinoStages?.[id]);
const go = (id: string, place: number | "end") => location.assign(stageAddress(id, place));

type EndProps = StageProps & { rules: RuleText[]; onAgain: () => void };

function StageEnd({ stage, following, rules, onAgain }: EndProps) {
  const onward = useRef<HTMLAnchorElement>(null);
  useOnce(() => onward.current?.focus({ preventScroll: true }));
  const hers = useMyGame();
  const isOthers = !stage.forms.includes(formOf(hers));
  const play = `${BOOK}tools/play.html`;
  const link = (href: string, label: string, isNext = false) => (
    <a
      href={href}
      class={isNext ? "ct-button ct-primary" : "ct-button"}
      data-action={isNext ? "next" : undefined}
      ref={isNext ? onward : undefined}
    >
      {label}
    </a>
  );
  return (
    <div class="ct-stage-end">
      <div>
        <Stars count={stage.stars} />
        <h2>
          {stage.left
            ? ngettext("{n} puzzle is still waiting", "{n} puzzles are still waiting", stage.left)
            : _("Stage done!")}
        </h2>
        {!stage.left && stage.stars < MOST_STARS && <p>{_("Solve each at the first try for every star.")}</p>}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <ul tabIndex={0}>
        {rules.map((rule) => (
          <li key={rule.id + rule.form}>
            {rules.some((other) => other !== rule && other.id === rule.id) && <b>{rule.form}: </b>}
            <Rich text={sentences(...rule.text)} />
          </li>
        ))}
      </ul>
      <div class="ct-onward">
        {isOthers && <OtherGame rules={stage.forms[0]} />}
        {following
          ? link(
              stageAddress(following.id, resumeAt(following)),
              _("Next: {name}", { name: titleFor(following, isOthers ? stage.forms[0] : hers) }),
              true,
            )
          : link(play, _("Play a game"), true)}
        {following && following.part !== stage.part && link(play, _("Play a game"))}
        {stage.left ? (
          link(stageAddress(stage.id, resumeAt(stage)), _("Back to the puzzles"))
        ) : (
          <Button onClick={onAgain}>{_("Do it again")}</Button>
        )}
        {link(`${ROOT}${stage.chapter}.html`, _("Read the chapter"))}
      </div>
    </div>
  );
}

export function Stage({ stage, following, place }: StageProps & { place?: string }) {
  const [content, status] = useLoaded(async () => {
    const loaded = await loadStage(stage.id);
    if (following) loadStage(following.id).catch(() => {}); // it is reported if it is ever wanted
    return loaded;
  });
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
      ticked: stage.solved[at] && !anew,
      log: logOwnWork(store, clock.now, puzzle.exercise, { anew }),
      onNext: () => go(stage.id, at + 1 < count ? at + 2 : "end"),
      skip: _("Skip"),
    };
  }, [content, at, learner]);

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
    <Screen kind="ct-learning">
      <div class="ct-stage-bar">
        <a class="ct-button ct-quiet" href="#map" data-action="map">
          {_("Map")}
        </a>
        <div>
          <b>{stage.title}</b>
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
        <WhoIsAtWork />
        <span ref={copyTwinsInto} />
        <Button look="quiet" disabled={!board} onClick={showRules} data-action="rules">
          {_("Rules")}
        </Button>
      </div>
      {!content && status.line}
      {board && <Board options={board} focus={{ preventScroll: true }} />}
      {content && !board && (
        <StageEnd stage={stage} following={following} rules={content.rules} onAgain={doAgain} />
      )}
    </Screen>
  );
}
