// A queue of questions for one Web Worker.
//
// A busy worker reads no messages, and memory shared with it would need special headers. So the only way to stop a
// question is to end the worker and start another.

/** @import { Reply } from "../page/api.js" */

/**
 * @typedef {object} Job
 * @property {{ module: WebAssembly.Module, route: string, body?: string }} question
 * @property {(reply: Reply) => void} resolve
 */

const TIME_LIMIT_SECONDS = 60;

/** An unwanted question gets this long to finish, since ending the worker loses the games that it has solved. */
const GRACE_MS = 250;

const TOO_SLOW = { kind: "time_limit", message: `no answer within the time limit of ${TIME_LIMIT_SECONDS}s` };
const CANCELLED = { kind: "failed", message: "interrupted" };
export const NOT_LOADED = { kind: "unreachable", message: "the solver hasn't loaded; is the connection down?" };

export class Lane {
  /** @type {Worker | undefined} */
  #worker;
  /**
   * The worker has the first, and the others wait.
   * @type {Job[]}
   */
  #jobs = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #deadline;

  /**
   * @param {Job["question"]} question
   * @param {AbortSignal} [signal]
   * @returns {Promise<Reply>}
   */
  ask(question, signal) {
    if (signal?.aborted) return Promise.resolve({ error: CANCELLED });
    return new Promise((resolve) => {
      const job = { question, resolve };
      signal?.addEventListener("abort", () => this.#cancel(job));
      if (this.#jobs.push(job) === 1) this.#start(job);
    });
  }

  /** @param {Job} job */
  #start(job) {
    if (!this.#worker) {
      this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      this.#worker.onmessage = ({ data }) => this.#finish(data);
      this.#worker.onerror = () => this.#giveUp(NOT_LOADED);
    }
    this.#worker.postMessage(job.question);
    this.#deadline = setTimeout(() => this.#giveUp(TOO_SLOW), 1000 * TIME_LIMIT_SECONDS);
  }

  /** @param {Reply} reply */
  #finish(reply) {
    clearTimeout(this.#deadline);
    this.#jobs.shift()?.resolve(reply);
    if (this.#jobs.length > 0) this.#start(this.#jobs[0]);
  }

  /** @param {Reply["error"]} error */
  #giveUp(error) {
    if (this.#worker) {
      // A reply that is already on its way must not be taken for the next question's.
      this.#worker.onmessage = this.#worker.onerror = null;
      this.#worker.terminate();
    }
    this.#worker = undefined;
    this.#finish({ error });
  }

  /** @param {Job} job */
  #cancel(job) {
    job.resolve({ error: CANCELLED });
    const place = this.#jobs.indexOf(job);
    if (place > 0) this.#jobs.splice(place, 1);
    if (place !== 0) return;
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.#giveUp(CANCELLED), GRACE_MS);
  }
}
