// Asking a pupil for her seat.
import { useRef } from "preact/hooks";
import { MAX_SEAT } from "../contract";
import { _ } from "../platform/text";
import { Button, Form, Row, Submit, TextField, typed } from "../ui/controls";
import { useOnce } from "../ui/hooks";
import { useStatus } from "../ui/status";

interface SeatProps {
  label: string;
  action: string;
  onSeat: (seat: number) => Promise<void>;
  /** What to ask before going on with this seat, if anything. */
  question?: (seat: number) => string | undefined;
}

export function SeatForm({ label, action, onSeat, question }: SeatProps) {
  const status = useStatus();
  const input = useRef<HTMLInputElement>(null);
  useOnce(() => input.current?.focus());
  function choose(fields: FormData) {
    const seat = Number(typed(fields, "seat"));
    if (!Number.isInteger(seat) || seat < 1 || seat > MAX_SEAT)
      return status.say(_("Type your seat number, from 1 to {limit}.", { limit: MAX_SEAT }), "error");
    const [asked, goOn] = [question?.(seat), () => status.guard(() => onSeat(seat))];
    if (!asked) return goOn();
    status.say(asked, "hint", <Button onClick={goOn}>{_("Yes, it is mine")}</Button>);
  }
  return (
    <>
      <Form onSubmit={choose}>
        <Row>
          <TextField ref={input} label={label} name="seat" inputMode="numeric" size={6} />
          <Submit>{action}</Submit>
        </Row>
      </Form>
      {status.line}
    </>
  );
}
