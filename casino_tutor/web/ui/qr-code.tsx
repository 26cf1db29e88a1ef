import encodeQR from "qr";
import { _ } from "../platform/text";

/** A tap fills the screen with it. */
export function QrCode({ link, label }: { link: string; label: string }) {
  const modules = encodeQR(link, "raw", { ecc: "low", border: 4 });
  const size = modules.length;
  const path = modules
    .flatMap((line, y) => line.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")))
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
