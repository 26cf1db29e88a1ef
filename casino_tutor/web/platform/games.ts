// What every page knows of the forms.
import type { GameOutline } from "../contract";
import { _ } from "./text";

export const GAMES = new Map<string, GameOutline>(
  Object.entries(JSON.parse(document.getElementById("games")?.textContent ?? "{}")),
);

export function nameOfGame(rules: string) {
  const [form, ...changes] = rules.split(",");
  const name = GAMES.get(form)?.name;
  if (!name) return _("These house rules");
  if (String(changes) === "building=no") return _("{form}, no builds", { form: name });
  return changes.length ? _("{form} with house rules", { form: name }) : name;
}

export const bothGames = (shown: string, hers: string) =>
  _("Shown here: {shown}. Your game: {hers}.", { shown: nameOfGame(shown), hers: nameOfGame(hers) });
