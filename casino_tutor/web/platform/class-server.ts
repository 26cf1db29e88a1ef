// Talking to `casino-tutor serve --classroom`. On any other host there is nobody to talk to.

import { parsed } from "../formats/unreadable";
import { nextNews } from "./bells";
import { pause } from "./dom";
import { Refused } from "./errors";
import { ROOT } from "./place";
import type { ClassServer } from "./server";
import { LANGUAGE } from "./text";

const PATIENCE_MS = 5000;
const SLOW_ROUTES = ["watch", "hint", "review", "rank", "story"];

/** A request that hangs must not hang the page. */
async function inTime<Reply>(milliseconds: number, request: (signal: AbortSignal) => Promise<Reply>) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), milliseconds);
  return request(stop.signal).finally(() => clearTimeout(timer));
}

/** The addresses that tablets can reach, the likeliest first, or none if this is no class server. It throws if the network is down. */
export const classroomAddresses = (): Promise<string[]> =>
  inTime(PATIENCE_MS, async (signal) => {
    if (!location.protocol.startsWith("http")) return [];
    const response = await fetch(`${ROOT}classroom.json`, { signal });
    if (response.status >= 500) throw new Error("A proxy answered for it.");
    const { address, others = [] } = Object(parsed(await response.text()));
    return address ? [address, ...others] : [];
  });

export const server: ClassServer = {
  // A whole class does not come back in the same instant.
  beforeTryingAgain: () => pause(1000 + Math.random() * 1000),
  isThere: () =>
    classroomAddresses().then(
      ({ length }) => length > 0,
      () => server.beforeTryingAgain().then(server.isThere),
    ),
  nextNews,
  post: (route, request, key = "") =>
    inTime(SLOW_ROUTES.includes(route) ? 4 * PATIENCE_MS : PATIENCE_MS, async (signal) => {
      const response = await fetch(`${ROOT}class/${route}?language=${LANGUAGE}`, {
        method: "POST",
        headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
        body: JSON.stringify(request),
        keepalive: "here" in request, // so that a page can say that it is closing
        signal,
      });
      const reply = await response.json();
      if (!response.ok) throw new Refused(reply.reason, reply.error);
      return reply;
    }),
};
