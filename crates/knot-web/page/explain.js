// Symbols that give their meaning when they are tapped.

/** @import { Rich } from "./text.js" */
import { html } from "./dom.js";
import { SYMBOL } from "./meanings.js";
import { marked, withCode } from "./text.js";

/**
 * A symbol or a word that `meanings.js` knows.
 * @param {string} name
 */
export function term(name) {
  return html("button", { type: "button", class: "term", "data-term": name, "aria-haspopup": "dialog" }, name);
}

/**
 * `text`, in which each symbol is a term.
 * @param {string} text
 * @param {(name: string) => boolean} [isPlain] which symbols to leave as they are
 * @returns {Rich}
 */
export function explained(text, isPlain) {
  const make = (/** @type {string} */ name) => (isPlain?.(name) ? new Text(name) : term(name));
  return withCode(text).flatMap((part) => (part instanceof Node ? part : marked(part, SYMBOL, make)));
}
