// An answer: a sentence that is true however the question was put, the rule, and the cards to show it.
import { useState } from "preact/hooks";
import type { PuzzleRecord } from "../contract";
import { askEngine } from "../platform/engine";
import { _, sentences } from "../platform/text";
import { Changing } from "../ui/changing";
import { Button } from "../ui/controls";
import { Rich, useLoaded } from "../ui/status";
import { Board } from "../ui/table";
import { exampleOf, type FoundRuling } from "./rulings";

function Example({ answer }: { answer: FoundRuling }) {
  const [board, status] = useLoaded(
    async () => exampleOf(answer).then((opened) => opened && { ...opened, noProjector: true }),
    [answer.example],
  );
  return board ? <Board options={board} /> : status.line;
}

interface AnswerProps {
  answer: FoundRuling;
  /** Its yes or no answers the very words that were typed. */
  isToTheWord?: boolean;
  /** The engine has yet to say whether a better answer comes before it. */
  isPending?: boolean;
  hasExample?: boolean;
}

function WholeSentence({ answer: { says, yes, because }, isToTheWord }: AnswerProps) {
  const isBare = isToTheWord && yes !== null;
  return (
    <>
      {says && (
        <p class="ct-verdict" data-yes={isBare ? String(yes) : undefined}>
          {isBare && <strong>{yes ? _("Yes.") : _("No.")} </strong>}
          <span>
            <Rich text={says} />
          </span>
        </p>
      )}
      {because && (
        <p>
          <Rich text={because} />
        </p>
      )}
    </>
  );
}

const RuleTexts = ({ rules }: Pick<FoundRuling, "rules">) =>
  rules.map(({ id, text }) => (
    <p key={id}>
      <Rich text={sentences(...text)} />
    </p>
  ));

export const Answered = (props: AnswerProps) => (
  <article class="ct-direct" data-rule={props.isPending ? undefined : props.answer.rules[0].id}>
    <h2>
      <Rich text={props.answer.question ?? ""} />
    </h2>
    <WholeSentence {...props} />
    <RuleTexts rules={props.answer.rules} />
    {props.hasExample && props.answer.example && <Example answer={props.answer} />}
  </article>
);

/** The cards that a question named, as they were understood. She can change them. */
export function JudgedCards({ answer, exercise }: { answer: FoundRuling; exercise: PuzzleRecord }) {
  const [isChanging, setChanging] = useState(false);
  return (
    <article class="ct-direct" data-rule={answer.rules[0].id}>
      <h2>{isChanging ? _("The cards, as you changed them") : _("The cards, as I understood them")}</h2>
      {isChanging ? (
        <Changing example={exercise} ask={askEngine} putBack={() => setChanging(false)} />
      ) : (
        <>
          <WholeSentence answer={answer} isToTheWord />
          <Button data-action="change" onClick={() => setChanging(true)}>
            {_("Change it")}
          </Button>
          <Example answer={answer} />
          <RuleTexts rules={answer.rules} />
        </>
      )}
    </article>
  );
}
