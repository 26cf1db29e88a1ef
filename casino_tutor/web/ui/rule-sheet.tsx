// A game on one page. The engine draws it, from nothing that was typed.
import "./rule-sheet.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { startFigures } from "../frame/figures";

export function RuleSheet({ sheet }: { sheet: string }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (holder.current && startFigures(holder.current)), [sheet]);
  return <div ref={holder} dangerouslySetInnerHTML={{ __html: sheet }} />;
}
