// A pupil's table in her class's tournament.
import { useLayoutEffect } from "preact/hooks";
import type { HerTable } from "../contract";
import { LiveScreen, useLiveTable } from "../game/live";
import { _, sentences } from "../platform/text";
import { Button } from "../ui/controls";
import { StatusLine } from "../ui/status";

export function AtHerTable({
  table,
  round,
  secret,
  onLeave,
}: HerTable & { secret: string; onLeave: () => void }) {
  const [{ news, session, trouble, refusal }] = useLiveTable(() => ({ at: { table, secret } }));
  useLayoutEffect(() => void (refusal && onLeave()), [refusal]);
  if (!news || !session) return <StatusLine tone="" text={trouble || _("Finding your seat…")} />;
  const wasAway = news.seats[news.seat - 1].stood_in > 0 && _("A computer has made some of your moves.");
  const note =
    trouble ||
    (news.over
      ? sentences(_("Round {round} is done. Stay here for the next.", { round }), wasAway || "")
      : wasAway);
  const first = (
    <Button class="ct-button ct-seat" data-action="my-page" onClick={onLeave}>
      ‹ {_("My page")}
    </Button>
  );
  return <LiveScreen {...{ news, session, note, first }} />;
}
