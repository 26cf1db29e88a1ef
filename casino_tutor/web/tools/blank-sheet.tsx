// A score sheet to print and fill in by hand.
import { upTo } from "../platform/lists";
import { _ } from "../platform/text";

const BLANK_LINES = [
  _("Round"),
  _("Name"),
  _("Most cards"),
  _("Most spades"),
  "10♦",
  "2♠",
  _("Aces"),
  _("Each spade"),
  _("Last capture"),
  _("Sweeps"),
  _("This round"),
  _("Running total"),
];

export const BlankSheet = () => (
  <div class="print-only">
    {upTo(3).map((copy) => (
      <table key={copy} class="ct-blank">
        <tbody>
          {BLANK_LINES.map((name) => (
            <tr key={name}>
              <th>{name}</th>
              {upTo(8).map((cell) => (
                <td key={cell} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    ))}
  </div>
);
