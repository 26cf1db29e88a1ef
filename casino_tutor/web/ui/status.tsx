// The line where a page answers.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { withMarks } from "../platform/dom";
import { messageOf } from "../platform/errors";
import type { Said } from "../sessions/session";
import { useNewest } from "./hooks";

type PageSays = Said & { more?: ComponentChildren };

export const Rich = ({ text }: { text: string }) => (
  <>
    {withMarks(text, (Tag, look, part) => (
      <Tag class={look}>{part}</Tag>
    ))}
  </>
);

export const StatusLine = ({
  tone,
  text,
  more,
  role = "status",
}: PageSays & { role?: "status" | "alert" }) => (
  <div class="ct-status" role={role} data-verdict={tone}>
    {text !== "" && (
      <p>
        <Rich text={text} />
      </p>
    )}
    {more}
  </div>
);

export function useStatus() {
  const [said, setSaid] = useState<PageSays>({ tone: "", text: "" });
  const say = (text = "", tone: Said["tone"] = "", more?: ComponentChildren) => setSaid({ tone, text, more });
  /** Run something that may fail, and say so if it does. */
  async function guard(work: () => unknown) {
    try {
      await work();
    } catch (error) {
      say(messageOf(error), "error");
    }
  }
  const guarded =
    <Given,>(work: (given: Given) => unknown) =>
    (given: Given) =>
      guard(() => work(given));
  /** For a page that has its status line elsewhere. */
  const aside = said.text !== "" && <StatusLine {...said} role="alert" />;
  return { line: <StatusLine {...said} />, aside, say, guard, guarded };
}

/** What `load` gives for the newest `inputs`, and the status that tells of a failure. */
export function useLoaded<Value>(load: (isNewest: () => boolean) => Promise<Value>, inputs: unknown[] = []) {
  const [status, begin, [value, setValue]] = [useStatus(), useNewest(), useState<Value>()];
  useLayoutEffect(() => {
    const isNewest = begin();
    status.guard(() => load(isNewest).then((loaded) => isNewest() && setValue(loaded)));
  }, inputs);
  return [value, status, setValue] as const;
}

export const Bullets = ({ lines }: { lines: string[] }) =>
  lines.length > 0 && (
    <ul>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
