// What "Try any position" finds: a move's verdict in every form, and the list of captures.
import type { Captures, SharedVerdict } from "../contract";
import { _, ngettext } from "../platform/text";
import { Rich } from "../ui/status";

const VERDICTS = {
  legal: `✓ ${_("Legal")}`,
  illegal: `✕ ${_("Not allowed")}`,
  impossible: `– ${_("Cannot arise")}`,
};

export const UnderEachForm = ({ rows }: { rows: SharedVerdict[] }) => (
  <>
    <h2>{_("The same move in every form")}</h2>
    <ul class="ct-rulings" data-compare>
      {rows.map(({ forms, verdict, text }) => (
        <li key={forms[0]} data-ruling={verdict}>
          <strong>{VERDICTS[verdict]}</strong> <b>{forms.join(" · ")}</b>
          <p>
            <Rich text={text} />
          </p>
        </li>
      ))}
    </ul>
  </>
);

export function CaptureList({ captures, more }: Captures) {
  const count = more
    ? ngettext(
        "The first {n} capture. There are more.",
        "The first {n} captures. There are more.",
        captures.length,
      )
    : captures.length
      ? _("Captures: {count}.", { count: captures.length })
      : _("Captures: none.");
  return (
    <>
      <p role="status">{count}</p>
      <ol data-captures>
        {captures.map((text) => (
          <li key={text}>
            <Rich text={text} />
          </li>
        ))}
      </ol>
    </>
  );
}
