// The first thing in a review: how the lead went, the moves that mattered most, and one that was good.
import "./summary.css";
import { h, rich } from "../platform/dom";
import { _ } from "../platform/text";
import type { Summary } from "../sessions/review";

const LEAST_REACH = 3; // points, so that a lead of one does not fill the picture
const [PIN_WIDTH, PIN_HEIGHT] = [9, 28]; // per cent of the smallest graph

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
  const marked = [
    ...moments.map(({ index }, place) => ({ at: index - start, sign: String(place + 1) })),
    ...(praise ? [{ at: praise.index - start, sign: "★" }] : []),
  ].sort((a, b) => a.at - b.at);
  // A pin that would cover the one before it steps aside.
  let last = { left: -100, top: 0 };
  const pins = marked.map(({ at, sign }) => {
    const [left, own] = [x(at + 0.5), y(leads[at])];
    const isCovering = left - last.left < PIN_WIDTH && Math.abs(own - last.top) < PIN_HEIGHT;
    last = { left, top: isCovering ? last.top + (last.top < 50 ? PIN_HEIGHT : -PIN_HEIGHT) : own };
    return h(
      "b",
      { class: "ct-pin", "data-good": sign === "★", style: `left:${left}%;top:${last.top}%` },
      sign,
    );
  });
  picture.append(h("small", {}, _("Ahead")), h("small", {}, _("Behind")), ...pins);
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
    moments.map(({ index, when, reason }, place) =>
      entry(index, place + 1, `${when}.`, reason, { "data-moment": index }),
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
