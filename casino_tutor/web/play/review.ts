// After a round: step through it on the table, and see where the coach would have played otherwise.
import type { GameView, ReviewedMove, SavedGame } from "../contract";
import type { Ask } from "../platform/ask";
import { button, type Child, h, primary, rich } from "../platform/dom";
import { _, sentences } from "../platform/text";
import type { Felt, Showing } from "../table/felt";
import type { Status } from "../table/status";

interface Table {
  ask: Ask;
  felt: Felt;
  status: Status;
  isPerson: (seat: number) => boolean;
  draw: (view: GameView, seat: number, showing: Showing) => void;
  offer: (...buttons: Child[]) => void;
  /** Starts a new piece of work, and gives a test of whether it is still the newest. */
  begin: () => () => boolean;
  onStep: (index: number) => void;
  tryAgain: (index: number) => void;
  done: () => void;
}

/** `start` is the place of the round's first move. */
export function reviewRound(game: SavedGame, start: number, table: Table) {
  const { ask, felt, status } = table;
  const last = game.moves.length - 1;
  const tips = new Map<number, Promise<ReviewedMove | null>>();
  let at = start - 1;
  let viewer = 1 + game.seats.findIndex((_seat, index) => table.isPerson(index + 1));
  const before = (index: number) => ({ ...game, moves: game.moves.slice(0, index) });

  function tipFor(index: number, seat: number) {
    if (table.isPerson(seat) && !tips.has(index))
      tips.set(
        index,
        ask("game-review", { game, index }).then(({ review }) => review),
      );
    return tips.get(index);
  }

  async function go(wanted: number) {
    const [index, isNewest] = [Math.max(start, Math.min(wanted, last)), table.begin()];
    const follows = index === at + 1;
    at = index;
    table.onStep(index);
    const { text, steps = [] } = await ask("game-attempt", {
      game: before(index),
      attempt: { text: game.moves[index] },
    });
    const seat = steps[0].seat ?? 0;
    if (table.isPerson(seat)) viewer = seat;
    const view = await ask("game", { game: before(index), viewer });
    if (!isNewest()) return;
    const said = _("Turn {turn}. {move}", { turn: index - start + 1, move: text });
    retry.disabled = !table.isPerson(seat);
    status.say("", said);
    const show = () => table.draw(view, viewer, { step: steps[0], still: !follows });
    if (follows) show();
    else felt.reset(show);
    const tip = await tipFor(index, seat);
    if (!tip || !isNewest()) return;
    const advice = h("p", {}, h("b", {}, _("Better:")), " ", rich(sentences(tip.better, tip.reason)));
    status.say("hint", said, advice, h("p", { class: "ct-mistake" }, tip.figure));
    felt.point(tip);
  }

  async function nextTip() {
    const isNewest = table.begin();
    status.say("", _("Looking at your moves…"));
    for (let index = at + 1; index <= last; index++) {
      const { seat } = await ask("game", { game: before(index), viewer: 0 });
      const tip = await tipFor(index, seat);
      if (!isNewest()) return;
      if (tip) return go(index);
    }
    status.say("", _("The coach found nothing better after this turn. Well played!"));
  }

  const step = (by: number) => () => status.guard(() => go(at + by));
  const retry = button(_("Try it again"), () => table.tryAgain(at), { "data-action": "retry-move" });
  table.offer(
    button("‹", step(-1), { "aria-label": _("Back"), "data-action": "previous", "data-repeats": true }),
    button("›", step(1), { "aria-label": _("Next"), "data-action": "next", "data-repeats": true }),
    primary(_("Next tip"), () => status.guard(nextTip), { "data-action": "next-tip" }),
    retry,
    button(_("Done"), table.done, { "data-action": "return" }),
  );
  return go(start);
}
