// A finished round or game: its summary, each turn, and where the coach would have played otherwise.
import {
  type Merit,
  NEXT_ROUND,
  type Reviewed,
  type ReviewedMove,
  type SavedGame,
  type Story,
} from "../contract";
import { _ } from "../platform/text";
import type { Ask } from "../platform/transport";

const MOMENTS = 3;

/** It grows while the coach is looking, until it has `done` all `of` her moves. `leads` begin at the move `start`. */
export interface Summary {
  start: number;
  leads: number[];
  moments: (ReviewedMove & { when: string })[];
  praise?: Merit & { index: number; when: string };
  done: number;
  of: number;
}

/** `start` is the place of the first move. The hand on show is that of the last of the `people` to move. */
export function reviewOf(game: SavedGame, start: number, people: number[], ask: Ask) {
  const verdicts = new Map<number, Reviewed>();
  const before = (index: number) => ({ ...game, moves: game.moves.slice(0, index) });
  let [viewer] = people;
  let story: Story | undefined;

  async function ownMoves() {
    story ??= await ask("game-story", { game, index: start, seat: people[0] });
    return story.seats.flatMap((seat, at) => (people.includes(seat) ? start + at : []));
  }

  async function verdictAt(index: number) {
    const verdict = verdicts.get(index) ?? (await ask("game-review", { game, index }));
    verdicts.set(index, verdict);
    return verdict;
  }

  const tipAt = async (index: number) =>
    (await ownMoves()).includes(index) ? (await verdictAt(index)).review : null;

  function when(index: number) {
    const { moves } = before(index);
    const [turn, round] = [
      index - moves.lastIndexOf(NEXT_ROUND),
      moves.filter((move) => move === NEXT_ROUND).length + 1,
    ];
    return game.moves.includes(NEXT_ROUND, start)
      ? _("Round {round}, turn {turn}", { round, turn })
      : _("Turn {turn}", { turn });
  }

  const faultOf = ({ index, reason }: ReviewedMove) => `${when(index)}. ${reason}`;

  async function turnAt(index: number) {
    const { text, steps: [step] = [] } = await ask("game-attempt", {
      game: before(index),
      attempt: { text: game.moves[index] },
    });
    const seat = step.seat ?? 0;
    if (people.includes(seat)) viewer = seat;
    const picture = { step, viewer, shown: await ask("game", { game: before(index), viewer }) };
    return { picture, seat, text: `${when(index)}. ${text}` };
  }

  /** The place of the next move that has a tip, if there is one and it is still wanted. */
  async function nextTip(after: number, isWanted: () => boolean) {
    for (const index of await ownMoves())
      if (index > after && isWanted() && (await tipAt(index))) return index;
  }

  /** Gives every marked move, the worst first, unless it is no longer wanted. */
  async function summarise(show: (summary: Summary) => void, isWanted: () => boolean) {
    const [own, marked] = [await ownMoves(), [] as Summary["moments"]];
    let summary: Summary = { start, leads: story?.leads ?? [], moments: [], done: 0, of: own.length };
    for (const index of own) {
      if (!isWanted()) return;
      if (!verdicts.has(index)) show(summary);
      const { review, merit } = await verdictAt(index);
      if (review) marked.push({ ...review, when: when(index) });
      marked.sort((a, b) => b.cost - a.cost);
      const isBest = merit && merit.worth > (summary.praise?.worth ?? -1);
      const praise = isBest ? { ...merit, index, when: when(index) } : summary.praise;
      summary = { ...summary, praise, moments: marked.slice(0, MOMENTS), done: summary.done + 1 };
    }
    if (!isWanted()) return;
    show(summary);
    return marked.map(({ index, better_move }) => ({ index, better: better_move }));
  }

  return { start, end: game.moves.length, turnAt, tipAt, faultOf, nextTip, summarise };
}
