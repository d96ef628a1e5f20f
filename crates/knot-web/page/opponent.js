// How the computer chooses its moves.

/** @import { Game, Level, View } from "./types.js" */
import { ask } from "./api.js";
import { openCrossings } from "./game.js";
import { patiently } from "./patience.js";
import { movesAt } from "./sides.js";

/**
 * The share of its moves that each level makes at random, and what the rules say of it.
 * @type {Record<Level, { atRandom: number, promise: string }>}
 */
export const LEVELS = {
  perfect: { atRandom: 0, promise: "The computer plays perfectly: if it can win, it will." },
  careless: { atRandom: 0.5, promise: "The computer is careless: about half its moves are random." },
  random: { atRandom: 1, promise: "The computer plays at random." },
};

export const LEVEL_NAMES = /** @type {Level[]} */ (Object.keys(LEVELS));

/**
 * @param {Game} game
 * @param {View} view
 * @param {AbortSignal} signal
 */
export async function computerMove(game, view, signal) {
  if (Math.random() >= LEVELS[game.level].atRandom) {
    return (await patiently("", () => ask("game/best", game, signal), signal)).move;
  }
  const legal = openCrossings(view).flatMap(movesAt);
  return legal[Math.floor(Math.random() * legal.length)];
}
