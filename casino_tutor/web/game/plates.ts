// Each side's corner of the table: its score, its growing pile, its prizes and the two races.

import type { Race, SideScore } from "../contract";
import { fill, h } from "../platform/dom";
import { _, ngettext } from "../platform/text";
import { arrange, kept } from "../table/cards";
import { smallFace } from "../table/faces";
import { type Mood, portrait, setMood } from "../table/portraits";
import { createHeap } from "../table/zones";

function createRace(sign: string) {
  const [count, bar] = [h("b"), h("i")];
  const element = h("span", { class: "ct-race", role: "img" }, h("span", {}, sign), count, bar);
  return ({ has, needs }: Race, label: string, leads: boolean) => {
    element.toggleAttribute("data-leads", leads);
    if (element.getAttribute("aria-label") === label) return element;
    element.setAttribute("aria-label", label);
    count.textContent = String(has);
    bar.style.setProperty("--part", String(Math.min(has / needs, 1)));
    return element;
  };
}

function createPlate(levels: string[]) {
  const [heap, name, score] = [createHeap(), h("span", { class: "ct-name" }), h("b", { class: "ct-score" })];
  const [races, prizes] = [h("span", { class: "ct-races" }), h("span", { class: "ct-prizes" })];
  const [drawCards, drawSpades] = [_("Cards"), "♠\ufe0e"].map(createRace);
  const won = new Map<string, HTMLElement>(); // kept, so that only a new prize pops in
  const animals = levels.map(portrait);
  let drawn = "";
  const element = h("div", { class: "ct-plate", role: "group" }, animals, name, score, races, prizes, heap);

  function draw(side: SideScore, all: SideScore[], closed: boolean) {
    const state = JSON.stringify([closed, all]);
    if (state === drawn) return;
    drawn = state;
    const leads = (race: "cards" | "spades") =>
      all.every((other) => other === side || other[race].has < side[race].has);
    const points = side.total + (closed ? 0 : side.banked);
    if (name.textContent !== side.name) name.textContent = side.name;
    if (score.textContent !== String(points)) fill(score, h("span", { class: "ct-points" }, points));
    element.setAttribute(
      "aria-label",
      ngettext("{name}: {n} point", "{name}: {n} points", points, { name: side.name }),
    );
    heap.toggleAttribute("data-cards", side.cards.has > 0);
    heap.style.setProperty("--depth", String(closed ? 2 : Math.ceil(side.cards.has / 4)));
    const [cardsWon, spadesWon] = [
      ngettext("{n} card won", "{n} cards won", side.cards.has),
      ngettext("{n} spade won", "{n} spades won", side.spades.has),
    ];
    arrange(races, [
      !closed && drawCards(side.cards, cardsWon, leads("cards")),
      !closed && drawSpades(side.spades, spadesWon, leads("spades")),
    ]);
    const cards = (closed ? [] : side.prizes).map((prize) => kept(won, prize.card, () => smallFace(prize)));
    const { sweeps } = side;
    const label = ngettext("{n} sweep", "{n} sweeps", sweeps);
    const star = () =>
      h("span", { class: "ct-star", role: "img", "aria-label": label }, sweeps > 1 ? `★${sweeps}` : "★");
    arrange(prizes, [...cards, sweeps > 0 && kept(won, label, star)]);
  }
  return { element, heap, animals, draw };
}

/** `seats` says who sits where: a person, or a computer level. */
export function createPlates(seats: string[]) {
  const [above, below] = [h("div", { class: "ct-plates" }), h("div", { class: "ct-plates" })];
  const plates = new Map<number, ReturnType<typeof createPlate>>();
  let sides: SideScore[] = [];
  const plateOf = (side: SideScore) =>
    kept(plates, side.seats[0], () => createPlate(side.seats.map((seat) => seats[seat - 1])));

  /** The side of `home` sits nearest the player. */
  function draw(scores: SideScore[], home: number, toMove: number, closed: boolean) {
    sides = scores;
    above.toggleAttribute("data-pair", sides.length > 2);
    for (const side of sides) {
      plateOf(side).draw(side, sides, closed);
      plateOf(side).element.toggleAttribute("data-to-move", side.seats.includes(toMove));
    }
    const near = (isNear: boolean) =>
      sides.map((side) => side.seats.includes(home) === isNear && plateOf(side).element);
    arrange(above, near(false));
    arrange(below, near(true));
  }

  function heapOf(seat: number) {
    const side = sides.find((each) => each.seats.includes(seat));
    return side && plateOf(side).heap;
  }

  /** The sides of these `seats` feel one way, and the `others` another. */
  function react(seats: number[], mood: Mood, others: Mood) {
    for (const side of sides)
      for (const animal of plateOf(side).animals)
        setMood(animal, side.seats.some((seat) => seats.includes(seat)) ? mood : others);
  }
  return { above, below, draw, heapOf, react };
}
