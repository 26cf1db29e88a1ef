// CodeMirror, fetched at the first edit.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { h } from "../platform/dom";
import { _ } from "../platform/text";

interface EditorOptions {
  code: string;
  label: string;
  onChange(code: string): void;
  onRun(): void;
}

// The classes that the build gives the same code, so that it keeps its colours.
const COLOURS = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: tags.string, class: "s2" },
  { tag: tags.number, class: "mi" },
  { tag: tags.comment, class: "c1" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "nf" },
]);

function createEditor(parent: HTMLElement, { code, label, onChange, onRun }: EditorOptions) {
  const marking = new Compartment();
  let [isShowing, marked]: [boolean, number?] = [false];
  function run() {
    onRun();
    return true;
  }
  const view = new EditorView({
    parent,
    doc: code,
    extensions: [
      ...[lineNumbers(), history(), bracketMatching(), indentOnInput(), indentUnit.of("    ")],
      ...[pythonLanguage, syntaxHighlighting(COLOURS), EditorView.lineWrapping, marking.of([])],
      keymap.of([
        { key: "Shift-Enter", run },
        { key: "Mod-Enter", run },
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({ "aria-label": label }),
      // Later, since the notebook may answer by changing the editor.
      EditorView.updateListener.of(({ docChanged }) => {
        if (docChanged && !isShowing) queueMicrotask(() => onChange(view.state.doc.toString()));
      }),
    ],
  });
  parent.append(h("small", {}, _("Shift+Enter runs the cell. Esc, then Tab, leaves it.")));

  /** With a mark on the line where it went wrong. */
  function show(code: string, line?: number) {
    isShowing = true;
    if (code !== view.state.doc.toString())
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code } });
    isShowing = false;
    if (line === marked) return;
    marked = line;
    const { doc } = view.state;
    const marks =
      line && line <= doc.lines
        ? [Decoration.line({ class: "ct-wrong-line" }).range(doc.line(line).from)]
        : [];
    view.dispatch({ effects: marking.reconfigure(EditorView.decorations.of(Decoration.set(marks))) });
  }
  return { show, focus: () => view.focus() };
}

export type CreateEditor = typeof createEditor;
export type CodeEditor = ReturnType<CreateEditor>;
globalThis.casinoParts = { ...globalThis.casinoParts, editor: createEditor };
