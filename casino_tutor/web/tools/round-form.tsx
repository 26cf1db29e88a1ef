// What each side took in one round of the score pad. A count that the others settle fills itself in.
import type { ComponentChildren } from "preact";
import type { SideCount, Tally } from "../contract";
import type { Draft } from "../formats/records";
import { Refused } from "../platform/errors";
import { _ } from "../platform/text";
import { Form } from "../ui/controls";
import { Rich } from "../ui/status";

type Item = keyof SideCount;
const COUNTS: [Item, string][] = [
  ["cards", _("Cards")],
  ["spades", _("Spades")],
  ["aces", _("Aces")],
  ["sweeps", _("Sweeps")],
];
const PRIZES: [Item, string, string][] = [
  ["big_casino", "10♦", _("Who took 10♦?")],
  ["little_casino", "2♠", _("Who took 2♠?")],
  ["last_capture", _("Last capture"), _("Who captured last?")],
];

const isNumber = (text: string) => /^\d{1,9}$/.test(text);
const typedFor = ({ sides }: Tally, draft: Draft, item: Item) =>
  sides.map((_name, side) => draft[item + side]?.trim() ?? "");

/** What a blank box stands for: what the other sides have left, or nothing if that is not known yet. */
function leftOver(tally: Tally, draft: Draft, item: Item) {
  if (!(item in tally.whole)) return 0;
  const typed = typedFor(tally, draft, item).filter(Boolean);
  if (!typed.every(isNumber)) return undefined;
  const left = typed.reduce((rest, text) => rest - Number(text), tally.whole[item]);
  return left === 0 || (left > 0 && typed.length === tally.sides.length - 1) ? left : undefined;
}

const countsAsked = (tally: Tally) => COUNTS.filter(([item]) => item !== "sweeps" || tally.asks_sweeps);
const prizesAsked = (tally: Tally) => PRIZES.filter(([item]) => item !== "last_capture" || tally.asks_last);

/** What is no number goes to the engine as it was typed, to be named in the refusal. */
export function roundFrom(tally: Tally, draft: Draft): SideCount[] {
  const countOf = (item: Item, side: number) => {
    const text = typedFor(tally, draft, item)[side];
    return text ? (isNumber(text) ? Number(text) : text) : (leftOver(tally, draft, item) ?? 0);
  };
  for (const [item, label] of countsAsked(tally))
    if (item in tally.whole && !typedFor(tally, draft, item).some(Boolean))
      throw new Refused("pad-blank", _("Fill in the row “{row}”.", { row: label }));
  return tally.sides.map((_name, side) =>
    Object.fromEntries([
      ...countsAsked(tally).map(([item]) => [item, countOf(item, side)]),
      ...prizesAsked(tally).map(([item]) => [item, Number(draft[item] === String(side))]),
    ]),
  );
}

/** A round as it would be typed. The last side's share is left to follow from the others'. */
export function draftOf(tally: Tally, round: SideCount[]): Draft {
  const counts = COUNTS.flatMap(([item]) =>
    (item in tally.whole ? round.slice(0, -1) : round).map((took, side) => [
      item + side,
      String(took[item] ?? 0),
    ]),
  );
  const prizes = PRIZES.map(([item]) => [item, String(round.findIndex((took) => took[item]))]);
  return Object.fromEntries([...counts, ...prizes]);
}

interface RoundProps {
  title: string;
  tally: Tally;
  draft: Draft;
  /** With two sides, typing one's share replaces the other's. */
  isCorrection?: boolean;
  onType: (draft: Draft) => void;
  onSubmit: () => void;
  children: ComponentChildren;
}

export function RoundForm({ title, tally, draft, isCorrection, onType, onSubmit, children }: RoundProps) {
  const { sides } = tally;
  function type(item: Item, side: number, text: string) {
    const replacesOther = isCorrection && sides.length === 2 && item in tally.whole;
    onType({ ...draft, ...(replacesOther && { [item + (1 - side)]: "" }), [item + side]: text });
  }
  const row = (item: Item, label: string, input: (name: string, side: number) => ComponentChildren) => (
    <tr key={item}>
      <th scope="row">
        <Rich text={label} />
      </th>
      {sides.map((name, side) => (
        <td key={side}>{input(name, side)}</td>
      ))}
    </tr>
  );
  const count = ([item, label]: [Item, string]) =>
    row(item, label, (name, side) => (
      <input
        name={item + side}
        aria-label={_("{name}: {count}", { name, count: label })}
        inputMode="numeric"
        autoComplete="off"
        value={draft[item + side] ?? ""}
        placeholder={String(leftOver(tally, draft, item) ?? "")}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => type(item, side, event.currentTarget.value)}
      />
    ));
  const prize = ([item, label, question]: [Item, string, string]) =>
    row(item, label, (name, side) => (
      <input
        type="radio"
        name={item}
        value={side}
        aria-label={`${question} ${name}`}
        checked={draft[item] === String(side)}
        onChange={() => onType({ ...draft, [item]: String(side) })}
      />
    ));
  return (
    <Form onSubmit={onSubmit}>
      <table class="ct-round">
        <thead>
          <tr>
            <th scope="col">{title}</th>
            {sides.map((name, side) => (
              <th key={side} scope="col" translate={false}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{[...countsAsked(tally).map(count), ...prizesAsked(tally).map(prize)]}</tbody>
      </table>
      {children}
    </Form>
  );
}
