// What the front page offers a learner who comes back.
import type { Catalogue, Rung, StageOutline } from "../contract";
import { writeInvitation } from "../formats/friends";
import { PRACTICE } from "../formats/records";
import { PAGES, titleOfPage } from "../frame/chrome";
import { nextThing, unfinishedGame } from "../learner/carry-on";
import { DAY_MS, dayOf, daysPlayed } from "../learner/days";
import { gamesPlayed, suitableRung } from "../learner/ladder";
import { nextStage, standingIn } from "../learner/stages";
import { solvedAmong } from "../learner/standing";
import { server } from "../platform/class-server";
import { store } from "../platform/device";
import { h } from "../platform/dom";
import { whyNoEngine } from "../platform/engine";
import { GAMES } from "../platform/games";
import { upTo } from "../platform/lists";
import { BOOK, linkTo, ROOT } from "../platform/place";
import { _, LANGUAGE, ngettext } from "../platform/text";
import { describeTable, myTables } from "../sessions/my-tables";
import { portrait } from "../table/portraits";
import { nextStep, type Offer, offerOfPractice, offerOfStage } from "./next-step";
import { picture } from "./pictures";

const DAYS_SHOWN = 7;

/** The Play page opens a game that she has left, and otherwise offers this opponent. */
function opponent(ladder: Rung[]): Offer {
  const left = unfinishedGame(store);
  const rung = left
    ? ladder.find(({ level }) => left.seats.includes(level))
    : suitableRung(gamesPlayed(store), ladder);
  const name = rung?.name ?? "";
  return {
    href: `${BOOK}tools/play.html`,
    title: !rung
      ? _("Back to my game")
      : left
        ? _("Your game with {name}", { name })
        : _("Play against {name}", { name }),
    art: portrait(rung?.level ?? "") ?? picture("friends"),
  };
}

function daily(today: number): Offer {
  const { mode, showing } = store.load(PRACTICE) ?? {};
  const id = mode === "daily" && dayOf(showing?.since ?? 0) === today && showing?.exercise.id;
  const detail = id && solvedAmong(store, [id]).size > 0 && `✓ ${_("Solved!")}`;
  return {
    href: linkTo("tools/practice", { mode: "daily" }),
    title: _("Today’s puzzle"),
    art: picture("sun"),
    detail,
  };
}

const tile = ({ href, title, art, detail }: Offer, action: string) =>
  h("a", { class: "ct-tile", href, "data-action": action }, art, h("span", {}, h("b", {}, title), detail));

/** A card for each of the last days. It is face up if she played, and no worse for lying face down. */
function week(days: Set<number>, today: number) {
  const named = (day: number, weekday: "short" | "long") =>
    new Date(day * DAY_MS).toLocaleDateString(LANGUAGE.replace("_", "-"), { weekday, timeZone: "UTC" });
  const card = (day: number) =>
    h(
      "li",
      { "data-played": days.has(day), "aria-current": day === today && "date" },
      h("i", days.has(day) ? { role: "img", "aria-label": _("Played") } : {}, days.has(day) && "★"),
      h("abbr", { title: named(day, "long") }, named(day, "short").replace(".", "")),
    );
  return h(
    "div",
    { class: "ct-week", "data-days": days.size },
    h(
      "ol",
      {},
      upTo(DAYS_SHOWN).map((index) => card(today - DAYS_SHOWN + 1 + index)),
    ),
    h("p", {}, ngettext("You have played on {n} day.", "You have played on {n} days.", days.size)),
  );
}

/** Games with friends that wait for her. The server is asked only if she has any. */
export async function turnsToTake() {
  const tables = await myTables(store, server, Date.now()).catch(() => []);
  return tables
    .filter(({ hers, rematch }) => hers || rematch)
    .map((each) => {
      const href = `${BOOK}tools/play.html${writeInvitation(each.table)}`;
      const detail = h("small", { translate: "no" }, _("with {names}", { names: each.others.join(", ") }));
      return tile({ href, title: describeTable(each), art: picture("friends"), detail }, "your-turn");
    });
}

/** Offline, a page may have the stages and no `catalogue`. Then it has no games either. */
export function drawHome(course: StageOutline[], catalogue?: Catalogue) {
  const [canPlay, today, days] = [Boolean(catalogue) && !whyNoEngine(), dayOf(Date.now()), daysPlayed(store)];
  const next = nextThing(store, { course, games: GAMES, pages: PAGES, canPlay });
  function offer(): Offer {
    if (next.is === "stage") return offerOfStage(next.stage);
    if (next.is !== "chapter")
      return next.is === "game" ? opponent(catalogue?.ladder ?? []) : offerOfPractice();
    return {
      href: `${ROOT}${next.page}.html#${next.puzzle}`,
      title: titleOfPage(next.page),
      art: picture("book"),
    };
  }
  const first = offer();
  const stage = next.is === "game" && nextStage(store, standingIn(store, course), GAMES);
  const second =
    next.is !== "game"
      ? tile(opponent(catalogue?.ladder ?? []), "opponent")
      : stage && tile({ ...offerOfStage(stage), detail: "" }, "stage");
  return {
    title: first.title,
    parts: [
      nextStep(first, "carry-on", !days.size && next.is === "stage"),
      canPlay && h("div", { class: "ct-offers" }, tile(daily(today), "daily"), second),
      days.size > 0 && week(days, today),
    ],
  };
}
