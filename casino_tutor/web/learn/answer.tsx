// The direct answer to a question: yes or no, the rule and a live example, for each form in turn.
import { useMemo, useState } from "preact/hooks";
import type { Catalogue, DirectAnswer } from "../contract";
import { askEngine } from "../platform/engine";
import { BOOK, loadData } from "../platform/place";
import { _, sentences } from "../platform/text";
import { openRecorded } from "../sessions/puzzle";
import { houseRules } from "../ui/rules";
import { Rich, useLoaded } from "../ui/status";
import { Board } from "../ui/table";

const verdictOf = ({ yes }: DirectAnswer) => (yes === null ? "" : yes ? _("Yes.") : _("No."));

function RuleAndExample({ answer }: { answer: DirectAnswer }) {
  const board = useMemo(() => ({ ...openRecorded(answer.example, askEngine), noProjector: true }), [answer]);
  return (
    <>
      {answer.rules.map(({ id, text }) => (
        <p key={id}>
          <Rich text={sentences(...text)} />
        </p>
      ))}
      <Board options={board} />
    </>
  );
}

/** Its board is made when it is opened. */
function OtherForms({ answer, names }: { answer: DirectAnswer; names: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {names} <b>{verdictOf(answer)}</b>
      </summary>
      {isOpen && <RuleAndExample answer={answer} />}
    </details>
  );
}

interface AnsweredProps {
  catalogue: Catalogue;
  number: number;
  question: string;
  form: string;
}

export function Answered({ catalogue: { forms }, number, question, form }: AnsweredProps) {
  const [answers, status] = useLoaded(() =>
    loadData(`answers/${number}.js`, () => globalThis.casinoAnswers?.[number]),
  );
  if (!answers) return status.line;
  const first = answers.find((answer) => answer.forms.includes(form)) ?? answers[0];
  function namesOf(answer: DirectAnswer) {
    const [own, others] = [
      answer.forms.filter((each) => each === form),
      answer.forms.filter((each) => each !== form),
    ];
    if (answer.forms.length === Object.keys(forms).length)
      return _("{form}, and every other form", { form: forms[form].name });
    return [...own, ...others].map((each) => forms[each].name).join(", ");
  }
  return (
    <article class="ct-direct" data-rule={first.rules[0].id}>
      <h2>
        <Rich text={question} />
      </h2>
      <p class="ct-verdict" data-yes={first.yes === null ? undefined : String(first.yes)}>
        {first.yes !== null && <strong>{verdictOf(first)} </strong>}
        <span data-forms={first.forms.join(" ")}>{namesOf(first)}</span>
      </p>
      {houseRules().includes(",") && (
        <p class="ct-warning">
          <a href={`${BOOK}tools/house-rules.html`}>
            {_("Your house rules may change this. See your own sheet.")}
          </a>
        </p>
      )}
      <RuleAndExample answer={first} />
      {answers
        .filter((answer) => answer !== first)
        .map((answer) => (
          <OtherForms key={answer.forms[0]} answer={answer} names={namesOf(answer)} />
        ))}
    </article>
  );
}
