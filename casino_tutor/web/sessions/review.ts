// A finished round, a turn at a time, and where the coach would have played otherwise.
import type { ReviewedMove, SavedGame } from "../contract";
import { _ } from "../platform/text";
import type { Ask } from "../platform/transport";

/** `start` is the place of the round's first move. The hand on show is that of the last of the `people` to move. */
export function reviewOf(game: SavedGame, start: number, people: number[], ask: Ask) {
  const tips = new Map<number, Promise<ReviewedMove | null>>();
  const before = (index: number) => ({ ...game, moves: game.moves.slice(0, index) });
  let [viewer] = people;

  function tipAt(index: number, seat: number) {
    const asked = () => ask("game-review", { game, index }).then(({ review }) => review);
    if (people.includes(seat) && !tips.has(index)) tips.set(index, asked());
    return tips.get(index);
  }

  async function turnAt(index: number) {
    const { text, steps: [step] = [] } = await ask("game-attempt", {
      game: before(index),
      attempt: { text: game.moves[index] },
    });
    const seat = step.seat ?? 0;
    if (people.includes(seat)) viewer = seat;
    const picture = { step, viewer, shown: await ask("game", { game: before(index), viewer }) };
    return { picture, seat, text: _("Turn {turn}. {move}", { turn: index - start + 1, move: text }) };
  }

  /** The place of the next move that has a tip, if there is one and it is still wanted. */
  async function nextTip(after: number, isWanted: () => boolean) {
    for (let index = after + 1; index < game.moves.length && isWanted(); index++)
      if (await tipAt(index, (await ask("game", { game: before(index), viewer: 0 })).seat)) return index;
  }

  return { start, turnAt, tipAt, nextTip };
}
