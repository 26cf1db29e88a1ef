// A stage's stars and name, and the card that offers the one next step. The front page and the map share them.
import "./next-step.css";
import { formOf, myGame } from "../learner/my-game";
import { MOST_STARS, resumeAt, type StageStanding, stageAddress } from "../learner/stages";
import { store } from "../platform/device";
import { type Child, h } from "../platform/dom";
import { nameOfGame } from "../platform/games";
import { upTo } from "../platform/lists";
import { BOOK } from "../platform/place";
import { _, ngettext } from "../platform/text";
import { picture } from "./pictures";

const STAR = "M12 2.5l2.9 6 6.6.9-4.8 4.6 1.2 6.5-5.9-3.1-5.9 3.1 1.2-6.5L2.5 9.4l6.6-.9z";

export function stars(count: number) {
  const label = ngettext("{n} star", "{n} stars", count);
  const element = h("span", { class: "ct-stars", role: "img", "aria-label": label, "data-stars": count });
  element.innerHTML = upTo(MOST_STARS)
    .map((index) => `<svg viewBox="0 0 24 24"${index < count ? " data-won" : ""}><path d="${STAR}"/></svg>`)
    .join("");
  return element;
}

export const linkToStage = (stage: StageStanding) =>
  `${BOOK}learn.html${stageAddress(stage.id, resumeAt(stage))}`;

/** Its game's name, if that is not the one being played and its title does not say so. */
export const otherGameOf = ({ title, forms }: StageStanding, rules: string) =>
  String(forms) === formOf(rules) || (forms.length === 1 && title.includes(nameOfGame(forms[0])))
    ? ""
    : forms.map(nameOfGame).join(", ");

export const titleFor = (stage: StageStanding, rules: string) =>
  otherGameOf(stage, rules) ? `${stage.title} (${otherGameOf(stage, rules)})` : stage.title;

export interface Offer {
  href: string;
  title: string;
  art: Child;
  detail?: Child;
}

export const offerOfStage = (stage: StageStanding): Offer => ({
  href: linkToStage(stage),
  title: titleFor(stage, myGame(store)),
  art: picture(stage.picture),
  detail: stage.begun ? stars(stage.stars) : stage.part,
});

export const offerOfPractice = (): Offer => ({
  href: `${BOOK}tools/practice.html`,
  title: _("Fresh puzzles are waiting"),
  art: picture("glass"),
  detail: _("Every stage is done"),
});

/** The whole card is the link. */
export const nextStep = ({ href, title, art, detail }: Offer, action: string, isNew: boolean) =>
  h(
    "a",
    { class: "ct-next-step", href, "data-action": action },
    art,
    h("span", {}, h("b", {}, title), " ", h("small", {}, detail), " "),
    h("span", { class: "ct-go" }, isNew ? _("Start") : _("Carry on")),
  );
