// “Change it”: an example whose cards and rules can be swapped, with the engine's verdict after each change.
import "./changing.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Alteration, Altered, PuzzleRecord } from "../contract";
import { MAIN_GAME } from "../learner/my-game";
import { all } from "../platform/dom";
import { GAMES, nameOfGame } from "../platform/games";
import { _, sentences } from "../platform/text";
import type { Ask } from "../platform/transport";
import { cardName } from "../table/faces";
import { Button, Select } from "./controls";
import { DeckKeys } from "./deck-keys";
import { useOnce } from "./hooks";
import { Rich, useStatus } from "./status";

/** The card that was tapped, or the place that is to get a new one. */
type Tapped = Pick<Alteration, "card" | "to">;

interface ChangingProps {
  example: PuzzleRecord;
  ask: Ask;
  putBack: () => void;
}

export function Changing({ example, ask, putBack }: ChangingProps) {
  const [status, [shown, setShown], [chosen, choose]] = [
    useStatus(),
    useState<Altered>(),
    useState<Tapped>(),
  ];
  const [isWaiting, setWaiting] = useState(true);
  const [figure, keys] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  /** Quick taps are taken in turn, each from where the last one left the cards. */
  const now = useRef({ exercise: example, queue: Promise.resolve() }).current;

  function change(change: Alteration) {
    const work = async () => {
      const altered = await ask("change", { exercise: now.exercise, change });
      now.exercise = altered.exercise;
      setShown(altered);
      status.say();
      if (!change.card) return;
      choose(undefined);
      figure.current?.focus({ preventScroll: true });
      figure.current?.scrollIntoView({ block: "nearest" });
    };
    now.queue = now.queue.then(() => status.guard(work)).then(() => setWaiting(false));
  }
  useOnce(() => change({}));

  useLayoutEffect(() => {
    for (const key of figure.current ? all("button", figure.current) : []) {
      const own = { card: key.dataset.placed, to: key.dataset.add as Tapped["to"] };
      const isChosen = own.card === chosen?.card && own.to === chosen?.to;
      key.setAttribute("aria-pressed", String(isChosen));
      key.onclick = () => choose(isChosen ? undefined : own);
    }
  });

  useLayoutEffect(() => keys.current?.scrollIntoView({ block: "nearest" }), [chosen]);

  const { card, to } = chosen ?? {};
  const first = example.rules ?? MAIN_GAME;
  const isUsed = card && shown?.used.includes(card);
  return (
    <div class="ct-changing ct-ui">
      {/* The engine draws it, from nothing that was typed. */}
      <div
        ref={figure}
        tabIndex={-1}
        aria-live="polite"
        dangerouslySetInnerHTML={{ __html: shown?.figure ?? "" }}
      />
      {isWaiting && <p>{_("The engine is looking at your cards…")}</p>}
      {status.line}
      {shown && !chosen && <p class="ct-how">{_("Tap a card to swap it, or + to add one.")}</p>}
      {shown && chosen && (
        <div ref={keys} class="ct-arranger">
          <div class="ct-changes">
            <b>{card ? _("Swap {card} for:", { card: `${cardName(card)}\ufe0e` }) : _("Add a card:")}</b>
          </div>
          <DeckKeys
            key={card ?? to}
            firstSuit={card?.slice(-1)}
            placeOf={(each) => (shown.placed.includes(each) ? "hand" : undefined)}
            onKey={(each) => change(card ? { card, for_card: each } : { card: each, to })}
          />
          {card && (
            <div class="ct-changes">
              {shown.exercise.move && !(isUsed && shown.exercise.hand?.split(" ").includes(card)) && (
                <Button onClick={() => change({ card, do: "toggle" })}>
                  {isUsed ? _("Leave it out of the move") : _("Use it in the move")}
                </Button>
              )}
              <Button onClick={() => change({ card, do: "remove" })}>{_("Remove")}</Button>
            </div>
          )}
        </div>
      )}
      <div class="ct-row">
        {shown && (
          <Select
            label={_("Rules")}
            name="form"
            value={shown.exercise.rules ?? MAIN_GAME}
            options={[...new Set([...GAMES.keys(), first])].map((rules) => [rules, nameOfGame(rules)])}
            onChoose={(rules) => change({ rules })}
          />
        )}
        <Button look="primary" data-action="put-back" onClick={putBack}>
          {_("Put it back")}
        </Button>
      </div>
      {shown?.rules.map(({ id, text }) => (
        <p key={id} class="ct-how">
          <Rich text={sentences(...text)} />
        </p>
      ))}
    </div>
  );
}
