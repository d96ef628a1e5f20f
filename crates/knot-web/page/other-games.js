// The tabs of the other games, and their fields in the address, as in `#tab=knots&knots=7,4&knots-moves=1.2.5`.

/** @import { MatchState, Rules } from "./match-types.js" */
import { readFields, readOneOf, writeFields } from "./address.js";
import { DIAGRAM_GAMES } from "./diagram-games.js";
import { HACKENBUSH } from "./hackenbush.js";
import { KNOTS, NIM } from "./impartial.js";
import { Match, opening } from "./match.js";

/** @type {Record<string, Rules | undefined>} */
const RULES = { links: DIAGRAM_GAMES, knots: KNOTS, nim: NIM, hackenbush: HACKENBUSH };

/**
 * Those whose tabs have been opened.
 * @type {Record<string, Match>}
 */
const matches = {};

/**
 * Carries on the game that the address holds for this tab, if it is one of these, and stops the others.
 * @param {string} tab
 * @param {(complaint: string) => void} complain
 */
export async function showOtherGame(tab, complain) {
  for (const match of Object.values(matches)) match.pause();
  const rules = RULES[tab];
  if (!rules) return;
  matches[tab] ??= new Match(tab, rules, (isNewGame) => writeFields(fields(tab, rules, matches[tab]), isNewGame));
  await matches[tab].follow(read(tab, rules, complain), readFields().get(`${tab}-marks`) === "on");
}

/**
 * Starts the linking, smoothing or region game, and gives it the keyboard.
 * @param {string} game
 * @param {string} position
 * @param {(tab: string) => Promise<void>} selectTab
 */
export async function startDiagramGame(game, position, selectTab) {
  writeFields({ tab: "links", links: position, "links-game": game, "links-moves": "" }, true);
  await selectTab("links");
  matches.links.focus();
}

/**
 * @param {string} tab
 * @param {Rules} rules
 * @param {(complaint: string) => void} complain
 * @returns {MatchState}
 */
function read(tab, rules, complain) {
  const game = rules.games && readOneOf(`${tab}-game`, opening(rules).game, Object.keys(rules.games), complain);
  const [given, usual] = [readFields(), opening(rules, game)];
  return {
    game: usual.game,
    position: rules.complete(given.get(tab) ?? usual.position),
    isVariant: rules.variant !== undefined && given.get(`${tab}-${rules.variant.key}`) === "on",
    computer: readOneOf(`${tab}-computer`, usual.computer, ["first", "second", "none"], complain),
    moves: given.get(`${tab}-moves`)?.replaceAll(".", " ").split(",").filter(Boolean) ?? [],
  };
}

/**
 * @param {string} tab
 * @param {Rules} rules
 * @param {Match} match
 */
function fields(tab, rules, { state, hasMarks }) {
  return {
    [tab]: state.position,
    [`${tab}-game`]: state.game,
    ...(rules.variant && { [`${tab}-${rules.variant.key}`]: state.isVariant ? "on" : "" }),
    [`${tab}-computer`]: state.computer === opening(rules).computer ? "" : state.computer,
    [`${tab}-moves`]: state.moves.join(",").replaceAll(" ", "."),
    [`${tab}-marks`]: hasMarks ? "on" : "",
  };
}
