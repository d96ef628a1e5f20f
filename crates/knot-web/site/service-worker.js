// Serves the page from one whole version of the site, which changes only as a page is loaded.
//
// A new worker only downloads its version. Whichever worker is running then moves to it, since a browser may keep the
// new one waiting for as long as any tab is open.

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
  // Caches are listed in the order in which they were made, and this one must come last even if it was here before.
  await caches.delete(CACHE);
  // The browser's own cache may hold files of an earlier version.
  const requests = SITE.files.map((name) => new Request(name, { cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
}

/** The caches that are whole, oldest first. A download stores all its files or none. */
async function versions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const pages = await Promise.all(names.map((cacheName) => caches.match(worker.registration.scope, { cacheName })));
  return names.filter((_, index) => pages[index]);
}

/** @param {Request} request */
async function respond(request) {
  const kept = await versions();
  const outdated = request.mode === "navigate" ? kept.splice(0, kept.length - 1) : [];
  await Promise.all(outdated.map((name) => caches.delete(name)));
  const address = new URL(request.url);
  address.pathname = address.pathname.replace(/\/index\.html$/, "/");
  return (kept[0] && (await caches.match(address, { cacheName: kept[0], ignoreSearch: true }))) || fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
