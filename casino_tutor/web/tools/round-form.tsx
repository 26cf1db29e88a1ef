// What each side took in one round of the score pad.
import type { ComponentChildren } from "preact";
import type { Draft } from "../../formats/records";
import type { SideCount, Tally } from "../contract";
import { _ } from "../platform/text";
import { Form, Group, Row, Select, Submit, TextField } from "../ui/controls";

const COUNTS: [keyof SideCount, string][] = [
  ["cards", _("Cards")],
  ["spades", _("Spades")],
  ["aces", _("Aces")],
  ["sweeps", _("Sweeps")],
];
const PRIZES: [keyof SideCount, string][] = [
  ["big_casino", _("Who took 10♦?")],
  ["little_casino", _("Who took 2♠?")],
  ["last_capture", _("Who captured last?")],
];

/** What is no number goes to the engine as it was typed, to be named in the refusal. */
function countOf(typed = "") {
  const text = typed.trim() || "0";
  return /^\d{1,9}$/.test(text) ? Number(text) : text;
}

interface RoundProps {
  tally: Tally;
  draft: Draft;
  onType: (name: string, text: string) => void;
  onAdd: (round: SideCount[]) => void;
  children: ComponentChildren;
}

export function RoundForm({ tally, draft, onType, onAdd, children }: RoundProps) {
  const counts = COUNTS.filter(([item]) => item !== "sweeps" || tally.asks_sweeps);
  const prizes = PRIZES.filter(([item]) => item !== "last_capture" || tally.asks_last);
  const sides = tally.sides.map((name, side) => [side, name] as const);
  const took = (side: number): SideCount =>
    Object.fromEntries([
      ...counts.map(([item]) => [item, countOf(draft[item + side])]),
      ...prizes.map(([item]) => [item, Number(draft[item] === String(side))]),
    ]);
  return (
    <Form onSubmit={() => onAdd(sides.map(([side]) => took(side)))}>
      {sides.map(([side, name]) => (
        <Group key={side} label={name}>
          <div class="ct-counts">
            {counts.map(([item, label]) => (
              <TextField
                key={item}
                label={label}
                name={item + side}
                value={draft[item + side] ?? ""}
                inputMode="numeric"
                placeholder="0"
                onText={(text) => onType(item + side, text)}
              />
            ))}
          </div>
        </Group>
      ))}
      <Row>
        {prizes.map(([item, label]) => (
          <Select
            key={item}
            label={label}
            name={item}
            value={draft[item] ?? ""}
            options={[["", _("Choose…")], ...sides]}
            onChoose={(side) => onType(item, side)}
          />
        ))}
      </Row>
      {tally.sweep_note && <p>{tally.sweep_note}</p>}
      {children}
      <Row>
        <Submit>{_("Add this round")}</Submit>
      </Row>
    </Form>
  );
}
