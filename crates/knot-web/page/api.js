// The solver's routes, wherever it runs.

/** @import { FixedRoutes, Game, GameRoutes } from "./types.js" */
import { send } from "./transport.js";

/** @typedef {{ kind: string, message: string, span?: [number, number] }} Failure */
/** @typedef {{ error?: Failure }} Reply */

/** A request that has no answer, and why. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {[number, number]} [span] the bytes of the position that are at fault
   * @param {string} [kind] as in the reply, or `unreachable` if there was none, and asking again later may work
   */
  constructor(message, span, kind = "input") {
    super(message);
    this.span = span;
    this.kind = kind;
  }
}

/**
 * Asks about a game of knots. Aborting `signal` stops the work.
 * @template {keyof GameRoutes} R
 * @param {R} route
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<GameRoutes[R]>}
 */
export function ask(route, { position, drawing, first, moves }, signal) {
  const start = drawing ? { drawing } : { position };
  return post(route, { ...start, first, after: moves.join(",") }, signal);
}

/**
 * Asks any route that takes a body. Aborting `signal` stops the work.
 * @template Answer
 * @param {string} route
 * @param {object} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer>}
 */
export async function post(route, body, signal) {
  return /** @type {Answer} */ (await request(route, JSON.stringify(body), signal));
}

/**
 * @template {keyof FixedRoutes} R
 * @param {R} route
 * @returns {Promise<FixedRoutes[R]>}
 */
export async function get(route) {
  return /** @type {FixedRoutes[R]} */ (await request(route));
}

/**
 * @param {string} route
 * @param {string} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<unknown>}
 */
async function request(route, body, signal) {
  const reply = await send(route, body, signal);
  signal?.throwIfAborted();
  if (reply.error) throw new Refusal(reply.error.message, reply.error.span, reply.error.kind);
  return reply;
}

/**
 * A handler for a failed call, which reports a refusal and ignores an abort.
 * @param {(refusal: Refusal) => void} report
 * @returns {(error: unknown) => void}
 */
export function onRefusal(report) {
  return (error) => {
    if (error instanceof Refusal) report(error);
    else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
  };
}
