// The links to this page in other languages, and the offer of the one that the browser prefers.
import { EDITION } from "../formats/records";
import { store } from "../platform/device";
import { all, button, h, primary } from "../platform/dom";
import { LANGUAGE } from "../platform/text";

/** The part of the address that says where the reader is. A tool keeps that there itself. */
function place() {
  if (document.querySelector("[data-casino-page]")) return location.search + location.hash;
  const passed = all("main :is(section, [data-exercise])[id]").filter(
    (part) => part.offsetParent && part.getBoundingClientRect().top < innerHeight / 3,
  );
  return scrollY > 0 && passed.length > 1 ? `#${passed.pop()?.id}` : "";
}

function leadToSamePlace(link: HTMLAnchorElement) {
  const aim = () => link.setAttribute("href", link.href.replace(/[?#].*/, "") + place());
  for (const sign of ["pointerdown", "focus", "click"]) link.addEventListener(sign, aim);
  link.addEventListener("click", () => store.save(EDITION, { language: link.lang }));
}

/** The first of the browser's languages that the book speaks. */
function preferred(twins: HTMLAnchorElement[]) {
  for (const tag of navigator.languages.map((each) => each.toLowerCase().split("-")[0])) {
    const twin = twins.find((link) => link.dataset.browsers?.split(" ").includes(tag));
    if (twin || tag === LANGUAGE) return twin;
  }
}

/** It stands in the top bar, since anywhere else it would cover a board. */
function offer(twin: HTMLAnchorElement) {
  const { offer: text, accept = "", decline = "" } = twin.dataset;
  const notice = h(
    "div",
    { class: "offer", lang: twin.lang, "data-notice": "edition" },
    h("span", {}, text),
    primary(accept, () => twin.click()),
    button(decline, () => store.save(EDITION, { language: LANGUAGE })),
  );
  const show = () =>
    document.querySelector(".top")?.toggleAttribute("data-offering", !store.load(EDITION))
      ? document.querySelector(".brand")?.after(notice)
      : notice.remove();
  show();
  store.watch([EDITION.key], show);
}

/** For a screen that hides the top bar. */
export function copyTwinsInto(holder: Element | null) {
  const twins = all(".top [data-twin]").map((link) => link.cloneNode(true) as HTMLAnchorElement);
  twins.forEach(leadToSamePlace);
  holder?.replaceChildren(...twins);
}

export function startEditions() {
  const twins = [...document.querySelectorAll<HTMLAnchorElement>("a[data-twin]")];
  twins.forEach(leadToSamePlace);
  const wanted = preferred(twins);
  if (wanted?.dataset.offer) offer(wanted);
}
