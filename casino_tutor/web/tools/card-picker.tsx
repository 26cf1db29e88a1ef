// The whole deck, for setting up a position without typing.
import { useState } from "preact/hooks";
import { _ } from "../platform/text";
import { face } from "../table/faces";
import { Select } from "../ui/controls";
import { Drawn } from "../ui/table";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUITS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const DECK = Object.entries(SUITS).flatMap(([suit, symbol]) =>
  RANKS.map((rank) => [rank + suit, rank + symbol]),
);

export interface Cards {
  hand: string;
  table: string;
}

const wordsIn = (text: string) => text.split(/[\s,]+/).filter(Boolean);
const holds = (text: string, card: string) => wordsIn(text.toUpperCase()).includes(card);
const without = (text: string, card: string) =>
  wordsIn(text)
    .filter((word) => word.toUpperCase() !== card)
    .join(" ");

export function CardPicker({ cards, onChange }: { cards: Cards; onChange: (cards: Cards) => void }) {
  const [target, setTarget] = useState<keyof Cards>("hand");
  function toggle(card: string) {
    const rest = { hand: without(cards.hand, card), table: without(cards.table, card) };
    onChange(holds(cards[target], card) ? rest : { ...rest, [target]: `${rest[target]} ${card}`.trim() });
  }
  return (
    <details>
      <summary>{_("Pick cards from the deck")}</summary>
      <Select
        label={_("Add to")}
        name="target"
        value={target}
        options={[
          ["hand", _("my hand")],
          ["table", _("the table")],
        ]}
        onChoose={(place) => setTarget(place === "hand" ? "hand" : "table")}
      />
      <div class="ct-deck">
        {DECK.map(([card, label]) => (
          <button
            key={card}
            type="button"
            class="ct-pile"
            data-pick={card}
            aria-label={label}
            aria-pressed={holds(`${cards.hand} ${cards.table}`, card)}
            onClick={() => toggle(card)}
          >
            <Drawn data={card} draw={face} />
          </button>
        ))}
      </div>
    </details>
  );
}
