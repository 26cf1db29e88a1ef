import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createFinder } from "../../casino_tutor/web/learn/finder";
import { line, python } from "./world";

const NAMES = {
  en: ["What is big casino, 10♦?", "10♦", "ten of diamonds", "Big Cassino?", "10d", "the 10 of daimonds"],
  nb: ["Hva er storekasino, 10♦?", "10♦", "ruter ti", "Storekasino?", "store casino", "R10", "storekasnio"],
};
const STRAYS = [
  "chocolate cake recipe",
  "oppskrift på sjokoladekake",
  "<script>",
  "fotballresultater",
  "???",
];

describe.each(["en", "nb"])("in %s", async (language) => {
  const index = await python("search_index", language);
  const { find } = createFinder(index);
  const firstFor = (query: string) => index.questions[find(query).answers[0]]?.text;

  /** The first three answers, as the page puts them together, and any bare yes or no. */
  async function answered(query: string, ownForm: string) {
    const { answers, form: rules = ownForm, isQuoted, namesCards } = find(query);
    const questions = answers.map((number) => index.questions[number].text);
    const asked = async (op: string, more) => (await line({ op, language, rules, ...more })).rulings;
    const ofCards = namesCards ? await asked("named-move", { question: query }) : [];
    const general = await asked("rulings", { questions });
    const leads = new Set([...ofCards, ...general].map(({ rules: [{ id }] }) => id));
    return { leads: [...leads].slice(0, 3), yes: (ofCards[0] ?? (isQuoted ? general[0] : {})).yes ?? null };
  }

  test("unseen wordings get no wrong verdict, the right rule, or not found", async () => {
    const text = readFileSync(`tests/fixtures/unseen-questions-${language}.tsv`, "utf8");
    const rows = text.split("\n").filter((row) => row.includes("\t"));
    const [landed, turnedAway, verdicts] = [[], [], []];
    for (const [form, query, right, truth] of rows.map((row) => row.split("\t"))) {
      const { leads, yes } = await answered(query, form);
      if (right === "-") turnedAway.push(!leads.length);
      else landed.push(leads.some((id) => right.split(" ").includes(id)));
      if (yes !== null) verdicts.push([query, yes ? "yes" : "no", truth]);
    }
    const count = (all: boolean[]) => all.filter(Boolean).length;
    console.log(language, {
      landed: count(landed),
      turnedAway: count(turnedAway),
      verdicts: verdicts.length,
    });
    expect([landed.length, turnedAway.length]).toEqual([200, 50]);
    expect(verdicts.length).toBeGreaterThan(5);
    expect(verdicts.filter(([, given, truth]) => given !== truth)).toEqual([]);
    expect(count(landed) / 200).toBeGreaterThanOrEqual(0.9);
    expect(count(turnedAway) / 50).toBeGreaterThanOrEqual(0.85);
  }, 60_000);

  test("a question is its own answer, and only its own words get a yes or no", () => {
    for (const { text, others } of index.questions) {
      expect([firstFor(text), find(text.toUpperCase().replace("?", "")).isQuoted]).toEqual([text, true]);
      expect(find(`not ${text}`).isQuoted).toBe(false);
      expect(others.length).toBeGreaterThan(5);
    }
  }, 60_000);

  test("one thing is found by all its names and with slips, and other matters are not", () => {
    expect(new Set(NAMES[language].map(firstFor))).toEqual(new Set([NAMES[language][0]]));
    expect(STRAYS.flatMap((query) => find(query).answers)).toEqual([]);
  });
});
