// The first thing in a review: how the lead went, the moves that mattered most, and one that was good.
import "./summary.css";
import { h, rich } from "../platform/dom";
import { _ } from "../platform/text";
import type { Summary } from "../sessions/review";

const LEAST_REACH = 3; // points, so that a lead of one does not fill the picture

function graph({ start, leads, moments, praise }: Summary) {
  const reach = Math.max(LEAST_REACH, ...leads.map(Math.abs));
  const [x, y] = [(at: number) => (100 * at) / leads.length, (lead: number) => 50 - (40 * lead) / reach];
  const path = leads.map((lead, at) => `H${x(at + 0.5)}V${y(lead)}`).join("");
  const area = (side: string, top: number) =>
    `<svg y="${top}" height="50" width="100" viewBox="0 ${top} 100 50"><path class="ct-${side}" d="M0 50${path}H100V50z"/></svg>`;
  const label = _("Your lead in points. At its best {best}, at its worst {worst}, and {last} at the end.", {
    ...{ best: Math.max(0, ...leads), worst: Math.min(0, ...leads), last: leads.at(-1) ?? 0 },
  });
  const picture = h("div", { class: "ct-graph", role: "img", "aria-label": label, "data-graph": true });
  picture.innerHTML = `<svg viewBox="0 0 100 100" preserveAspectRatio="none">${area("ahead", 0)}${area("behind", 50)}<path class="ct-level" d="M0 50H100"/></svg>`;
  const pin = (index: number, sign: string | number) =>
    h(
      "b",
      {
        class: "ct-pin",
        "data-good": sign === "★",
        style: `left:${x(index - start + 0.5)}%;top:${y(leads[index - start])}%`,
      },
      sign,
    );
  picture.append(
    h("small", {}, _("Ahead")),
    h("small", {}, _("Behind")),
    ...(praise ? [pin(praise.index, "★")] : []),
    ...moments.map(({ index }, place) => pin(index, place + 1)),
  );
  return picture;
}

export function drawSummary(summary: Summary, open: (index: number) => void) {
  const { moments, praise, done, of } = summary;
  const entry = (index: number, sign: string | number, when: string, text: string, marks: object) =>
    h(
      "button",
      { type: "button", class: "ct-moment", onclick: () => open(index), ...marks },
      h("b", { class: "ct-pin", "data-good": sign === "★" }, sign),
      h("span", {}, h("b", {}, when), " ", rich(text)),
    );
  const found = [
    h(
      "p",
      {},
      moments.length
        ? _("The moves that mattered most")
        : _("The coach found no clear mistake. Well played!"),
    ),
    moments.map(({ index, when, gist }, place) =>
      entry(index, place + 1, `${when}.`, gist, { "data-moment": index }),
    ),
    praise && entry(praise.index, "★", _("Well done!"), praise.text, { "data-praise": praise.index }),
  ];
  const looking = [
    h("p", {}, _("Looking at your moves…")),
    h("progress", { max: of, value: done, "aria-label": _("Looking at your moves…") }),
  ];
  return h(
    "div",
    { class: "ct-summary", "data-summary": done < of ? "looking" : "done" },
    done < of ? graph({ ...summary, moments: [], praise: undefined }) : graph(summary),
    done < of ? looking : found,
  );
}
