// Waiting for the class server's news. A request left open would use one of the six that all of a browser's tabs share.
import { ROOT } from "./place";

const ASK_AGAIN_MS = { withSocket: 25_000, without: 3000 };
const NEXT_SOCKET_MS = 10_000;

let socket: WebSocket | undefined;
let nextTry = 0;
const [heeded, rung, waiting] = [new Set<string>(), new Set<string>(), new Map<string, () => void>()];
const isOpen = () => socket?.readyState === WebSocket.OPEN;

function connect() {
  if (socket || Date.now() < nextTry) return;
  nextTry = Date.now() + NEXT_SOCKET_MS;
  socket = new WebSocket(`${ROOT.replace(/^http/, "ws")}class/bells`);
  socket.onopen = () => {
    nextTry = 0;
    for (const bell of heeded) socket?.send(bell);
  };
  socket.onmessage = ({ data: bell }) => {
    rung.add(bell);
    waiting.get(bell)?.();
  };
  socket.onclose = () => {
    socket = undefined;
    for (const wake of waiting.values()) wake();
  };
}

// A phone that wakes may have missed anything.
document.addEventListener("visibilitychange", () => {
  nextTry = 0;
  for (const wake of waiting.values()) wake();
});

/** Where a network lets no WebSocket through, the page just asks more often. */
export async function nextNews(bell: string, longest = ASK_AGAIN_MS.withSocket) {
  if (!heeded.has(bell) && isOpen()) socket?.send(bell);
  heeded.add(bell);
  connect();
  let timer = 0;
  if (!rung.has(bell))
    await new Promise<void>((wake) => {
      waiting.set(bell, wake);
      timer = setTimeout(wake, isOpen() ? longest : ASK_AGAIN_MS.without);
    });
  clearTimeout(timer);
  rung.delete(bell);
}
