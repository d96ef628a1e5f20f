// The analysis in words.

/** @import { Classes, Winning } from "./types.js" */
import { byId, fill, html } from "./dom.js";
import { explained, term } from "./explain.js";
import * as prose from "./prose.js";
import { SIDES } from "./sides.js";
import { sentence, signed } from "./text.js";

/** The most summands or winning moves that are spelt out. The diagram marks them all. */
const MAX_LISTED = 40;

/** A summand with a longer code is named by its crossings. */
const MAX_CODE_LENGTH = 28;

/** @param {boolean} isOn */
export function setShown(isOn) {
  byId("analysis", HTMLInputElement).checked = isOn;
  byId("findings", HTMLElement).hidden = !isOn;
}

/** On a narrow screen the findings are below the diagram, and may be out of sight. */
export function bringIntoView() {
  byId("findings", HTMLElement).scrollIntoView({ block: "nearest" });
}

export function showWorking() {
  fill("verdict", "Working…");
  fill("classes");
}

/**
 * @param {"verdict" | "classes"} part of the analysis
 * @param {string} message why the solver didn't give it
 */
export function showUnknown(part, message) {
  fill(part, ...sentence(`no ${part}: ${message}`));
}

/**
 * @param {Winning} analysis
 * @param {boolean} isOver
 */
export function showWinning({ player, winning, undecided }, isOver) {
  const mover = `The ${SIDES[player].name}`;
  if (isOver) return fill("verdict", "The game is over.");
  if (winning.length === 0 && undecided.length > 0) return fill("verdict", "No move is known to win.");
  if (winning.length === 0) return fill("verdict", `${mover} loses against perfect play: no move wins.`);
  const listed = signed(winning.slice(0, MAX_LISTED).join(" ")) + (winning.length > MAX_LISTED ? " …" : "");
  const others = undecided.length > 0 ? `. It is not known whether ${undecided.length} other moves win.` : "";
  fill("verdict", ...explained(`${mover} wins with a ringed move: `), html("b", {}, listed), others);
}

/** @param {Classes} classes */
export function showClasses(classes) {
  let last = 0;
  const rows = classes.summands.slice(0, MAX_LISTED).map((summand) => {
    const range = `Crossings ${last + 1} to ${last + summand.crossings}`;
    last += summand.crossings;
    const position = summand.position.length > MAX_CODE_LENGTH ? range : html("code", {}, summand.position);
    return html("li", {}, position, html("b", {}, summand.class ? term(summand.class) : "past a limit"));
  });
  const name = html("b", {}, term(classes.class));
  const whole = html("p", {}, "Class ", name, ...explained(" in V. "), ...prose.describe(classes));
  fill("classes", whole, ...(rows.length > 1 ? [html("ul", {}, ...rows)] : []));
}
