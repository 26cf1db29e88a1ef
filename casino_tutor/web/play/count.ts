// The end of a round: the count item by item, and who won.
import type { Count, GameView } from "../contract";
import { all, h } from "../platform/dom";
import { _ } from "../platform/text";
import { portrait } from "../table/portraits";
import { drawSheet } from "../table/sheet";

/** `home` is the seat of the only person playing, if there is just one. */
export function outcomeFor({ scores }: GameView, { winner }: Count, home?: number) {
  if (winner === null) return "drawn";
  return home === undefined || scores[winner].seats.includes(home) ? "won" : "lost";
}

export function headline(view: GameView, count: Count, home?: number) {
  if (!count.over) return _("Round {round} is counted.", { round: view.round });
  if (count.winner === null) return _("A draw!");
  if (home && outcomeFor(view, count, home) === "won") return _("You win!");
  return _("The game goes to {name}.", { name: view.scores[count.winner].name });
}

/** CSS brings in each row in turn, by its --order, and the headline after them. */
export function drawCount(view: GameView, count: Count, seats: string[], home?: number) {
  const sheet = drawSheet(count.sheet);
  const rows = all("tbody tr, tfoot tr", sheet);
  for (const [order, row] of rows.entries()) row.style.setProperty("--order", String(order));
  const winners = count.winner === null ? [] : view.scores[count.winner].seats;
  const faces = winners.map((seat) => portrait(seats[seat - 1]));
  const outcome = count.over && outcomeFor(view, count, home);
  const ending = h(
    "p",
    { class: "ct-ending", style: `--order:${rows.length}`, "data-outcome": outcome },
    faces,
    headline(view, count, home),
  );
  return h("div", { class: "ct-count" }, ending, sheet);
}
