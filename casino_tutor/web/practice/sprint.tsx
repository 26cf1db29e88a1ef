// Three minutes against the clock, for those who ask for it.
import { _, ngettext } from "../platform/text";
import { Button } from "../ui/controls";

export const Countdown = ({ seconds }: { seconds: number }) => (
  <b class="ct-clock" role="timer">
    {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
  </b>
);

interface StartProps {
  /** The score of the run that has ended, if there was one. */
  solved?: number;
  best: number;
  onStart: () => void;
}

export const SprintStart = ({ solved, best, onStart }: StartProps) => (
  <section class="ct-sprint" aria-live="polite">
    <h2>
      {solved === undefined
        ? _("Three minutes")
        : ngettext("Time! You solved {n} puzzle.", "Time! You solved {n} puzzles.", solved)}
    </h2>
    <p>
      {_(
        "Solve as many as you can. They get harder, and only a first try counts. Your rating stays as it is.",
      )}
    </p>
    {best > 0 && <p>{_("Your best: {best}.", { best })}</p>}
    <Button look="primary" data-action="start-clock" onClick={onStart}>
      {_("Start the clock")}
    </Button>
  </section>
);
