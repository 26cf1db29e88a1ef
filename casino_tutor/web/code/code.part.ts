// A chapter's cells, from the first time that one is edited or run.
import "./code.css";
import type { CodePart } from "../frame/cells";
import { all, clock, fill, h, quiet } from "../platform/dom";
import { messageOf } from "../platform/errors";
import { loadPart } from "../platform/place";
import { _ } from "../platform/text";
import { type Cell, Notebook } from "../sessions/notebook";
import type { CodeEditor } from "./editor.part";
import { createOutputs } from "./outputs";
import { Sandbox } from "./sandbox";

function noteOn({ note, ran, code, original, busy }: Cell, hasOutput: boolean) {
  if (note || busy) return note ?? "";
  if (hasOutput && code !== (ran?.code ?? original)) return _("This is from before your change. Press Run.");
  return "";
}

function createView(notebook: Notebook, cell: Cell, element: HTMLElement) {
  const [input, bar, holder, fromTheBook] = [
    ".cell_input",
    ".ct-cell-bar",
    "[data-output]",
    ".cell_output",
  ].map((part) => all(part, element)[0]);
  const [listing, [edit, run, stop, restore]] = [all("pre", input)[0], all("button", bar)];
  const coloured = [...listing.childNodes];
  const [state, meter] = [h("span"), h("progress", { "aria-label": _("How far it has come") })];
  const note = h("p", { class: "ct-cell-note", "aria-live": "polite" });
  const undo = quiet(_("Undo"), () => notebook.edit(cell, cell.discarded ?? cell.code), "undo-restore");
  bar.append(undo, h("span", { class: "ct-cell-state", "aria-live": "polite" }, state), meter);
  holder.prepend(note);
  let [editor, shown]: [CodeEditor?, ReturnType<typeof createOutputs>?] = [];
  let listed = cell.original;

  function drawOutputs({ ran }: Cell) {
    if (shown?.outputs !== ran?.outputs) {
      shown?.remove();
      shown = ran && createOutputs(notebook, cell, ran.outputs);
      if (shown) fromTheBook.remove();
      holder.append(shown?.element ?? fromTheBook);
    }
    shown?.update();
  }

  function draw() {
    const { code, original, ran, busy, discarded } = cell;
    const hadFocus = bar.contains(document.activeElement);
    const error = ran?.outputs.find((output) => output.kind === "error");
    if (code !== original || busy || cell.note) element.dataset.open = "";
    if (listed !== code) fill(listing, code === original ? coloured : code);
    listed = code;
    editor?.show(code, ran?.code === code ? error?.line : undefined);
    drawOutputs(cell);
    const hasOutput = Boolean((shown?.element ?? fromTheBook).childElementCount);
    const isOwnBoard = ran?.outputs.some(({ kind }) => kind === "board");
    const done = isOwnBoard ? _("Done. Your own board earns no stars.") : _("Done.");
    const says = busy?.text ?? (ran?.code === code && !error && !cell.note ? done : "");
    for (const [part, text] of [
      [note, noteOn(cell, hasOutput)],
      [state, says],
    ] as const)
      if (part.textContent !== text) part.textContent = text;
    Object.assign(meter, { hidden: busy?.share === undefined, value: busy?.share || 0 });
    [run.hidden, stop.hidden] = [Boolean(busy), !busy];
    [edit.hidden, restore.hidden] = [Boolean(editor), code === original && !ran];
    undo.hidden = discarded === undefined;
    element.setAttribute("aria-busy", String(Boolean(busy)));
    if (hadFocus && !document.activeElement?.matches(".ct-cell-bar :not([hidden])"))
      (busy ? stop : run).focus({ preventScroll: true });
  }

  async function openEditor() {
    const createEditor = await loadPart("editor");
    editor ??= createEditor(input, {
      code: cell.code,
      label: _("The code of cell {number}", { number: cell.number }),
      onChange: (code) => notebook.edit(cell, code),
      onRun: () => notebook.run(cell),
    });
    listing.hidden = true;
    editor.focus();
    draw();
  }

  const actions = {
    edit: () =>
      openEditor().catch((error) => {
        note.textContent = messageOf(error);
      }),
    run: () => notebook.run(cell),
    stop: () => notebook.stop(),
    restore: () => notebook.restore(cell),
  };
  return { draw, actions };
}

const start: CodePart = (page, store, addButtons) => {
  const elements = new Map(all("[data-cell]").map((element) => [element.dataset.cell ?? "", element]));
  const cells = [...elements].map(([name, element]) => ({
    name,
    number: Number(element.dataset.number),
    original: all(".cell_input pre", element)[0].textContent.trimEnd(),
  }));
  const draw = ({ name }: Cell) => views.get(name)?.draw();
  const notebook = new Notebook({ page, cells, python: new Sandbox(), store, clock, draw });
  function stray({ name, number }: Cell) {
    const title = h(
      "p",
      { class: "ct-cell-note" },
      _("This code of yours has no cell of its own in the chapter."),
    );
    const element = h(
      "div",
      { "data-cell": name, "data-number": number, "data-open": true },
      title,
      h("div", { class: "cell_input" }, h("pre")),
      h("div", { "data-output": true }, h("div", { class: "cell_output" })),
    );
    addButtons(element);
    all("main > section")[0].append(element);
    return element;
  }
  const views = new Map<string, ReturnType<typeof createView>>(
    notebook.cells.map((cell) => [
      cell.name,
      createView(notebook, cell, elements.get(cell.name) ?? stray(cell)),
    ]),
  );
  notebook.cells.forEach(draw);
  return (name, action) => views.get(name)?.actions[action]();
};

globalThis.casinoParts = { ...globalThis.casinoParts, code: start };
