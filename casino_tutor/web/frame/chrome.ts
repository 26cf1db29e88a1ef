// The parts of every page: the menu, the theme, the code switch and ticks.
import { CURRENT_LEARNER, PLACE, THEME } from "../formats/records";
import { LEARNERS, nameOf, whoIsHere } from "../learner/learners";
import { PROGRESS, solvedAmong } from "../learner/standing";
import { store } from "../platform/device";
import { h, idle } from "../platform/dom";
import { saveForOffline } from "../platform/offline";
import { PAGE, ROOT } from "../platform/place";
import { _ } from "../platform/text";
import { startEditions } from "./editions";
import { startGameNotes } from "./game";

const html = document.documentElement;
/** Each page's puzzle ids. */
export const PAGES = new Map<string, string[]>(
  Object.entries(JSON.parse(document.getElementById("page-puzzles")?.textContent ?? "{}")),
);
const pageOf = (address: string) => address.slice(ROOT.length).replace(/\.html.*/, "");
const contents = () => [...document.querySelectorAll<HTMLAnchorElement>("#contents a")];

/** With its number, in this edition. */
export const titleOfPage = (page: string) =>
  contents().find((link) => pageOf(link.href) === page)?.firstChild?.textContent ?? "";

function drawTicks() {
  const solved = solvedAmong(store, [...PAGES.values()].flat());
  for (const link of contents()) {
    link.querySelector(".tick")?.remove();
    const ids = (solved.size && PAGES.get(pageOf(link.href))) || [];
    const [number, count] = [ids.filter((id) => solved.has(id)).length, ids.length];
    if (!number) continue;
    const label = _("{number} of {count} solved", { number, count });
    const done = number === count;
    link.append(
      h(
        "span",
        { class: "tick", role: "img", "aria-label": label, "data-done": done },
        done ? "✓" : `${number}/${count}`,
      ),
    );
  }
}

/** For "Carry on". */
export const keepPlace = () => store.save(PLACE, { page: PAGE, title: "" });

function onClick(id: string, act: (target: Element) => void) {
  const target = document.getElementById(id);
  target?.addEventListener("click", () => act(target));
}

function showTheme() {
  html.dataset.theme = store.load(THEME)?.theme ?? html.dataset.theme;
}

function findCurrent() {
  const [sidebar, here] = ["sidebar", "here"].map((id) => document.getElementById(id));
  if (sidebar && here) sidebar.scrollTo(0, here.offsetTop - innerHeight / 2);
}

function toggleMenu(button: Element) {
  const isOpen = html.toggleAttribute("data-menu");
  button.setAttribute("aria-expanded", String(isOpen));
  if (isOpen) findCurrent();
}

let learner: string | undefined;

function showLearner(elsewhere = false) {
  const [here, link] = [whoIsHere(store), document.getElementById("learner")];
  // A game or a stage on the screen belongs to whoever began it.
  if (elsewhere && learner !== here.id && "screen" in html.dataset) location.reload();
  learner = here.id;
  const isNamed = html.toggleAttribute("data-named", Boolean(here.name || store.load(CURRENT_LEARNER)));
  if (link) Object.assign(link, { textContent: nameOf(here), hidden: !isNamed });
}

export function startChrome() {
  onClick("menu", toggleMenu);
  onClick("code", (target) => target.setAttribute("aria-pressed", String(html.toggleAttribute("data-code"))));
  onClick("print", () => print());
  onClick("save-offline", saveForOffline);
  onClick("theme", () => store.save(THEME, { theme: html.dataset.theme === "dark" ? "light" : "dark" }));
  store.load(THEME);
  store.watch([THEME.key], showTheme);
  drawTicks();
  store.watch(PROGRESS, () => idle().then(drawTicks)); // the verdict comes first
  if (PAGES.has(PAGE) && !document.querySelector("main.front")) keepPlace();
  startGameNotes();
  startEditions();
  showLearner();
  store.watch(LEARNERS, showLearner);
  if (matchMedia("(min-width: 901px)").matches) requestAnimationFrame(findCurrent);
}
