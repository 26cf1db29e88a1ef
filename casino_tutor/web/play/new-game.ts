// New games: from one tap, from the form, or again. What was chosen is remembered.
import { GAME_CHOICES, type Stored } from "../../formats/records";
import { type Catalogue, DEALS_A_RUNG, PERSON, type Rung, type SavedGame } from "../contract";
import { knowsBuilds } from "../learner/ladder";
import type { Ask } from "../platform/ask";
import { askEngine, isEngineReady, whyNoEngine } from "../platform/engine";
import { loadData, newSeed } from "../platform/place";
import { recordedVerdict } from "../platform/recording";
import * as store from "../platform/store";
import { _ } from "../platform/text";
import { fitted, usualRules } from "../ui/rules";

type Choices = Stored<typeof GAME_CHOICES>;
export const choices = (): Choices => store.load(GAME_CHOICES) ?? {};
export const choose = (changes: Choices) => store.save(GAME_CHOICES, { ...choices(), ...changes });
export const chosenRules = (catalogue: Catalogue) => choices().rules ?? usualRules(catalogue);
export const wantsBuilds = () => choices().builds ?? knowsBuilds();

/** House rules may need builds, so only a form that has them, as it stands, is offered without. */
export const canDropBuilds = (catalogue: Catalogue, rung: Rung) =>
  rung === catalogue.ladder[0] && catalogue.forms[chosenRules(catalogue)]?.themes.includes("builds");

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

/** One round against this opponent, by the rules and under the name that the player last chose. */
export function quickGame(catalogue: Catalogue, rung: Rung) {
  const { rules, players } = fitted(catalogue, { rules: chosenRules(catalogue), players: 2 });
  const plain = canDropBuilds(catalogue, rung) && !wantsBuilds();
  const { seats = [], names = [] } = choices();
  const table = [PERSON, ...Array.from({ length: players - 1 }, () => rung.level)];
  return newGame(
    catalogue,
    plain ? `${rules},building=no` : rules,
    table,
    [names[seats.indexOf(PERSON)] ?? ""],
    true,
  );
}

export interface Dealt {
  game: SavedGame;
  ask: Ask;
}

/** While the engine is still loading, a like game whose first turn the build recorded can start at once. */
export async function withHeadStart(game: SavedGame): Promise<Dealt> {
  const usual = { game, ask: askEngine };
  if (isEngineReady() || whyNoEngine()) return usual;
  const level = game.seats[1];
  // Each recorded deal is used once. By the time they run out, the engine is in the browser's cache.
  const number = choices().dealt ?? 0;
  const name = `${level}-${game.rules.includes(",") ? "plain" : "builds"}-${number}`;
  if (number >= DEALS_A_RUNG || !game.rules.match(/^norwegian(,building=no)?$/)) return usual;
  const opening = await loadData(`openings/${name}.js`, () => globalThis.casinoOpenings?.[name]).catch(
    () => null,
  );
  if (!opening || String(opening.game.names) !== String(game.names)) return usual;
  choose({ dealt: number + 1 });
  const ask: Ask = async (op, request) => {
    const isFirstTurn = "game" in request && !request.game.moves.length;
    if (isFirstTurn && "viewer" in request && request.viewer === 1) return opening.shown as never;
    if (isFirstTurn && "attempt" in request && "card" in request.attempt)
      return recordedVerdict(opening, opening.state, request.attempt) as never;
    return askEngine(op, request);
  };
  return { game: opening.game, ask };
}
