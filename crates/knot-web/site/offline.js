// Registers the service worker, and moves to a new version of the site when one has been downloaded.

/** @param {Promise<unknown>} isLoaded settles when the page has downloaded what it needs itself */
export async function keepOffline(isLoaded) {
  // Browsers have service workers only on HTTPS and on localhost, and a private window may refuse one.
  const workers = navigator.serviceWorker;
  if (!workers) return;
  try {
    // A version takes over only as a page starts, so never in mid-game. The address holds the game anyway.
    const waiting = workers.controller && (await workers.getRegistration())?.waiting;
    if (waiting) {
      workers.addEventListener("controllerchange", () => location.reload());
      waiting.postMessage("take over");
    }
    await isLoaded;
    await (await workers.register(new URL("service-worker.js", import.meta.url))).update();
  } catch {
    // The site works without one, and the next visit tries again.
  }
}
