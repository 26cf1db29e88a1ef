// Which of the rule book's questions was meant. MiniSearch finds the candidates, and mends spelling.

import MiniSearch from "minisearch";
import type { SearchIndex } from "../contract";
import { tally } from "../platform/lists";
import { type Reader, wordsOf } from "./reader";

/** How like a question the words must be, from 0 to 1, for its answer to be given. */
const ALIKE_ENOUGH = 0.33;
/** A term is a question's subject if this share of its wordings have it. */
const SUBJECT_SHARE = 0.6;
/** The numbers that have no rule of their own. */
const PLAIN_NUMBER = /^([3-9]|1[0-3])$/;

type Weights = Map<string, number>;

/** The terms, and each pair of neighbours. Plain numbers also count as one and the same term. */
function features(terms: string[]) {
  const kinds = terms.map((term) => (PLAIN_NUMBER.test(term) ? "#" : term));
  return [...new Set([...terms, ...kinds, ...kinds.slice(1).map((term, at) => `${kinds[at]}_${term}`)])];
}

const likeness = (one: Weights, other: Weights) =>
  [...one].reduce((sum, [term, weight]) => sum + weight * (other.get(term) ?? 0), 0);

export function createMatcher({ questions, vocabulary }: SearchIndex, reader: Reader) {
  const wordings = questions.map(({ text, others }) =>
    [text, ...others].map((wording) => features(reader.terms(wording))),
  );
  const asked = new MiniSearch({ fields: ["text"], tokenize: (text) => text.split(" ") });
  asked.addAll(wordings.map((all, id) => ({ id, text: all.flat().join(" ") })));
  const spelling = new MiniSearch({ fields: ["text"], tokenize: wordsOf });
  spelling.add({ id: 0, text: JSON.stringify([questions, vocabulary]) });

  const namesOfThings = new Set(vocabulary.same.flat().flatMap(wordsOf));
  const [uses, total] = [tally(wordings.flat(2)), wordings.flat().length];
  const usesOf = (term: string) => uses.get(term) ?? 0;
  const rarity = (term: string) => Math.log(total / (usesOf(term) + 50));
  const weight = (term: string) => rarity(term) * (term.includes("_") ? 0.4 * Math.sign(usesOf(term)) : 1);

  function weighed(terms: string[]): Weights {
    const weights = [...tally(terms)].map(([term, count]) => [term, count * weight(term)] as const);
    const length = Math.hypot(...weights.map(([, each]) => each)) || 1;
    return new Map(weights.map(([term, each]) => [term, each / length]));
  }

  /** The usual word that this one may be a slip for: a letter wrong, or two swapped. */
  function respelt(word: string) {
    const within = (fuzzy: number) => spelling.search(word, { fuzzy })[0]?.terms ?? [];
    const letters = (each: string) => [...each].sort().join("");
    const swapped = within(2).filter((each) => letters(each) === letters(word));
    const usual = (each: string) => usesOf(reader.terms(each)[0]) + (namesOfThings.has(each) ? 6 : 0);
    return [...swapped, ...within(word.length > 7 ? 2 : 1)]
      .filter((each) => each[0] === word[0] && usual(each) > 5)
      .sort((a, b) => usual(b) - usual(a))[0];
  }

  /** A question about partners is less likely to be meant, if nobody spoke of one. */
  function subjectsMissing(id: number, terms: string[]) {
    const counts = tally(wordings[id].flat());
    const isSubject = (term: string) => (counts.get(term) ?? 0) >= SUBJECT_SHARE * wordings[id].length;
    const missing = reader
      .terms(questions[id].text)
      .filter((term) => isSubject(term) && !terms.includes(term));
    return [...new Set(missing)].reduce((sum, term) => sum + rarity(term), 0);
  }

  /** Best first. The weights were tuned on queries that are now among the wordings. */
  function rank(terms: string[]) {
    const typed = weighed(features(terms));
    const found = asked.search([...typed.keys()].join(" "));
    const isFamiliar = terms.filter(usesOf).length > terms.length / 2;
    return found
      .map(({ id, score }) => {
        const toAll = likeness(typed, weighed(wordings[id].flat()));
        const toNearest = Math.max(...wordings[id].map((wording) => likeness(typed, weighed(wording))));
        const isOneOfThem = toNearest > 0.999;
        const alike = 1.5 * toAll + toNearest + 0.3 * (score / found[0].score) + Number(isOneOfThem);
        return {
          id: id as number,
          score: alike * 0.91 ** subjectsMissing(id, terms),
          isAnswer: isFamiliar && Math.max(toAll, toNearest) >= ALIKE_ENOUGH,
        };
      })
      .sort((a, b) => b.score - a.score);
  }

  return { rank, respelt, knows: (term: string) => uses.has(term) };
}
