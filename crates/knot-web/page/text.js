// The solver's plain text, set for reading: sentences, code and polynomials.

import { html } from "./dom.js";

/** @typedef {(Node | string)[]} Rich */

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {string} text
 * @param {number} length
 */
export function shortened(text, length) {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/**
 * @param {number} count
 * @param {string} noun whose plural adds an s
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/**
 * A move or a number, with true minus signs.
 * @param {string} text
 */
export function signed(text) {
  return text.replaceAll("-", "−");
}

/**
 * `text`, with an element in place of each match.
 * @param {string} text
 * @param {RegExp} pattern with one group, which `make` is given
 * @param {(match: string) => Node} make
 * @returns {Rich}
 */
export function marked(text, pattern, make) {
  return text.split(pattern).map((part, index) => (index % 2 === 1 ? make(part) : part));
}

/**
 * Sets what is in backticks as code.
 * @param {string} text
 */
export function withCode(text) {
  return marked(text, /`(.+?)`/s, (code) => html("code", {}, code));
}

/**
 * A message as a sentence, with a capital and one closing mark.
 * @param {string} message
 */
export function sentence(message) {
  const text = capital(shortened(message, 600)).replace(/\?; (.)/g, (_, next) => `? ${capital(next)}`);
  return withCode(/[.?!…]$/.test(text) ? text : `${text}.`);
}

/**
 * Sets a polynomial such as `t^(-2)-2*t+ t^3`, with raised powers.
 * @param {string} text
 */
export function polynomial(text) {
  const spaced = signed(text).replaceAll("*", "").replace(/([\dt)]) *([+−]) */g, "$1 $2\u00a0");
  const parts = marked(spaced, /\^(\(−\d+\)|\d+)/, (power) => html("sup", {}, power.replace(/[()]/g, "")));
  const italic = (/** @type {string} */ part) => marked(part, /(t)/, (letter) => html("var", {}, letter));
  const set = parts.flatMap((part) => (part instanceof Node ? part : italic(part)));
  return html("span", { class: "polynomial" }, ...set);
}

/** How many characters are shown on each side of an error's cause. */
const CONTEXT = 30;

/**
 * The part of a position that an error points at, among its neighbours.
 * @param {string} position
 * @param {[number, number]} span in bytes
 */
export function cause(position, span) {
  const bytes = new TextEncoder().encode(position);
  const parts = [bytes.slice(0, span[0]), bytes.slice(...span), bytes.slice(span[1])];
  const [before, fault, after] = parts.map((part) => new TextDecoder().decode(part));
  const lead = before.length > CONTEXT ? `…${before.slice(-CONTEXT)}` : before;
  const mark = html("mark", {}, shortened(fault, CONTEXT) || " ");
  return html("code", { class: "cause" }, lead, mark, shortened(after, CONTEXT));
}
