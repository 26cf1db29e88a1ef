// Choosing the rules and who sits where.
import { useState } from "preact/hooks";
import { MAX_NAME, PERSON, type SavedGame } from "../contract";
import { newSeed } from "../platform/place";
import { _ } from "../platform/text";
import { Button, Form, Row, Select, Submit, TextField, typed } from "../ui/controls";
import type { PageProps } from "../ui/page";
import { fitted, SeatingSelects, seatsAt, usualRules } from "../ui/rules";

const KINDS: Record<string, { choice: string; name: string }> = {
  [PERSON]: { choice: _("A person"), name: _("Player") },
  beginner: { choice: _("Computer: beginner"), name: _("Beginner") },
  greedy: { choice: _("Computer: greedy"), name: _("Greedy") },
  counter: { choice: _("Computer: counter"), name: _("Counter") },
  expert: { choice: _("Computer: expert"), name: _("Expert") },
};

function usualName(kinds: string[], seat: number) {
  const kind = kinds[seat - 1];
  if (kinds.filter((each) => each === kind).length > 1)
    return _("{name} {seat}", { name: KINDS[kind].name, seat });
  return kind === PERSON ? _("You") : KINDS[kind].name;
}

interface SetUpProps extends PageProps {
  old?: SavedGame;
  onDeal: (game: SavedGame) => void;
  onBack: () => void;
}

export function SetUp({ catalogue, old, onDeal, onBack }: SetUpProps) {
  const [seating, setSeating] = useState(() =>
    fitted(catalogue, { rules: usualRules(catalogue), players: old?.seats.length ?? 2 }),
  );
  const [chosen, setChosen] = useState<Record<number, string>>({});
  const seats = seatsAt(seating);
  const kinds = seats.map(
    (seat) => chosen[seat] ?? old?.seats[seat - 1] ?? (seat === 1 ? PERSON : "beginner"),
  );
  function deal(fields: FormData) {
    const names = seats.map((seat) => typed(fields, `name${seat}`) || usualName(kinds, seat));
    onDeal({ v: 1, rules: seating.rules, seats: kinds, names, seed: newSeed(), moves: [] });
  }
  return (
    <Form onSubmit={deal}>
      <Row>
        <SeatingSelects catalogue={catalogue} seating={seating} onChoose={setSeating} />
      </Row>
      {seats.map((seat) => (
        <Row key={seat}>
          <Select
            label={_("Seat {seat}", { seat })}
            name={`seat${seat}`}
            value={kinds[seat - 1]}
            options={Object.entries(KINDS).map(([kind, { choice }]) => [kind, choice])}
            onChoose={(kind) => setChosen({ ...chosen, [seat]: kind })}
          />
          <TextField
            label={_("Name for seat {seat}", { seat })}
            name={`name${seat}`}
            maxLength={MAX_NAME}
            placeholder={_("Optional")}
          />
        </Row>
      ))}
      <Row>
        <Submit>{_("Deal")}</Submit>
        {old && <Button onClick={onBack}>{_("Back to my game")}</Button>}
      </Row>
    </Form>
  );
}
