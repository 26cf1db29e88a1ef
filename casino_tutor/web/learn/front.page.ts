// The front page. A newcomer gets the first board of the first stage, and a learner who comes back her next step.
import "./front.css";
import { TABLE } from "../formats/friends";
import { PLAYED } from "../formats/log";
import { GAME, GAME_DAY, PLACE, PRACTICE } from "../formats/records";
import { startBoards } from "../frame/chapter";
import { titleOfPage } from "../frame/chrome";
import { startPage } from "../frame/start";
import { chooseGame, formOf, HER_GAME, MAIN_GAME, myGame } from "../learner/my-game";
import { PROGRESS } from "../learner/standing";
import { store } from "../platform/device";
import { afterPaint, all, fill, h, idle } from "../platform/dom";
import { messageOf } from "../platform/errors";
import { GAMES } from "../platform/games";
import { BOOK, loadCatalogue, loadCourse, ROOT } from "../platform/place";
import { _, sentences } from "../platform/text";
import { portrait } from "../table/portraits";
import { startCompany } from "../ui/company";
import { announce, hearBoards } from "../ui/senses";
import { drawHome, turnsToTake } from "./home";

const [[main], [home]] = ["main", "[data-home]"].map((selector) => all(selector));
const SIGNS_OF_HER = [...PROGRESS, PLAYED.key, GAME.key, PLACE.key, TABLE.key];

async function greet() {
  const isOthers = main.toggleAttribute("data-not-hers", formOf(myGame(store)) !== MAIN_GAME);
  if (!main.toggleAttribute("data-returning", isOthers || store.keysIn(...SIGNS_OF_HER).length > 0))
    return fill(home);
  try {
    const { title, parts } = drawHome(
      ...(await Promise.all([loadCourse(), loadCatalogue().catch(() => undefined)])),
    );
    fill(home, main.hasAttribute("data-returning") && parts);
    announce(sentences(`${_("Carry on")}:`, title));
    const [first, turns] = [home.firstChild, await turnsToTake()];
    if (first?.isConnected) first.before(...turns);
  } catch (error) {
    fill(home, h("p", { class: "ct-status", role: "status" }, messageOf(error)));
  }
}

/** The book's first chapter is that of her game. */
function aimNext() {
  const [next, chapter = ""] = [main.querySelector("a[rel=next]"), GAMES.get(formOf(myGame(store)))?.chapter];
  next?.setAttribute("href", `${ROOT}${chapter}.html`);
  next?.lastElementChild?.replaceChildren(titleOfPage(chapter));
}

function followHer() {
  for (const link of all(".ct-choose a")) {
    const form = link.getAttribute("href")?.match(/^(norwegian|american)\//)?.[1];
    link.onclick = () => void (form && form !== formOf(myGame(store)) && chooseGame(store, form));
  }
  aimNext();
  store.watch(HER_GAME, aimNext);
  // Her own first capture must not take the board away from under her.
  store.watch(
    [...SIGNS_OF_HER, ...HER_GAME, GAME_DAY.key, PRACTICE.key],
    (elsewhere) => elsewhere && greet(),
  );
  // A tab may be left open overnight.
  document.addEventListener("visibilitychange", () => !document.hidden && home.hasChildNodes() && greet());
}

startPage(async () => {
  const onNext = () => location.assign(`${BOOK}learn.html#${main.dataset.firstStage}/2`);
  hearBoards();
  await Promise.all([
    greet(),
    startBoards({ brief: true, noProjector: true, guide: portrait("beginner"), onNext }),
  ]);
  // The board is live and painted before any of this.
  await afterPaint().then(idle);
  startCompany();
  followHer();
});
