// A widget's board or game, for Jupyter and for a cell that was run in the page.
import type { PuzzleRecord, SavedGame } from "./contract";
import { mountGame } from "./game/game";
import { clock, primary } from "./platform/dom";
import { messageOf } from "./platform/errors";
import { _ } from "./platform/text";
import { askThrough, type Line } from "./platform/transport";
import { GameSession } from "./sessions/game";
import { openPuzzle } from "./sessions/puzzle";
import { mountBoard } from "./table/board";

/** It has a `game`, or else an `exercise`. */
interface WidgetOptions {
  exercise?: PuzzleRecord;
  game?: SavedGame;
  line: Line;
  solved(): unknown;
  save?(game: SavedGame): void;
}

/** Gives a function that takes it down. */
export function mountWidget(
  element: HTMLElement,
  { exercise = {}, game, line, solved, save = () => {} }: WidgetOptions,
) {
  const ask = askThrough(line);
  let unmount = () => {};
  function play(game: SavedGame) {
    const again = () => {
      unmount();
      const dealt = { ...game, seed: game.seed + 1, moves: [] };
      save(dealt);
      play(dealt);
    };
    const endButtons = () => [primary(_("Rematch"), again, "rematch")];
    unmount = mountGame(element, new GameSession({ game, ask, store: { save } }, clock), { endButtons });
  }
  async function solve() {
    const puzzle = await openPuzzle(exercise, ask);
    unmount = mountBoard(element, { ...puzzle, log: ({ event }) => event === "solved" && solved() });
  }
  if (game) play(game);
  else solve().catch((error) => element.replaceChildren(messageOf(error)));
  return () => unmount();
}
