// The whole deck as keys. A phone has room for one suit at a time.
import "./arranger.css";
import { useState } from "preact/hooks";
import { _ } from "../platform/text";
import { Button } from "./controls";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUITS = [
  ["S", "♠", _("Spades")],
  ["H", "♥", _("Hearts")],
  ["D", "♦", _("Diamonds")],
  ["C", "♣", _("Clubs")],
];

interface KeysProps {
  placeOf: (card: string) => string | undefined;
  onKey: (card: string) => void;
  firstSuit?: string;
}

export function DeckKeys({ placeOf, onKey, firstSuit = "S" }: KeysProps) {
  const [shownSuit, showSuit] = useState(firstSuit);
  return (
    <>
      <div class="ct-suits">
        {SUITS.map(([suit, symbol, name]) => (
          <Button
            key={suit}
            aria-label={name}
            aria-pressed={suit === shownSuit}
            data-suit={suit}
            onClick={() => showSuit(suit)}
          >
            {symbol}
          </Button>
        ))}
      </div>
      <div class="ct-keys">
        {SUITS.flatMap(([suit, symbol]) =>
          RANKS.map((rank) => (
            <button
              key={rank + suit}
              type="button"
              data-pick={rank + suit}
              data-suit={suit}
              data-folded={suit !== shownSuit}
              data-in={placeOf(rank + suit)}
              aria-label={rank + symbol}
              aria-pressed={Boolean(placeOf(rank + suit))}
              onClick={() => onKey(rank + suit)}
            >
              <b>{rank}</b>
              {symbol}
            </button>
          )),
        )}
      </div>
    </>
  );
}
