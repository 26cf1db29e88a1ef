// Who sits at a game. It waits for a person here, and asks any other seat for its move.
import { PERSON, type SavedGame, type Verdict } from "../contract";
import { Refused } from "../platform/errors";
import type { Ask } from "../platform/transport";

export type Seat =
  | { is: "here" }
  | {
      is: "computer" | "elsewhere";
      move(game: SavedGame): Promise<Verdict>;
      /** Told of every move, its own too. */
      hear?(game: SavedGame): void;
    };

/** How moves travel between two devices. */
export interface Wire {
  send(moves: string[]): void;
  /** The move at this place in the game, once it has been made. */
  receive(index: number): Promise<string>;
}

/** What arrives is judged by the engine, like any other move. */
export const elsewhere = (ask: Ask, wire: Wire): Seat => ({
  is: "elsewhere",
  hear: ({ moves }) => wire.send(moves),
  async move(game) {
    const reply = await ask("game-attempt", {
      game,
      attempt: { text: await wire.receive(game.moves.length) },
    });
    if (!reply.move) throw new Refused(reply.reason ?? "", reply.text);
    return reply;
  },
});

export const onOneDevice = (ask: Ask, { seats }: SavedGame) =>
  seats.map(
    (seat): Seat =>
      seat === PERSON ? { is: "here" } : { is: "computer", move: (game) => ask("game-think", { game }) },
  );
