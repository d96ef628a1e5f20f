// The server's routes.

/** @import { FixedRoutes, Game, GameRoutes } from "./types.js" */

const UNREACHABLE = { kind: "unreachable", message: "the server doesn't answer; is `knotctl serve` still running?" };

/** A request that has no answer, and why. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {[number, number]} [span] the bytes of the position that are at fault
   * @param {string} [kind] as in an error's JSON, or `unreachable` if the question never got to the solver
   */
  constructor(message, span, kind) {
    super(message);
    this.span = span;
    this.kind = kind;
  }
}

/**
 * Aborting `signal` closes the connection, which stops the server's work.
 * @template {keyof GameRoutes} R
 * @param {R} route
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<GameRoutes[R]>}
 */
export async function ask(route, { position, drawing, first, moves }, signal) {
  const start = drawing ? { drawing } : { position };
  return /** @type {GameRoutes[R]} */ (await post(route, { ...start, first, after: moves.join(",") }, signal));
}

/**
 * Asks a question of any shape.
 * @param {string} route
 * @param {object} question
 * @param {AbortSignal} signal
 */
export function post(route, question, signal) {
  const headers = { "Content-Type": "application/json" };
  return request(route, { method: "POST", headers, body: JSON.stringify(question), signal });
}

/**
 * @template {keyof FixedRoutes} R
 * @param {R} route
 * @returns {Promise<FixedRoutes[R]>}
 */
export async function get(route) {
  return /** @type {FixedRoutes[R]} */ (await request(route, {}));
}

/**
 * @param {string} route
 * @param {RequestInit} options
 * @returns {Promise<unknown>}
 */
async function request(route, options) {
  const answer = await fetch(`api/${route}`, options)
    .then((response) => response.json())
    .catch(() => ({ error: UNREACHABLE }));
  options.signal?.throwIfAborted();
  if (answer.error) throw new Refusal(answer.error.message, answer.error.span, answer.error.kind);
  return answer;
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
