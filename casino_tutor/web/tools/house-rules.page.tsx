// Our house rules: switches in plain words, a link and a rule sheet.
import "./tools.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { readLink } from "../../formats/links";
import { HOUSE_RULES } from "../../formats/records";
import type { DescribedRules, RuleSection, Switch } from "../contract";
import { askEngine, warmUp } from "../platform/engine";
import { isBadData } from "../platform/errors";
import { linkTo, showLink } from "../platform/place";
import * as store from "../platform/store";
import { _ } from "../platform/text";
import { type Belongings, replacing } from "../platform/undo";
import { Button, Check, Field, Group, Row, Select, ShareBox } from "../ui/controls";
import { useNewest, useOnce } from "../ui/hooks";
import { type PageProps, startTool } from "../ui/page";
import { formOptions, houseRules, usualRules } from "../ui/rules";
import { useStatus } from "../ui/status";
import { UndoBar } from "../ui/undo";

type Settings = Record<string, Switch["value"]>;
const OUR_RULES: Belongings = { name: "rules", scopes: [HOUSE_RULES.key] };
const linkFor = ({ rules }: DescribedRules) => linkTo("tools/house-rules", { rules });
const numberOrText = (text: string) => (/^\d+$/.test(text) ? Number(text) : text);

function Control({
  rule,
  value,
  onSet,
}: {
  rule: Switch;
  value: Switch["value"];
  onSet: (value: Switch["value"]) => void;
}) {
  const { name, label, choices, min, max } = rule;
  if (typeof value === "boolean") return <Check label={label} name={name} checked={value} onCheck={onSet} />;
  if (choices) {
    const options = choices.map((each) => [String(each.value), each.label] as const);
    return (
      <Select
        label={label}
        name={name}
        value={value}
        options={options}
        onChoose={(text) => onSet(numberOrText(text))}
      />
    );
  }
  // Not controlled, so that a reply arriving in mid-number leaves the typing alone.
  return (
    <Field label={label}>
      <input
        type="number"
        name={name}
        min={min}
        max={max}
        defaultValue={value}
        onChange={(event) => onSet(numberOrText(event.currentTarget.value))}
      />
    </Field>
  );
}

const RuleSheet = ({ sections, picture }: { sections: RuleSection[]; picture: string }) => (
  <div class="ct-rule-sheet">
    {/* The engine draws it, from nothing that was typed. */}
    <div dangerouslySetInnerHTML={{ __html: picture }} />
    {sections.map(({ title, lines }) => (
      <section key={title}>
        <h2>{title}</h2>
        <ul>
          {lines.map(({ text, points }) => (
            <li key={text}>
              {text}
              {points > 0 && (
                <>
                  : <b>{points}</b>
                </>
              )}
            </li>
          ))}
        </ul>
      </section>
    ))}
  </div>
);

function HouseRulesPage({ catalogue }: PageProps) {
  const status = useStatus();
  const begin = useNewest();
  /** The rules that the switches started from, what has been set since, and the last that held together. */
  const [base, setBase] = useState<DescribedRules & { opened: number }>();
  const [settings, setSettings] = useState<Settings>({});
  const [shown, setShown] = useState<DescribedRules>();

  function show(described: DescribedRules) {
    showLink(linkFor(described));
    setShown(described);
  }

  async function open(rules: string) {
    const isNewest = begin();
    const described = await askEngine("rules", { rules });
    if (!isNewest()) return;
    setBase((old) => ({ ...described, opened: (old?.opened ?? 0) + 1 }));
    setSettings({});
    show(described);
    return described;
  }

  /** Turning one switch of the saved rules is an edit. Anything else replaces them. */
  function adopt({ rules }: DescribedRules, isEdit = false) {
    const save = () => store.save(HOUSE_RULES, { rules });
    if (isEdit) save();
    else replacing(OUR_RULES, save);
    status.say(_("Saved. Try any position, the score pad, practice and play now start with these rules."));
  }

  const apply = (switches: Settings) =>
    status.guard(async () => {
      if (!base) return;
      const isNewest = begin();
      setSettings(switches);
      const described = await askEngine("rules", { rules: base.rules, switches });
      if (!isNewest()) return;
      show(described);
      adopt(described, shown?.rules === houseRules());
    });

  const startFrom = (form: string) =>
    status.guard(async () => {
      const described = await open(form);
      if (described) adopt(described);
    });

  const openSaved = () =>
    open(usualRules(catalogue)).catch((error) => {
      if (!isBadData(error)) throw error;
      store.setAside(HOUSE_RULES);
      return open(usualRules(catalogue));
    });

  function followSaved() {
    status.say();
    status.guard(openSaved);
  }

  useOnce(() =>
    status.guard(async () => {
      try {
        const linked = readLink(location.hash)?.rules;
        await (linked ? open(linked) : openSaved());
      } catch (error) {
        await openSaved(); // a broken link still leaves a working page
        throw error;
      }
    }),
  );
  useLayoutEffect(() => store.watch([HOUSE_RULES.key], (elsewhere) => elsewhere && followSaved()), []);

  const controls = (wanted: (rule: Switch) => unknown) =>
    base?.switches
      .filter(wanted)
      .map((rule) => (
        <Control
          key={rule.name}
          rule={rule}
          value={settings[rule.name] ?? rule.value}
          onSet={(value) => apply({ ...settings, [rule.name]: value })}
        />
      ));
  return (
    <>
      <div class="no-print">
        <Row>
          <Select
            label={_("Start from")}
            name="form"
            value={base?.form ?? ""}
            options={formOptions(catalogue)}
            onChoose={startFrom}
          />
        </Row>
        {base && (
          <div key={base.opened}>
            <Group label={_("How we play")}>
              <div class="ct-columns">{controls((rule) => typeof rule.value === "boolean")}</div>
              <Row>{controls((rule) => typeof rule.value !== "boolean" && rule.choices)}</Row>
            </Group>
            <Group label={_("Points")}>
              <div class="ct-numbers">{controls((rule) => !rule.choices)}</div>
            </Group>
          </div>
        )}
        {status.line}
        <Row>
          <Button onClick={() => apply(settings)}>{_("Use these rules")}</Button>
          <Button onClick={() => print()}>{_("Print the rule sheet")}</Button>
        </Row>
        <UndoBar of={OUR_RULES} kept={_("Your earlier rules are kept.")} onTravel={followSaved} />
        {shown && <ShareBox label={_("Link to these rules")} link={linkFor(shown)} />}
      </div>
      <h2>{shown?.name ?? _("The rule sheet")}</h2>
      {shown && <RuleSheet sections={shown.sheet} picture={shown.picture} />}
    </>
  );
}

warmUp();
startTool(HouseRulesPage);
