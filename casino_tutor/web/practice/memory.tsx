// The memory drill: she watches part of a round, and says what is still out.
import { useState } from "preact/hooks";
import { type Drill, type Recalled, TOP_MEMORY } from "../contract";
import { MEMORY } from "../formats/records";
import { mountGame } from "../game/game";
import { noteGameDay } from "../learner/days";
import { store } from "../platform/device";
import { clock, h, pause, plain, primary } from "../platform/dom";
import { askEngine } from "../platform/engine";
import { upTo } from "../platform/lists";
import { newSeed } from "../platform/place";
import { _ } from "../platform/text";
import { GameSession, USUAL } from "../sessions/game";
import { face } from "../table/faces";
import { Button, FieldSet } from "../ui/controls";
import { useMyGame } from "../ui/rules";
import { StatusLine, useLoaded, useStatus } from "../ui/status";
import { Drawn, Mounted } from "../ui/table";

const BETWEEN_MOVES_MS = 700;
const SPADES = 13;
const levelNow = () => Math.min(Math.max(store.load(MEMORY)?.level ?? 1, 1), TOP_MEMORY);

/** Nothing goes on unless she lets it, and there is no way back. */
function mountWatching(element: HTMLElement, { game }: Drill, onEnd: () => void) {
  const preferences = { ...USUAL, closed: true };
  const session = new GameSession(
    { game: { ...game, moves: [] }, ask: askEngine, isReplay: true, isUnaided: true, preferences },
    clock,
  );
  let [shown, isRunning, isMoving, isGone] = [0, false, false, false];
  async function step() {
    if (isMoving || isGone) return;
    if (shown === game.moves.length) return onEnd();
    isMoving = true;
    await session.showAfter(game.moves.slice(0, ++shown));
    if (isRunning) await pause(BETWEEN_MOVES_MS);
    isMoving = false;
    if (isRunning) step();
  }
  function toggle() {
    isRunning = !isRunning;
    run.textContent = isRunning ? _("Pause") : _("Watch");
    if (isRunning) step();
  }
  const run = primary(_("Watch"), toggle, "watch");
  const replayControls = h(
    "div",
    { class: "ct-watching" },
    run,
    plain(_("Next card"), step, "next", { "data-repeats": true }),
  );
  const unmount = mountGame(element, session, { replayControls });
  return () => {
    isGone = true;
    unmount();
  };
}

function Recall({ game, asked, onNext }: Drill & { onNext: () => void }) {
  const [[cards, setCards], [spades, setSpades]] = [useState<string[]>([]), useState<number>()];
  const [status, [result, setResult], [level]] = [useStatus(), useState<Recalled>(), useState(levelNow)];
  async function check() {
    if (spades === undefined) return status.say(_("Choose how many spades first."), "hint");
    const found = await askEngine("recalled", { game, cards, spades });
    store.save(MEMORY, { level: found.right ? level + 1 : Math.max(level - 1, 1) });
    noteGameDay(store, Date.now());
    status.say(found.text, found.right ? "solved" : "missed");
    setResult(found);
  }
  const toggle = (card: string) =>
    setCards(cards.includes(card) ? cards.filter((each) => each !== card) : [...cards, card]);
  return (
    <div class="ct-recall">
      <FieldSet label={_("Tap the cards that you have not seen yet.")}>
        {asked.map(({ card, label }) => (
          <button
            key={card}
            type="button"
            data-card={card}
            data-out={result?.out.includes(card)}
            aria-label={label}
            aria-pressed={cards.includes(card)}
            disabled={Boolean(result)}
            onClick={() => toggle(card)}
          >
            <Drawn data={card} draw={face} />
          </button>
        ))}
      </FieldSet>
      <FieldSet label={_("How many spades have you not seen?")}>
        {upTo(SPADES + 1).map((count) => (
          <Button
            key={count}
            data-spades={count}
            aria-pressed={count === spades}
            disabled={Boolean(result)}
            onClick={() => setSpades(count)}
          >
            {count}
          </Button>
        ))}
      </FieldSet>
      {status.line}
      <Button
        key={Boolean(result)}
        look="primary"
        data-action={result ? "next-puzzle" : "answer"}
        onClick={result ? onNext : status.guarded(check)}
      >
        {result ? _("Another round") : _("Check")}
      </Button>
    </div>
  );
}

export function MemoryDrill() {
  const [rules, [seed, setSeed], [watched, setWatched]] = [useMyGame(), useState(newSeed), useState<Drill>()];
  const [drill, status] = useLoaded(
    () => askEngine("memory", { rules, seed, level: levelNow() }),
    [rules, seed],
  );
  if (drill?.game.seed !== seed) return status.aside || <StatusLine tone="" text={_("Shuffling…")} />;
  if (watched === drill) return <Recall {...drill} onNext={() => setSeed(newSeed())} />;
  return <Mounted of={drill} mount={(element) => mountWatching(element, drill, () => setWatched(drill))} />;
}
