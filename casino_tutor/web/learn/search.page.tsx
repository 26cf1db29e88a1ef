// The rules of a game on one page. Ask about one, or look for anything else in the book.
import "./search.css";
import { useMemo, useState } from "preact/hooks";
import type { AskedQuestion, SearchIndex, Section } from "../contract";
import { formOf } from "../learner/my-game";
import { askEngine } from "../platform/engine";
import { GAMES, nameOfGame } from "../platform/games";
import { BOOK, loadData, ROOT, showLink } from "../platform/place";
import { _ } from "../platform/text";
import { Button, Field, Submit } from "../ui/controls";
import { startWith } from "../ui/page";
import { RuleSheet } from "../ui/rule-sheet";
import { GameSelect, OtherGame, useMyGame } from "../ui/rules";
import { Rich, useLoaded } from "../ui/status";
import { Answered, JudgedCards } from "./answer";
import { createFinder, type Found } from "./finder";
import { answersTo, judged, withoutRepeats } from "./rulings";

const MAX_QUERY = 200;
const asked = new URLSearchParams(location.search);
const query = (asked.get("q") ?? "").trim();
const linkedForm = asked.get("form")?.trim().toLowerCase();

const addressOf = (q: string, form?: string) =>
  `${ROOT}search.html?${new URLSearchParams(form ? { q, form } : { q })}`;

function Subjects({ questions, form }: { questions: AskedQuestion[]; form?: string }) {
  return [...new Set(questions.map(({ subject }) => subject))].map((subject) => (
    <details key={subject}>
      <summary>{subject}</summary>
      <ul class="ct-asked">
        {questions
          .filter((each) => each.subject === subject)
          .map(({ text }) => (
            <li key={text}>
              <a href={addressOf(text, form)}>
                <Rich text={text} />
              </a>
            </li>
          ))}
      </ul>
    </details>
  ));
}

const Sections = ({ sections }: { sections: Section[] }) =>
  sections.length > 0 && (
    <>
      <h2>{_("In the book")}</h2>
      <ul id="search-results">
        {sections.map(({ page, anchor, chapter, title, text, form }) => (
          <li key={page + anchor + title}>
            <a href={`${ROOT}${page}.html#${anchor}`}>{title}</a>
            <small>
              {form ? nameOfGame(form) : _("All forms")}
              {chapter !== title && ` · ${chapter}`}
            </small>
            <Rich text={text} />
          </li>
        ))}
      </ul>
    </>
  );

function Answers({ found, questions, rules }: { found: Found; questions: AskedQuestion[]; rules: string }) {
  const [general, status] = useLoaded(async () =>
    found.answers.length ? answersTo(found.answers, questions, rules) : [],
  );
  const [ofCards, judging] = useLoaded(async () => (found.namesCards ? judged(query, rules) : []));
  const [cards] = ofCards ?? [];
  const answers = useMemo(() => withoutRepeats([...(ofCards ?? []), ...(general ?? [])]), [general, ofCards]);
  const isNotFound = general && ofCards && !answers.length && !found.isOnlyAForm;
  return (
    <div aria-busy={!(general && ofCards)}>
      {judging.line}
      {found.namesCards && !ofCards && <p class="ct-aside">{_("The engine is looking at your cards…")}</p>}
      {status.line}
      {answers
        .slice(0, 3)
        .map((answer, place) =>
          cards?.example && !place ? (
            <JudgedCards key="cards" answer={cards} exercise={cards.example} />
          ) : (
            <Answered
              key={answer.question}
              answer={answer}
              isToTheWord={found.isQuoted && !place}
              isPending={!ofCards}
              hasExample={ofCards && !place}
            />
          ),
        )}
      {isNotFound && (
        <div data-not-found>
          <h2>{_("Not found")}</h2>
          <p>{_("No rule in the book answers that. Try other words, or pick a topic.")}</p>
        </div>
      )}
    </div>
  );
}

/** The build has each form's sheet, and the engine writes one for house rules. */
function WholeGame({ rules }: { rules: string }) {
  const [sheet, status] = useLoaded(async () =>
    GAMES.has(rules)
      ? loadData(`sheets/${rules}.js`, () => globalThis.casinoSheets?.[rules])
      : (await askEngine("rules", { rules })).sheet,
  );
  return sheet ? <RuleSheet sheet={sheet} /> : status.line;
}

function SearchPage({ index }: { index: SearchIndex }) {
  const [hers, [hasChosen, setChosen]] = [useMyGame(), useState(false)];
  const finder = useMemo(() => (query && query.length <= MAX_QUERY ? createFinder(index) : undefined), []);
  const found = useMemo(() => finder?.find(query), []);
  const linked = !hasChosen && GAMES.has(linkedForm ?? "") ? linkedForm : undefined;
  const named = (!hasChosen && found?.form) || linked;
  // A link to her own form leaves her house rules in force.
  const rules = named && named !== formOf(hers) ? named : hers;
  const sections = useMemo(() => finder?.sectionsOn(query, formOf(rules), GAMES) ?? [], [rules]);
  const topics = <Subjects questions={index.questions} form={linked} />;
  function dropTheLink() {
    setChosen(true);
    if (linkedForm) showLink(query ? addressOf(query) : location.pathname);
  }
  return (
    <>
      <form class="search ct-ask no-print" action={`${ROOT}search.html`}>
        <Field label={_("Ask about a rule")}>
          <input
            type="search"
            name="q"
            defaultValue={query}
            maxLength={MAX_QUERY}
            placeholder={_("Can an ace take an ace?")}
          />
        </Field>
        {linked && <input type="hidden" name="form" value={linked} />}
        <Submit>{_("Ask")}</Submit>
      </form>
      <div class="ct-row ct-my-game no-print">
        <GameSelect brought={rules} onChoose={dropTheLink} />
        {query ? (
          <a href={`${BOOK}rules.html${rules === hers ? "" : `?form=${rules}`}`}>{_("On one page")}</a>
        ) : (
          <Button onClick={() => print()}>{_("Print")}</Button>
        )}
      </div>
      <OtherGame rules={rules} />
      {linkedForm && !hasChosen && !linked && (
        <p class="ct-warning">{_("The link names a game that the book does not have, so this is yours.")}</p>
      )}
      {query.length > MAX_QUERY && (
        <p role="status">{_("That is too long. Ask in at most {limit} characters.", { limit: MAX_QUERY })}</p>
      )}
      {found && <Answers key={rules} found={found} questions={index.questions} rules={rules} />}
      {!query && <WholeGame key={rules} rules={rules} />}
      {!query || found?.answers.length || found?.isOnlyAForm ? (
        <div class="no-print">
          <Sections sections={sections} />
          <h2>{_("Questions that players ask")}</h2>
          {topics}
        </div>
      ) : (
        <>
          {topics}
          <Sections sections={sections} />
        </>
      )}
    </>
  );
}

startWith(async () => (
  <SearchPage index={await loadData("search-index.js", () => globalThis.casinoSearch)} />
));
