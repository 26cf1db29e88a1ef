// The ladder of opponents, read off the games that have been finished.

import type { Rung } from "../contract";
import { type GameResult, PLAYED } from "../formats/log";
import type { Store } from "../platform/store";
import { standings } from "./standing";

const LOSSES_TO_STEP_DOWN = 3;

/** Newest first. */
export const gamesPlayed = (store: Store) => [...store.loadAll(PLAYED).values()].sort((a, b) => b.at - a.at);

const isFairWin = ({ outcome, fair }: GameResult) => outcome === "won" && fair;

export function recordAgainst(games: GameResult[], { level }: Rung) {
  const played = games.filter((game) => game.level === level);
  return { played: played.length, wins: played.filter(isFairWin).length };
}

/** A game has one result, however often its ending is shown. */
export function logGame(store: Store, id: number, result: GameResult) {
  if (!store.load(PLAYED, String(id))) store.save(PLAYED, result, String(id));
}

export const isFinished = (store: Store, id?: number) => Boolean(store.load(PLAYED, String(id)));

/** The rung above the highest one beaten, or that one again after a run of losses. */
export function suitableRung(games: GameResult[], ladder: Rung[]) {
  const beaten = ladder.map((rung) => recordAgainst(games, rung).wins > 0).lastIndexOf(true);
  const next = Math.min(beaten + 1, ladder.length - 1);
  const recent = games
    .slice(0, LOSSES_TO_STEP_DOWN)
    .filter((game) => game.level === ladder[next].level && game.outcome === "lost");
  return ladder[recent.length === LOSSES_TO_STEP_DOWN ? Math.max(next - 1, 0) : next];
}

export const knowsBuilds = (store: Store) =>
  standings(store).some(({ theme, solved }) => solved && theme === "builds");
