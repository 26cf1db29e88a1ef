// The parts of every page: the menu, the theme, the code switch, ticks and "continue".
import { fill, h } from "../board/dom.js";
import { saveForOffline } from "./offline.js";
import { ROOT } from "./place.js";
import { recordOf } from "./progress.js";
import * as store from "./store.js";

const html = document.documentElement;
/** Each page's puzzle ids. @type {Record<string, string[]>} */
const PAGES = JSON.parse(document.getElementById("page-puzzles")?.textContent ?? "{}");
/** @param {string} address */
const pageOf = (address) => address.slice(ROOT.length).replace(/\.html.*/, "");

function drawTicks() {
  const tried = new Set(store.keys("puzzle:"));
  for (const link of document.querySelectorAll("#contents a")) {
    const ids = link instanceof HTMLAnchorElement && PAGES[pageOf(link.href)];
    if (!ids) continue;
    const solved = ids.filter((id) => tried.has(`puzzle:${id}`) && recordOf(id)?.solved).length;
    link.querySelector(".tick")?.remove();
    const label = `${solved} of ${ids.length} solved`;
    const done = solved === ids.length;
    if (solved)
      link.append(
        h(
          "span",
          { class: "tick", role: "img", "aria-label": label, "data-done": done },
          done ? "✓" : `${solved}/${ids.length}`,
        ),
      );
  }
}

function rememberPlace() {
  const page = pageOf(location.href);
  const slot = document.querySelector("[data-continue]");
  const place = store.load("place", (record) => typeof record.page === "string");
  if (slot && place && PAGES[place.page]) {
    const next = PAGES[place.page].find((id) => !recordOf(id)?.solved);
    const href = `${ROOT}${place.page}.html${next ? `#${next}` : ""}`;
    fill(
      slot,
      h("a", { class: "ct-button ct-primary", href }, `Continue where you left off: ${place.title}`),
    );
  } else if (!slot && PAGES[page])
    store.save("place", { page, title: document.querySelector("h1")?.firstChild?.textContent });
}

/** @param {string} id @param {(target: Element) => void} act */
function onClick(id, act) {
  const target = document.getElementById(id);
  target?.addEventListener("click", () => act(target));
}

export function startChrome() {
  onClick("menu", (target) =>
    target.setAttribute("aria-expanded", String(html.toggleAttribute("data-menu"))),
  );
  onClick("code", (target) => target.setAttribute("aria-pressed", String(html.toggleAttribute("data-code"))));
  onClick("print", () => print());
  onClick("save-offline", saveForOffline);
  onClick("theme", () => {
    html.dataset.theme = html.dataset.theme === "dark" ? "light" : "dark";
    store.save("theme", { theme: html.dataset.theme });
  });
  drawTicks();
  rememberPlace();
  store.watch("puzzle:", drawTicks);
  addEventListener("casino-progress", drawTicks);
  const contents = document.getElementById("sidebar");
  const current = contents?.querySelector("a.current");
  if (contents && current instanceof HTMLElement)
    requestAnimationFrame(() => contents.scrollTo(0, current.offsetTop - innerHeight / 2));
}
