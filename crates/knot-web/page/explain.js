// Symbols that give their meaning when they are tapped.

/** @import { Rich } from "./text.js" */
import { openDialog } from "./dialogs.js";
import { byId, fill, html } from "./dom.js";
import { SYMBOL, meaningOf } from "./meanings.js";
import { capital, marked, withCode } from "./text.js";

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

/** Makes every element with a `data-term` show that term's meaning, whenever it is added. */
export function explainTerms() {
  document.addEventListener("click", ({ target }) => {
    const name = target instanceof Element && target.closest("[data-term]")?.getAttribute("data-term");
    if (!name) return;
    fill("meaning-title", /^[a-z]{2}/.test(name) ? capital(name) : name);
    fill("meaning-text", ...explained(meaningOf(name), (other) => other[0] === name[0]));
    openDialog("meaning");
    // A term inside the dialog has just been replaced, with the focus on it.
    byId("meaning-close", HTMLElement).focus();
  });
}
