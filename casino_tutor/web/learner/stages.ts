// How far a learner is through the stages, read off the log.

import type { GameOutline, StageOutline } from "../contract";
import type { Store } from "../platform/store";
import { isSolve, wasSolved } from "./log";
import { chosenGame, formOf } from "./my-game";
import { ownLogs } from "./standing";

export const MOST_STARS = 3;

export interface StageStanding extends StageOutline {
  /** For each board. An example is never solved. */
  solved: boolean[];
  left: number;
  begun: boolean;
  /** One is for solving, and the others for first tries. They grow with each puzzle, and never shrink. */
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
    const done = puzzles.length - left;
    const earned = Math.floor((done + (MOST_STARS - 1) * atFirstTry.length) / puzzles.length);
    return { ...stage, solved, left, begun: done > 0, stars: Math.max(earned, Number(done >= left)) };
  });
}

/** Each part's card back, which finishing the part earns. */
export const backsOf = (stages: StageStanding[]) =>
  [...new Map(stages.map(({ part, back }) => [part, back]))].map(([part, back]) => ({
    part,
    back,
    isEarned: stages.every((stage) => stage.part !== part || !stage.left),
  }));

type Families = Map<string, Pick<GameOutline, "family">>;

/** Her own form, then the rest of its family, then what compares forms, and last the other family. */
export function courseOf<Stage extends StageOutline>(stages: Stage[], form: string, games: Families) {
  const isKin = (other: string) => games.get(other)?.family === games.get(form)?.family;
  function distance({ forms }: Stage) {
    if (forms.length > 1) return forms.some(isKin) ? 2 : 3;
    return forms[0] === form ? 0 : isKin(forms[0]) ? 1 : 3;
  }
  const all = [...stages].sort((a, b) => distance(a) - distance(b));
  const within = (most: number) => all.filter((stage) => distance(stage) <= most);
  return { all, own: within(0), path: within(2) };
}

/** Onwards from the stage that was worked on last. Until she has chosen a game, it is that stage's. */
export function nextStage(store: Store, stages: StageStanding[], games: Families) {
  const logs = ownLogs(store);
  const lastAt = ({ boards }: StageOutline) =>
    Math.max(0, ...boards.map((id) => logs.get(id)?.attempts.at(-1)?.at ?? 0));
  const latest = (among: StageStanding[]) => [...among].sort((a, b) => lastAt(b) - lastAt(a))[0];
  const { own, path } = courseOf(stages, formOf(chosenGame(store)) || latest(stages).forms[0], games);
  const isOpen = ({ left }: StageStanding) => left > 0;
  return own.slice(own.indexOf(latest(own))).find(isOpen) ?? path.find(isOpen);
}

/** The first unsolved puzzle, or the example that leads up to it. Places count from 1. */
export function resumeAt({ boards, solved, left }: StageStanding) {
  let at = left ? boards.findIndex((id, index) => id && !solved[index]) : 0;
  while (at > 0 && !boards[at - 1]) at--;
  return at + 1;
}

export const stageAddress = (id: string, place: number | "end") => `#${id}/${place}`;
