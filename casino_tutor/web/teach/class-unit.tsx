// What a class is given: cards, and the whole unit at one press.
import { cardsInUse } from "../classroom/cards";
import { serverIdOf } from "../classroom/classes";
import { setFor } from "../classroom/kept";
import type { LiveClass } from "../classroom/live";
import { setUnit, unitStart } from "../classroom/unit";
import { ENROLLED, GRID, GROUP, type Group } from "../formats/classes";
import { writeUnitLink } from "../formats/pupil";
import { readSet } from "../formats/sets";
import { store } from "../platform/device";
import { loadUnit } from "../platform/place";
import { _, ngettext } from "../platform/text";
import { useOthersBook } from "../ui/address";
import { Button, PageLink, Row, ShareBox } from "../ui/controls";
import { useStored } from "../ui/hooks";
import { QrCode } from "../ui/qr-code";
import { useLoaded } from "../ui/status";
import { dayText } from "./kept-list";

function UnitLink({ group, from }: { group: string; from: string }) {
  const [book, aboutTheAddress] = useOthersBook();
  const link = `${book}join.html${writeUnitLink(group, from)}`;
  return (
    book && (
      <div class="ct-share" data-unit-link>
        <div>
          <p>
            {_(
              "This one link has all three weeks. Each pupil types her seat number, and hands in one code a week.",
            )}
          </p>
          {aboutTheAddress}
          <ShareBox label={_("The unit’s link")} link={link} />
        </div>
        <QrCode link={link} label={_("QR code of the pupils’ link")} />
      </div>
    )
  );
}

export function ClassUnit({ id, group, live }: { id: string; group: Group; live: LiveClass }) {
  const [unit, status] = useLoaded(loadUnit);
  const byWeek = Boolean(live.isAbsent || live.line === "no-key");
  const [start, lacking] = useStored(
    [GRID.key, GROUP.key, ENROLLED.key],
    () =>
      [
        unit && unitStart(store, unit, id, byWeek),
        group.pupils.length - cardsInUse(store, serverIdOf(store, id)).length,
      ] as const,
    [unit, byWeek, group],
  );
  if (!unit || !(byWeek || live.line)) return status.line;
  return (
    <>
      <Row>
        {!start && (
          <Button look="primary" data-action="set-unit" onClick={() => setUnit(store, unit, id, byWeek)}>
            {_("Set the three-week unit")}
          </Button>
        )}
        {!byWeek && (
          <PageLink
            to="teach/results"
            at={`?cards=${id}`}
            label={_("Print the cards")}
            look={start && lacking ? "primary" : undefined}
          />
        )}
      </Row>
      {start && (
        <p data-unit={byWeek || (live.isArranged && !lacking) ? "ready" : "waiting"}>
          {_("The unit began on {day}. Each week’s work opens by itself.", { day: dayText(start) })}{" "}
          {!byWeek && lacking > 0 && (
            <b>{ngettext("{n} pupil has no card yet.", "{n} pupils have no card yet.", lacking)}</b>
          )}
        </p>
      )}
      {start && byWeek && <UnitLink group={setFor(store, readSet(unit[0].whole), id).group} from={start} />}
    </>
  );
}
