// Carries a question to the solver in a Web Worker. On the static site this file replaces `page/transport.js`.

/** @import { Reply } from "../page/api.js" */
import { Lane, NOT_LOADED } from "./lane.js";
import { keepOffline } from "./offline.js";

const TOO_OLD = { kind: "failed", message: "this browser can't run the solver, which needs WebAssembly with SIMD" };

/**
 * Answers that the build has worked out, so that the first screen needn't wait for the solver.
 * @type {Promise<{ route: string, body?: object, reply: Reply }[]>}
 */
const prepared = fetch(new URL("prepared.json", import.meta.url)).then((response) => response.json()).catch(() => []);

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** @type {Record<string, Lane | undefined>} */
const lanes = {};

/** Downloads the solver once, or again if that failed. */
function load() {
  // `compileStreaming` would need the host to know WebAssembly's media type.
  compiled ??= fetch(new URL("solver.wasm", import.meta.url))
    .then(async (response) => {
      if (!response.ok) throw new Error(response.statusText);
      return WebAssembly.compile(await response.arrayBuffer());
    })
    .catch((error) => {
      compiled = undefined;
      throw error;
    });
  return compiled;
}

/**
 * The reply as JSON, which has an `error` if it is no answer. Aborting `signal` stops the work.
 * @param {string} route
 * @param {string} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply>}
 */
export async function send(route, body, signal) {
  const known = (await prepared).find((answer) => answer.route === route && JSON.stringify(answer.body) === body);
  if (known) return structuredClone(known.reply);
  try {
    // Each folder of routes has its own worker, so that neither a picture (`game`) nor another tab waits for a solve
    // (`game/best`).
    const lane = (lanes[route.slice(0, route.indexOf("/") + 1)] ??= new Lane());
    return await lane.ask({ module: await load(), route, body }, signal);
  } catch (error) {
    return { error: !globalThis.WebAssembly || error instanceof WebAssembly.CompileError ? TOO_OLD : NOT_LOADED };
  }
}

// In this order, so that no download competes with a more urgent one. A question reports any failure.
prepared.then(load).then(keepOffline, keepOffline);
