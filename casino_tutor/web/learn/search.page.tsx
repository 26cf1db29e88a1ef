// Ask about a rule, or look for anything else in the book.
import "./search.css";
import type { AskedQuestion, Catalogue, SearchIndex } from "../contract";
import { GAME_CHOICES, PLACE } from "../formats/records";
import { store } from "../platform/device";
import { loadCatalogue, loadData, ROOT } from "../platform/place";
import { _ } from "../platform/text";
import { Field, Submit } from "../ui/controls";
import { startWith } from "../ui/page";
import { houseRules } from "../ui/rules";
import { Rich } from "../ui/status";
import { Answered } from "./answer";
import { createFinder } from "./finder";

const MAX_QUERY = 200;
const asked = new URLSearchParams(location.search);
const query = (asked.get("q") ?? "").trim();

/** The form that she has saved, or was just reading about, or last played. */
function ownForm({ forms }: Catalogue, { sections }: SearchIndex) {
  const bookmark = store.load(PLACE)?.page;
  const clues = [
    houseRules(),
    asked.get("form"),
    store.load(GAME_CHOICES)?.rules,
    sections.find(({ page }) => page === bookmark)?.form,
  ];
  const known = Object.keys(forms);
  return clues.map((rules) => rules?.split(",")[0] ?? "").find((form) => known.includes(form)) ?? known[0];
}

const QuestionList = ({ questions, form }: { questions: AskedQuestion[]; form: string }) => (
  <ul class="ct-questions">
    {questions.map(({ text }) => (
      <li key={text}>
        <a href={`${ROOT}search.html?${new URLSearchParams({ q: text, form })}`}>
          <Rich text={text} />
        </a>
      </li>
    ))}
  </ul>
);

function Subjects({ questions, form }: { questions: AskedQuestion[]; form: string }) {
  const subjects = [...new Set(questions.map(({ subject }) => subject))];
  return subjects.map((subject) => (
    <details key={subject}>
      <summary>{subject}</summary>
      <QuestionList questions={questions.filter((each) => each.subject === subject)} form={form} />
    </details>
  ));
}

function Hits({ catalogue, index }: { catalogue: Catalogue; index: SearchIndex }) {
  const { form, answer, related, sections } = createFinder(index)(query, ownForm(catalogue, index));
  const { questions } = index;
  const relatives = related.length > 0 && (answer !== undefined || !sections.length);
  return (
    <>
      {answer !== undefined && (
        <Answered catalogue={catalogue} number={answer} question={questions[answer].text} form={form} />
      )}
      {relatives && <h2>{_("Or did you mean")}</h2>}
      {relatives && <QuestionList questions={related.map((id) => questions[id])} form={form} />}
      <h2>{sections.length ? _("In the book") : _("No page has those words")}</h2>
      <ul id="search-results">
        {sections.map(({ page, anchor, chapter, title, text, form: about }) => (
          <li key={page + anchor + title}>
            <a href={`${ROOT}${page}.html#${anchor}`}>{title}</a>
            <small>
              {about ? catalogue.forms[about].name : _("All forms")}
              {chapter !== title && ` · ${chapter}`}
            </small>
            <Rich text={text} />
          </li>
        ))}
      </ul>
      {answer === undefined && <h2>{_("Questions that players ask")}</h2>}
      {answer === undefined && <Subjects questions={questions} form={form} />}
    </>
  );
}

function SearchPage({ catalogue, index }: { catalogue: Catalogue; index: SearchIndex }) {
  const form = ownForm(catalogue, index);
  return (
    <>
      <form class="search ct-ask" action={`${ROOT}search.html`}>
        <Field label={_("Ask about a rule")}>
          <input
            type="search"
            name="q"
            defaultValue={query}
            maxLength={MAX_QUERY}
            placeholder={_("Can an ace take an ace?")}
          />
        </Field>
        <input type="hidden" name="form" value={form} />
        <Submit>{_("Ask")}</Submit>
      </form>
      {query.length > MAX_QUERY && (
        <p role="status">{_("That is too long. Ask in at most {limit} characters.", { limit: MAX_QUERY })}</p>
      )}
      {query && query.length <= MAX_QUERY ? (
        <Hits catalogue={catalogue} index={index} />
      ) : (
        <Subjects questions={index.questions} form={form} />
      )}
    </>
  );
}

startWith(async () => {
  const [catalogue, index] = await Promise.all([
    loadCatalogue(),
    loadData("search-index.js", () => globalThis.casinoSearch),
  ]);
  return <SearchPage catalogue={catalogue} index={index} />;
});
