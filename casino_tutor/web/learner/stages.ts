// How far a learner is through the stages, read off the log.

import type { StageOutline } from "../contract";
import type { Store } from "../platform/store";
import { isSolve, wasSolved } from "./log";
import { ownLogs } from "./standing";

export const MOST_STARS = 3;

export interface StageStanding extends StageOutline {
  /** For each board. An example is never solved. */
  solved: boolean[];
  left: number;
  begun: boolean;
  /** None until every puzzle is solved. A later go can only add to them. */
  stars: number;
}

export function standingIn(store: Store, course: StageOutline[]): StageStanding[] {
  const logs = ownLogs(store);
  const attemptsAt = (id: string) => logs.get(id)?.attempts ?? [];
  return course.map((stage) => {
    const puzzles = stage.boards.filter(Boolean);
    const solved = stage.boards.map((id) => wasSolved(logs.get(id)));
    const left = puzzles.length - solved.filter(Boolean).length;
    const atFirstTry = puzzles.filter((id) => attemptsAt(id).some((each) => each.fresh && isSolve(each)));
    const earned = 1 + Math.floor(((MOST_STARS - 1) * atFirstTry.length) / puzzles.length);
    return { ...stage, solved, left, begun: left < puzzles.length, stars: left ? 0 : earned };
  });
}

/** Onwards from the stage that was worked on last, so that someone who chose another part stays in it. */
export function nextStage(store: Store, stages: StageStanding[]) {
  const logs = ownLogs(store);
  const lastAt = ({ boards }: StageOutline) =>
    Math.max(0, ...boards.map((id) => logs.get(id)?.attempts.at(-1)?.at ?? 0));
  const times = stages.map(lastAt);
  const isOpen = ({ left }: StageStanding) => left > 0;
  return stages.slice(times.indexOf(Math.max(...times))).find(isOpen) ?? stages.find(isOpen);
}

/** The first unsolved puzzle, or the example that leads up to it. Places count from 1. */
export function resumeAt({ boards, solved, left }: StageStanding) {
  let at = left ? boards.findIndex((id, index) => id && !solved[index]) : 0;
  while (at > 0 && !boards[at - 1]) at--;
  return at + 1;
}

export const stageAddress = (id: string, place: number | "end") => `#${id}/${place}`;
