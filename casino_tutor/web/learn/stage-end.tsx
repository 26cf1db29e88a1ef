// The end of a stage: its stars, what it taught, and the way on.
import { useRef } from "preact/hooks";
import type { RuleText } from "../contract";
import { CARD_BACK } from "../formats/records";
import { formOf } from "../learner/my-game";
import { MOST_STARS, resumeAt, type StageStanding, stageAddress } from "../learner/stages";
import { store } from "../platform/device";
import { whyNoEngine } from "../platform/engine";
import { BOOK, ROOT } from "../platform/place";
import { _, ngettext, sentences } from "../platform/text";
import { portrait, setMood } from "../table/portraits";
import { showerWithSuits } from "../ui/confetti";
import { Button } from "../ui/controls";
import { useOnce, useStored } from "../ui/hooks";
import { OtherGame, useMyGame } from "../ui/rules";
import { announce, sound } from "../ui/senses";
import { Rich } from "../ui/status";
import { Drawn } from "../ui/table";
import { stars, titleFor } from "./next-step";

export interface StageProps {
  stage: StageStanding;
  following?: StageStanding;
  /** Its whole part is finished, which earns the part's card back. */
  hasBack: boolean;
}

/** `isNews` says that she has only now solved its last puzzle. */
type EndProps = StageProps & { rules: RuleText[]; isNews: boolean; onAgain: () => void };

function NewBack({ back }: { back: string }) {
  const isInUse = useStored([CARD_BACK.key], () => store.load(CARD_BACK)?.back === back);
  return (
    <Button
      class="ct-button ct-new-back"
      aria-pressed={isInUse}
      data-action="card-back"
      onClick={() => store.save(CARD_BACK, { back: isInUse ? "" : back })}
    >
      <span class="ct-back" data-back={back} /> {_("Use your new card back")}
    </Button>
  );
}

export function StageEnd({ stage, following, hasBack, rules, isNews, onAgain }: EndProps) {
  const [onward, hers] = [useRef<HTMLAnchorElement>(null), useMyGame()];
  const headline = stage.left
    ? ngettext("{n} puzzle is still waiting", "{n} puzzles are still waiting", stage.left)
    : _("Stage done!");
  useOnce(() => {
    onward.current?.focus({ preventScroll: true });
    announce(headline);
    if (!isNews) return;
    sound("win");
    showerWithSuits();
  });
  function guide(left: number) {
    const animal = portrait(stage.guide);
    setMood(animal, left ? "" : "happy");
    return animal;
  }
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
  const isOthers = !stage.forms.includes(formOf(hers));
  const endsPart = following?.part !== stage.part;
  // The short way leads to a game of her own.
  const playsNext = !following || (endsPart && stage.brief && !whyNoEngine());
  const play = endsPart && link(`${BOOK}tools/play.html`, _("Play a game"), playsNext);
  const next =
    following &&
    link(
      stageAddress(following.id, resumeAt(following)),
      _("Next: {name}", { name: titleFor(following, isOthers ? stage.forms[0] : hers) }),
      !playsNext,
    );
  return (
    <div class="ct-stage-end" data-brief={stage.brief || undefined} data-celebrates={isNews || undefined}>
      <div>
        <div class="ct-cheer">
          <Drawn data={stage.left} draw={guide} />
          <Drawn data={stage.stars} draw={stars} />
        </div>
        <h2>{headline}</h2>
        {!stage.left && !stage.brief && stage.stars < MOST_STARS && (
          <p>{_("Solve each at the first try for every star.")}</p>
        )}
        {hasBack && (endsPart || isNews) && <NewBack back={stage.back} />}
      </div>
      {!stage.brief && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <ul tabIndex={0}>
          {rules.map((rule) => (
            <li key={rule.id + rule.form}>
              {rules.some((other) => other !== rule && other.id === rule.id) && <b>{rule.form}: </b>}
              <Rich text={sentences(...rule.text)} />
            </li>
          ))}
        </ul>
      )}
      <div class="ct-onward">
        {isOthers && <OtherGame rules={stage.forms[0]} />}
        {playsNext ? [play, next] : [next, play]}
        {stage.left ? (
          link(stageAddress(stage.id, resumeAt(stage)), _("Back to the puzzles"))
        ) : (
          <Button onClick={onAgain}>{_("Do it again")}</Button>
        )}
        {!stage.brief && link(`${ROOT}${stage.chapter}.html`, _("Read the chapter"))}
      </div>
    </div>
  );
}
