// Who is playing, and by which rules. A new game starts out like the last one.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Catalogue, MAX_NAME, type ScorePad } from "../contract";
import { _ } from "../platform/text";
import { Button, Form, Row, Submit, TextField, typed } from "../ui/controls";
import { fitted, SeatingSelects, seatsAt, usualRules } from "../ui/rules";

interface SetUpProps {
  catalogue: Catalogue;
  old: ScorePad | null;
  onStart: (table: Pick<ScorePad, "rules" | "names">) => void;
  onBack: () => void;
  children: ComponentChildren;
}

export function SetUp({ catalogue, old, onStart, onBack, children }: SetUpProps) {
  const [seating, setSeating] = useState(() =>
    fitted(catalogue, { rules: old?.rules ?? usualRules(catalogue), players: old?.names.length ?? 2 }),
  );
  const usualName = (seat: number) => _("Player {seat}", { seat });
  function start(fields: FormData) {
    const names = seatsAt(seating).map((seat) => typed(fields, `name${seat}`) || usualName(seat));
    onStart({ rules: seating.rules, names });
  }
  return (
    <Form onSubmit={start}>
      <div class="ct-names">
        {seatsAt(seating).map((seat) => (
          <TextField
            key={seat}
            label={_("Seat {seat}", { seat })}
            name={`name${seat}`}
            defaultValue={old?.names[seat - 1]}
            placeholder={usualName(seat)}
            maxLength={MAX_NAME}
          />
        ))}
      </div>
      <Row>
        <SeatingSelects catalogue={catalogue} seating={seating} onChoose={setSeating} />
      </Row>
      <p class="ct-aside">{_("The last seat deals first. With four, seats 1 and 3 are partners.")}</p>
      {children}
      <Row>
        <Submit>{_("Start the game")}</Submit>
        {old && <Button onClick={onBack}>{_("Back to the last game")}</Button>}
      </Row>
    </Form>
  );
}
