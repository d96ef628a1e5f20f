// Answers in words.

/** @import { Facts, Player, Winning } from "./types.js" */

/** @param {Player} player */
export function name(player) {
  return player === "knotter" ? "Knotter" : "Unknotter";
}

/**
 * @param {Player} player
 * @returns {Player}
 */
export function opponent(player) {
  return player === "knotter" ? "unknotter" : "knotter";
}

/**
 * A move, with a true minus sign.
 * @param {string} text
 */
export function move(text) {
  return text.replace("-", "−");
}

/**
 * @param {string} name a move
 * @param {Winning} verdicts
 */
export function verdict(name, { winning, undecided }) {
  if (undecided.includes(name)) return "? not known";
  return winning.includes(name) ? "✓ wins" : "✗ loses";
}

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

/** @param {string} type as `knotctl resolutions --types` writes it */
export function knot(type) {
  if (type === "0_1") return "the unknot";
  if (type === "unnamed") return "a knot too large to name";
  if (type === "3_1") return "the trefoil, 3_1";
  if (type === "4_1") return "the figure eight knot, 4_1";
  if (type.startsWith("jones:")) return `a knot with Jones polynomial ${shortened(type.slice(6), 200)}`;
  return `the knot ${shortened(type.replaceAll("|", " or ").replaceAll("#", " # "), 200)}`;
}

/**
 * Who wins a class on its own.
 * @param {Facts} facts
 * @returns {Player | "first" | "second"}
 */
export function winner(facts) {
  if (facts.knotter_first === facts.unknotter_first) return facts.knotter_first;
  return facts.knotter_first === "knotter" ? "first" : "second";
}

/** @param {Facts} facts */
export function describe(facts) {
  const who = winner(facts);
  const wins = who === "first" || who === "second" ? `${who} player wins` : `${name(who)} wins, first or second`;
  return `${capital(facts.parity)}, X${facts.x}, Y${facts.y}${facts.zero ? ", Z0" : ""}. The ${wins}.`;
}
