// The table is plain DOM. These give its parts a place in a page, and take them down again.
import { useLayoutEffect, useRef } from "preact/hooks";
import { type BoardOptions, mountBoard } from "../table/board";

/** A new `options` object mounts a new board. */
export function Board({ options, focus }: { options: BoardOptions; focus?: FocusOptions }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!element.current) return;
    const unmount = mountBoard(element.current, options);
    if (focus) element.current.focus(focus);
    return unmount;
  }, [options]);
  return <div ref={element} tabIndex={-1} />;
}

/** Draws `data` again only when it changes. */
export function Drawn<Data>({ data, draw }: { data: Data; draw: (data: Data) => Node | undefined }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current?.replaceChildren(draw(data) ?? ""), [data]);
  return <div ref={element} />;
}

/** A new `of` mounts it anew. `mount` gives the function that takes it down. */
export function Mounted({ of, mount }: { of: object; mount: (element: HTMLElement) => () => void }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (element.current ? mount(element.current) : undefined), [of]);
  return <div ref={element} />;
}
