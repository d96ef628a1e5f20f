// Registers the service worker, and has it look for a new version of the site.

export async function keepOffline() {
  try {
    await (await navigator.serviceWorker.register(new URL("service-worker.js", import.meta.url))).update();
  } catch {
    // There are service workers only on HTTPS and on localhost, and no updates offline. The site works without.
  }
}
