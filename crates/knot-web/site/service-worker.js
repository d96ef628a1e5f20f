// Keeps one whole version of the site, and serves the page from it.

/**
 * `cargo xtask site` fills this in. Any change to the site therefore changes this file, which browsers watch.
 * @type {{ version: string, files: string[] }}
 */
const SITE = { version: "", files: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Other copies of the site on this host have caches too. */
const PREFIX = `${worker.registration.scope} `;
const CACHE = PREFIX + SITE.version;

async function download() {
  // The browser's own cache may hold files of an earlier version.
  const requests = SITE.files.map((name) => new Request(name, { cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
}

async function replaceEarlierVersions() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = new URL(request.url);
  address.pathname = address.pathname.replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(replaceEarlierVersions()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
