// A set, ready to hand out: its link, QR code, file, worksheet and results page.
import { encode } from "uqr";
import { button, h, row } from "../board/dom.js";
import { shareBox } from "./controls.js";
import { engineMegabytes } from "./engine.js";
import { BOOK, download, ROOT } from "./place.js";
import { addressFor } from "./set-opener.js";
import { readSet, setFile } from "./sets.js";

const MAX_LINK = 8000;
const MAX_QR = 1000; // denser codes do not scan from the back of a room
const CLASS_SIZE = 28;

/** @param {string} link */
function qrCode(link) {
  const { data, size } = encode(link, { ecc: "L", border: 4 });
  const path = data.flatMap((line, y) => line.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges"><path d="M0 0h${size}v${size}H0z" fill="#fff"/><path d="${path}"/></svg>`;
  const image = h("img", {
    src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
    alt: "QR code of the pupils’ link",
  });
  const toggle = () => (document.fullscreenElement ? document.exitFullscreen() : image.requestFullscreen?.());
  return h(
    "button",
    { type: "button", class: "ct-qr", title: "Show it full screen", onclick: toggle },
    image,
  );
}

/** `serve --classroom` gives the address that the tablets can reach. */
async function publicBook() {
  if (!location.protocol.startsWith("http")) return BOOK;
  const { address } = await fetch(`${ROOT}classroom.json`)
    .then((response) => response.json())
    .catch(() => ({}));
  return address && isLocal(BOOK) ? `${address}book/` : BOOK;
}

/** @param {string} address */
const isLocal = (address) => /^(file:|https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/])/.test(address);

/** @param {string} query */
export async function drawShare(query) {
  const set = readSet(query);
  const link = `${await publicBook()}teach/work.html#${query}`;
  const megabytes = engineMegabytes();
  /** @param {Child[]} text */
  const warning = (...text) => h("p", { class: "ct-warning" }, text);
  /** @param {string} page @param {string} label */
  const goTo = (page, label) =>
    h("a", { class: "ct-button", href: `${BOOK}teach/${page}.html${addressFor(query)}` }, label);
  return h(
    "div",
    { class: "ct-share", "data-share": true },
    h(
      "div",
      {},
      h(
        "p",
        {},
        h("b", {}, set.title),
        ` · ${set.size} ${set.size === 1 ? "puzzle" : "puzzles"}. `,
        set.light
          ? "A light set: it needs no engine download."
          : `Each tablet downloads the card engine once: ${megabytes} MB, or ${Math.round(megabytes * CLASS_SIZE)} MB for ${CLASS_SIZE}.`,
      ),
      isLocal(link) &&
        warning(
          `This link points at ${link.startsWith("file") ? "a file" : "localhost"}, so it opens on this computer only. `,
          h("a", { href: `${BOOK}teach/publishing.html` }, "Serve or publish the book"),
          " first.",
        ),
      link.length > MAX_LINK
        ? warning(
            "This set is too large for a link. Save it as a file. Pupils open it at ",
            link.split("#")[0],
          )
        : shareBox(link, "Pupils’ link"),
      link.length > MAX_QR &&
        link.length <= MAX_LINK &&
        warning("This set is too large for a QR code. Send the link, or save it as a file."),
      row(
        goTo("work", "Try it"),
        goTo("results", "Results"),
        goTo("worksheet", "Worksheet"),
        button("Save as a file", () => download("casino-set.json", setFile(query), "application/json")),
      ),
    ),
    link.length <= MAX_QR && qrCode(link),
  );
}
