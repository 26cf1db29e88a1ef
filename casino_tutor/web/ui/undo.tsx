// Offers the store's way back, for as long as there is one.

import type { ComponentChildren } from "preact";
import { HISTORY } from "../formats/records";
import { store } from "../platform/device";
import { _ } from "../platform/text";
import { type Belongings, type Direction, historyOf, travel } from "../platform/undo";
import { Button } from "./controls";
import { useStored } from "./hooks";

interface UndoProps {
  of: Belongings;
  /** Says what is kept. */
  kept: string;
  label?: string;
  onTravel?: (direction: Direction) => void;
  /** Shown while there is something to bring back. */
  children?: ComponentChildren;
}

export function UndoBar({ of, kept, label = _("Bring it back"), onTravel, children }: UndoProps) {
  const { undo, redo } = useStored([HISTORY.key + of.name], () => historyOf(store, of));
  const go = (direction: Direction) => travel(store, of, direction) && onTravel?.(direction);
  if (!undo.length && !redo.length) return null;
  // The first button keeps its place, so that a double tap cannot land on the second.
  return (
    <div class="ct-undo no-print" data-undo={of.name}>
      <p aria-live="polite">
        {undo.length ? kept : of.isWhole ? _("The newer one is kept too.") : _("It is undone.")}
      </p>
      <Button disabled={!undo.length} onClick={() => go("undo")} data-action="bring-back">
        {label}
      </Button>
      {redo.length > 0 && (
        <Button onClick={() => go("redo")} data-action="redo">
          {of.isWhole ? _("Back to the newer one") : _("Redo")}
        </Button>
      )}
      {undo.length > 0 && children}
    </div>
  );
}

type RemovedProps = {
  says: string;
  back?: string;
  warning: string;
  onBack: () => void;
  onErase?: () => void;
};

/** Something that was put away. It is erased only after the `warning`. */
export const Removed = ({ says, back = _("Bring it back"), warning, onBack, onErase }: RemovedProps) => (
  <div class="ct-undo">
    <p>{says}</p>
    <Button onClick={onBack}>{back}</Button>
    {onErase && (
      <Button look="quiet" onClick={() => confirm(warning) && onErase()}>
        {_("Erase for good")}
      </Button>
    )}
  </div>
);
