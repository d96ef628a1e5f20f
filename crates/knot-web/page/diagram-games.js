// The tab of the linking, smoothing and region games.

/** @import { DiagramView, DiagramWorking, MatchState, Rules } from "./match-types.js" */
import { html } from "./dom.js";
import { Sites } from "./sites.js";
import { counted } from "./text.js";

/**
 * Each game by its key in the address. Its first player starts, unless the players are swapped.
 * @type {Record<string, { name: string, question: object, players: [string, string], aim: string }>}
 */
const GAMES = {
  linking: {
    name: "Linking, for the unlink",
    question: { game: "linking", goal: "unlink" },
    players: ["Unlinker", "Linker"],
    aim: "Take turns to pick a dot and put one strand on top. The Unlinker wins if the two loops come apart as plain "
      + "circles, and otherwise the Linker does.",
  },
  split: {
    name: "Linking, for any split link",
    question: { game: "linking", goal: "split" },
    players: ["Unlinker", "Linker"],
    aim: "Take turns to pick a dot and put one strand on top. The Unlinker wins if the two loops come apart, knotted "
      + "or not, and otherwise the Linker does.",
  },
  smoothing: {
    name: "Smoothing",
    question: { game: "smoothing" },
    players: ["Knot", "Link"],
    aim: "Take turns to cut out a dot and join its four ends in two arcs that don't cross. Knot wins if one circle is "
      + "left, and Link if more are.",
  },
  region: {
    name: "Region",
    question: { game: "region" },
    players: ["Unknotter", "Knotter"],
    aim: "Take turns to use up a face, and switch all its crossings or none. The Unknotter wins if the unknot comes "
      + "out, and otherwise the Knotter does.",
  },
};

/** @type {Rules<DiagramView, DiagramWorking, Sites>} */
export const DIAGRAM_GAMES = {
  folder: "diagram",
  games: GAMES,
  examples: [
    { game: "linking", name: "Linking: the Whitehead link's shadow", position: "L5a1" },
    { game: "linking", name: "Linking: a pretzel", position: "P((2),(2),(3))" },
    { game: "split", name: "Linking, to split: a knotted loop", position: "L7a3" },
    { game: "smoothing", name: "Smoothing: the trefoil's shadow", position: "3_1" },
    { game: "smoothing", name: "Smoothing: the Borromean rings' shadow", position: "L6a4" },
    { game: "region", name: "Region: the trefoil", position: "knot(3_1)" },
    { game: "region", name: "Region: the figure eight", position: "knot(4_1)" },
    { game: "region", name: "Region: the endless knot", position: "knot(7_4)" },
  ],
  help: [
    "The linking game starts from two loops, one drawn solid and one hollow, such as L5a1 or P((2),(2),(3)).",
    "The smoothing game starts from a shadow in one piece, with a dot at every crossing, such as 4_1.",
    "The region game starts from a knot with no dots, such as knot(4_1). Its faces are the areas between the strands, "
      + "and the outside is one of them.",
  ],
  variant: { key: "swapped", label: "First move" },
  complete: (text) => text,
  question: (state) => ({ ...GAMES[state.game].question, first: sides(state)[0].toLowerCase() }),
  sides,
  prompt: ({ game }) => `Pick ${game === "region" ? "a face" : "a dot"}, and then one of its two moves.`,
  ending,
  picker: (stage, play) => new Sites(stage, play),
  draw: (view, sites) => sites.draw(view),
  explain,
};

/**
 * @param {MatchState} state
 * @returns {[string, string]}
 */
function sides({ game, isVariant }) {
  const [usual, other] = GAMES[game].players;
  return isVariant ? [other, usual] : [usual, other];
}

/**
 * @param {MatchState} state
 * @param {DiagramView} view
 */
function ending(state, { ending: found }) {
  const winner = sides(state).findIndex((name) => name.toLowerCase() === found?.winner);
  if (winner < 0) return { text: "The result couldn't be judged within the solver's limits, so no winner is known." };
  const result = found?.result ? `The result is ${found.result}. ` : "";
  return { winner, text: `${result}${sides(state)[winner]} wins.` };
}

/** @param {DiagramWorking} working */
function explain({ total_moves: total, winning, truncated }) {
  const found = `Winning moves: ${truncated ? "at least " : ""}${winning.length} of ${counted(total, "move")}.`;
  return [html("p", {}, found, truncated ? " Some moves couldn't be judged within the solver's limits." : "")];
}
