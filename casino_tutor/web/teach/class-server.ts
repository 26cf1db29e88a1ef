// Talking to `casino-tutor serve --classroom`. On any other host there is nobody to talk to.
import { useState } from "preact/hooks";
import { teacher } from "../classroom/kept";
import { followClass, noClass } from "../classroom/live";
import type { ClassServer } from "../classroom/server";
import type { Steer } from "../contract";
import { parsed } from "../formats/unreadable";
import { store } from "../platform/device";
import { pause } from "../platform/dom";
import { Refused } from "../platform/errors";
import { ROOT } from "../platform/place";
import { _, LANGUAGE } from "../platform/text";
import { useOnce } from "../ui/hooks";

const PATIENCE_MS = { report: 4000, steer: 4000, listen: 28_000, watch: 28_000 };

/** A request that hangs must not hang the page. */
async function inTime<Reply>(milliseconds: number, request: (signal: AbortSignal) => Promise<Reply>) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), milliseconds);
  return request(stop.signal).finally(() => clearTimeout(timer));
}

/** The address that tablets can reach, or nothing if this is no class server. It throws if the network is down. */
export const classroomAddress = (): Promise<string> =>
  inTime(PATIENCE_MS.report, async (signal) => {
    if (!location.protocol.startsWith("http")) return "";
    const response = await fetch(`${ROOT}classroom.json`, { signal });
    if (response.status >= 500) throw new Error("A proxy answered for it.");
    return Object(parsed(await response.text())).address ?? "";
  });

export const server: ClassServer = {
  // A whole class does not come back in the same instant.
  beforeTryingAgain: () => pause(1000 + Math.random() * 1000),
  isThere: () => classroomAddress().then(Boolean, () => server.beforeTryingAgain().then(server.isThere)),
  post: (route, request, key = "") =>
    inTime(PATIENCE_MS[route], async (signal) => {
      const response = await fetch(`${ROOT}class/${route}?language=${LANGUAGE}`, {
        method: "POST",
        headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
        body: JSON.stringify(request),
        signal,
      });
      const reply = await response.json();
      if (!response.ok) throw new Refused(reply.reason, reply.error);
      return reply;
    }),
};

export function useLiveClass() {
  const [live, setLive] = useState(noClass);
  useOnce(() => followClass(store, server, live, setLive));
  return live;
}

export async function steer(order: Steer) {
  try {
    await server.post("steer", order, teacher(store).key);
  } catch (error) {
    if (error instanceof Refused) throw error;
    throw new Refused(
      "no-server",
      _("The class server did not answer. Check that it is running, and try again."),
    );
  }
}
