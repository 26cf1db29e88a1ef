// Controls that several pages share.
import { button, field, fill, h, row, select } from "../board/dom.js";
import { catalogue } from "./place.js";
import { houseRules } from "./store.js";

/** A choice of the forms, the family's own rules, and any rules that a link brought. @param {string} [chosen] */
export async function rulesSelect(chosen) {
  const options = new Map(Object.entries((await catalogue()).forms));
  const house = houseRules();
  if (house && !options.has(house)) options.set(house, "Our house rules");
  if (chosen && !options.has(chosen)) options.set(chosen, "These house rules");
  return select([...options], chosen || house, { name: "rules" });
}

/** @param {HTMLSelectElement} rules @param {number} [chosen] */
export function playersSelect(rules, chosen = 2) {
  const players = select(
    [2, 3, 4].map((count) => [count, count]),
    chosen,
    { name: "players" },
  );
  rules.addEventListener("change", () => fitPlayers(rules, players));
  fitPlayers(rules, players);
  return players;
}

/** Keep `list` showing one of `seats` for each player. @param {HTMLElement} list @param {HTMLSelectElement} players @param {HTMLElement[]} seats */
export function seatList(list, players, seats) {
  const draw = () => fill(list, seats.slice(0, Number(players.value)));
  players.addEventListener("change", draw);
  return draw();
}

/** @param {HTMLSelectElement} rules @param {HTMLSelectElement} players */
function fitPlayers(rules, players) {
  const allowed = casinoCatalogue.players[rules.value.split(",")[0]] ?? [];
  if (!allowed.length || allowed.includes(Number(players.value))) return;
  players.value = String(allowed[0]);
  players.dispatchEvent(new Event("change"));
}

/** A link that can be copied. The clipboard API is missing on plain http. @param {string} link */
export function shareBox(link, label = "Link") {
  const input = h("input", { readonly: true, value: link, class: "ct-link", onfocus: () => input.select() });
  const copy = button("Copy", () => {
    input.select();
    copy.textContent = document.execCommand("copy") ? "Copied" : "Copy it by hand";
  });
  return row(field(label, input), copy);
}

/** @param {string} label @param {string} accept @param {(file: File) => unknown} onFile */
export function fileField(label, accept, onFile) {
  async function onchange() {
    if (input.files?.[0]) await onFile(input.files[0]);
    input.value = "";
  }
  const input = h("input", { type: "file", accept, onchange });
  return field(label, input);
}

/** @param {() => unknown} submit @param {Child[]} children */
export function form(submit, ...children) {
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    submit();
  }
  return h("form", { onsubmit, novalidate: true }, children);
}

/** @param {string} label */
export const submitButton = (label) => h("button", { class: "ct-button ct-primary" }, label);

/** @param {string} name @param {string} [value] @param {Json} [more] */
export const textInput = (name, value = "", more = {}) =>
  h("input", { name, value, autocomplete: "off", spellcheck: "false", ...more });

/** @param {string} legend @param {Child[]} children */
export const group = (legend, ...children) => h("fieldset", {}, h("legend", {}, legend), children);
