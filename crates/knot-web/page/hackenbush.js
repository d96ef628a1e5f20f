// The tab of Hackenbush. Blue is the solver's Left, and Red its Right.

/** @import { HackenbushView, HackenbushWorking, Rules } from "./match-types.js" */
/** @import { Targets } from "./targets.js" */
import { html, svg } from "./dom.js";
import { signed } from "./text.js";
import { tally } from "./working.js";

/** Room around the vertices for the edges that bow out and for loops, in the drawing's units. */
const MARGIN = 44;

/** Pixels to a unit. Below the least, edges would be too close for a finger, so the drawing scrolls. */
const [LEAST_SCALE, MOST_SCALE] = [0.6, 1.5];

const OUTCOMES = {
  L: ["Positive.", "Blue wins, whoever starts."],
  R: ["Negative.", "Red wins, whoever starts."],
  P: ["Zero.", "Whoever moves next loses."],
  N: ["Fuzzy.", "It is not above, below or equal to 0, so whoever moves next wins."],
};

/** @type {Rules<HackenbushView, HackenbushWorking>} */
export const HACKENBUSH = {
  folder: "hackenbush",
  examples: [
    { name: "Four stalks", position: "stalk(BRR) + stalk(BRB) + stalk(RB) + stalk(RBB)" },
    { name: "Two halves against one", position: "stalk(BR) + stalk(BR) + stalk(R)" },
    { name: "Tree and arch", position: "hackenbush(0-1:B,1-2:R,1-3:B,3-4:R,3-5:R) + hackenbush(0-1:R,1-2:B,2-0:B)" },
    { name: "Green flowers", position: "hackenbush(0-1:G,1-2:G,2-2:B) + hackenbush(0-1:G,1-1:R) + stalk(GG)" },
  ],
  help: [
    "Take turns to cut an edge. Blue cuts the solid blue ones, Red the dashed red ones, and either the dotted green "
      + "ones. Whatever loses its path to the ground falls.",
    "Whoever has no edge left to cut loses. The computer plays perfectly.",
    "A stalk lists its colours from the ground up. Any other picture lists its edges, and its vertex 0 is the ground.",
  ],
  variant: { key: "red_first", label: "First move" },
  complete: (text) => (/^\s*[brg]+\s*$/i.test(text) ? `stalk(${text.trim().toUpperCase()})` : text),
  sides: ({ isVariant }) => (isVariant ? ["Red", "Blue"] : ["Blue", "Red"]),
  prompt: () => "Cut an edge of your colour, or a green one. The last move wins.",
  draw,
  explain,
};

/**
 * @param {HackenbushView} view
 * @param {Targets} targets
 */
function draw({ edges }, targets) {
  const drawn = edges.map(({ path, colour, is_standing: isStanding }) =>
    svg("path", { d: path, class: `edge ${colour}${isStanding ? "" : " fallen"}` }));
  const grips = edges.flatMap(({ path, colour, picture, takes }, index) => {
    if (takes.length === 0) return [];
    const place = index - edges.findIndex((edge) => edge.picture === picture) + 1;
    const falling = takes.length > 1 ? `, which fells ${takes.length - 1} more` : "";
    const words = `cut ${colour} edge ${place} of picture ${picture + 1}${falling}`;
    const element = svg("path", { d: path, class: "grip" });
    return [targets.add({ element, move: String(index + 1), words, takes: takes.map((number) => drawn[number - 1]) })];
  });
  const standing = edges.filter((edge) => edge.is_standing).flatMap((edge) => edge.ends);
  const dots = standing.map(([cx, cy]) => svg("circle", { cx, cy, r: 4 }));
  const labels = [...new Set(edges.map((edge) => edge.picture))].map((picture) => {
    const across = edges.filter((edge) => edge.picture === picture).flatMap((edge) => edge.ends.map(([x]) => x));
    return svg("text", { x: (Math.min(...across) + Math.max(...across)) / 2, y: 22 }, String(picture + 1));
  });

  // The numbers of a path alternate x and y, and the curve stays within those points.
  const numbers = edges.flatMap(({ path }) => path.match(/-?[\d.]+/g) ?? []).map(Number);
  const [xs, ys] = [0, 1].map((axis) => numbers.filter((_, index) => index % 2 === axis));
  const [left, right] = xs.length > 0 ? [Math.min(...xs) - MARGIN, Math.max(...xs) + MARGIN] : [0, 2 * MARGIN];
  const top = Math.min(0, ...ys) - MARGIN / 2;
  const ground = svg("path", { d: `M${left + 8} 0H${right - 8}`, class: "ground" });
  const viewBox = `${left} ${top} ${right - left} ${32 - top}`;
  const drawing = svg("svg", { viewBox, class: "bush" }, ...grips, ground, ...drawn, ...dots, ...labels);
  drawing.style.minWidth = `${LEAST_SCALE * (right - left)}px`;
  drawing.style.maxWidth = `${MOST_SCALE * (right - left)}px`;
  return drawing;
}

/** @param {HackenbushWorking} working */
function explain({ values, value, outcome }) {
  const written = (/** @type {string} */ text) => signed(text).replaceAll("^", "↑").replaceAll("v", "↓");
  const rows = values.map((text, index) => [index + 1, written(text)]);
  const [sign, winner] = OUTCOMES[outcome];
  const key = "Here * is a Nim heap of 1 and *2 a heap of 2; ↑ is up, a tiny lead for Blue, and ↓ is down; and {a|b} "
    + "is a game in which Blue can move to a, and Red to b.";
  const areNumbers = [...values, value].every((text) => /^[-\d/]+$/.test(text));
  return [
    html("p", {}, "A picture's value counts the moves that Blue has to spare in it, and values add."),
    tally(["Picture", "Value"], rows, ["Sum", written(value)]),
    html("p", {}, html("b", {}, sign), ` ${winner}`),
    ...(areNumbers ? [] : [html("p", { class: "quiet" }, key)]),
  ];
}
