// The words and controls around the diagram.

/** @import { Classes, Game, Player, View, Winning } from "./types.js" */
import { byId, html } from "./dom.js";
import * as prose from "./prose.js";

/** The most summands or winning moves that are spelt out. The diagram marks them all. */
const MAX_LISTED = 40;

/** A summand with a longer code is named by its crossings. */
const MAX_CODE_LENGTH = 28;

/**
 * @param {string} id
 * @param {(Node | string)[]} content
 */
function fill(id, ...content) {
  byId(id, HTMLElement).replaceChildren(...content);
}

/**
 * Who makes the move that has `index` moves before it.
 * @param {Game} game
 * @param {number} index
 * @returns {Player}
 */
export function moverAt(game, index) {
  return index % 2 === 0 ? game.first : prose.opponent(game.first);
}

/**
 * @param {Game} game
 * @param {View} view
 * @param {boolean} analysis
 */
export function showGame(game, view, analysis) {
  const [status, detail] = standing(game, view);
  fill("status", status);
  fill("detail", detail);
  fill("now", view.position);
  fill("verdict", "Working…");
  fill("classes");
  fill("game-error");
  fill("moves", ...game.moves.map((move, index) => moveItem(move, moverAt(game, index))));
  byId("table", HTMLElement).classList.toggle("over", view.ending !== null);
  byId("computer", HTMLSelectElement).value = game.computer;
  byId("first", HTMLSelectElement).value = game.first;
  byId("analysis", HTMLInputElement).checked = analysis;
  byId("findings", HTMLElement).hidden = !analysis;
  byId("shadow", HTMLElement).hidden = !view.ending || game.moves.length > 0 || view.crossings.length === 0;
}

/**
 * @param {string} move
 * @param {Player} player
 */
function moveItem(move, player) {
  const initial = html("abbr", { title: prose.name(player) }, prose.name(player)[0]);
  return html("li", { class: player }, initial, " ", prose.move(move));
}

/**
 * A headline and a line under it.
 * @param {Game} game
 * @param {View} view
 */
function standing({ computer, moves }, { ending, mover }) {
  const last = moves.at(-1);
  const lastMover = prose.opponent(mover) === computer ? "computer" : prose.name(prose.opponent(mover));
  const played = last ? `The ${lastMover} played ${prose.move(last)}. ` : "";
  if (ending) {
    const who = computer === "none" ? "" : ending.winner === computer ? " (the computer)" : " (you)";
    return [`The ${prose.name(ending.winner)}${who} wins`, `${played}The diagram is ${prose.knot(ending.knot)}.`];
  }
  if (mover === computer) return ["The computer is thinking…", `It plays the ${prose.name(mover)}.`];
  const aim = mover === "knotter" ? "a knot" : "the unknot";
  const status = computer === "none" ? `The ${prose.name(mover)} to move` : `Your move, ${prose.name(mover)}`;
  return [status, `${played}Pick a dot, and aim for ${aim}.`];
}

/** @param {{ hint: boolean, undo: boolean, restart: boolean }} possible */
export function enable(possible) {
  // A button that is really disabled would drop the keyboard's focus.
  for (const [id, isOn] of Object.entries(possible)) byId(id, HTMLElement).setAttribute("aria-disabled", String(!isOn));
}

/** @param {string} text */
export function say(text) {
  fill("detail", text);
}

/** @param {string} message */
export function showFailure(message) {
  fill("game-error", html("p", {}, prose.capital(message)));
}

/**
 * @param {Player} mover the computer's side
 * @param {string} message why it can't move
 */
export function showStuck(mover, message) {
  fill("status", "The computer can't solve this position");
  say(`Pick a dot to move for the ${prose.name(mover)}.`);
  showFailure(message);
}

/**
 * @param {"verdict" | "classes"} part of the analysis
 * @param {string} message why the server didn't give it
 */
export function showUnknown(part, message) {
  fill(part, `No ${part}: ${message}.`);
}

/**
 * @param {Winning} analysis
 * @param {boolean} isOver
 */
export function showWinning({ player, winning, undecided }, isOver) {
  const mover = `The ${prose.name(player)}`;
  if (isOver) return fill("verdict", "The game is over.");
  if (winning.length === 0 && undecided.length > 0) return fill("verdict", "No move is known to win.");
  if (winning.length === 0) return fill("verdict", `${mover} loses against perfect play: no move wins.`);
  const listed = winning.slice(0, MAX_LISTED).map(prose.move).join(" ") + (winning.length > MAX_LISTED ? " …" : "");
  const others = undecided.length > 0 ? `. It is not known whether ${undecided.length} other moves win.` : "";
  fill("verdict", `${mover} wins with a ringed move: `, html("b", {}, listed), others);
}

/** @param {Classes} classes */
export function showClasses(classes) {
  let last = 0;
  const rows = classes.summands.slice(0, MAX_LISTED).map((summand) => {
    const range = `Crossings ${last + 1} to ${last + summand.crossings}`;
    last += summand.crossings;
    const position = summand.position.length > MAX_CODE_LENGTH ? range : html("code", {}, summand.position);
    return html("li", {}, position, html("b", {}, summand.class ?? "past a limit"));
  });
  const whole = html("p", {}, "Class ", html("b", {}, classes.class), ` in V. ${prose.describe(classes)}`);
  fill("classes", whole, ...(rows.length > 1 ? [html("ul", {}, ...rows)] : []));
}
