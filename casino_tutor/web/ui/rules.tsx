// Choosing the game and the number of players.
import type { Catalogue } from "../contract";
import { chooseGame, formOf, HER_GAME, houseRules, myGame } from "../learner/my-game";
import { store } from "../platform/device";
import { bothGames, GAMES, nameOfGame } from "../platform/games";
import { _ } from "../platform/text";
import { Button, Select } from "./controls";
import { useStored } from "./hooks";

export const useMyGame = () => useStored(HER_GAME, () => myGame(store));

/** The forms, the family's own rules, and any others that are in use. */
export function rulesOptions(...inUse: string[]) {
  const house = houseRules(store);
  const nameOf = (rules: string) =>
    rules === house && !GAMES.has(rules) ? _("Our house rules") : nameOfGame(rules);
  return [...new Set([...GAMES.keys(), house, ...inUse])]
    .filter(Boolean)
    .map((rules) => [rules, nameOf(rules)] as const);
}

/** Says that a page has other rules than her own. */
export function OtherGame({ rules }: { rules: string }) {
  const hers = useMyGame();
  if (rules === hers) return null;
  return (
    <p class="ct-other-game">
      <span>{bothGames(rules, hers)}</span>
      {GAMES.has(formOf(rules)) && (
        <Button onClick={() => chooseGame(store, rules)}>{_("Make it my game")}</Button>
      )}
    </p>
  );
}

interface GameSelectProps {
  /** Rules that a link brought, for this page alone. */
  brought?: string;
  onChoose?: (rules: string) => void;
}

/** The same on every page. What is chosen here is her game everywhere. */
export function GameSelect({ brought, onChoose }: GameSelectProps) {
  const hers = useMyGame();
  const shown = brought ?? hers;
  function choose(rules: string) {
    chooseGame(store, rules);
    onChoose?.(rules);
  }
  return (
    <Select
      label={_("Game")}
      name="game"
      value={shown}
      options={rulesOptions(hers, shown)}
      onChoose={choose}
    />
  );
}

/** The number of players, changed if the form does not allow it. */
export function playersFor({ forms }: Catalogue, rules: string, wanted: number) {
  const allowed = forms[formOf(rules)]?.players ?? [wanted];
  return allowed.includes(wanted) ? wanted : allowed[0];
}

interface PlayersProps {
  catalogue: Catalogue;
  rules: string;
  count: number;
  onChoose: (count: number) => void;
}

export const PlayersSelect = ({ catalogue, rules, count, onChoose }: PlayersProps) => (
  <Select
    label={_("Players")}
    name="players"
    value={count}
    options={(catalogue.forms[formOf(rules)]?.players ?? [2, 3, 4]).map((each) => [each, each])}
    onChoose={(each) => onChoose(Number(each))}
  />
);

export const seatsFor = (players: number) => Array.from({ length: players }, (_seat, index) => index + 1);
