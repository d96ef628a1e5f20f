// The words and controls around the diagram.

/** @import { Rich } from "./text.js" */
/** @import { Game, Player, View } from "./types.js" */
import { byId, fill, html } from "./dom.js";
import { term } from "./explain.js";
import { moverAt, playedBy } from "./game.js";
import { LEVELS } from "./opponent.js";
import * as prose from "./prose.js";
import { SIDES } from "./sides.js";
import { sentence, signed } from "./text.js";

/**
 * @param {Game} game
 * @param {View} view
 */
export function showGame(game, view) {
  const [status, detail] = standing(game, view);
  fill("status", status);
  say(...detail);
  fill("now", view.position);
  fill("game-error");
  fill("moves", ...game.moves.map((move, index) => moveItem(move, moverAt(game, index))));
  fill("promise", game.computer === "none" ? "You are playing with a friend." : LEVELS[game.level].promise);
  byId("table", HTMLElement).classList.toggle("over", view.ending !== null);
  for (const id of /** @type {const} */ (["computer", "level", "first"])) byId(id, HTMLSelectElement).value = game[id];
  byId("level", HTMLSelectElement).disabled = game.computer === "none";
  byId("shadow", HTMLElement).hidden = !view.ending || game.moves.length > 0 || view.crossings.length === 0;
}

/**
 * @param {string} move
 * @param {Player} player
 */
function moveItem(move, player) {
  const { name } = SIDES[player];
  return html("li", { class: player }, html("abbr", { title: name }, name[0]), " ", signed(move));
}

/**
 * A headline and a line under it.
 * @param {Game} game
 * @param {View} view
 * @returns {[string, Rich]}
 */
function standing(game, { ending, mover, crossings }) {
  const { name, aim } = SIDES[mover];
  if (ending && game.moves.length === 0) {
    const offer = crossings.length > 0 ? [" Its ", term("shadow"), " has a dot at every crossing."] : [];
    const detail = ["There is no dot to play. It is ", ...prose.knot(ending.knot), ".", ...offer];
    return ["This diagram is already finished", detail];
  }
  if (ending) {
    const status = `The ${SIDES[ending.winner].name}${credit(game, ending.winner)} wins`;
    return [status, [`${lastMove(game)}The diagram is `, ...prose.knot(ending.knot), "."]];
  }
  if (mover === game.computer) return ["The computer is thinking…", [`It plays the ${name}.`]];
  const status = game.computer === "none" ? `The ${name} to move` : `Your move, ${name}`;
  return [status, [`${lastMove(game)}Pick a dot, and aim for ${aim}.`]];
}

/** @param {Game} game */
function lastMove(game) {
  const index = game.moves.length - 1;
  if (index < 0) return "";
  const who = game.byComputer[index] ? "computer" : SIDES[moverAt(game, index)].name;
  return `The ${who} played ${signed(game.moves[index])}. `;
}

/**
 * Who the winner was, by the moves made, whatever the sides are now.
 * @param {Game} game
 * @param {Player} winner
 */
function credit(game, winner) {
  const [won, lost] = [winner, SIDES[winner].opponent].map((player) => playedBy(game, player));
  if (won === "computer") return " (the computer)";
  return won === "person" && lost === "computer" ? " (you)" : "";
}

/** @param {Record<string, boolean>} possible whether each button can be used, by its id */
export function enable(possible) {
  // A button that is really disabled would drop the keyboard's focus.
  for (const [id, isOn] of Object.entries(possible)) byId(id, HTMLElement).setAttribute("aria-disabled", String(!isOn));
}

/** @param {Rich} text */
export function say(...text) {
  fill("detail", ...text);
}

/** @param {string} message */
export function showFailure(message) {
  fill("game-error", html("p", {}, ...sentence(message)));
}

/**
 * @param {Player} mover the computer's side
 * @param {string} message why it can't move
 */
export function showStuck(mover, message) {
  fill("status", "The computer can't solve this position");
  say(`Pick a dot to move for the ${SIDES[mover].name}, or let the computer play at random.`);
  showFailure(message);
}

/**
 * Says what is wrong with the address, other than its position.
 * @param {string} message
 */
export function complainOfLink(message) {
  byId("link-error", HTMLElement).append(html("p", {}, ...sentence(message)));
}

export function clearLinkComplaints() {
  fill("link-error");
}

export function bringIntoView() {
  byId("table", HTMLElement).scrollIntoView({ block: "nearest" });
}
