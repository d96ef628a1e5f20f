// Waiting for answers: a notice that says what for, and asking again for as long as the solver is out of reach.

import { Refusal } from "./api.js";
import { byId } from "./dom.js";
import { sentence } from "./text.js";

/** An answer that comes sooner needs no notice. */
const QUIET_MS = 400;

const RETRY_MS = 1000;

/** The kinds of refusal that say nothing about the question. */
const PASSING = ["unreachable", "busy"];

/** @type {Map<symbol, { text: string, isOutage: boolean }>} the questions that have something to show */
const waits = new Map();

let shown = "";

/**
 * The answer to `send`, which is called again until it gets through or `signal` aborts.
 * @template T
 * @param {string} label what is being done, or nothing if the page shows that already
 * @param {() => Promise<T>} send
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export async function patiently(label, send, signal) {
  const key = Symbol();
  try {
    for (;;) {
      // This also ends an outage's notice, since an attempt that lasts has got through.
      const timer = setTimeout(() => note(key, label, false), QUIET_MS);
      try {
        return await send();
      } catch (error) {
        if (!(error instanceof Refusal && PASSING.includes(error.kind ?? ""))) throw error;
        note(key, error.message, true);
      } finally {
        clearTimeout(timer);
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      signal?.throwIfAborted();
    }
  } finally {
    note(key, "", false);
  }
}

/**
 * Records what one question has to show, and shows an outage if there is one, or else the latest wait.
 * @param {symbol} key
 * @param {string} text
 * @param {boolean} isOutage
 */
function note(key, text, isOutage) {
  if (text) waits.set(key, { text, isOutage });
  else waits.delete(key);
  const all = [...waits.values()];
  const wait = all.find((one) => one.isOutage) ?? all.at(-1);
  if ((wait?.text ?? "") === shown) return; // A screen reader would say it again.
  shown = wait?.text ?? "";
  const notice = byId("notice", HTMLElement);
  // Anything outside a modal dialog is dimmed, and silent to a screen reader.
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (notice.parentElement !== host) host.append(notice);
  notice.classList.toggle("outage", Boolean(wait?.isOutage));
  if (!wait) notice.replaceChildren();
  else if (wait.isOutage) notice.replaceChildren(...sentence(wait.text), " The page will carry on when it can.");
  else notice.replaceChildren(`${wait.text}…`);
}
