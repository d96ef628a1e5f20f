// Why a sum of heaps and boards is won or lost: its balance in normal play, and Allemang's rule in misère Knots.

/** @import { Allemang, ImpartialWorking } from "./match-types.js" */
import { html } from "./dom.js";
import { signed } from "./text.js";

/** The name of each of Allemang's rules, when it applies, and which positions it says are lost for the mover. */
const RULES = {
  "short-strings": ["Short strings", "Every string has 1 or 3 knots", "the number of strings is odd"],
  "normal-play": ["As in normal play", "The difference is at most 0", "both counts are even"],
  borderline: ["In between", "The difference is 1", ""],
  "long-string": ["A long string", "The difference is at least 2", "both counts are odd"],
};

/** @typedef {Node | string | number} Cell */

/** @type {(...parts: (Node | string)[]) => HTMLElement} */
const paragraph = (...parts) => html("p", {}, ...parts);

/**
 * A table whose rows each start with their heading.
 * @param {string[]} headings
 * @param {Cell[][]} rows
 * @param {Cell[]} total
 */
export function tally(headings, rows, total) {
  const content = (/** @type {Cell} */ cell) => (typeof cell === "number" ? String(cell) : cell);
  const line = (/** @type {Cell[]} */ [first, ...rest]) =>
    html("tr", {}, html("th", { scope: "row" }, content(first)), ...rest.map((cell) => html("td", {}, content(cell))));
  return html(
    "table",
    { class: "tally" },
    html("thead", {}, html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text)))),
    html("tbody", {}, ...rows.map(line)),
    html("tfoot", {}, line(total)),
  );
}

/** @param {ImpartialWorking} working */
export function explainSum({ values, grundy, allemang }) {
  if (allemang) return byAllemang(allemang);
  return grundy === null ? [] : balancing(values, grundy);
}

/**
 * @param {ImpartialWorking["values"]} values
 * @param {number} total their Nim sum
 */
function balancing(values, total) {
  const width = Math.max(2, ...values.map(({ grundy }) => grundy.toString(2).length));
  const powers = Array.from({ length: width }, (_, index) => 2 ** (width - 1 - index));
  const rows = values.map(({ summand, grundy }) => [
    html("code", {}, summand),
    grundy,
    ...powers.map((power) => (grundy & power ? power : "")),
  ]);
  const parities = powers.map((power) => (total & power ? html("mark", {}, "odd") : "even"));
  const areStrings = values.every(({ summand }) => summand.startsWith("knots"));
  const worth = areStrings
    ? "A string with an odd number of knots is worth a Nim heap of 1, and any other a heap of 2."
    : "Each part is worth a Nim heap. Split its size into powers of 2, and count each column.";
  const balance = total
    ? [html("b", {}, "Unbalanced."), " To win, move so that every column has an even count."]
    : [html("b", {}, "Balanced."), " Every column has an even count, and any move spoils that."];
  const table = tally(["Part", "Worth", ...powers.map((power) => `${power}s`)], rows, ["Nim sum", total, ...parities]);
  return [paragraph(worth), table, paragraph(...balance)];
}

/** @param {Allemang} working */
function byAllemang({ strings, even_strings: evens, odd_strings: odds, w, t, difference, rule }) {
  const rows = strings.map(({ length, is_longest: isLongest, weight }, index) =>
    [index + 1, length, ...(isLongest ? [weight, ""] : ["", weight])]);
  const [name, condition, lost] = RULES[rule];
  const outcome = lost ? `loses just when ${lost}` : "wins";
  return [
    paragraph("Allemang's rule weighs the longest string, by w, against all the others, by t."),
    tally(["String", "Knots", "w", "t"], rows, ["Total", "", w, t]),
    paragraph("Difference: ", html("b", {}, `w − t = ${w} − ${t} = ${signed(String(difference))}`)),
    paragraph("Counts: ", html("b", {}, `${evens} even, ${odds} odd`), " strings"),
    paragraph(html("b", {}, `${name}.`), ` ${condition}, so the player to move ${outcome}.`),
    html("p", { class: "quiet" }, "For n knots, w is n − 6 and t is n − 3, but never below 0; and w(5) = t(2) = 1."),
  ];
}
