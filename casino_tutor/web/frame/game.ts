// A page of text is about one form. It says so to a reader of another, and the front page follows hers.
import { chooseGame, chosenGame, formOf, HER_GAME, MAIN_GAME, myGame } from "../learner/my-game";
import { store } from "../platform/device";
import { all, button, fill, h } from "../platform/dom";
import { bothGames, GAMES, nameOfGame } from "../platform/games";
import { BOOK, ROOT } from "../platform/place";
import { _ } from "../platform/text";

function followOnFront(main: HTMLElement) {
  const next = main.querySelector<HTMLAnchorElement>("a[rel=next]");
  const onward = h("a", { class: "ct-button ct-primary ct-learn-mine", href: `${BOOK}learn.html` });
  main.querySelector("[data-continue]")?.before(onward);
  for (const link of all(".ct-choose a", main)) {
    const form = link.getAttribute("href")?.match(/^(norwegian|american)\//)?.[1];
    link.onclick = () => void (form && form !== formOf(myGame(store)) && chooseGame(store, form));
  }
  return (hers: string) => {
    const href = `${ROOT}${GAMES.get(formOf(hers))?.chapter}.html`;
    const listed = [...document.querySelectorAll<HTMLAnchorElement>("#contents a")].find(
      (link) => link.href === href,
    );
    if (next?.lastElementChild && listed) {
      next.href = href;
      next.lastElementChild.textContent = listed.firstChild?.textContent ?? "";
    }
    onward.textContent = _("Learn your game: {name}", { name: nameOfGame(hers) });
    main.toggleAttribute("data-not-hers", formOf(hers) !== MAIN_GAME);
  };
}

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
  const show = main.matches(".front") ? followOnFront(main) : tellOnPage(main, main.dataset.form);
  show(myGame(store));
  store.watch(HER_GAME, () => show(myGame(store)));
  // A search from here is about this page's form, until she has a game of her own.
  const hint = document.querySelector<HTMLInputElement>("#sidebar [name=form]");
  hint?.form?.addEventListener("submit", () => hint.toggleAttribute("disabled", Boolean(chosenGame(store))));
}
