// Who sits at a game. It waits for a person here, and asks any other seat for its move.
import { PERSON, type SavedGame, type Verdict } from "../contract";
import type { Ask } from "../platform/transport";

const STAND_IN = "counter";

export type Seat = { is: "here" } | { is: "computer" | "elsewhere"; move(game: SavedGame): Promise<Verdict> };

/** A `challenger` met these moves, and so does she for as long as she plays the same. */
export const onOneDevice = (ask: Ask, { seats }: SavedGame, challenger?: string[]) =>
  seats.map(
    (seat): Seat =>
      seat === PERSON
        ? { is: "here" }
        : { is: "computer", move: (game) => ask("game-think", { game, challenger }) },
  );

/** Her finished game with people elsewhere. If she tries a move again, a computer answers for them. */
export const onHerOwn = (ask: Ask, game: SavedGame, own: number) => {
  const seats = game.seats.map((seat) => (seat === PERSON ? STAND_IN : seat));
  const computer: Seat = { is: "computer", move: (game) => ask("game-think", { game: { ...game, seats } }) };
  return seats.map((_seat, at): Seat => (at + 1 === own ? { is: "here" } : computer));
};
