// This browser's own store, which the pages hand to sessions.
import { PLACE, SENSES, THEME } from "../formats/records";
import { tell } from "./notices";
import { type Disk, PREFIX, Store, type StoreNews } from "./store";
import { _ } from "./text";

const ASKED = `${PREFIX}asked-to-keep`;

/** A browser may clear storage unless it is asked not to. Once in a tab, since Firefox puts the question to the reader. */
async function askToKeepStorage() {
  if (sessionStorage.getItem(ASKED)) return;
  sessionStorage.setItem(ASKED, "yes");
  await navigator.storage.persist();
}

export const isStorageKept = async () => (await navigator.storage?.persisted?.().catch(() => false)) ?? false;

function hear(news: StoreNews, key: string) {
  if (news === "cannot-save")
    tell(
      "storage",
      _(
        "This browser cannot save: its storage is blocked or full. The book still works, but forgets when you leave.",
      ),
    );
  else if (news === "newer")
    tell(
      "storage",
      _(
        "A newer copy of the book has saved something in this browser. It is left as it is, and this copy cannot show or change it.",
      ),
    );
  else if (news === "set-aside")
    tell(
      "storage",
      _(
        "Some saved data could not be read. It has been set aside, and is included when you export your progress.",
      ),
    );
  // Only once there is something to lose. Plain http has nobody to ask, and the Learn page says so.
  else if (![PLACE.key, SENSES.key, THEME.key].includes(key)) askToKeepStorage().catch(() => {});
}

const disk: Disk = {
  keys: () => Object.keys(localStorage),
  read: (key) => localStorage.getItem(key),
  write: (key, text) => localStorage.setItem(key, text),
  remove: (key) => localStorage.removeItem(key),
};
export const store = new Store(disk, hear);

addEventListener(
  "storage",
  ({ key }) => (key === null || key.startsWith(PREFIX)) && store.announce(key, true),
);
// A page that Back restores has heard nothing while it was away.
addEventListener("pageshow", ({ persisted }) => persisted && store.announce(null, true));
