// A teacher's page and its class server.
import { useLayoutEffect, useState } from "preact/hooks";
import { keyFor } from "../classroom/kept";
import { followClasses, noClass } from "../classroom/live";
import type { Steer } from "../contract";
import { type ClassSet, classIn } from "../formats/sets";
import { server } from "../platform/class-server";
import { store } from "../platform/device";
import { Refused } from "../platform/errors";
import { _ } from "../platform/text";

/** The first of the `groups` is the page's own. */
export function useLiveClass(groups: string[]) {
  const [[whose, live], setLive] = useState(["", noClass()]);
  const named = [...new Set(groups)];
  useLayoutEffect(
    () => followClasses(store, server, named, (news) => setLive([named[0], news])),
    [named.join()],
  );
  return whose === named[0] ? live : noClass();
}

export async function steer(set: ClassSet, order: Omit<Steer, "set">) {
  try {
    await server.post("steer", { ...order, set: set.key, group: classIn(set) }, keyFor(store, classIn(set)));
  } catch (error) {
    if (error instanceof Refused) throw error;
    throw new Refused(
      "no-server",
      _("The class server did not answer. Check that it is running, and try again."),
    );
  }
}
