// The browser compiles the engine on first use, which would make the first move's cards stutter.
import { type GameView, PERSON, type SavedGame } from "../contract";
import { askEngine } from "../platform/engine";

let rehearsed = false;

/** While the player thinks, try a trail of each card and its reply. Nothing is shown or kept. */
export function rehearseOnce(game: SavedGame, shown: GameView, isThinking: () => boolean) {
  async function rehearse() {
    for (const { card } of shown.view.hand) {
      if (!isThinking()) return;
      // A copy of the game, which no recording answers for.
      const { move } = await askEngine("game-attempt", {
        game: { ...game },
        attempt: { action: "trail", card, piles: [] },
      });
      if (!move || !isThinking()) continue;
      const next = { ...game, moves: [...game.moves, move] };
      const after = await askEngine("game", { game: next, viewer: shown.seat });
      if (!after.count && game.seats[after.seat - 1] !== PERSON && isThinking())
        await askEngine("game-think", { game: next });
    }
  }
  if (!rehearsed) rehearse().catch(() => {}); // the real move reports any fault of the engine's
  rehearsed = true;
}
