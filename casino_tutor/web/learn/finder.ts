// Finds the question that was meant, and the sections that speak of it.
import MiniSearch from "minisearch";
import type { GameOutline, SearchIndex, Section } from "../contract";
import { createMatcher } from "./matcher";
import { createReader, wordsOf } from "./reader";

const ANSWERS = 3;
const SECTIONS = 8;
/** More words than this make a question, and a question is never for a teacher's pages. */
const KEYWORDS = 2;

export type Found = ReturnType<ReturnType<typeof createFinder>["find"]>;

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

  const read = (query: string) => reader.question(wordsOf(query).map(corrected).join(" "));

  /** Two cards and a move may be a position. Only the engine can say. */
  function namesCards(query: string) {
    const said = ` ${wordsOf(query).join(" ")} `;
    const count = (phrases: string[]) =>
      phrases.reduce((sum, each) => sum + said.split(` ${each} `).length - 1, 0);
    const words = wordsOf(query).filter(
      (word) => /^(\d|[ajqk][shdc]$)/.test(word) || vocabulary.cards.includes(word),
    );
    const cards = words.length + count(vocabulary.cards.filter((each) => each.includes(" ")));
    return cards >= 2 && count(vocabulary.moves) > 0;
  }

  /** `answers` are questions of the rule book, best first, each with a rule of its own. */
  function find(query: string) {
    const { form, terms } = read(query);
    const quoted = questions.findIndex(({ text }) => wordsOf(text).join() === wordsOf(query).join());
    const isQuoted = quoted >= 0;
    const ranked = [...(isQuoted ? [quoted] : []), ...matcher.rank(terms)];
    const rules = new Set<string>();
    const answers = ranked.filter((id) => !rules.has(questions[id].rule) && rules.add(questions[id].rule));
    return {
      form,
      isQuoted,
      answers: answers.slice(0, ANSWERS),
      isOnlyAForm: Boolean(form) && !terms.length,
      namesCards: !isQuoted && namesCards(query),
    };
  }

  /** Those of her form come first, and a rule is never shown as the other family has it. */
  function sectionsOn(query: string, form: string, games: Map<string, Pick<GameOutline, "family">>) {
    const { terms } = read(query);
    const sought = terms.length ? terms : reader.terms(query);
    const isKeyword = wordsOf(query).length <= KEYWORDS;
    const isOnARule = matcher.rank(terms).length > 0;
    function fits({ page, form: about }: Section) {
      if (page.includes("/teach/")) return isKeyword && !isOnARule && !page.includes("/lesson-");
      return !about || about === form || about === games.get(form)?.family || !isOnARule;
    }
    const found = prose.search(sought.join(" "), {
      ...alreadyRead,
      combineWith: isOnARule ? "OR" : "AND",
      boost: { title: 3, chapter: 2 },
      boostDocument: (id) => (sections[id].form === form ? 1.5 : 1),
      filter: ({ id }) => fits(sections[id]),
    });
    return found
      .slice(0, SECTIONS)
      .map(({ id }) => ({ ...sections[id], text: snippet(sections[id], sought) }));
  }

  return { find, sectionsOn };
}
