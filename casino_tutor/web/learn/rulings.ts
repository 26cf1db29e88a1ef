// The answers to a question. The build has those of each form, and the engine gives any others.
import type { AskedQuestion, Ruling } from "../contract";
import { askEngine, whyNoEngine } from "../platform/engine";
import { GAMES } from "../platform/games";
import { loadData } from "../platform/place";
import { openPuzzle, openRecorded } from "../sessions/puzzle";

export type FoundRuling = Ruling & { question?: string; recorded?: string };

export async function answersTo(
  numbers: number[],
  questions: AskedQuestion[],
  rules: string,
): Promise<FoundRuling[]> {
  const texts = numbers.map((number) => questions[number].text);
  const recorded =
    GAMES.has(rules) && (await loadData(`answers/${rules}.js`, () => globalThis.casinoAnswers?.[rules]));
  const rulings = recorded
    ? numbers.map((number) => recorded[number])
    : (await askEngine("rulings", { rules, questions: texts })).rulings;
  return rulings.map((ruling, place) => ({ ...ruling, question: texts[place] }));
}

/** There is none unless the question names a move. Without the engine, the rules must do. */
export const judged = async (question: string, rules: string): Promise<FoundRuling[]> =>
  whyNoEngine() ? [] : (await askEngine("named-move", { rules, question })).rulings;

/** Each rule is quoted once, and an answer with nothing new to say is left out. */
export function withoutRepeats(answers: FoundRuling[]) {
  const leads = new Set<string>();
  const firsts = answers.filter(({ rules: [{ id }] }) => !leads.has(id) && leads.add(id));
  return firsts.map(({ rules: [lead, ...others], ...answer }) => ({
    ...answer,
    rules: [lead, ...others.filter(({ id }) => !leads.has(id) && leads.add(id))],
  }));
}

export async function exampleOf({ example, recorded }: FoundRuling) {
  if (!example) return undefined;
  if (!recorded) return openPuzzle(example, askEngine);
  const boards = await loadData(`examples/${recorded}.js`, () => globalThis.casinoExamples?.[recorded]);
  return openRecorded(boards[example.rules ?? ""], askEngine);
}
