// A learner's rating, from her results on rated puzzles. `python -m benchmarks.ratings` shows how it settles.

export interface RatedResult {
  rating: number;
  solved: boolean;
}

const START = 500;
const FLOOR = 300;
const FIRST_STEP = 380;
const LEAST_STEP = 40;
/** Puzzles are served a little below the learner, so that she solves about two in three. */
const KINDNESS = 100;

const chanceOfSolving = (learner: number, puzzle: number) => 1 / (1 + 10 ** ((puzzle - learner) / 400));

/** Elo's rule. The step shrinks only when a solve follows a miss or the reverse, so a run of either moves it fast. */
export function ratingAfter(results: RatedResult[]) {
  let [rating, turns] = [START, 0];
  for (const [index, { rating: puzzle, solved }] of results.entries()) {
    if (index && solved !== results[index - 1].solved) turns++;
    const step = Math.max(LEAST_STEP, FIRST_STEP / (1 + turns / 3));
    rating = Math.max(FLOOR, rating + step * (Number(solved) - chanceOfSolving(rating, puzzle)));
  }
  return Math.round(rating);
}

export const ratingToServe = (results: RatedResult[]) => ratingAfter(results) - KINDNESS;
