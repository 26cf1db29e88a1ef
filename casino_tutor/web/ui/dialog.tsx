// Something looked at closely, over the page.
import "./dialog.css";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { _ } from "../platform/text";
import { Button } from "./controls";
import { useOnce } from "./hooks";

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useOnce(() => dialog.current?.showModal());
  return (
    <dialog ref={dialog} class="ct-dialog" aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <Button onClick={() => dialog.current?.close()}>{_("Close")}</Button>
      </header>
      {children}
    </dialog>
  );
}
