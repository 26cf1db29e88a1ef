import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { store } from "../platform/device";

/** What `read` gives, read again whenever these records change, in this tab or another. */
export function useStored<Value>(scopes: string[], read: () => Value, inputs: unknown[] = []) {
  const [changes, setChanges] = useState(0);
  const watched = scopes.join();
  useLayoutEffect(() => store.watch(scopes, () => setChanges((count) => count + 1)), [watched]);
  return useMemo(read, [changes, watched, ...inputs]);
}

/** Do something as soon as the page is drawn. */
export const useOnce = (work: () => unknown) => useLayoutEffect(() => void work(), []);

/** Each call starts a new piece of work, and gives a test of whether it is still the newest. */
export function useNewest() {
  const started = useRef(0);
  return () => {
    const mine = ++started.current;
    return () => mine === started.current;
  };
}
