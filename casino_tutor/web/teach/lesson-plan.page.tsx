// A teacher's lesson: a chapter with ready-made sets to hand out.
import "../ui/ui.css";
import { render } from "preact";
import { setFor } from "../classroom/kept";
import { readSet } from "../formats/sets";
import { startBoards } from "../frame/chapter";
import { startPage } from "../frame/start";
import { store } from "../platform/device";
import { all } from "../platform/dom";
import { GroupSelect, useChosenGroup } from "./kept-list";
import { Share } from "./share";

const ReadyMade = ({ query }: { query: string }) => (
  <Share set={setFor(store, readSet(query), useChosenGroup())}>
    <GroupSelect />
  </Share>
);

startPage(async () => {
  await startBoards();
  for (const slot of all("[data-casino-set]")) {
    slot.replaceChildren();
    render(<ReadyMade query={slot.dataset.casinoSet ?? ""} />, slot);
  }
});
