// The one next thing for a learner who comes back.
import type { GameOutline, StageOutline } from "../contract";
import { GAME, PLACE } from "../formats/records";
import type { Store } from "../platform/store";
import { gamesPlayed, isFinished } from "./ladder";
import { nextStage, type StageStanding, standingIn } from "./stages";
import { solvedAmong } from "./standing";

const PLAY_PAGE = "book/tools/play";

export type NextThing =
  | { is: "game" | "practice" }
  | { is: "stage"; stage: StageStanding }
  | { is: "chapter"; page: string; puzzle: string };

export interface BookOutline {
  course: StageOutline[];
  games: Map<string, Pick<GameOutline, "family">>;
  /** Each chapter's puzzles. */
  pages: Map<string, string[]>;
  /** Games and practice need the engine. */
  canPlay: boolean;
}

export function unfinishedGame(store: Store) {
  const kept = store.load(GAME);
  return kept?.game.moves.length && !isFinished(store, kept.id ?? kept.game.seed) ? kept.game : undefined;
}

/** Where she left off, if anything is left there. The short way leads to a game, and the rest from stage to stage. */
export function nextThing(store: Store, { course, games, pages, canPlay }: BookOutline): NextThing {
  const page = store.load(PLACE)?.page ?? PLAY_PAGE;
  if (canPlay && page === PLAY_PAGE && unfinishedGame(store)) return { is: "game" };
  const puzzles = pages.get(page) ?? [];
  const solved = solvedAmong(store, puzzles);
  const puzzle = puzzles.find((id) => !solved.has(id));
  if (puzzle) return { is: "chapter", page, puzzle };
  const stages = standingIn(store, course);
  const [stage, begun] = [nextStage(store, stages, games), stages.filter((each) => each.begun)];
  const isAfterShortWay = begun.every(({ brief }) => brief) && begun.length > 0 && !stage?.brief;
  if (canPlay && isAfterShortWay && !gamesPlayed(store).length) return { is: "game" };
  return stage ? { is: "stage", stage } : { is: "practice" };
}
