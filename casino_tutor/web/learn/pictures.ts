// The stages' small pictures. Each is a few outlined shapes in a 32 by 32 box.
import { h } from "../platform/dom";

const shape = (fill: string) => (path: string) => `<path fill="${fill}" d="${path}"/>`;
const [line, red, blue, yellow, green, brown, white] = [
  "none",
  "#f0706a",
  "#7cc4ee",
  "#f8d15c",
  "#6cc791",
  "#d39a5e",
  "#fff",
].map(shape);

const PICTURES: Record<string, string[]> = {
  fish: [blue("M3 16Q12 5 23 14l6-5v14l-6-5Q12 27 3 16z"), line("M9 15v.1M15 12q2 4 0 8")],
  flag: [line("M8 29V4"), red("M8 5q5-3 9 0t10 0v12q-6 3-10 0t-9 0z")],
  balloon: [red("M16 22C3 14 7 2 16 2s13 12 0 20z"), line("M16 22q-4 3 0 5t-1 4M12 9q1-3 4-3")],
  signpost: [line("M16 3v26M11 29h10"), yellow("M8 6h16l4 3-4 4H8z"), blue("M24 16H8l-4 3 4 4h16z")],
  star: [yellow("M16 3l4 8.5 9 1-6.5 6.5 1.5 9-8-4.5L8 28l1.5-9L3 12.5l9-1z")],
  blocks: [red("M4 17h12v11H4z"), blue("M16 17h12v11H16z"), yellow("M10 6h12v11H10z")],
  key: [yellow("M15 14h14v8h-4v-4h-3v3h-3v-3h-4a7 7 0 1 1 0-4z"), line("M8 16v.1")],
  basket: [line("M8 15C8 1 24 1 24 15"), brown("M3 15h26l-4 13H7z"), line("M5 21h22M12 15l1 13M20 15l-1 13")],
  stairs: [green("M3 28v-6h8v-7h8V8h10v20z"), line("M4 13l8-8M7 4h6v6")],
  cherries: [
    line("M9 18Q12 8 20 4q0 8 3 15"),
    green("M20 4q-7-3-10 2 6 3 10-2z"),
    red("M9 17a5.5 5.5 0 1 0 .1 0zM23 18a5.5 5.5 0 1 0 .1 0z"),
  ],
  scales: [
    line("M16 4v24M10 28h12M2 18 7 8h18l5 10M7 8l5 10M25 8l-5 10"),
    yellow("M2 18h10q-5 8-10 0zM20 18h10q-5 8-10 0z"),
  ],
  lock: [line("M10 14c-2-14 14-14 12 0"), yellow("M6 14h20v14H6z"), line("M16 19v4")],
  fan: [blue("M2 10l11-4 6 18-11 4z"), white("M17 5l13 4-6 19-13-4z"), red("M21 12l3 5-5 4-2-5z")],
  abacus: [
    white("M3 5h26v22H3z"),
    line("M3 12h26M3 20h26"),
    red("M7 9h4v6H7zM11 9h4v6h-4z"),
    blue("M13 17h4v6h-4zM17 17h4v6h-4zM21 17h4v6h-4z"),
  ],
  one: [green("M16 3a13 13 0 1 0 .1 0z"), white("M11 13l5-5h3v16h-4V14z")],
  glass: [brown("M21 18l9 8-4 4-8-9z"), blue("M13 3a10 10 0 1 0 .1 0z"), line("M8 13q0-5 5-5")],
  broom: [line("M28 3 17 16"), yellow("M14 13l7 6q-2 7-7 11L3 21q6-6 11-8z"), line("M7 24l5-4M11 27l4-5")],
  umbrella: [line("M16 15v11q-3 5-6 0"), red("M2 16C4-1 28-1 30 16q-5-4-9 0-5-4-10 0-4-4-9 0z")],
  gem: [blue("M9 5h14l7 8-14 16L2 13z"), line("M2 13h28M13 5l-3 8 6 16 6-16-3-8")],
  cup: [
    line("M9 7C0 5 2 16 10 16M23 7c9-2 7 9-1 9"),
    yellow("M9 4h14c1 10-1 15-5 16v4l5 4H9l5-4v-4C10 19 8 14 9 4z"),
  ],
  friends: [
    blue("M2 28c0-14 15-14 15 0z"),
    red("M15 28c0-14 15-14 15 0z"),
    yellow("M9.5 6a5 5 0 1 0 .1 0zM22.5 6a5 5 0 1 0 .1 0z"),
  ],
  heart: [red("M16 28C-8 13 9-3 16 10 23-3 40 13 16 28z")],
  sun: [
    yellow("M16 9a7 7 0 1 0 .1 0z"),
    line("M16 2v3M16 27v3M2 16h3M27 16h3M6 6l2 2M24 24l2 2M6 26l2-2M24 8l2-2"),
  ],
  crown: [yellow("M5 26 3 8l8 7 5-10 5 10 8-7-2 18z"), red("M16 17l3 3-3 3-3-3z")],
  spruce: [brown("M14 24h4v6h-4z"), green("M16 2l7 9h-3l6 7h-4l6 7H4l6-7H6l6-7H9z")],
  cabin: [red("M6 15 16 6l10 9v13H6z"), line("M2 17 16 4l14 13"), yellow("M13 19h6v9h-6z")],
  spade: [blue("M16 3C-3 16 7 27 14 21l-3 8h10l-3-8c7 6 17-5-2-18z")],
  book: [blue("M2 9h28v19H2z"), white("M4 6q7-2 12 2 5-4 12-2v18q-7-2-12 2-5-4-12-2z"), line("M16 8v18")],
  hourglass: [
    white("M8 4h16q0 8-6 12 6 4 6 12H8q0-8 6-12-6-4-6-12z"),
    yellow("M9 28l7-7 7 7zM12 11h8l-4 4z"),
    line("M5 4h22M5 28h22"),
  ],
};

export function picture(name: string) {
  const element = h("span", { class: "ct-emblem", "aria-hidden": "true" });
  element.innerHTML = `<svg viewBox="0 0 32 32">${PICTURES[name].join("")}</svg>`;
  return element;
}
