// Reads pupils' QR codes with the camera, one after another.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { decodeQR } from "qr/decode.js";
import { _ } from "../platform/text";

const LOOK_EVERY_MS = 120;
const WIDEST = 1280;

function textIn(video: HTMLVideoElement, canvas: HTMLCanvasElement) {
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context || !video.videoWidth) return;
  [canvas.width, canvas.height] = [video.videoWidth, video.videoHeight];
  context.drawImage(video, 0, 0);
  try {
    return decodeQR(context.getImageData(0, 0, canvas.width, canvas.height), { timeLimit: 50 });
  } catch {
    return; // as for most frames
  }
}

function troubleWith(error: unknown) {
  if (!navigator.mediaDevices)
    return _(
      "A browser allows the camera only at an https address, or at localhost. A phone’s own camera app still works.",
    );
  return error instanceof DOMException && error.name === "NotAllowedError"
    ? _("The camera is blocked. Allow it for this site, and press Scan again.")
    : _("No camera was found, or another program is using it.");
}

/** A code that stays in view is read once. */
export function Scanner({ onRead }: { onRead: (text: string) => void }) {
  const video = useRef<HTMLVideoElement>(null);
  const [trouble, setTrouble] = useState("");
  useLayoutEffect(() => {
    const canvas = document.createElement("canvas");
    let last = "";
    const open = async () =>
      navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: { ideal: WIDEST } } });
    const camera = open();
    camera.then(
      (stream) => video.current && Object.assign(video.current, { srcObject: stream }),
      (error) => setTrouble(troubleWith(error)),
    );
    const timer = setInterval(() => {
      const text = video.current && textIn(video.current, canvas);
      if (!text || text === last) return;
      last = text;
      onRead(text);
    }, LOOK_EVERY_MS);
    return () => {
      clearInterval(timer);
      camera.then(
        (stream) => stream.getTracks().map((track) => track.stop()),
        () => {},
      );
    };
  }, []);
  if (trouble) return <p class="ct-warning">{trouble}</p>;
  return <video ref={video} class="ct-camera" aria-label={_("The camera")} autoPlay muted playsInline />;
}
