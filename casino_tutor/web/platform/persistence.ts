// A browser may clear a site's storage unless it is asked not to.
const ASKED = "casino-tutor:asked-to-keep";

/** Once in a tab, since Firefox puts the question to the reader. Plain http has nobody to ask. */
export async function askToKeepStorage() {
  try {
    if (sessionStorage.getItem(ASKED)) return;
    sessionStorage.setItem(ASKED, "yes");
    await navigator.storage.persist();
  } catch {
    // The Progress and Classes pages say that storage can be cleared.
  }
}

export const isStorageKept = async () => (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
