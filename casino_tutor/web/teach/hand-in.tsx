// A pupil's result, to be scanned, copied or read out.
import { useRef } from "preact/hooks";
import { writeHandIn } from "../formats/codes";
import type { ClassSet } from "../formats/sets";
import { BOOK } from "../platform/place";
import { _ } from "../platform/text";
import { CopyButton } from "../ui/controls";
import { QrCode } from "../ui/qr-code";

/** A denser code is hard for a laptop's camera. Beyond this, it only names its set. */
const LONGEST_LINK = 400;

export function HandIn({ set, code }: { set: ClassSet; code: string }) {
  const written = useRef<HTMLParagraphElement>(null);
  const links = [set.query, `kept=${set.key}`].map(
    (named) => `${BOOK}teach/results.html${writeHandIn(code, named)}`,
  );
  const select = () => written.current && getSelection()?.selectAllChildren(written.current);
  return (
    <>
      <QrCode
        link={links[0].length <= LONGEST_LINK ? links[0] : links[1]}
        label={_("QR code of your result")}
      />
      <div>
        <p ref={written} class="ct-code" data-code translate={false}>
          {[...code.matchAll(/.{1,4}/g)].map((group) => (
            <span key={group.index}>{group[0]}</span>
          ))}
        </p>
        <CopyButton text={code} select={select} />
      </div>
    </>
  );
}
