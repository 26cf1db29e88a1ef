// The switches of a set of rules, each with what is wrong with it.
import type { Switch, SwitchGroup } from "../contract";
import { FieldSet } from "../ui/controls";
import { Rich } from "../ui/status";

export type Settings = Record<string, Switch["value"]>;
const numberOrText = (text: string) => (/^\s*\d{1,9}\s*$/.test(text) ? Number(text) : text);

interface ControlProps {
  rule: Switch;
  value: Switch["value"];
  problem?: string;
  onSet: (value: Switch["value"]) => void;
}

function Control({ rule: { name, label, choices }, value, problem, onSet }: ControlProps) {
  const shared = {
    name,
    id: `switch-${name}`,
    "aria-invalid": Boolean(problem),
    "aria-describedby": problem && `problem-${name}`,
  };
  const setText = (event: { currentTarget: { value: string } }) =>
    onSet(numberOrText(event.currentTarget.value));
  return (
    <div class="ct-switch">
      <label for={shared.id}>
        <Rich text={label} />
      </label>
      {typeof value === "boolean" ? (
        <input
          type="checkbox"
          checked={value}
          onChange={(event) => onSet(event.currentTarget.checked)}
          {...shared}
        />
      ) : choices ? (
        <select value={String(value)} onChange={setText} {...shared}>
          {choices.map((each) => (
            <option key={each.label} value={String(each.value)}>
              {each.label}
            </option>
          ))}
        </select>
      ) : (
        <input
          inputMode="numeric"
          autoComplete="off"
          maxLength={9}
          value={value}
          onInput={setText}
          {...shared}
        />
      )}
      {problem && (
        <p id={`problem-${name}`} role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

interface SwitchesProps {
  groups: SwitchGroup[];
  settings: Settings;
  problems: Record<string, string>;
  onSet: (changes: Settings) => void;
}

export const Switches = ({ groups, settings, problems, onSet }: SwitchesProps) => (
  <div class="ct-switches">
    {groups.map(({ title, switches }) => (
      <FieldSet key={title} label={title}>
        {switches.map((rule) => (
          <Control
            key={rule.name}
            rule={rule}
            value={settings[rule.name] ?? rule.value}
            problem={problems[rule.name]}
            onSet={(value) => onSet({ [rule.name]: value })}
          />
        ))}
      </FieldSet>
    ))}
  </div>
);
