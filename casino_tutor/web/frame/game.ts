// A page of text is about one form. It says so to a reader of another.
import { chooseGame, chosenGame, formOf, HER_GAME, myGame } from "../learner/my-game";
import { store } from "../platform/device";
import { button, fill, h } from "../platform/dom";
import { bothGames } from "../platform/games";
import { _ } from "../platform/text";

function tellOnPage(main: HTMLElement, form: string) {
  const note = h("p", { class: "ct-other-game no-print" });
  main.querySelector("h1")?.after(note);
  return (hers: string) => {
    // Her family's own rules are not given up for one tap.
    const adopt = form !== formOf(hers) && button(_("Make it my game"), () => chooseGame(store, form));
    fill(note, form !== hers && [h("span", {}, bothGames(form, hers)), adopt]);
  };
}

export function startGameNotes() {
  const main = document.querySelector<HTMLElement>("main[data-form]");
  if (!main?.dataset.form) return;
  const show = main.matches(".front") ? () => {} : tellOnPage(main, main.dataset.form);
  show(myGame(store));
  store.watch(HER_GAME, () => show(myGame(store)));
  // A search from here is about this page's form, until she has a game of her own.
  const hint = document.querySelector<HTMLInputElement>("#sidebar [name=form]");
  hint?.form?.addEventListener("submit", () => hint.toggleAttribute("disabled", Boolean(chosenGame(store))));
}
