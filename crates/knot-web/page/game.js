// The record of a game: its start, its players, and who made which move.

/** @import { Game, Player, View } from "./types.js" */
import { SIDES, crossingOf, movesAt } from "./sides.js";

/** @type {Game} */
export const DEFAULT_GAME = {
  position: "[(3),(1),(3)]",
  first: "unknotter",
  computer: "knotter",
  level: "perfect",
  moves: [],
  byComputer: [],
};

/**
 * Who makes the move that has `index` moves before it.
 * @param {Pick<Game, "first">} game
 * @param {number} index
 */
export function moverAt({ first }, index) {
  return index % 2 === 0 ? first : SIDES[first].opponent;
}

/**
 * @param {Game} game
 * @param {string} move
 * @param {boolean} isByComputer
 * @returns {Game}
 */
export function withMove(game, move, isByComputer) {
  return { ...game, moves: [...game.moves, move], byComputer: [...game.byComputer, isByComputer] };
}

/**
 * The game as it was after `count` moves.
 * @param {Game} game
 * @param {number} count
 * @returns {Game}
 */
export function rewound(game, count) {
  return { ...game, moves: game.moves.slice(0, count), byComputer: game.byComputer.slice(0, count) };
}

/**
 * The index of the last move of a side that a person now plays, or −1.
 * @param {Game} game
 */
export function lastOwnMove(game) {
  return game.moves.findLastIndex((_, index) => moverAt(game, index) !== game.computer);
}

/**
 * Who played a side from start to finish, if one of a person and the computer did.
 * @param {Game} game
 * @param {Player} player
 * @returns {"computer" | "person" | undefined}
 */
export function playedBy(game, player) {
  const authors = new Set(game.byComputer.filter((_, index) => moverAt(game, index) === player));
  if (authors.size !== 1) return undefined;
  return authors.has(true) ? "computer" : "person";
}

/**
 * The numbers of the precrossings.
 * @param {Pick<View, "crossings">} view
 */
export function openCrossings({ crossings }) {
  return crossings.flatMap((crossing, index) => (crossing.choice ? [] : [index + 1]));
}

/**
 * The first of `moves` that can't be made, and why.
 * @param {string[]} moves
 * @param {View} start
 */
export function firstIllegalMove(moves, start) {
  const open = new Set(openCrossings(start));
  for (const [index, move] of moves.entries()) {
    const crossing = crossingOf(move);
    if (!movesAt(crossing).includes(move)) return { index, reason: "a move is a crossing and a sign, such as `3+`" };
    if (!start.crossings[crossing - 1]) return { index, reason: `there is no crossing ${crossing}` };
    if (!open.delete(crossing)) return { index, reason: `crossing ${crossing} is already resolved` };
  }
  return undefined;
}
