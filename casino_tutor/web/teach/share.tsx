// A set, ready to hand out: its link, QR code, file, worksheet and results page.
import "./teach.css";
import { encode } from "uqr";
import { type ClassSet, readSet, writeSetFile } from "../../formats/sets";
import { engineMegabytes } from "../platform/engine";
import { BOOK, download, ROOT } from "../platform/place";
import { _, ngettext, numeral, sentences } from "../platform/text";
import { Button, Row, ShareBox } from "../ui/controls";
import { titleOf } from "./set-puzzles";
import { addressFor, MAX_LINK } from "./with-set";

const MAX_QR = 1000; // denser codes do not scan from the back of a room
const CLASS_SIZE = 28;

const isLocal = (address: string) => /^(file:|https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/])/.test(address);

export interface Handout {
  set: ClassSet;
  link: string;
}

/** `serve --classroom` gives the address that the tablets can reach. */
export async function handoutFor(query: string): Promise<Handout> {
  const { address }: { address?: string } = location.protocol.startsWith("http")
    ? await fetch(`${ROOT}classroom.json`)
        .then((response) => response.json())
        .catch(() => ({}))
    : {};
  const book = address && isLocal(BOOK) ? `${address}book/` : BOOK;
  return { set: readSet(query), link: `${book}teach/work.html#${query}` };
}

function QrCode({ link }: { link: string }) {
  const { data, size } = encode(link, { ecc: "L", border: 4 });
  const path = data.flatMap((line, y) => line.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges"><path d="M0 0h${size}v${size}H0z" fill="#fff"/><path d="${path}"/></svg>`;
  const toggle = (image: Element | null) =>
    document.fullscreenElement ? document.exitFullscreen() : image?.requestFullscreen?.();
  return (
    <button
      type="button"
      class="ct-qr"
      title={_("Show it full screen")}
      onClick={(event) => toggle(event.currentTarget.firstElementChild)}
    >
      <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={_("QR code of the pupils’ link")} />
    </button>
  );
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

export function Share({ set, link }: Handout) {
  const goTo = (page: string, label: string) => (
    <a class="ct-button" href={`${BOOK}teach/${page}.html${addressFor(set)}`}>
      {label}
    </a>
  );
  return (
    <div class="ct-share" data-share>
      <div>
        <p>
          <b translate={false}>{titleOf(set)}</b> ·{" "}
          {sentences(ngettext("{n} puzzle.", "{n} puzzles.", set.size), weightOf(set))}
        </p>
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
          {goTo("work", _("Try it"))}
          {goTo("results", _("Results"))}
          {goTo("worksheet", _("Worksheet"))}
          <Button onClick={() => download("casino-set.json", writeSetFile(set), "application/json")}>
            {_("Save as a file")}
          </Button>
        </Row>
      </div>
      {link.length <= MAX_QR && <QrCode link={link} />}
    </div>
  );
}
