// A game as fields of the address.

/** @import { Game } from "./types.js" */
import { readFields, readOneOf } from "./address.js";
import { DEFAULT_GAME, moverAt } from "./game.js";
import { LEVEL_NAMES } from "./opponent.js";
import { PLAYERS } from "./sides.js";

/** The letters of the field `by`, which has one for each move. */
const [PERSON, COMPUTER] = ["p", "c"];

/**
 * @param {(complaint: string) => void} complain
 * @returns {Game}
 */
export function readGame(complain) {
  const fields = readFields();
  const drawing = fields.get("drawing") || undefined;
  const game = {
    position: drawing ? "" : (fields.get("position") ?? DEFAULT_GAME.position),
    drawing,
    first: readOneOf("first", DEFAULT_GAME.first, PLAYERS, complain),
    computer: readOneOf("computer", DEFAULT_GAME.computer, [...PLAYERS, "none"], complain),
    level: readOneOf("level", DEFAULT_GAME.level, LEVEL_NAMES, complain),
    moves: (fields.get("moves") ?? "").replaceAll("−", "-").split(/[,\s]+/).filter(Boolean),
  };
  const by = fields.get("by") ?? "";
  const byComputer = usualAuthors(game).map((usual, index) => (by[index] ? by[index] === COMPUTER : usual));
  return { ...game, byComputer };
}

/** @param {Game} game */
export function gameFields(game) {
  const isUsual = usualAuthors(game).every((usual, index) => usual === game.byComputer[index]);
  return {
    position: game.position,
    drawing: game.drawing ?? "",
    first: game.first,
    computer: game.computer,
    level: game.level === DEFAULT_GAME.level ? "" : game.level,
    moves: game.moves.join(","),
    by: isUsual ? "" : game.byComputer.map((isByComputer) => (isByComputer ? COMPUTER : PERSON)).join(""),
  };
}

/**
 * Which moves the computer made, if it has always played the side that it plays now.
 * @param {Omit<Game, "byComputer">} game
 */
function usualAuthors(game) {
  return game.moves.map((_, index) => moverAt(game, index) === game.computer);
}
