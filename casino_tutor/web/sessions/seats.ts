// Who sits at a game. It waits for a person here, and asks any other seat for its move.
import { PERSON, type SavedGame, type Verdict } from "../contract";
import type { Ask } from "../platform/transport";

export type Seat = { is: "here" } | { is: "computer" | "elsewhere"; move(game: SavedGame): Promise<Verdict> };

/** A `challenger` met these moves, and so does she for as long as she plays the same. */
export const onOneDevice = (ask: Ask, { seats }: SavedGame, challenger?: string[]) =>
  seats.map(
    (seat): Seat =>
      seat === PERSON
        ? { is: "here" }
        : { is: "computer", move: (game) => ask("game-think", { game, challenger }) },
  );
