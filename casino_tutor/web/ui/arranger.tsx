// Setting up a position without typing: two trays of cards, and the whole deck as keys.
import "./arranger.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Layout, PileView, Placing } from "../contract";
import { _, sentences } from "../platform/text";
import { arrange, createCards } from "../table/cards";
import { Button } from "./controls";
import { DeckKeys } from "./deck-keys";

export type Cards = Pick<Layout, "hand" | "table">;

const PLACES = [
  ["table", _("Table")],
  ["hand", _("Your hand")],
] as const;

interface TrayProps {
  piles: PileView[];
  picked: string[];
  onPick: (card: string) => void;
}

function Tray({ piles, picked, onPick }: TrayProps) {
  const tray = useRef<HTMLDivElement>(null);
  const [cards] = useState(createCards);
  useLayoutEffect(() => {
    const nodes = piles.map((pile) => {
      const node = cards.pileOf(pile, true);
      // `data-card` is the mark of a card that can be played.
      node.removeAttribute("data-card");
      node.dataset.placed = pile.card;
      node.setAttribute("aria-pressed", String(picked.includes(pile.card)));
      node.onclick = () => onPick(pile.card);
      return node;
    });
    if (tray.current) arrange(tray.current, nodes);
  });
  return <div ref={tray} class="ct-tray-cards" />;
}

interface ArrangerProps {
  layout: Layout;
  picked: string[];
  onPick: (card: string) => void;
  onPlace: (placing: Placing) => void;
  onSet: (cards: Cards) => void;
}

export function Arranger({ layout, picked, onPick, onPlace, onSet }: ArrangerProps) {
  const [to, setTo] = useState<Placing["to"]>("table");
  const placeOf = (card: string) => PLACES.find(([place]) => layout[place].split(/\W+/).includes(card))?.[0];
  const advice =
    to === "hand"
      ? _("Tap cards below to add them to your hand.")
      : _("Tap cards below to lay them on the table.");
  return (
    <div class="ct-arranger">
      {PLACES.map(([place, name]) => (
        <div key={place} class="ct-tray" data-tray={place}>
          <Button aria-pressed={to === place} onClick={() => setTo(place)}>
            {name}
          </Button>
          <Tray piles={layout.view[place]} picked={picked} onPick={onPick} />
        </div>
      ))}
      <div class="ct-changes" aria-live="polite">
        {layout.changes.map(({ label, hand, table }) => (
          <Button key={label} onClick={() => onSet({ hand, table })}>
            {label}
          </Button>
        ))}
        {!picked.length && <p>{sentences(advice, _("To make a build, tap its cards above."))}</p>}
      </div>
      <DeckKeys placeOf={placeOf} onKey={(card) => onPlace({ card, to })} />
    </div>
  );
}
