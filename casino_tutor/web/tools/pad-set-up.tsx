// Who is playing, and by which rules. A new game has the players of the last one.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Catalogue, MAX_NAME, type ScorePad } from "../contract";
import { _ } from "../platform/text";
import { Button, Form, Row, Submit, TextField, typed } from "../ui/controls";
import { GameSelect, PlayersSelect, playersFor, seatsFor, useMyGame } from "../ui/rules";

interface SetUpProps {
  catalogue: Catalogue;
  old: ScorePad | null;
  onStart: (table: Pick<ScorePad, "rules" | "names">) => void;
  onBack: () => void;
  children: ComponentChildren;
}

export function SetUp({ catalogue, old, onStart, onBack, children }: SetUpProps) {
  const [rules, [wanted, setWanted]] = [useMyGame(), useState(old?.names.length ?? 2)];
  const players = playersFor(catalogue, rules, wanted);
  const usualName = (seat: number) => _("Player {seat}", { seat });
  function start(fields: FormData) {
    const names = seatsFor(players).map((seat) => typed(fields, `name${seat}`) || usualName(seat));
    onStart({ rules, names });
  }
  return (
    <Form onSubmit={start}>
      <div class="ct-names">
        {seatsFor(players).map((seat) => (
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
        <GameSelect />
        <PlayersSelect catalogue={catalogue} rules={rules} count={players} onChoose={setWanted} />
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
