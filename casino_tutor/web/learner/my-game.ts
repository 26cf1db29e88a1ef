// The one game that a learner plays. Every page reads it here, and changes it here.
import { HOUSE_RULES, MY_GAME } from "../formats/records";
import type { Store } from "../platform/store";

export const MAIN_GAME = "norwegian";
/** Watch these to hear of any change in her game. */
export const HER_GAME = [MY_GAME.key, HOUSE_RULES.key];

export const formOf = (rules: string) => rules.split(",")[0];
export const houseRules = (store: Store) => store.load(HOUSE_RULES)?.rules ?? "";
/** Empty until she, or her family, has chosen. */
export const chosenGame = (store: Store) => store.load(MY_GAME)?.rules || houseRules(store);
export const myGame = (store: Store) => chosenGame(store) || MAIN_GAME;

/** To choose the house rules is to follow them when they change. */
export const chooseGame = (store: Store, rules: string) =>
  store.save(MY_GAME, { rules: rules === houseRules(store) ? "" : rules });

/** Rules that the engine refuses are set aside, or no page could open. */
export const setGameAside = (store: Store) =>
  store.setAside(store.load(MY_GAME)?.rules ? MY_GAME : HOUSE_RULES);
