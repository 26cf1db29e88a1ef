// A slip for each pupil, with the seat code that opens her own puzzles.
import { groupOf } from "../classroom/classes";
import { keptSet } from "../classroom/kept";
import { seatLetters } from "../classroom/locks";
import type { ClassSet } from "../formats/sets";
import { store } from "../platform/device";
import { upTo } from "../platform/lists";
import { _ } from "../platform/text";
import { Button, Row } from "../ui/controls";
import type { PageProps } from "../ui/page";
import { useLoaded } from "../ui/status";

export function SeatCodes({ set }: PageProps & { set: ClassSet }) {
  const [slips = [], status] = useLoaded(async () => {
    const listed = groupOf(store, keptSet(store, set.key).group)?.pupils ?? [];
    const pupils = listed.length
      ? listed
      : upTo(set.lock?.hidden.length ?? 1).map((at) => ({ seat: at + 1, name: "" }));
    return pupils.map((pupil) => ({ ...pupil, letters: seatLetters(store, set, pupil.seat) }));
  });
  return (
    <>
      <div class="no-print">
        <h2 class="ct-set-title">{_("Seat codes")}</h2>
        <p>
          {_("Cut them apart, and give each pupil her own. The same codes work for this class’s later sets.")}
        </p>
        <Row>
          <Button look="primary" disabled={!slips.length} onClick={() => print()}>
            {_("Print")}
          </Button>
        </Row>
        {status.line}
      </div>
      <div class="ct-paper ct-slips">
        {slips.map(({ seat, name, letters }) => (
          <p key={seat} data-slip={seat}>
            <span translate={!name}>{name || _("Your seat code")}</span>
            <b translate={false}>{`${seat} ${letters}`}</b>
          </p>
        ))}
      </div>
    </>
  );
}
