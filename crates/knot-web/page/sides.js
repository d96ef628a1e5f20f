// The two players and the two ways to resolve a crossing. No other module spells them out.

/** @import { Choice, Player } from "./types.js" */

/** @type {Record<Player, { name: string, aim: string, opponent: Player }>} */
export const SIDES = {
  knotter: { name: "Knotter", aim: "a knot", opponent: "unknotter" },
  unknotter: { name: "Unknotter", aim: "the unknot", opponent: "knotter" },
};

export const PLAYERS = /** @type {Player[]} */ (Object.keys(SIDES));

/**
 * In the order of a crossing's `upper_strands`.
 * @type {Choice[]}
 */
export const CHOICES = ["+", "-"];

/**
 * The choice that each key plays. Shift makes no difference.
 * @type {Record<string, Choice>}
 */
export const CHOICE_KEYS = { "+": "+", "=": "+", "-": "-", _: "-", "−": "-" };

/**
 * The moves that can be made at a precrossing.
 * @param {number} crossing
 */
export function movesAt(crossing) {
  return CHOICES.map((choice) => `${crossing}${choice}`);
}

/** @param {string} move */
export function crossingOf(move) {
  return parseInt(move);
}

/** @param {string} move */
export function choiceOf(move) {
  return /** @type {Choice} */ (move.slice(-1));
}
