// What the page's symbols and words mean. The definitions are those of docs/glossary.md.

const X = "X is 0, 1 or 2, and says how well the Knotter does when the Unknotter has the last move.";
const Y = "Y is 0, 1 or 2, and says how well the Knotter does when he has the last move himself.";
const EITHER = "Adding a kink, which is a spare move, changes who has to start for that.";
const PARITY = "A game has one move for each dot, so its parity says whether whoever starts also moves last.";
const CLASS = "Positions have the same class if they have the same parity, and the same winners in every sum.";

/** @type {Record<string, string | undefined>} */
const MEANINGS = {
  unknot: "A loop that can be untangled to a plain circle without cutting it, however many crossings its picture has. "
    + "Any other loop is knotted. The simplest knotted one is the trefoil, with three crossings.",
  shadow: "A diagram in which every crossing is still a dot: no strand has been put on top yet.",
  kink: "A small curl, or any crossing that a half turn would undo. Resolving it never changes the knot, "
    + "so it is a spare move.",
  twins: "Two dots that lie between the same two regions of the picture, as neighbours in a twist do. A player can "
    + "answer a move at one by cancelling it at the other. Removing them draws the strands as if that had happened.",
  "Lemma 7": "In Will Johnson's paper on this game: six small shadows that are in Y2. Every row of twists that isn't "
    + "in Z0 reduces to one of them.",
  core: "What is left of a position when its kinks, its twins and its cancelling crossings have all been removed. "
    + "It has the same X as the position.",
  "odd-even shadow": "A list of twists in which one end has an odd number of dots, and every other an even number. "
    + "It is in Z0.",
  "Jones polynomial": "A polynomial that is computed from a diagram, and that untangling doesn't change. "
    + "The unknot's is 1, so a diagram with any other is knotted.",
  "#": "The connected sum: cut two loops open and join them into one. It is the unknot only if both of them are.",
  Even: `An even number of dots is left. ${PARITY}`,
  Odd: `An odd number of dots is left. ${PARITY}`,
  X: `${X} At X0 he loses, at X1 he wins only if he starts, and at X2 he wins whoever starts. ${EITHER}`,
  X0: `${X} At X0 he then loses, whoever starts. ${EITHER}`,
  X1: `${X} At X1 he then wins if he starts, and loses if she does. ${EITHER}`,
  X2: `${X} At X2 he then wins, whoever starts. ${EITHER}`,
  Y: `${Y} At Y0 he loses, at Y1 he wins only if he starts, and at Y2 he wins whoever starts. ${EITHER}`,
  Y0: `${Y} At Y0 he then loses, whoever starts. ${EITHER}`,
  Y1: `${Y} At Y1 he then wins if he starts, and loses if she does. ${EITHER}`,
  Y2: `${Y} At Y2 he then wins, whoever starts. ${EITHER}`,
  Z0: "The safest positions for the Unknotter: she wins them, and any sum of them, first or second. "
    + "A game is in Z0 if it is in Y0 even with the game `E` added, in which whoever moves first lets the other "
    + "choose its winner.",
  V: `The 38 classes of positions, with their addition: the even e0 to e18, and the odd o0 to o18. ${CLASS}`,
  "Smallest game": "The simplest game of the class, with no diagram. `u` and `k` are finished games, won by the "
    + "Unknotter and by the Knotter. `{A,B}` is a game in which either player may move to `A` or to `B`, and "
    + "`{A|B}` one in which the Knotter may move to `A` and the Unknotter to `B`. `*` is `{u}`, a spare move, "
    + "and `E` is `{{{u},{k}}}`.",
  Moves: "A move is a crossing's number and a sign: `3+` and `3−` are the two ways to put a strand on top at "
    + "crossing 3. K marks the Knotter's moves, and U the Unknotter's.",
  "ringed move": "A ring marks each dot at which the player to move can force a win. Its label has the sign that "
    + "wins: `3+`, `3−`, or `3±` if both do. The dashed ring marks the last move.",
};

/** The symbols and words that are explained wherever they occur. */
export const SYMBOL =
  /\b((?:[XY][012]?|Z0|V|[eo]\d+|\d+[an]?_\d+|kink|twins|core|odd-even shadow|ringed move|Lemma 7)\b|b\(\d+,\d+\))/;

/** @param {string} name */
export function isClass(name) {
  return /^[eo]\d+$/.test(name);
}

/**
 * @param {string} name a key of the list above, a class, or the name of a knot
 * @returns {string}
 */
export function meaningOf(name) {
  if (isClass(name)) {
    const parity = name.startsWith("e") ? "even" : "odd";
    return `One of the 38 classes of V. The letter says that its number of moves is ${parity}, and the number is only `
      + `a label. ${CLASS}`;
  }
  const [, crossings] = name.match(/^(\d+)[an]?_/) ?? [];
  if (crossings) {
    return `A name from the standard table of knots. This knot needs at least ${crossings} crossings, and the rest of `
      + "the name is its place among such knots. A knot and its mirror image share a name.";
  }
  return MEANINGS[name] ?? "A knot past the table of names, made of a row of twists. Its two numbers are those of "
    + "Schubert's fraction, which tells such two-bridge knots apart.";
}
