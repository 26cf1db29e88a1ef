// “Change it” in a chapter, which loads no Preact until then.
import { render } from "preact";
import type { ChangePart } from "../frame/figures";
import { askThrough } from "../platform/transport";
import { Changing } from "../ui/changing";

const change: ChangePart = (holder, example, line, putBack) => {
  render(<Changing example={example} ask={askThrough(line)} putBack={putBack} />, holder);
  return () => render(null, holder);
};

globalThis.casinoParts = { ...globalThis.casinoParts, change };
