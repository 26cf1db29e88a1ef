// The browser compiles the engine on first use, which would make the first move's cards stutter.
import { type GameView, PERSON, type SavedGame } from "../contract";
import type { Ask } from "../platform/ask";

/** While the player thinks, try a trail of each card and its reply. Nothing is shown or kept. */
export async function rehearse(ask: Ask, game: SavedGame, shown: GameView, isThinking: () => boolean) {
  for (const { card } of shown.view.hand) {
    if (!isThinking()) return;
    const { move } = await ask("game-attempt", { game, attempt: { action: "trail", card, piles: [] } });
    if (!move || !isThinking()) continue;
    const next = { ...game, moves: [...game.moves, move] };
    const after = await ask("game", { game: next, viewer: shown.seat });
    if (!after.count && game.seats[after.seat - 1] !== PERSON && isThinking())
      await ask("game-think", { game: next });
  }
}
