// What a reader can do with an example: change it, play it on a board, or see its code.
import type { PuzzleRecord } from "../contract";
import { all, h, quiet } from "../platform/dom";
import { askEngine, pyodide } from "../platform/engine";
import { messageOf } from "../platform/errors";
import { tell } from "../platform/notices";
import { loadData, loadPart, PAGE } from "../platform/place";
import { _ } from "../platform/text";
import type { Line } from "../platform/transport";
import { openRecorded } from "../sessions/puzzle";
import { mountBoard } from "../table/board";

/** Gives a function that takes it down. It gets a bare `line`, since it would not know this script's errors. */
export type ChangePart = (
  holder: HTMLElement,
  example: PuzzleRecord,
  line: Line,
  putBack: () => void,
) => () => void;

function addTools(example: HTMLElement, place: number) {
  const exercise: PuzzleRecord = JSON.parse(example.dataset.exercise ?? "");
  const [cell, isFigure] = [example.closest<HTMLElement>("[data-cell]"), example.matches("figure")];

  /** It takes the example's place, until she puts that back. */
  const instead = (load: () => Promise<(holder: HTMLElement, putBack: () => void) => () => void>) =>
    async function open({ currentTarget: opener }: Partial<Event> = {}) {
      const mount = await load().catch((error) => tell("example", messageOf(error)));
      if (!mount || example.previousElementSibling?.matches(".ct-instead")) return;
      const holder = h("div", { class: "ct-instead no-print", tabindex: -1 });
      example.before(holder);
      const unmount = mount(holder, () => {
        unmount();
        holder.remove();
        (opener as HTMLElement).focus();
      });
      holder.focus({ preventScroll: true });
      holder.scrollIntoView({ block: "nearest" });
    };
  const change = instead(async () => {
    const part = await loadPart("change");
    return (holder, putBack) => part(holder, exercise, pyodide, putBack);
  });
  const play = instead(async () => {
    const boards = await loadData(`figures/${PAGE}.js`, () => globalThis.casinoFigures);
    return (holder, close) =>
      mountBoard(holder.appendChild(h("div")), { ...openRecorded(boards[place], askEngine), close });
  });
  function showCode() {
    if (cell?.toggleAttribute("data-open")) cell.scrollIntoView({ block: "nearest" });
  }
  const tools = h(
    "div",
    { class: "ct-figure-tools no-print" },
    quiet(_("Change it"), change, "change"),
    cell && isFigure && exercise.move && quiet(_("Play it"), play, "play-it"),
    cell && quiet(_("Code"), showCode, "code"),
  );
  if (isFigure) example.querySelector("figcaption")?.append(tools);
  else example.after(tools);
}

export const startFigures = (within: ParentNode = document) =>
  all("figure[data-exercise], [data-example]", within).forEach(addTools);
