// The set that gives each seat what it needs next. There is one for each set, however often it is asked for.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { chosenGroup, type handedIn, keepFollowUp, keptSet } from "../classroom/kept";
import type { LiveClass } from "../classroom/live";
import { recipeOf, unlocked } from "../classroom/locks";
import { type ClassSet, readSet } from "../formats/sets";
import { store } from "../platform/device";
import { askEngine } from "../platform/engine";
import { _ } from "../platform/text";
import { Button, Row } from "../ui/controls";
import type { PageProps } from "../ui/page";
import { useStatus } from "../ui/status";
import { pupilIn } from "./kept-list";
import { Share } from "./share";

type FollowUpProps = PageProps & { set: ClassSet; request: ReturnType<typeof handedIn>; live: LiveClass };

export function FollowUp({ catalogue, set, request, live }: FollowUpProps) {
  const status = useStatus();
  const [made, setMade] = useState<ClassSet>();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => made && void box.current?.scrollIntoView({ block: "nearest" }), [made]);
  async function make() {
    const reply = await askEngine("set-follow-up", { ...request, set: recipeOf(set) });
    const next = keepFollowUp(store, readSet(reply.set), chosenGroup(store, keptSet(store, set.key).group));
    setMade(unlocked(store, next.set));
    status.say(
      next.isNew
        ? ""
        : _(
            "You have made this follow-up already, so here is the same link. For a new one, first remove it under All sets.",
          ),
      "hint",
    );
  }
  return (
    <>
      <p>
        {_(
          "One link gives each seat new puzzles on its own mistakes, and harder ones to those who made none.",
        )}
      </p>
      <Row>
        <Button look="primary" onClick={status.guarded(make)}>
          {_("Make a follow-up set")}
        </Button>
      </Row>
      <div ref={box}>
        {status.line}
        {made && <Share set={made} live={live} />}
        {made && (
          <details>
            <summary>{_("Who gets what (not for the projector)")}</summary>
            <ul data-plans>
              {made.plans.map(({ level, themes, seats }, at) => (
                <li key={at}>
                  {_("{themes}, level {level}: {pupils}", {
                    themes: themes.map((theme) => catalogue.themes[theme]).join(", "),
                    level,
                    pupils: seats.map((seat) => pupilIn(made, seat)).join(", "),
                  })}
                </li>
              ))}
              <li>{_("Anyone else gets new puzzles like this set’s.")}</li>
            </ul>
          </details>
        )}
      </div>
    </>
  );
}
