// Finds the question that was meant, and the sections that speak of it.
import MiniSearch from "minisearch";
import type { SearchIndex, Section } from "../contract";
import { createMatcher } from "./matcher";
import { createReader, wordsOf } from "./reader";

const RELATED = 3;
const SECTIONS = 12;

export function createFinder(index: SearchIndex) {
  const { questions, sections, vocabulary } = index;
  const reader = createReader(vocabulary);
  const matcher = createMatcher(index, reader);
  const alreadyRead = { tokenize: (text: string) => text.split(" ") };
  const prose = new MiniSearch({ fields: ["title", "chapter", "text"], tokenize: reader.terms });
  prose.addAll(sections.map((section, id) => ({ id, ...section })));

  /** Only a word that the book never uses is taken for a slip. */
  function corrected(word: string) {
    const [term] = reader.terms(word);
    const isKnown = !term || matcher.knows(term) || prose.search(term, alreadyRead).length > 0;
    return word.length < 4 || isKnown ? word : (matcher.respelt(word) ?? word);
  }

  /** A few sentences from the first that holds most of the terms. */
  function snippet({ text }: Section, terms: string[]) {
    const parts = text.replace(/([.?!]) /g, "$1\n").split("\n");
    const hits = parts.map((part) => terms.filter((term) => reader.terms(part).includes(term)).length);
    const from = parts.slice(hits.indexOf(Math.max(...hits))).join(" ");
    return from.length > 170 ? `${from.slice(0, from.lastIndexOf(" ", 160))}…` : from;
  }

  return function find(query: string, ownForm: string) {
    const { form = ownForm, terms } = reader.question(wordsOf(query).map(corrected).join(" "));
    const ranked = terms.length ? matcher.rank(terms) : [];
    const quoted = questions.findIndex(({ text, others }) =>
      [text, ...others].some((wording) => wordsOf(wording).join() === wordsOf(query).join()),
    );
    const answer = quoted >= 0 ? quoted : ranked[0]?.isAnswer ? ranked[0].id : undefined;
    const sought = terms.length ? terms : reader.terms(query);
    const boostDocument = (id: number) => (sections[id].form === form ? 1.5 : 1);
    const found = prose.search(sought.join(" "), {
      ...alreadyRead,
      boost: { title: 3, chapter: 2 },
      boostDocument,
    });
    return {
      form,
      answer,
      related: ranked
        .map(({ id }) => id)
        .filter((id) => id !== answer)
        .slice(0, RELATED),
      sections: found
        .slice(0, SECTIONS)
        .map(({ id }) => ({ ...sections[id], text: snippet(sections[id], sought) })),
    };
  };
}
