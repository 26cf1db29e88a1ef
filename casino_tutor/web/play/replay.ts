// A game from a link, stepped through move by move.
import type { SavedGame } from "../contract";
import { mountGame } from "../game/game";
import { choose, preferences } from "../game/screen";
import { button, clock, h, primary } from "../platform/dom";
import { askEngine } from "../platform/engine";
import { _ } from "../platform/text";
import { GameSession } from "../sessions/game";

export function mountReplay(
  element: HTMLElement,
  game: SavedGame,
  more: HTMLElement,
  onPlayOn: (game: SavedGame) => void,
) {
  const session = new GameSession(
    { game: { ...game, moves: [] }, isReplay: true, ask: askEngine, preferences: preferences() },
    clock,
  );
  const slider = h("input", {
    type: "range",
    min: 0,
    max: game.moves.length,
    value: 0,
    "aria-label": _("Move"),
    oninput: () => step(0),
  });
  const soFar = () => game.moves.slice(0, slider.valueAsNumber);
  function step(change: number) {
    slider.valueAsNumber += change;
    session.showAfter(soFar());
  }
  const replayControls = h(
    "div",
    { class: "ct-replay" },
    button("‹", () => step(-1), { "aria-label": _("Back"), "data-repeats": true }),
    primary("›", () => step(1), undefined, { "aria-label": _("Next move"), "data-repeats": true }),
    slider,
    button(_("Play on from here"), () => onPlayOn({ ...game, moves: soFar() })),
  );
  return mountGame(element, session, { replayControls, more, onPreferences: choose });
}
