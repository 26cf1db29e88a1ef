// An answer: a sentence that is true however the question was put, the rule, and the cards to show it.
import { useRef, useState } from "preact/hooks";
import type { Layout, Placing, PuzzleRecord } from "../contract";
import { askEngine } from "../platform/engine";
import { _, sentences } from "../platform/text";
import { Arranger, type Cards } from "../ui/arranger";
import { Button } from "../ui/controls";
import { Rich, useLoaded, useStatus } from "../ui/status";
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
export function JudgedCards({ answer: asked, exercise }: { answer: FoundRuling; exercise: PuzzleRecord }) {
  const status = useStatus();
  const [answer, setAnswer] = useState(asked);
  const [arranged, setArranged] = useState<{ layout: Layout; picked: string[] }>();
  const first = { hand: exercise.hand ?? "", table: exercise.table ?? "" };
  /** Quick taps are taken in turn, each from where the last one left the cards. */
  const now = useRef({ cards: first, picked: [] as string[], queue: Promise.resolve() }).current;

  async function draw(cards: Cards, picked: string[], placing?: Placing) {
    const request = { exercise: { ...exercise, ...cards }, picked, ...(placing && { placing }) };
    const layout = await askEngine("arrange", request);
    const { hand, table } = layout;
    Object.assign(now, { cards: { hand, table }, picked });
    setArranged({ layout, picked });
    status.say();
    if (hand === first.hand && table === first.table) return setAnswer(asked);
    try {
      setAnswer(await askEngine("other-cards", { exercise, hand, table }));
    } catch (error) {
      setAnswer({ says: "", yes: null, rules: [], example: null });
      throw error;
    }
  }
  function inTurn(work: () => Promise<unknown>) {
    now.queue = now.queue.then(() => status.guard(work));
  }
  const toggled = (card: string) =>
    now.picked.includes(card) ? now.picked.filter((each) => each !== card) : [...now.picked, card];

  return (
    <article class="ct-direct" data-rule={(answer.rules[0] ?? asked.rules[0]).id}>
      <h2>{answer === asked ? _("The cards, as I understood them") : _("The cards, as you changed them")}</h2>
      <div aria-live="polite">
        <WholeSentence answer={answer} isToTheWord />
      </div>
      {status.line}
      {arranged ? (
        <>
          <Arranger
            {...arranged}
            onPick={(card) => inTurn(() => draw(now.cards, toggled(card)))}
            onPlace={(placing) => inTurn(() => draw(now.cards, [], placing))}
            onSet={(cards) => inTurn(() => draw(cards, []))}
          />
          <div class="ct-row">
            <Button look="primary" onClick={() => setArranged(undefined)}>
              {_("Done")}
            </Button>
            {answer !== asked && (
              <Button onClick={() => inTurn(() => draw(first, []))}>{_("Put them back")}</Button>
            )}
          </div>
        </>
      ) : (
        <>
          <Button data-action="change" onClick={() => inTurn(() => draw(now.cards, []))}>
            {_("Change the cards")}
          </Button>
          {answer.example && <Example answer={answer} />}
        </>
      )}
      <RuleTexts rules={answer.rules} />
    </article>
  );
}
