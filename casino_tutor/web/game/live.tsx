// A live table on the page, between friends or in a class.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { PERSON, type TableNews } from "../contract";
import { server } from "../platform/class-server";
import { clock } from "../platform/dom";
import { _ } from "../platform/text";
import { followTable, type TableOptions, type TableState } from "../sessions/live-table";
import { mountGame, type Surroundings } from "./game";
import { choose, GameScreen, preferences } from "./screen";

/** A component that uses it is keyed by its table. */
export function useLiveTable(options: () => Omit<TableOptions, "isLookedAt" | "preferences">) {
  const [state, setState] = useState<TableState>({});
  const isLookedAt = () => !document.hidden;
  const [table] = useState(() =>
    followTable(server, clock, { ...options(), isLookedAt, preferences }, setState),
  );
  useLayoutEffect(() => {
    const onHide = () => document.hidden && table.stepAway();
    document.addEventListener("visibilitychange", onHide);
    return () => {
      document.removeEventListener("visibilitychange", onHide);
      table.stop();
    };
  }, []);
  return [state, table] as const;
}

function People({ seat, seats }: TableNews) {
  return seats.map(({ kind, name, here, left }, at) => {
    if (left) return <span key={at}>{_("A player has left. {name} plays on.", { name })}</span>;
    return (
      kind === PERSON &&
      at + 1 !== seat && (
        <span key={at} data-player={at + 1} data-away={!here || undefined}>
          {here ? _("{name} is here", { name }) : _("{name} is away", { name })}
        </span>
      )
    );
  });
}

interface LiveScreenProps extends Required<Pick<TableState, "news" | "session">> {
  /** Takes the place of who is here. */
  note?: string | false;
  first?: ComponentChildren;
  more?: ComponentChildren;
  endButtons?: Surroundings["endButtons"];
}

export function LiveScreen({ news, session, note, first, more, endButtons }: LiveScreenProps) {
  const newest = useRef(endButtons);
  newest.current = endButtons;
  const mount = (element: HTMLElement, more: HTMLElement) =>
    mountGame(element, session, {
      more,
      onPreferences: choose,
      endButtons: (ending) => newest.current?.(ending) ?? [],
    });
  return (
    <GameScreen of={session} mount={mount} more={more}>
      <div class="ct-bar ct-company">
        {first}
        <p aria-live="polite" data-company data-note={Boolean(note) || undefined}>
          {note || People(news)}
        </p>
      </div>
    </GameScreen>
  );
}
