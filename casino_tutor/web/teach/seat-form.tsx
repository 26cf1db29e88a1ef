// Asking a pupil for her seat.
import { useRef } from "preact/hooks";
import { readSeat, type TypedSeat } from "../classroom/locks";
import type { ClassSet } from "../formats/sets";
import { _ } from "../platform/text";
import { Button, Form, Row, Submit, TextField, typed } from "../ui/controls";
import { useOnce } from "../ui/hooks";
import { useStatus } from "../ui/status";

interface SeatProps {
  set: ClassSet;
  label: string;
  action: string;
  onSeat: (hers: TypedSeat) => unknown;
  /** What to ask before going on with this seat, if anything. */
  question?: (seat: number) => string | undefined;
}

export function SeatForm({ set, label, action, onSeat, question }: SeatProps) {
  const status = useStatus();
  const input = useRef<HTMLInputElement>(null);
  useOnce(() => input.current?.focus());
  function choose(fields: FormData) {
    const hers = readSeat(set, typed(fields, "seat"));
    const [asked, goOn] = [question?.(hers.seat), () => status.guard(() => onSeat(hers))];
    if (!asked) return goOn();
    status.say(asked, "hint", <Button onClick={goOn}>{_("Yes, it is mine")}</Button>);
  }
  return (
    <>
      <Form onSubmit={status.guarded(choose)}>
        <Row>
          {set.lock ? (
            <TextField
              ref={input}
              label={_("Your seat code")}
              name="seat"
              autoCapitalize="characters"
              size={10}
            />
          ) : (
            <TextField ref={input} label={label} name="seat" inputMode="numeric" size={6} />
          )}
          <Submit>{action}</Submit>
        </Row>
      </Form>
      {status.line}
    </>
  );
}
