// Where two lists have different names in a seat, only the teacher knows whether it is one pupil.
import { handovers, mayBeOne } from "../classroom/classes";
import type { Pupil } from "../contract";
import { _ } from "../platform/text";
import { Check, FieldSet } from "../ui/controls";

/** Its boxes belong to the form around it. */
export function SamePupil({ before, after }: { before: Pupil[]; after: Pupil[] }) {
  const changes = handovers(before, after);
  if (!changes.length) return null;
  return (
    <FieldSet label={_("The same pupil?")}>
      <p>{_("Tick only where it is one pupil with two spellings. Otherwise each keeps her own results.")}</p>
      <div class="ct-columns">
        {changes.map(({ was, pupil }) => (
          <Check
            key={pupil.seat}
            name="renamed"
            value={pupil.seat}
            defaultChecked={mayBeOne(was, pupil)}
            label={_("Seat {seat}: {was} is {name}", { seat: pupil.seat, was: was.name, name: pupil.name })}
          />
        ))}
      </div>
    </FieldSet>
  );
}

export const renamedIn = (fields: FormData) => fields.getAll("renamed").map(Number);
