// Turns text into terms: words without their endings, and one term for all that mean the same.
import { stemmer } from "stemmer";
import type { Vocabulary } from "../contract";

/** By their first word, the longest first. */
type Phrases = Map<string, { words: string[]; means: string }[]>;

export const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/\+/g, " plus ")
    .match(/[\p{L}\p{N}]+|[♠♥♦♣]/gu) ?? [];

function replaced(words: string[], phrases: Phrases, by: (means: string) => string[]) {
  const read: string[] = [];
  for (let at = 0; at < words.length; ) {
    const found = phrases
      .get(words[at])
      ?.find((phrase) => phrase.words.every((word, step) => words[at + step] === word));
    read.push(...(found ? by(found.means) : [words[at]]));
    at += found?.words.length || 1;
  }
  return read;
}

/** Cuts off the longest ending that leaves three letters. */
function cutterOf(endings: string[]) {
  const pattern = new RegExp(`^(.{3,}?)(?:${endings.join("|")})$`);
  return (word: string) => word.replace(pattern, "$1");
}

export function createReader({ same, numbers, ignored, endings, forms }: Vocabulary) {
  const stemOf = endings.length ? cutterOf(endings) : stemmer;
  const digits = new Map(
    numbers.flatMap((words, index) => wordsOf(words).map((word) => [stemOf(word), String(index + 1)])),
  );
  const stems = (text: string) =>
    wordsOf(text)
      .map(stemOf)
      .map((stem) => digits.get(stem) ?? stem);
  function phrasesOf(groups: [string, string[]][]): Phrases {
    const all = groups
      .flatMap(([means, group]) => group.map((phrase) => ({ words: stems(phrase), means })))
      .sort((a, b) => b.words.length - a.words.length);
    return new Map(all.map(({ words: [first] }) => [first, all.filter(({ words }) => words[0] === first)]));
  }
  const named = phrasesOf(Object.entries(forms));
  const alike = phrasesOf(same.map((group) => [stems(group[0]).join(""), group]));
  const skipped = new Set(ignored.flatMap(stems));
  const termsOf = (words: string[]) =>
    replaced(words, alike, (means) => [means]).filter((term) => !skipped.has(term));

  /** A form that is named in a question says whose answer is wanted. It is no part of what is asked. */
  function question(text: string) {
    let form: string | undefined;
    const rest = replaced(stems(text), named, (means) => {
      form ??= means;
      return [];
    });
    return { form, terms: termsOf(rest) };
  }
  return { terms: (text: string) => termsOf(stems(text)), question };
}

export type Reader = ReturnType<typeof createReader>;
