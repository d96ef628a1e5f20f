// The tabs of Knots, and of Nim, Chomp and Chop.

/** @import { ImpartialView, ImpartialWorking, Rules } from "./match-types.js" */
import { drawSum } from "./heaps.js";
import { explainSum } from "./working.js";

/**
 * Reads bare numbers, such as `3 4 5`, as heaps of this game.
 * @param {string} game
 * @returns {(text: string) => string}
 */
const bareAs = (game) => (text) => (/^[\s,+]*\d[\d\s,+]*$/.test(text) ? `${game}(${text.match(/\d+/g)})` : text);

/** @type {Rules<ImpartialView, ImpartialWorking>} */
export const KNOTS = {
  folder: "impartial",
  examples: [
    { name: "Three strings", position: "knots(5,4,3)" },
    { name: "Five strings", position: "knots(6,5,4,2,1)" },
    { name: "Misère, nearly all short", position: "knots(1,1,1,1,3,2)", isVariant: true },
    { name: "Misère, with a long string", position: "knots(13,5)", isVariant: true },
  ],
  help: [
    "Take turns to cut a string between two knots, or to untie a knot, which parts the string there.",
    "In normal play whoever unties the last knot wins. In misère play, whoever does so loses. The computer plays "
      + "perfectly, by the rules that Dean Allemang found.",
  ],
  variant: { key: "misere", label: "Last move", options: ["wins (normal)", "loses (misère)"] },
  complete: bareAs("knots"),
  prompt: ({ isVariant }) => `Untie a knot, or cut between two. The last move ${isVariant ? "loses" : "wins"}.`,
  isMisere: ({ isVariant }) => isVariant,
  draw: drawSum,
  explain: explainSum,
};

/** @type {Rules<ImpartialView, ImpartialWorking>} */
export const NIM = {
  folder: "impartial",
  examples: [
    { name: "Nim", position: "nim(3,5,7)" },
    { name: "Chomp", position: "chomp(4x6)" },
    { name: "Chop", position: "chop(4x7)" },
    { name: "A sum of all three", position: "nim(4) + chomp(3x4) + chop(3x5)" },
  ],
  help: [
    "Take turns to move in any one heap or board. Whoever makes the last move wins, and the computer plays perfectly.",
    "Nim: take a counter, and all those after it in its heap.",
    "Chomp: bite a square, and all those below it and to its right. Nobody may bite the corner marked ×.",
    "Chop: cut along a line, at its arrow. The part with the corner marked × stays.",
  ],
  complete: bareAs("nim"),
  prompt: () => "Pick a counter, a square or an arrow. The last move wins.",
  draw: drawSum,
  explain: explainSum,
};
