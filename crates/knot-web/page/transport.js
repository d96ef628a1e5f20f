// Carries a question to `knotctl serve`. The static site has `site/transport.js` in this file's place.

const UNREACHABLE = { kind: "unreachable", message: "the server doesn't answer; is `knotctl serve` still running?" };

/**
 * The reply as JSON, which has an `error` if it is no answer. Aborting `signal` closes the connection, which stops
 * the server's work.
 * @param {string} route
 * @param {string} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<import("./api.js").Reply>}
 */
export async function send(route, body, signal) {
  const posted = body === undefined ? {} : { method: "POST", headers: { "Content-Type": "application/json" }, body };
  try {
    return await (await fetch(`api/${route}`, { ...posted, signal })).json();
  } catch {
    return { error: UNREACHABLE };
  }
}
