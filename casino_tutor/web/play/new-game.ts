// New games: from one tap, from the form, or again. What was chosen is remembered.

import { type Catalogue, DEALS_A_RUNG, FRIEND, PERSON, type Rung, type SavedGame } from "../contract";
import { choices, choose } from "../game/screen";
import { knowsBuilds } from "../learner/ladder";
import { MAIN_GAME, myGame } from "../learner/my-game";
import { store } from "../platform/device";
import { headStart } from "../platform/engine";
import { upTo } from "../platform/lists";
import { newSeed } from "../platform/place";
import { _ } from "../platform/text";
import { playersFor } from "../ui/rules";

/** Only a newcomer to the main game starts without builds. */
export const wantsBuilds = () => choices().builds ?? (myGame(store) !== MAIN_GAME || knowsBuilds(store));
export const isHerGame = ({ rules }: SavedGame) =>
  [myGame(store), `${myGame(store)},building=no`].includes(rules);

/** House rules may need builds, so only a form that has them, as it stands, is offered without. */
export const canDropBuilds = (catalogue: Catalogue, rung: Rung) =>
  rung === catalogue.ladder[0] && catalogue.forms[myGame(store)]?.themes.includes("builds");

/** A game begun in another language has that edition's names for "You" and the opponents. */
export function withOwnNames({ ownNames }: Catalogue, game: SavedGame): SavedGame {
  const names = game.names.map((name, index) => {
    const own = new Map(Object.entries(ownNames)).get(name);
    return own && (game.seats[index] !== PERSON || own === _("You")) ? own : name;
  });
  return { ...game, names };
}

/** `typed` names are used where there are any. */
export function newGame(
  { ladder }: Catalogue,
  rules: string,
  seats: string[],
  typed: string[],
  single: boolean,
): SavedGame {
  const names = seats.map((kind, index) => {
    const [name, seat] = [ladder.find(({ level }) => level === kind)?.name, index + 1];
    if (seats.filter((each) => each === kind).length === 1) return typed[index] || (name ?? _("You"));
    return typed[index] || (name ? _("{name} {seat}", { name, seat }) : _("Player {seat}", { seat }));
  });
  return { ...(single ? { v: 2, single } : { v: 1 }), rules, seats, names, seed: newSeed(), moves: [] };
}

export const rematch = (game: SavedGame): SavedGame => ({ ...game, seed: newSeed(), moves: [] });

/** One round against this opponent, in her game, and under the name that she last chose. */
export function quickGame(catalogue: Catalogue, rung: Rung) {
  const rules = myGame(store);
  const players = playersFor(catalogue, rules, 2);
  const plain = canDropBuilds(catalogue, rung) && !wantsBuilds();
  const { seats = [], names = [] } = choices();
  const table = [PERSON, ...upTo(players - 1).map(() => rung.level)];
  const name = names[seats.indexOf(PERSON)] ?? "";
  return newGame(catalogue, plain ? `${rules},building=no` : rules, table, [name], true);
}

/** While the engine is still loading, a like game whose first turn the build recorded can start at once. */
export async function withHeadStart(game: SavedGame) {
  // Each recorded deal is used once. By the time they run out, the engine is in the browser's cache.
  const number = choices().dealt ?? 0;
  if (number >= DEALS_A_RUNG || !game.rules.match(/^norwegian(,building=no)?$/)) return game;
  const opening = await headStart(
    `${game.seats[1]}-${game.rules.includes(",") ? "plain" : "builds"}-${number}`,
  );
  if (!opening || !("game" in opening) || String(opening.game.names) !== String(game.names)) return game;
  choose({ dealt: number + 1 });
  return opening.game;
}

/** One round of her game. She deals, so that her guest can play at once. */
export function quickTable(catalogue: Catalogue) {
  const rules = myGame(store);
  const guests = upTo(playersFor(catalogue, rules, 2) - 1).map(() => FRIEND);
  return { rules, seats: [...guests, PERSON], single: true, name: "" };
}
