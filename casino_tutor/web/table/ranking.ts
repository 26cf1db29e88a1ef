// The coach's order of the moves in a position.
import "./ranking.css";
import type { Ranking } from "../contract";
import { h, rich } from "../platform/dom";

export const drawRanking = ({ moves, note, exact }: Ranking) =>
  h(
    "div",
    { class: "ct-ranking", "data-exact": String(exact) },
    h("p", {}, note),
    h(
      "ol",
      {},
      moves.map(({ move, behind, reason }) =>
        h("li", {}, h("b", {}, rich(move)), h("span", {}, behind), h("p", {}, rich(reason))),
      ),
    ),
  );
