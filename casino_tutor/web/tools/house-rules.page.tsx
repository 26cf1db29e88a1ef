// Our house rules: switches in plain words, a link and a rule sheet. Only "Use these rules" saves.
import "./tools.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DescribedRules, TriedRules } from "../contract";
import { readLink } from "../formats/links";
import { HOUSE_RULES } from "../formats/records";
import { chooseGame, houseRules, myGame, setGameAside } from "../learner/my-game";
import { store } from "../platform/device";
import { askEngine, warmUp } from "../platform/engine";
import { isBadData } from "../platform/errors";
import { GAMES } from "../platform/games";
import { linkTo, showLink } from "../platform/place";
import { _ } from "../platform/text";
import { type Belongings, undoably } from "../platform/undo";
import { Button, Row, Select, ShareBox } from "../ui/controls";
import { useNewest, useOnce, useStored } from "../ui/hooks";
import { startTool } from "../ui/page";
import { RuleSheet } from "../ui/rule-sheet";
import { useMyGame } from "../ui/rules";
import { useStatus } from "../ui/status";
import { UndoBar } from "../ui/undo";
import { FormFinder } from "./form-finder";
import { type Settings, Switches } from "./switches";

const OUR_RULES: Belongings = { name: HOUSE_RULES.key, isWhole: true };
const ours = () => houseRules(store) || myGame(store);
const linkFor = ({ rules }: DescribedRules) => linkTo("tools/house-rules", { rules });

/** The rules that the switches started from, what has been set since, and what that makes. */
interface Unsaved extends TriedRules {
  base: DescribedRules;
  settings: Settings;
}

function HouseRulesPage() {
  const status = useStatus();
  const begin = useNewest();
  const hers = useMyGame();
  const saved = useStored([HOUSE_RULES.key], ours, [hers]);
  const [draft, setDraft] = useState<Unsaved>();
  /** Unsaved changes that another form has taken the place of. */
  const [setAside, putAside] = useState<Unsaved>();
  /** A tap on "Use these rules" can follow a change before the page is drawn again. */
  const newest = useRef<Unsaved>(undefined);
  /** The saved rules are on show, untouched, so another tab's saving may replace them. */
  const followsSaved = useRef(false);
  const shown = draft?.described;
  const isSaved = shown?.rules === saved;
  const hasDiffered = useRef(false);
  hasDiffered.current ||= Boolean(draft) && !isSaved;

  function show(next: Unsaved) {
    newest.current = next;
    if (next.described) showLink(linkFor(next.described));
    setDraft(next);
  }

  async function open(rules: string) {
    const isNewest = begin();
    const described = await askEngine("rules", { rules });
    if (!isNewest()) return;
    const old = newest.current;
    const hasChanges = old && old.described?.rules !== old.base.form;
    if (hasChanges && old.described?.rules !== ours() && !followsSaved.current) putAside(old);
    followsSaved.current = rules === ours();
    show({ base: described, settings: {}, described, problems: {} });
  }

  async function change(changes: Settings) {
    if (!newest.current) return;
    begin();
    const { base } = newest.current;
    const settings = { ...newest.current.settings, ...changes };
    followsSaved.current = false;
    status.say();
    show({ ...newest.current, settings });
    const tried = await askEngine("switches", { rules: base.rules, switches: settings });
    // Even if another form is on its way, which must find this change to set it aside.
    if (newest.current.settings === settings) show({ base, settings, ...tried });
    return tried;
  }

  async function use() {
    const rules = (await change({}))?.described?.rules;
    if (!rules) {
      status.say(_("Not saved. First mend the marked switch."), "error");
      return requestAnimationFrame(() => document.querySelector<HTMLElement>("[aria-invalid=true]")?.focus());
    }
    store.save(HOUSE_RULES, { rules: ours() }); // so that even the first save has a way back
    let isKept = false;
    undoably(store, OUR_RULES, () => {
      isKept = store.save(HOUSE_RULES, { rules });
    });
    chooseGame(store, rules);
    followsSaved.current = true;
    if (!isKept) return status.say(_("This browser cannot save them. Keep the link instead."), "error");
    status.say(_("Saved. This is now your game, on every page."));
  }

  const openSaved = () =>
    open(ours()).catch((error) => {
      if (!isBadData(error)) throw error;
      if (houseRules(store)) store.setAside(HOUSE_RULES);
      else setGameAside(store);
      return open(ours());
    });

  function look(opening: () => unknown) {
    status.say();
    status.guard(opening);
  }

  function takeUp(changes: Unsaved) {
    begin();
    followsSaved.current = false;
    putAside(undefined);
    show(changes);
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
  useLayoutEffect(
    () =>
      store.watch([HOUSE_RULES.key], (elsewhere) => {
        if (elsewhere) look(() => followsSaved.current && openSaved());
      }),
    [],
  );

  return (
    <>
      <div class="no-print">
        <FormFinder shown={draft?.base.form} onFound={(form) => look(() => open(form))} />
        <Row>
          <Select
            label={_("Start from")}
            name="form"
            value={draft?.base.form ?? ""}
            options={[...GAMES].map(([form, { name }]) => [form, name])}
            onChoose={(form) => look(() => open(form))}
          />
          {draft && !isSaved && <Button onClick={() => look(openSaved)}>{_("Show our rules")}</Button>}
          {setAside && <Button onClick={() => takeUp(setAside)}>{_("Back to my changes")}</Button>}
        </Row>
        {draft && (
          <Switches
            groups={draft.base.groups}
            settings={draft.settings}
            problems={draft.problems}
            onSet={status.guarded(change)}
          />
        )}
        <div class="ct-save-bar" data-pinned={hasDiffered.current}>
          {status.line}
          {draft && (
            <div>
              <p data-saved={isSaved}>
                <b>{shown?.name ?? _("A switch needs mending")}</b>
                {shown?.rules === hers ? _("In use") : isSaved ? _("Saved, but not in use") : _("Not saved")}
              </p>
              <Button look="primary" onClick={status.guarded(use)}>
                {_("Use these rules")}
              </Button>
            </div>
          )}
        </div>
        <UndoBar of={OUR_RULES} kept={_("Your earlier rules are kept.")} onTravel={() => look(openSaved)} />
        {shown && <ShareBox label={_("Link to these rules")} link={linkFor(shown)} />}
        {shown && <Button onClick={() => print()}>{_("Print the rule sheet")}</Button>}
      </div>
      {shown && <RuleSheet {...shown} />}
    </>
  );
}

warmUp();
startTool(HouseRulesPage);
