// The places on a felt: other seats, the deck, the table, the hand, and the heaps that captures go to.

import type { PileView, SeatView, Step, TableView } from "../contract";
import { h, rich } from "../platform/dom";
import { upTo } from "../platform/lists";
import { _, ngettext } from "../platform/text";
import { arrange, cardsIn, createCards, kept } from "./cards";
import { fanWidth, fit } from "./layout";

const OVERLAP = 0.5; // of each further card in a group, as in felt.css
const LETTER_WIDTH = 0.145;

type Thing = { node: HTMLElement; width: number };

function createZone(kind: string) {
  const name = h("div", { class: "ct-zone-name", "aria-hidden": "true" });
  const cards = h("div", { class: "ct-cards" });
  const room = h("div", { class: "ct-room" }, cards);
  const element = h("div", { class: "ct-zone", "data-zone": kind, role: "group" }, name, room);
  function label(text: string) {
    if (name.textContent === text) return element;
    name.textContent = text;
    element.setAttribute("aria-label", text);
    return element;
  }
  function lay(things: Thing[], widths = things.map(({ width }) => width), rows?: number) {
    arrange(
      cards,
      things.map(({ node }) => node),
    );
    fit(cards, widths, rows);
  }
  return { element, cards, label, lay };
}

export const createHeap = () => h("div", { class: "ct-heap", "aria-hidden": "true" });

function createSeat(seat: number) {
  const zone = createZone("seat");
  zone.element.dataset.place = String(seat);
  return { ...zone, backs: h("span", { class: "ct-pile ct-backs", role: "img" }) };
}

const widthOf = (pile: PileView) => fanWidth(cardsIn(pile).length);

export function createZones(pickable: boolean) {
  const cards = createCards();
  const [table, hand, won] = ["table", "hand", "pile"].map(createZone);
  const seats = new Map<number, ReturnType<typeof createSeat>>();
  const [far, middle, near] = ["ct-seats", "ct-middle", "ct-near"].map((name) => h("div", { class: name }));
  const stock = h("div", { class: "ct-stock", role: "img" });
  const note = h("p", { class: "ct-note" });
  const [theirHeap, ownHeap] = [createHeap(), createHeap()];
  table.cards.dataset.empty = _("The table is empty");
  const alone = (pile: PileView) => ({ node: cards.pileOf(pile, pickable), width: widthOf(pile) });

  function drawSeat({ seat, name, cards: open, hidden = 0 }: SeatView, step?: Step) {
    const zone = kept(seats, seat, () => createSeat(seat));
    const backs = [...zone.backs.children];
    const count = Math.max(hidden - Number(step?.seat === seat), 0);
    const back = (index: number) => backs[index] ?? h("span", { class: "ct-face ct-back" });
    arrange(zone.backs, upTo(count).map(back));
    zone.backs.setAttribute("aria-label", ngettext("{n} hidden card", "{n} hidden cards", count));
    const shown = open?.filter(({ card }) => card !== step?.card);
    arrange(zone.cards, shown?.map((card) => cards.pileOf(card, false)) ?? [zone.backs]);
    far.toggleAttribute("data-open", Boolean(open));
    fit(zone.cards, open?.map(widthOf) ?? [], 1);
    return zone.label(name);
  }

  /** The played card and each group with its sum, where the first of those piles lay. */
  function drawTable({ table: piles, hand: held, seats: others }: TableView, step?: Step) {
    const groups = (step?.sums ?? []).filter((sum) => sum.piles.length);
    const isGathered = ({ card }: PileView) => groups.some((sum) => sum.piles.includes(card));
    const things = piles.filter((pile) => !isGathered(pile)).map(alone);
    if (step?.card) {
      const known = [...held, ...(others ?? []).flatMap((seat) => seat.cards ?? [])];
      const played = alone(
        known.find(({ card }) => card === step.card) ?? { card: step.card, label: step.text },
      );
      const gathered = groups.map((sum, index) => {
        const members = sum.piles.flatMap((card) => piles.filter((pile) => pile.card === card)).map(alone);
        if (!step.captures) members.push(played);
        const label = h("span", { class: "ct-sum", "aria-hidden": "true" }, rich(sum.text));
        const width = members.reduce((total, each) => total + each.width - OVERLAP, OVERLAP);
        const node = h(
          "span",
          { class: "ct-group", "data-group": (index % 3) + 1 },
          members.map((each) => each.node),
          label,
        );
        return { node, width: Math.max(width, sum.text.length * LETTER_WIDTH + 0.25) };
      });
      for (const { node, width } of gathered) node.style.width = `calc(var(--card) * ${width.toFixed(2)})`;
      const first = piles.findIndex(isGathered);
      things.splice(
        first < 0 ? things.length : first,
        0,
        ...(step.captures || !gathered.length ? [played] : []),
        ...gathered,
      );
    }
    table.lay(things);
    return table.label(_("Table"));
  }

  function drawHand(held: PileView[], name: string, step?: Step) {
    hand.lay(held.filter(({ card }) => card !== step?.card).map(alone), held.map(widthOf), 1);
    return hand.label(name);
  }

  function drawStock(count: number) {
    stock.setAttribute("aria-label", ngettext("{n} card in the deck", "{n} cards in the deck", count));
    stock.dataset.count = String(count);
    return stock;
  }

  function drawWon(pile: PileView[]) {
    won.lay(pile.map((card) => ({ node: cards.pileOf(card, false), width: widthOf(card) })));
    return won.label(_("Your pile"));
  }

  /** Gives the parts that this view needs, top to bottom. A hand with no name is not shown. */
  function draw(view: TableView, handName: string, step?: Step) {
    const inPlay = Boolean(view.hand.length || view.table.length || view.seats);
    if (inPlay) {
      arrange(far, [...(view.seats ?? []).map((seat) => drawSeat(seat, step)), theirHeap]);
      arrange(near, [handName !== "" && drawHand(view.hand, handName, step), ownHeap]);
      arrange(middle, [view.deck !== undefined && drawStock(view.deck), drawTable(view, step)]);
    }
    if (view.note) note.textContent = view.note;
    return [
      view.seats && far,
      inPlay && middle,
      inPlay && near,
      view.pile && drawWon(view.pile),
      Boolean(view.note) && note,
    ];
  }

  return {
    draw,
    stock,
    faceOf: cards.faceOf,
    seatOf: (seat?: number) =>
      seat && seats.get(seat)?.element.isConnected ? seats.get(seat)?.cards : undefined,
    heapOf: (seat: number) => (seats.get(seat)?.element.isConnected ? theirHeap : ownHeap),
  };
}
