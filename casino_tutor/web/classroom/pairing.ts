// Who plays whom in a tournament, and who leads. Nothing that is shown may tell who is last.
import type { Pairing } from "../formats/classes";

const MOST_LEADERS = 5;
const MOST_TRIES = 20_000;

export interface PupilScore {
  seat: number;
  marks: number;
  points: number;
}

function scoreOf(rounds: Pairing[][], seat: number): PupilScore {
  const sum = (part: "marks" | "points") =>
    rounds
      .flat()
      .reduce((total, { pupils, result }) => total + (result?.[part][pupils.indexOf(seat)] ?? 0), 0);
  return { seat, marks: sum("marks"), points: sum("points") };
}

const bestFirst = (a: PupilScore, b: PupilScore) => b.marks - a.marks || b.points - a.points;

/** Never more than half of those who have played, and each is ahead of someone who is not shown. */
export function leaders(rounds: Pairing[][]) {
  const seats = new Set(rounds.flat().flatMap(({ pupils }) => pupils));
  const all = [...seats].map((seat) => scoreOf(rounds, seat)).sort(bestFirst);
  const firstLeftOut = all[Math.min(MOST_LEADERS, Math.floor(all.length / 2))];
  return all.filter((each) => each.marks > 0 && bestFirst(each, firstLeftOut) < 0);
}

const shuffled = <Item>(items: Item[], random: () => number) =>
  items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);

/** Like with like, and with no more repeats than it must have. The odd one out and the order of the tables are by chance. */
export function pairUp(rounds: Pairing[][], present: number[], random = Math.random) {
  const met = new Set(rounds.flat().flatMap(({ pupils }) => [String(pupils), String([...pupils].reverse())]));
  const byChance = shuffled(present, random);
  const ranked = byChance
    .map((seat) => scoreOf(rounds, seat))
    .sort(bestFirst)
    .map(({ seat }) => seat);
  let tries = 0;

  function search(left: number[], repeats: number): number[][] | undefined {
    if (!left.length) return [];
    const choices =
      left.length % 2 ? byChance.map((seat) => [seat]) : left.slice(1).map((seat) => [left[0], seat]);
    for (const pair of choices) {
      const spare = repeats - Number(met.has(String(pair)));
      const rest =
        spare >= 0 &&
        tries++ < MOST_TRIES &&
        search(
          left.filter((seat) => !pair.includes(seat)),
          spare,
        );
      if (rest) return [pair, ...rest];
    }
  }

  for (let repeats = 0; ; repeats++, tries = 0) {
    const pairs = search(ranked, repeats)?.map((pair) => shuffled(pair, random));
    if (pairs) return shuffled(pairs, random).sort((a, b) => b.length - a.length);
  }
}

/** Where they differ, `first` is right. */
export const joinedRounds = (first: Pairing[][], second: Pairing[][]): Pairing[][] => [
  ...first.map((round, at) =>
    round.map(({ pupils, result }) => ({
      pupils,
      result: result ?? second[at]?.find((each) => String(each.pupils) === String(pupils))?.result ?? null,
    })),
  ),
  ...second.slice(first.length),
];

export const typedResult = (points: number[]) => ({
  points,
  marks: points.map((own, at) => 1 + Math.sign(own - points[1 - at])),
});
