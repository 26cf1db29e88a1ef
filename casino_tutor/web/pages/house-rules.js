// Our house rules: switches in plain words, a link and a rule sheet.
import { button, checked, createStatus, field, fill, h, row, select } from "../board/dom.js";
import { group, shareBox } from "./controls.js";
import { call } from "./engine.js";
import { catalogue, linkTo, readLink, showLink } from "./place.js";
import * as store from "./store.js";

/** @param {Json} rule @returns {[HTMLElement, () => unknown]} its control, and how to read it */
function control(rule) {
  if (typeof rule.value === "boolean") {
    const box = h("input", { type: "checkbox", name: rule.name, checked: rule.value });
    return [checked(rule.label, box), () => box.checked];
  }
  const input = rule.choices
    ? select(
        rule.choices.map((/** @type {string} */ choice) => [choice, choice]),
        rule.value,
        { name: rule.name },
      )
    : h("input", { type: "number", name: rule.name, min: rule.min, max: rule.max, value: rule.value });
  return [field(rule.label, input), () => (/^\d+$/.test(input.value) ? Number(input.value) : input.value)];
}

/** @param {HTMLElement} page */
export async function houseRulesPage(page) {
  const status = createStatus();
  const [switches, share, sheet] = [h("div"), h("div"), h("div")];
  const heading = h("h2");
  const base = select(Object.entries((await catalogue()).forms), "", {
    name: "form",
    onchange: () => status.guard(() => open(base.value, true)),
  });
  /** @type {Record<string, () => unknown>} */
  let readers = {};
  let current = "";

  function adopt() {
    store.save("rules", { rules: current });
    status.say("", "Saved. Try any position, the score pad, practice and play now start with these rules.");
  }

  /** @param {Json} described */
  function show(described) {
    current = described.rules;
    const link = linkTo("tools/house-rules", { rules: current });
    showLink(link);
    fill(share, shareBox(link, "Link to these rules"));
    heading.textContent = described.name;
    sheet.innerHTML = described.sheet; // the book's own words, from the engine; no user's text
  }

  /** @param {string} rules @param {boolean} [chosen] */
  async function open(rules, chosen) {
    const described = await call("rules", { rules });
    base.value = described.form;
    readers = {};
    /** @param {(rule: Json) => boolean} wanted */
    const controls = (wanted) =>
      described.switches.filter(wanted).map((/** @type {Json} */ rule) => {
        const [element, read] = control(rule);
        readers[rule.name] = read;
        return element;
      });
    fill(
      switches,
      group(
        "How we play",
        h(
          "div",
          { class: "ct-columns" },
          controls((rule) => typeof rule.value === "boolean"),
        ),
        row(controls((rule) => typeof rule.value !== "boolean" && rule.choices)),
      ),
      group(
        "Points",
        h(
          "div",
          { class: "ct-numbers" },
          controls((rule) => !rule.choices),
        ),
      ),
    );
    show(described);
    if (chosen) adopt();
  }

  switches.addEventListener("change", () =>
    status.guard(async () => {
      const chosen = Object.fromEntries(Object.entries(readers).map(([name, read]) => [name, read()]));
      show(await call("rules", { rules: base.value, switches: chosen }));
      adopt();
    }),
  );
  fill(
    page,
    h(
      "div",
      { class: "no-print" },
      row(field("Start from", base)),
      switches,
      status.element,
      row(
        button("Use these rules", () => current && adopt()),
        button("Print the rule sheet", () => print()),
      ),
      share,
    ),
    heading,
    sheet,
  );
  heading.textContent = "The rule sheet";
  await status.guard(async () => open(readLink()?.rules ?? (store.houseRules() || base.value)));
  if (!current) await open(base.value).catch(() => {}); // a broken link still leaves a working page
}
