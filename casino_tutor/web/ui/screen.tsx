// A board with the screen to itself.
import "./screen.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";

export function Screen({ kind = "", children }: { kind?: string; children: ComponentChildren }) {
  // Not `:has()`, which would have the whole page restyled whenever a card moved.
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute("data-screen", true);
    return () => void document.documentElement.toggleAttribute("data-screen", false);
  }, []);
  return <div class={`ct-screen ${kind}`}>{children}</div>;
}
