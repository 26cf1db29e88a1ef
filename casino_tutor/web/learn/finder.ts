// Finds the question that was meant, and the sections that speak of it. MiniSearch does the ranking.
import MiniSearch from "minisearch";
import { stemmer } from "stemmer";
import type { SearchIndex, Section, Vocabulary } from "../contract";

/** How much of what was typed a question must account for, to be given as the answer. */
const ENOUGH = 0.4;
const RELATED = 3;
const SECTIONS = 12;

type Phrases = { words: string[]; means: string }[];

/** Turns text into terms: words without their endings, and one term for all that mean the same. */
function createReader({ same, numbers, ignored, forms }: Vocabulary) {
  const digits = new Map(numbers.map((word, index) => [stemmer(word), String(index + 1)]));
  const stems = (text: string) =>
    (
      text
        .toLowerCase()
        .replace(/['’]/g, "")
        .replace(/\+/g, " plus ")
        .match(/[\p{L}\p{N}]+|[♠♥♦♣]/gu) ?? []
    )
      .map(stemmer)
      .map((stem) => digits.get(stem) ?? stem);
  const phrasesOf = (groups: [string, string[]][]): Phrases =>
    groups
      .flatMap(([means, group]) => group.map((phrase) => ({ words: stems(phrase), means })))
      .sort((a, b) => b.words.length - a.words.length);
  const named = phrasesOf(Object.entries(forms));
  const alike = phrasesOf(same.map((group) => [stems(group[0]).join(""), group]));
  const skipped = new Set(ignored.flatMap(stems));

  function replaced(words: string[], phrases: Phrases, by: (means: string) => string[]) {
    const read: string[] = [];
    for (let at = 0; at < words.length; ) {
      const found = phrases.find((phrase) => phrase.words.every((word, step) => words[at + step] === word));
      read.push(...(found ? by(found.means) : [words[at]]));
      at += found?.words.length || 1;
    }
    return read;
  }
  const termsOf = (words: string[]) =>
    replaced(words, alike, (means) => [means]).filter((term) => !skipped.has(term));

  /** A form that is named in a question says whose answer is wanted. It is no part of what is asked. */
  function question(text: string) {
    let form: string | undefined;
    const rest = replaced(stems(text), named, (means) => {
      form ??= means;
      return [];
    });
    return { form, terms: [...new Set(termsOf(rest))] };
  }
  return { terms: (text: string) => termsOf(stems(text)), question };
}

export function createFinder({ questions, sections, vocabulary }: SearchIndex) {
  const reader = createReader(vocabulary);
  const common = { tokenize: reader.terms, processTerm: (term: string) => term };
  const alreadyRead = { tokenize: (text: string) => text.split(" ") };

  const wordings = questions.flatMap(({ text, others }, question) =>
    [text, ...others].map((wording) => ({ question, terms: new Set(reader.terms(wording)) })),
  );
  const asked = new MiniSearch({ fields: ["text"], ...common });
  asked.addAll(questions.map(({ text, others }, id) => ({ id, text: [text, ...others].join(" . ") })));
  const prose = new MiniSearch({ fields: ["title", "chapter", "text"], ...common });
  prose.addAll(sections.map((section, id) => ({ id, ...section })));

  const uses = new Map<string, number>();
  for (const { terms } of wordings) for (const term of terms) uses.set(term, (uses.get(term) ?? 0) + 1);
  const rarity = (term: string) => Math.log(1 + wordings.length / (uses.get(term) ?? 4));
  const weigh = (terms: Iterable<string>) => [...terms].reduce((sum, term) => sum + rarity(term), 0);

  /** A word that the book never uses may be a slip for one that it does. */
  function corrected(term: string) {
    if (term.length < 4 || uses.has(term) || prose.search(term, alreadyRead).length) return term;
    return asked.search(term, { ...alreadyRead, fuzzy: term.length > 6 ? 2 : 1 })[0]?.terms[0] ?? term;
  }

  /** The library's ranking, weighted by how nearly one whole wording is what was typed. */
  function rankQuestions(terms: string[]) {
    return asked
      .search(terms.join(" "), alreadyRead)
      .map(({ id, score, queryTerms }) => {
        const overlaps = wordings
          .filter(({ question }) => question === id)
          .map(
            (wording) =>
              weigh(terms.filter((term) => wording.terms.has(term))) / Math.sqrt(weigh(wording.terms)),
          );
        const covers = weigh(queryTerms) / weigh(terms);
        return { id: id as number, covers, score: Math.max(...overlaps) ** 2 * score ** 0.35 };
      })
      .sort((a, b) => b.score - a.score);
  }

  /** A few sentences from the first that holds most of the terms. */
  function snippet({ text }: Section, terms: string[]) {
    const parts = text.replace(/([.?!]) /g, "$1\n").split("\n");
    const hits = parts.map((part) => terms.filter((term) => reader.terms(part).includes(term)).length);
    const from = parts.slice(hits.indexOf(Math.max(...hits))).join(" ");
    return from.length > 170 ? `${from.slice(0, from.lastIndexOf(" ", 160))}…` : from;
  }

  return function find(query: string, ownForm: string) {
    const { form = ownForm, terms: typed } = reader.question(query);
    const terms = typed.map(corrected);
    const ranked = terms.length ? rankQuestions(terms) : [];
    const isAnswered = ranked[0]?.covers >= ENOUGH;
    const sought = terms.length ? terms : reader.terms(query);
    const boostDocument = (id: number) => (sections[id].form === form ? 1.5 : 1);
    const found = prose.search(sought.join(" "), {
      ...alreadyRead,
      boost: { title: 3, chapter: 2 },
      boostDocument,
    });
    return {
      form,
      answer: isAnswered ? ranked[0].id : undefined,
      related: ranked.slice(Number(isAnswered), Number(isAnswered) + RELATED).map(({ id }) => id),
      sections: found
        .slice(0, SECTIONS)
        .map(({ id }) => ({ ...sections[id], text: snippet(sections[id], sought) })),
    };
  };
}
