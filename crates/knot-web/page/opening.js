// Opening a game that was typed, picked or linked, and blaming the right part of one that is refused.

/** @import { Play } from "./play.js" */
/** @import { Game, Start } from "./types.js" */
import { Refusal } from "./api.js";
import { showEntry, showEntryError } from "./entry.js";
import { DEFAULT_GAME, firstIllegalMove, rewound } from "./game.js";
import { complainOfLink } from "./panel.js";
import { shortened } from "./text.js";

/**
 * Starts a game with the same players.
 * @param {Play} play
 * @param {Start} start
 * @returns {Promise<boolean>} whether it was accepted
 */
export async function openStart(play, { position, drawing }) {
  const game = { ...rewound(play.game, 0), position, drawing };
  const result = await play.go(game, "new");
  if (result instanceof Refusal) await refuseStart(play, game, result);
  else if (result) showEntry(game);
  return Boolean(result) && !(result instanceof Refusal);
}

/**
 * Opens as much of a linked game as can be played.
 * @param {Play} play
 * @param {Game} game
 */
export async function openLink(play, game) {
  const refusal = await play.go(game, "link");
  if (!refusal) return;
  if (!(refusal instanceof Refusal)) return showEntry(game);
  const start = game.moves.length > 0 ? await play.go(rewound(game, 0), "fallback") : refusal;
  if (!start) return;
  if (start instanceof Refusal) return refuseStart(play, game, start);
  // If every move is legal, it was the ending that couldn't be judged.
  const last = { index: game.moves.length - 1, reason: refusal.message };
  const { index, reason } = firstIllegalMove(game.moves, start) ?? last;
  if (!(await play.go(rewound(game, index), "fallback"))) return;
  showEntry(game);
  const move = shortened(game.moves[index], 30);
  complainOfLink(`the game stops before move ${index + 1} of the address, \`${move}\`: ${reason}`);
}

/**
 * Keeps the game on show, or else opens the usual one.
 * @param {Play} play
 * @param {Game} game
 * @param {Refusal} refusal
 */
async function refuseStart(play, game, refusal) {
  const usual = { ...rewound(game, 0), position: DEFAULT_GAME.position, drawing: undefined };
  if (!play.view && !(await play.go(usual, "fallback"))) return;
  if (!game.drawing) return showEntryError(game.position, refusal);
  showEntry(play.game);
  complainOfLink(refusal.message);
}
