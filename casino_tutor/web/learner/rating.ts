// A learner's rating, from her results on rated puzzles. `python -m benchmarks.ratings` shows how it settles.

import { upTo } from "../platform/lists";

export interface RatedResult {
  rating: number;
  solved: boolean;
}

const START = 500;
/** The strengths that she might have. */
const [FLOOR, CEILING, STEP] = [300, 2400, 25];
/** After each puzzle she may have become a step stronger or weaker, so old results fade. */
const DRIFT = 0.12;
/** Puzzles are served a little below the learner, so that she solves about two in three. */
const KINDNESS = 100;
export const PLACEMENT = 10;
/** Until her first miss, the placement climbs by these. */
const CLIMB = [400, 750, 1150, 1500, 1800];
const LEAP = 300;

const chanceOfSolving = (learner: number, puzzle: number) => 1 / (1 + 10 ** ((puzzle - learner) / 400));
const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

/** The mean of the strengths, each weighed by how well Elo's curve then explains her results. */
function likeliest(results: RatedResult[]) {
  const strengths = upTo((CEILING - FLOOR) / STEP + 1).map((at) => FLOOR + at * STEP);
  let weights = strengths.map((strength) => 1 / (strength + 400)); // most learners are beginners
  for (const { rating, solved } of results) {
    const whole = sum(weights);
    weights = weights.map((own, at, all) => {
      const drifted = own + DRIFT * ((all[at - 1] ?? own) + (all[at + 1] ?? own) - 2 * own);
      const chance = chanceOfSolving(strengths[at], rating);
      return (drifted / whole) * (solved ? chance : 1 - chance);
    });
  }
  return Math.round(sum(weights.map((weight, at) => weight * strengths[at])) / sum(weights));
}

/** It is never far above the hardest that she has solved. */
export function ratingAfter(results: RatedResult[]) {
  const hardest = Math.max(START - LEAP, ...results.map(({ rating, solved }) => (solved ? rating : 0)));
  return Math.min(likeliest(results), hardest + LEAP);
}

export function ratingToServe(results: RatedResult[]) {
  if (results.length >= PLACEMENT) return ratingAfter(results) - KINDNESS;
  const isClimbing = results.every(({ solved }) => solved) && results.length < CLIMB.length;
  return isClimbing ? CLIMB[results.length] : likeliest(results) - KINDNESS / 2;
}
