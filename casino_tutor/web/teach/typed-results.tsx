// The points of games that were played with real cards.
import { useState } from "preact/hooks";
import { typedResult } from "../classroom/pairing";
import type { Pairing } from "../formats/classes";
import { _ } from "../platform/text";
import { TextField } from "../ui/controls";

const POINTS = /^\s*\d{1,3}\s*$/;

type Names = { nameOf: (seat: number) => string };

function OneResult({
  pupils,
  result,
  nameOf,
  onResult,
}: Pairing & Names & { onResult: (result: Pairing["result"]) => void }) {
  const [draft, setDraft] = useState<string[]>();
  const texts = draft ?? result?.points.map(String) ?? ["", ""];
  const isWhole = (some: string[]) => some.every((text) => POINTS.test(text));
  function type(side: number, text: string) {
    const both = texts.map((old, at) => (at === side ? text : old));
    setDraft(both);
    onResult(isWhole(both) ? typedResult(both.map(Number)) : null);
  }
  return (
    <li data-result={pupils.join(" ")}>
      {texts.map((text, side) => (
        <TextField
          key={side}
          label={nameOf(pupils[side] ?? 0)}
          inputMode="numeric"
          size={4}
          value={text}
          onText={(typed) => type(side, typed)}
        />
      ))}
      <small role="status">
        {!isWhole(texts) &&
          texts.some(Boolean) &&
          _("Not counted yet. Type each one’s points as a whole number.")}
      </small>
    </li>
  );
}

export function TypedResults({
  rounds,
  nameOf,
  onChange,
}: Names & { rounds: Pairing[][]; onChange: (rounds: Pairing[][]) => void }) {
  const put = (changed: Pairing, result: Pairing["result"]) =>
    onChange(rounds.map((round) => round.map((each) => (each === changed ? { ...each, result } : each))));
  const parts = rounds.map((round, at) => (
    <details key={at} data-results={at + 1}>
      <summary>{_("Type the points of round {round}", { round: at + 1 })}</summary>
      <ol class="ct-typed-results">
        {round.map((each) => (
          <OneResult
            key={String(each.pupils)}
            {...each}
            nameOf={nameOf}
            onResult={(result) => put(each, result)}
          />
        ))}
      </ol>
    </details>
  ));
  return <>{parts.reverse()}</>;
}
