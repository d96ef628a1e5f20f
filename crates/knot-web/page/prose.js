// Answers in words.

/** @import { Rich } from "./text.js" */
/** @import { Facts, Player, Winning } from "./types.js" */
import { explained, term } from "./explain.js";
import { SIDES } from "./sides.js";
import { polynomial, shortened } from "./text.js";

/** The most summands of a knot that are named. */
const MAX_SUMMANDS = 12;

/**
 * @param {string} move
 * @param {Winning} verdicts
 */
export function verdict(move, { winning, undecided }) {
  if (undecided.includes(move)) return "? not known";
  return winning.includes(move) ? "✓ wins" : "✗ loses";
}

/**
 * @param {string} type as `knotctl resolutions --types` writes it
 * @returns {Rich}
 */
export function knot(type) {
  if (type === "0_1") return ["the ", term("unknot")];
  if (type === "unnamed") return ["a knot too large to name"];
  if (type === "3_1") return explained("the trefoil, 3_1");
  if (type === "4_1") return explained("the figure eight knot, 4_1");
  if (type.startsWith("jones:")) return summand(type);
  const summands = type.split("#");
  const named = summands.slice(0, MAX_SUMMANDS).map(summand);
  const joined = named.flatMap((one, index) => (index === 0 ? one : [" ", term("#"), " ", ...one]));
  return ["the knot ", ...joined, summands.length > MAX_SUMMANDS ? " # …" : ""];
}

/**
 * @param {string} name a knot of the table, a choice of them, or a Jones polynomial
 * @returns {Rich}
 */
function summand(name) {
  if (name.startsWith("(")) return ["(", ...summand(name.slice(1, -1)), ")"];
  if (!name.startsWith("jones:")) return explained(shortened(name.replaceAll("|", " or "), 200));
  return ["a knot with ", term("Jones polynomial"), " ", polynomial(name.slice("jones:".length))];
}

/**
 * Who wins a class on its own.
 * @param {Pick<Facts, "knotter_first" | "unknotter_first">} facts
 * @returns {Player | "first" | "second"}
 */
export function winner(facts) {
  if (facts.knotter_first === facts.unknotter_first) return facts.knotter_first;
  return facts.knotter_first === "knotter" ? "first" : "second";
}

/** @param {Facts} facts */
export function describe(facts) {
  const who = winner(facts);
  const wins = who === "first" || who === "second" ? `${who} player wins` : `${SIDES[who].name} wins, first or second`;
  const parity = facts.parity === "even" ? "Even" : "Odd";
  return [term(parity), ...explained(`, X${facts.x}, Y${facts.y}${facts.zero ? ", Z0" : ""}. The ${wins}.`)];
}
