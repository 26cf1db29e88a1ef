// A teacher's lesson: a chapter with ready-made sets to hand out.
import "../ui/ui.css";
import { render } from "preact";
import { startBoards } from "../frame/chapter";
import { startPage } from "../frame/start";
import { all } from "../platform/dom";
import { handoutFor, Share } from "./share";

startPage(async () => {
  await startBoards();
  for (const slot of all("[data-casino-set]")) {
    const handout = await handoutFor(slot.dataset.casinoSet ?? "");
    slot.replaceChildren();
    render(<Share {...handout} />, slot);
  }
});
