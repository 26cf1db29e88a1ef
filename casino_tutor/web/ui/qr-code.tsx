// The scanner's library can write these too, but is four times the weight, on every pupil's page.
import { generate } from "lean-qr/nano";
import { upTo } from "../platform/lists";
import { _ } from "../platform/text";

const MARGIN = 4;

/** A tap fills the screen with it. */
export function QrCode({ link, label }: { link: string; label: string }) {
  const code = generate(link);
  const [size, places] = [code.size + 2 * MARGIN, upTo(code.size)];
  const path = places
    .flatMap((y) => places.map((x) => (code.get(x, y) ? `M${x + MARGIN} ${y + MARGIN}h1v1h-1z` : "")))
    .join("");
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
      <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={label} />
    </button>
  );
}
