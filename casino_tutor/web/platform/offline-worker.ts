// The service worker. Each release has its own cache, and its files have their own folder, so a
// page can only ever meet the scripts that it was built with.

import { registerRoute } from "workbox-routing";
import { CacheFirst, NetworkFirst, type StrategyOptions } from "workbox-strategies";

// The parts of a service worker's world that this uses. The page's types have none of them.
type Lasting = { waitUntil(work: Promise<unknown>): void };
type Hearing = Lasting & MessageEvent<{ all?: boolean; seen?: string[] }>;
type Events = { install: Lasting; activate: Lasting; message: Hearing };
const scope = globalThis as unknown as {
  /** Written in front of this script by the build. */
  RELEASE: { id: string; files: string[] };
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void;
};
const { RELEASE } = scope;
const ROOT = scope.registration.scope;
const FAMILY = `casino-tutor ${ROOT} `;
const CACHE = FAMILY + RELEASE.id;
const FILES = new Set(RELEASE.files.map((file) => new URL(file, ROOT).href));
const SLOW_SECONDS = 3;
const FILES_AT_ONCE = 4; // most are small, so on poor wifi the time goes on waiting for replies

const STALLED_MS = 10_000;
const TRIES = 3;

const bare = (address: string) => address.replace(/[?#].*/, "");

/** The file at an address. Some hosts take `.html` or a folder's slash off. */
function plain(address: string) {
  const path = bare(address).replace(/\/$/, "/index.html");
  return [`${path}.html`, `${path}/index.html`].find((file) => FILES.has(file)) ?? path;
}

/** A slow download goes on for as long as bytes come. */
async function unlessStalled(address: string) {
  const stop = new AbortController();
  let timer = setTimeout(() => stop.abort(), STALLED_MS);
  try {
    const response = await fetch(address, { signal: stop.signal });
    for (const reader = response.clone().body?.getReader(); reader && !(await reader.read()).done; ) {
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), STALLED_MS);
    }
    return response;
  } finally {
    clearTimeout(timer);
  }
}

const download = (address: string, tries = TRIES): Promise<Response> =>
  unlessStalled(address).catch((error) => (tries > 1 ? download(address, tries - 1) : Promise.reject(error)));

async function isOurs(address: string, response: Response) {
  const page = address.endsWith(".html") ? await response.clone().text() : "";
  return response.ok && (page.match(/data-release="(\w+)"/)?.[1] ?? RELEASE.id) === RELEASE.id;
}

async function keep(address: string, response: Response) {
  if (!(await isOurs(address, response))) throw new Error(`${address} is missing, or of another release`);
  await (await caches.open(CACHE)).put(address, response);
}

const cached = (address: string) => caches.match(address, { cacheName: CACHE });

/** The editions share the engine, whose address names its release. */
const inAnyEdition = async (address: string) =>
  address.includes("/pyodide/") ? caches.match(address) : undefined;

async function fetchAll(addresses: string[], onProgress?: (done: number, all: number) => void) {
  const wanted = [...new Set(addresses.map(plain))].filter((address) => FILES.has(address));
  const left = wanted.values();
  let done = 0;
  async function takeTurns() {
    for (const address of left) {
      if (!(await cached(address)))
        await keep(address, (await inAnyEdition(address)) ?? (await download(address)));
      onProgress?.(++done, wanted.length);
    }
  }
  await Promise.all(Array.from({ length: FILES_AT_ONCE }, takeTurns));
}

const olderCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);

/** The scripts and styles of a kept page, which may have had other names in the release before. */
async function assetsOf(address: string) {
  const page = address.endsWith(".html") ? ((await (await cached(address))?.text()) ?? "") : "";
  return (page.match(/_static\/casino\/[^"]+/g) ?? []).map((path) => ROOT + path);
}

/** Before taking over, get this release's copy of everything that worked offline. */
async function install() {
  for (const name of await olderCaches()) {
    const requests = await (await caches.open(name)).keys();
    const addresses = requests.map(({ url }) => url.replace(/(_static\/casino\/)\w+/, `$1${RELEASE.id}`));
    await fetchAll(addresses.includes(`${ROOT}saved-for-offline`) ? [...FILES] : addresses);
    if (addresses.includes(`${ROOT}saved-for-offline`)) await markSaved();
    else await fetchAll((await Promise.all(addresses.map(assetsOf))).flat());
  }
  await scope.skipWaiting();
}

const markSaved = async () => (await caches.open(CACHE)).put(`${ROOT}saved-for-offline`, new Response(""));

async function activate() {
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
  await scope.clients.claim();
}

async function hear({ data, ports: [port] }: Hearing) {
  try {
    await fetchAll(data.all ? [...FILES] : (data.seen ?? []), (done, all) =>
      port?.postMessage({ done, all }),
    );
    if (data.all) await markSaved();
    port?.postMessage({ finished: true });
  } catch {
    port?.postMessage({ failed: true });
  }
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("message", (event) => event.waitUntil(hear(event)));

const keeping: StrategyOptions = {
  cacheName: CACHE,
  plugins: [
    {
      cacheKeyWillBeUsed: async ({ request }) => plain(request.url),
      cacheWillUpdate: async ({ request, response }) =>
        (await isOurs(plain(request.url), response)) ? response : null,
      // A fresh Response takes the request's address, so the worker script keeps its query.
      cachedResponseWillBeUsed: async ({ cachedResponse: kept }) => kept && new Response(kept.body, kept),
      fetchDidSucceed: async ({ request, response }) =>
        (response.status >= 500 && (await cached(plain(request.url)))) || response,
    },
  ],
};
const lasting = new CacheFirst(keeping);
const isListed = ({ url }: { url: URL }) => FILES.has(plain(url.href));
// A release's own files never change. Pages do, so they come from the network if it is quick.
registerRoute(
  (asked) => isListed(asked) && asked.url.href.includes("/_static/casino/"),
  async (asked) => (await inAnyEdition(asked.url.href)) ?? lasting.handle(asked),
);
// Without its slash, a folder's page would look for everything one folder too high.
registerRoute(
  ({ url }) => FILES.has(`${bare(url.href)}/index.html`),
  async ({ url }) => Response.redirect(`${bare(url.href)}/${url.search}`),
);
const wholeAndUnredirected: NonNullable<StrategyOptions["plugins"]>[number] = {
  requestWillFetch: async ({ request }) => new Request(plain(request.url), { cache: request.cache }),
  // All of it has to come in time, since a page can also hang half way.
  fetchDidSucceed: async ({ response }) => new Response(await response.blob(), response),
};
registerRoute(
  isListed,
  new NetworkFirst({
    cacheName: CACHE,
    plugins: [...(keeping.plugins ?? []), wholeAndUnredirected],
    networkTimeoutSeconds: SLOW_SECONDS,
  }),
);
