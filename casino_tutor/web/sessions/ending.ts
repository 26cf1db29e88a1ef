// How a round ended, for whoever is watching.
import type { Count, GameView } from "../contract";
import { _, sentences } from "../platform/text";

export type Ending = ReturnType<typeof endingOf>;

/** `home` is the seat of the only person playing, if there is just one. Her `rivals` are the seats against her. */
export function endingOf({ scores, round }: GameView, count: Count, home?: number) {
  const winner = count.winner === null ? undefined : scores[count.winner];
  const isHers = !home || winner?.seats.includes(home);
  const outcome = !winner ? ("drawn" as const) : isHers ? ("won" as const) : ("lost" as const);
  function headline() {
    if (!count.over) return _("Round {round} is counted.", { round });
    if (!winner) return _("A draw!");
    return home && isHers ? _("You win!") : _("The game goes to {name}.", { name: winner.name });
  }
  return {
    count,
    outcome,
    headline: sentences(headline(), count.why),
    winners: winner?.seats ?? [],
    rivals: home ? scores.flatMap(({ seats }) => (seats.includes(home) ? [] : seats)) : [],
    home,
    scores: scores.map(({ name, total }) => ({ name, total })),
    totals: scores.map(({ name, total }) => _("{name}: {total}.", { name, total })),
  };
}
