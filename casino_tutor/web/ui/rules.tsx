// Choosing the rules and the number of players.
import { useState } from "preact/hooks";
import type { Catalogue } from "../contract";
import { HOUSE_RULES } from "../formats/records";
import { store } from "../platform/device";
import { _ } from "../platform/text";
import { Select } from "./controls";
import { useStored } from "./hooks";

export const houseRules = () => store.load(HOUSE_RULES)?.rules ?? "";
export const usualRules = ({ forms }: Catalogue) => houseRules() || Object.keys(forms)[0];
export const formOptions = ({ forms }: Catalogue) =>
  Object.entries(forms).map(([form, { name }]) => [form, name] as const);

interface RulesProps {
  catalogue: Catalogue;
  rules: string;
  onChoose: (rules: string) => void;
}

/** The forms, the family's own rules, and any rules that a link brought. */
export function RulesSelect({ catalogue, rules, onChoose }: RulesProps) {
  const [brought] = useState(rules);
  const house = useStored([HOUSE_RULES.key], houseRules);
  const options = new Map(formOptions(catalogue));
  if (house && !options.has(house)) options.set(house, _("Our house rules"));
  for (const other of [brought, rules]) if (!options.has(other)) options.set(other, _("These house rules"));
  return <Select label={_("Rules")} name="rules" value={rules} options={[...options]} onChoose={onChoose} />;
}

export interface Seating {
  rules: string;
  players: number;
}

/** The number of players, changed if the form does not allow it. */
export function fitted({ forms }: Catalogue, { rules, players }: Seating): Seating {
  const allowed = forms[rules.split(",")[0]]?.players ?? [players];
  return { rules, players: allowed.includes(players) ? players : allowed[0] };
}

interface SeatingProps {
  catalogue: Catalogue;
  seating: Seating;
  onChoose: (seating: Seating) => void;
}

export const SeatingSelects = ({ catalogue, seating, onChoose }: SeatingProps) => (
  <>
    <RulesSelect
      catalogue={catalogue}
      rules={seating.rules}
      onChoose={(rules) => onChoose(fitted(catalogue, { ...seating, rules }))}
    />
    <Select
      label={_("Players")}
      name="players"
      value={seating.players}
      options={[2, 3, 4].map((count) => [count, count])}
      onChoose={(count) => onChoose(fitted(catalogue, { ...seating, players: Number(count) }))}
    />
  </>
);

export const seatsAt = ({ players }: Seating) => Array.from({ length: players }, (_seat, index) => index + 1);
