// The buttons of a chapter's code. What they do is fetched at the first press, or if she has edits to show.
import { CELL_CODE } from "../formats/records";
import { store } from "../platform/device";
import { all, h, plain, primary, quiet } from "../platform/dom";
import { messageOf } from "../platform/errors";
import { tell } from "../platform/notices";
import { loadPart, PAGE } from "../platform/place";
import type { Store } from "../platform/store";
import { _ } from "../platform/text";

type CellAction = "edit" | "run" | "stop" | "restore";
export type CodePart = (
  page: string,
  store: Store,
  addButtons: (cell: HTMLElement) => void,
) => (cell: string, action: CellAction) => unknown;

export function startCells() {
  let notebook: ReturnType<CodePart> | undefined;
  async function open() {
    const start = await loadPart("code");
    notebook ??= start(PAGE, store, addButtons);
    return notebook;
  }
  const failed = (error: unknown) => tell("code", messageOf(error));

  function addButtons(cell: HTMLElement) {
    const press = (action: CellAction) => () => {
      cell.dataset.open = "";
      open().then((act) => act(cell.dataset.cell ?? "", action), failed);
    };
    const bar = h(
      "div",
      { class: "ct-cell-bar no-print" },
      h("small", {}, _("Cell {number}", { number: cell.dataset.number ?? "" })),
      plain(_("Edit"), press("edit"), "edit"),
      primary(_("Run"), press("run"), "run"),
      plain(_("Stop"), press("stop"), "stop", { hidden: true }),
      quiet(_("Restore"), press("restore"), "restore", { hidden: true }),
    );
    cell.querySelector(".cell_input")?.after(bar);
  }

  all("[data-cell]").forEach(addButtons);
  const showEdits = () => store.keysIn(`${CELL_CODE.key}${PAGE}/`).length && open().catch(failed);
  showEdits();
  store.watch([CELL_CODE.key], showEdits);
}
