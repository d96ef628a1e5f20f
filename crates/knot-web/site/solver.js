// Calls the WebAssembly module, as the README of `knot-wasm` describes. Nothing here needs a browser.

/** @import { Reply } from "../page/api.js" */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} reserve
 * @property {() => number} ask
 * @property {() => number} reply
 * @property {() => number} has_panicked
 */

/** An instance never gives memory back, so one that has grown past this is replaced. */
const MAX_KEPT_BYTES = 192 << 20;

const BUG = { kind: "failed", message: "knotctl has a bug; please report this input" };
const OUT_OF_MEMORY = { kind: "memory_limit", message: "the solver ran out of the memory that this browser allows" };

export class Solver {
  #module;
  /** @type {Exports | undefined} */
  #instance;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * A failure inside the module costs this answer and the kept games. The next question gets a new instance.
   * @param {string} route
   * @param {string} [body]
   * @returns {Promise<Reply>}
   */
  async answer(route, body = "") {
    try {
      this.#instance ??= /** @type {Exports} */ ((await WebAssembly.instantiate(this.#module)).exports);
      const { memory, reserve, ask, reply } = this.#instance;
      const question = new TextEncoder().encode(`${route} ${body}`);
      // Each call may grow the memory and so replace its buffer.
      const address = reserve(question.length);
      new Uint8Array(memory.buffer).set(question, address);
      const length = ask();
      const json = new TextDecoder().decode(new Uint8Array(memory.buffer, reply(), length));
      if (memory.buffer.byteLength > MAX_KEPT_BYTES) this.#instance = undefined;
      return JSON.parse(json);
    } catch {
      const error = this.#instance?.has_panicked() ? BUG : OUT_OF_MEMORY;
      this.#instance = undefined;
      return { error };
    }
  }
}
