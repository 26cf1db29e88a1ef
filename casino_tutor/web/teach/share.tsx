// A set, ready to hand out: its link, QR code, file, worksheet and results page.
import "./teach.css";
import type { ComponentChildren } from "preact";
import { groupOf } from "../classroom/classes";
import { keptSet } from "../classroom/kept";
import { MAX_LINK } from "../contract";
import { type ClassSet, writeSetFile } from "../formats/sets";
import { store } from "../platform/device";
import { engineMegabytes } from "../platform/engine";
import { BOOK, download } from "../platform/place";
import { _, ngettext, numeral, sentences } from "../platform/text";
import { Button, PageLink, Row, ShareBox } from "../ui/controls";
import { useLoaded } from "../ui/status";
import { classroomAddress } from "./class-server";
import { QrCode } from "./qr-code";
import { titleOf } from "./set-puzzles";
import { addressFor } from "./with-set";

const MAX_QR = 1000; // denser codes do not scan from the back of a room
const CLASS_SIZE = 28;

const isLocal = (address: string) => /^(file:|https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/])/.test(address);

/** `serve --classroom` gives the address that the tablets can reach. */
async function bookForPupils() {
  const address = isLocal(BOOK) && (await classroomAddress().catch(() => ""));
  return address ? new URL(new URL(BOOK).pathname, address).href : BOOK;
}

function weightOf({ light }: ClassSet) {
  if (light) return _("A light set: it needs no engine download.");
  const each = engineMegabytes();
  return _("Each tablet downloads the card engine once: {each} MB, or {all} MB for {pupils}.", {
    each: numeral(each),
    all: Math.round(each * CLASS_SIZE),
    pupils: CLASS_SIZE,
  });
}

export function Share({ set, children }: { set: ClassSet; children?: ComponentChildren }) {
  const [book] = useLoaded(bookForPupils);
  if (!book) return null;
  const group = groupOf(store, keptSet(store, set.key).group);
  const link = `${book}teach/work.html#${set.query}`;
  return (
    <div class="ct-share" data-share>
      <div>
        <p>
          <b translate={false}>{titleOf(set)}</b> ·{" "}
          {sentences(ngettext("{n} puzzle.", "{n} puzzles.", set.size), weightOf(set))}
        </p>
        {children ??
          (group && (
            <p data-for>{_("For {name} only. Another class needs its own link.", { name: group.name })}</p>
          ))}
        {set.lock && (
          <p data-seat-codes>
            {_(
              "The link does not tell who gets which level. Each pupil opens her own with a seat code, which she can keep all term.",
            )}{" "}
            <a href={`${BOOK}teach/worksheet.html?codes${addressFor(set)}`}>{_("Print the seat codes")}</a>
          </p>
        )}
        {isLocal(link) && (
          <p class="ct-warning">
            {link.startsWith("file")
              ? _("This link points at a file, so it opens on this computer only.")
              : _("This link points at localhost, so it opens on this computer only.")}{" "}
            <a href={`${BOOK}teach/publishing.html`}>{_("Serve or publish the book first.")}</a>
          </p>
        )}
        {link.length > MAX_LINK ? (
          <p class="ct-warning">
            {_("This set is too large for a link. Save it as a file. Pupils open it at {address}", {
              address: link.split("#")[0],
            })}
          </p>
        ) : (
          <>
            <ShareBox label={_("Pupils’ link")} link={link} />
            {link.length > MAX_QR && (
              <p class="ct-warning">
                {_("This set is too large for a QR code. Send the link, or save it as a file.")}
              </p>
            )}
          </>
        )}
        <Row>
          <PageLink to="teach/work" at={`?try${addressFor(set)}`} label={_("Try it")} />
          <PageLink to="teach/results" at={addressFor(set)} label={_("Results")} />
          <PageLink to="teach/worksheet" at={addressFor(set)} label={_("Worksheet")} />
          <Button onClick={() => download(`${_("casino-set")}.json`, writeSetFile(set), "application/json")}>
            {_("Save as a file")}
          </Button>
        </Row>
      </div>
      {link.length <= MAX_QR && <QrCode link={link} label={_("QR code of the pupils’ link")} />}
    </div>
  );
}
