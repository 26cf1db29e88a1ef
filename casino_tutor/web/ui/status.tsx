// The line where a page answers.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { withMarks } from "../platform/dom";
import { messageOf } from "../platform/errors";
import type { Said } from "../sessions/session";

type PageSays = Said & { more?: ComponentChildren };

export const Rich = ({ text }: { text: string }) => (
  <>
    {withMarks(text, (Tag, look, part) => (
      <Tag class={look}>{part}</Tag>
    ))}
  </>
);

export const StatusLine = ({ tone, text, more }: PageSays) => (
  <div class="ct-status" role="status" data-verdict={tone}>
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
  return { line: <StatusLine {...said} />, say, guard };
}

export const Bullets = ({ lines }: { lines: string[] }) =>
  lines.length > 0 && (
    <ul>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
