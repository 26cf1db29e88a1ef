// What each `NAME.part.ts` leaves behind, once a page has fetched it.
interface PageParts {
  change: import("./frame/figures").ChangePart;
  code: import("./frame/cells").CodePart;
  editor: import("./code/editor.part").CreateEditor;
}
declare var casinoParts: Partial<PageParts> | undefined;
