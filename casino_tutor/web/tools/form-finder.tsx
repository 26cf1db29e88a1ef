// A few questions with pictures, which find the form that a family plays.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Finding } from "../contract";
import { askEngine } from "../platform/engine";
import { nameOfGame } from "../platform/games";
import { _ } from "../platform/text";
import type { Request } from "../platform/transport";
import { stillFelt } from "../table/felt";
import { Button, Row } from "../ui/controls";
import { useNewest } from "../ui/hooks";
import { useStatus } from "../ui/status";
import { Drawn } from "../ui/table";

type Replies = Request<"find-form">["replies"];
const REPLIES = [
  ["yes", _("Yes")],
  ["no", _("No")],
  ["unsure", _("Not sure")],
] as const;

interface FinderProps {
  /** The form whose switches are on show. */
  shown?: string;
  onFound: (form: string) => void;
}

export function FormFinder({ shown, onFound }: FinderProps) {
  const status = useStatus();
  const begin = useNewest();
  const [{ replies, finding }, setProgress] = useState<{ replies: Replies; finding?: Finding }>({
    replies: [],
  });
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), [finding]);

  const go = (replies: Replies) =>
    status.guard(async () => {
      const isNewest = begin();
      const finding = await askEngine("find-form", { replies });
      if (!isNewest()) return;
      setProgress({ replies, finding });
      if (!finding.next) onFound(finding.form);
    });

  const { next, form = "" } = finding ?? {};
  return (
    <section class="ct-finder" aria-label={_("Which Casino do you play?")}>
      {finding ? (
        <h2 ref={heading} tabIndex={-1}>
          {next?.question ?? _("Your game is closest to: {form}", { form: nameOfGame(form) })}
        </h2>
      ) : (
        <h2>{_("Which Casino do you play?")}</h2>
      )}
      {next && <Drawn data={next} draw={stillFelt} />}
      {!next && form === shown && (
        <p>{_("Its switches are below. Change any that differ, then press “Use these rules”.")}</p>
      )}
      <Row>
        {!finding && (
          <Button look="primary" onClick={() => go([])}>
            {_("Answer a few questions")}
          </Button>
        )}
        {next &&
          REPLIES.map(([reply, label]) => (
            <Button key={reply} data-reply={reply} onClick={() => go([...replies, reply])}>
              {label}
            </Button>
          ))}
        {finding && !next && <Button onClick={() => go([])}>{_("Ask again")}</Button>}
        {replies.length > 0 && (
          <Button look="quiet" onClick={() => go(replies.slice(0, -1))}>
            {_("Back")}
          </Button>
        )}
      </Row>
      {status.line}
    </section>
  );
}
