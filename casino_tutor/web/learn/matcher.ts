// Which of the rule book's questions was meant, if any. The weights were tuned on queries that are now wordings.

import MiniSearch from "minisearch";
import type { SearchIndex } from "../contract";
import { tally } from "../platform/lists";
import { type Reader, wordsOf } from "./reader";

/** How far the best question must be ahead of the signs that the words are about something else. */
const SURE_ENOUGH = 1.4;
/** A further answer needs this share of the best one's score. */
const NEAR_ENOUGH = 0.3;
/** The numbers that have no rule of their own. */
const PLAIN_NUMBER = /^([3-9]|1[0-3])$/;

type Weights = Map<string, number>;

/** The terms, and each pair of neighbours. Plain numbers also count as one and the same term. */
function features(terms: string[]) {
  const kinds = terms.map((term) => (PLAIN_NUMBER.test(term) ? "#" : term));
  return [...new Set([...terms, ...kinds, ...kinds.slice(1).map((term, at) => `${kinds[at]}_${term}`)])];
}

const isPair = (term: string) => term.includes("_");
const sumOf = (numbers: number[]) => numbers.reduce((sum, each) => sum + each, 0);
/** So that a long question does not outweigh the other measures. */
const pooled = (numbers: number[]) => sumOf(numbers) / Math.sqrt(numbers.length || 1);

function likeness(one: Weights, other: Weights) {
  let sum = 0;
  for (const [term, weight] of one) sum += weight * (other.get(term) ?? 0);
  return sum;
}

export function createMatcher({ questions, offTopic, vocabulary }: SearchIndex, reader: Reader) {
  const read = (texts: string[]) => texts.map((text) => features(reader.terms(text)));
  const [wordings, strays] = [questions.map(({ text, others }) => read([text, ...others])), read(offTopic)];
  const [uses, strayUses, total] = [tally(wordings.flat(2)), tally(strays.flat()), wordings.flat().length];
  const usesOf = (term: string) => uses.get(term) ?? 0;
  const weight = (term: string) =>
    Math.log(total / (usesOf(term) + 30)) * (isPair(term) ? 0.6 * Math.sign(usesOf(term)) : 1);

  function weighed(counts: Weights): Weights {
    const weights = [...counts].map(([term, count]) => [term, count * weight(term)] as const);
    const length = Math.hypot(...weights.map(([, each]) => each)) || 1;
    return new Map(weights.map(([term, each]) => [term, each / length]));
  }

  const weighedEach = (all: string[][]) => all.map((wording) => weighed(tally(wording)));
  const toNearest = (typed: Weights, among: Weights[]) =>
    Math.max(0, ...among.map((each) => likeness(typed, each)));
  const profiles = wordings.map((own) => ({ counts: tally(own.flat()), each: weighedEach(own) }));
  const [centres, eachStray] = [profiles.map(({ counts }) => weighed(counts)), weighedEach(strays)];

  /** By its likeness to all of a question's wordings and to the nearest, and by naive Bayes. */
  function scoreOf(typed: Weights, id: number) {
    const { counts, each } = profiles[id];
    const odds = [...typed.keys()].filter(usesOf).map((term) => {
      const lift = (counts.get(term) ?? 0) / each.length / (usesOf(term) / total);
      return (isPair(term) ? 0.6 : 1) * Math.log(0.2 + 0.8 * lift);
    });
    const nearest = toNearest(typed, each);
    return likeness(typed, centres[id]) + nearest + 0.25 * pooled(odds) + Number(nearest > 0.999);
  }

  /** A word that the book never uses counts against it, and one that it often uses never does. */
  function strayness(typed: Weights) {
    const odds = [...typed.keys()]
      .filter((term) => !isPair(term))
      .map((term) => {
        const [on, off] = [usesOf(term), strayUses.get(term) ?? 0];
        const against = on + off ? Math.log((off + 0.15) / ((on * strays.length) / total + 0.3)) : 1.2;
        return on > 4 ? Math.min(0, against) : against;
      });
    return 0.6 * pooled(odds) + 1.5 * toNearest(typed, eachStray);
  }

  /** The questions' numbers, best first. There are none for words about something else. */
  function rank(terms: string[]) {
    const typed = weighed(tally(features(terms)));
    const scored = questions.map((_question, id) => ({ id, score: scoreOf(typed, id) }));
    const best = Math.max(...scored.map(({ score }) => score));
    if (best - strayness(typed) < SURE_ENOUGH) return [];
    return scored
      .filter(({ score }) => score > NEAR_ENOUGH * best)
      .sort((a, b) => b.score - a.score)
      .map(({ id }) => id);
  }

  const namesOfThings = new Set(vocabulary.same.flat().flatMap(wordsOf));
  let spelling: MiniSearch | undefined;

  /** The usual word that this one may be a slip for: a letter wrong, or two swapped. */
  function respelt(word: string) {
    if (!spelling) {
      spelling = new MiniSearch({ fields: ["text"], tokenize: (text) => [...new Set(wordsOf(text))] });
      spelling.add({ id: 0, text: JSON.stringify([questions, vocabulary]) });
    }
    const within = (fuzzy: number) => spelling?.search(word, { fuzzy })[0]?.terms ?? [];
    const letters = (each: string) => [...each].sort().join("");
    const swapped = within(2).filter((each) => letters(each) === letters(word));
    const usual = (each: string) => usesOf(reader.terms(each)[0]) + (namesOfThings.has(each) ? 6 : 0);
    return [...swapped, ...within(word.length > 7 ? 2 : 1)]
      .filter((each) => each[0] === word[0] && usual(each) > 5)
      .sort((a, b) => usual(b) - usual(a))[0];
  }

  return { rank, respelt, knows: (term: string) => uses.has(term) || strayUses.has(term) };
}
