// Talking to `casino-tutor serve --classroom`. On any other host there is nobody to talk to.
import type { ClassRoutes } from "../contract";
import { pause } from "../platform/dom";
import { Refused } from "../platform/errors";
import { ROOT } from "../platform/place";
import { LANGUAGE } from "../platform/text";

const PATIENCE_MS = { report: 4000, steer: 4000, listen: 28_000, watch: 28_000 };

/** The address that tablets can reach, or nothing if this is no class server. It throws if the network is down. */
export async function classroomAddress(): Promise<string> {
  if (!location.protocol.startsWith("http")) return "";
  const response = await fetch(`${ROOT}classroom.json`);
  return (await response.json().catch(() => ({}))).address ?? "";
}

/** A whole class does not come back in the same instant. */
export const beforeTryingAgain = () => pause(1000 + Math.random() * 1000);

export async function isClassServer(): Promise<boolean> {
  for (;;) {
    try {
      return Boolean(await classroomAddress());
    } catch {
      await beforeTryingAgain();
    }
  }
}

/** A refusal is thrown as `Refused`. Any other error means that the server was not reached. */
export async function post<Route extends keyof ClassRoutes>(
  route: Route,
  request: ClassRoutes[Route]["request"],
  key = "",
): Promise<ClassRoutes[Route]["reply"]> {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS[route]);
  try {
    const response = await fetch(`${ROOT}class/${route}?language=${LANGUAGE}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
      body: JSON.stringify(request),
      signal: stop.signal,
    });
    const reply = await response.json();
    if (!response.ok) throw new Refused(reply.reason, reply.error);
    return reply;
  } finally {
    clearTimeout(timer);
  }
}
