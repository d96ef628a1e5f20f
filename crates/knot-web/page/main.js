// Connects the controls, the keys and the address to the game.

/** @import { Cause } from "./play.js" */
/** @import { Game, Level, Player, Start } from "./types.js" */
import { readFields, readOneOf, writeFields } from "./address.js";
import { closeDialogs, connectDialogs, openDialog } from "./dialogs.js";
import { byId, onClick } from "./dom.js";
import { onEntry } from "./entry.js";
import { showGallery } from "./gallery.js";
import { explainTerms } from "./glossary.js";
import { onKeys } from "./keys.js";
import { gameFields, readGame } from "./link.js";
import { showMonoid } from "./monoid.js";
import { openLink, openStart } from "./opening.js";
import { showOtherGame, startDiagramGame } from "./other-games.js";
import { clearLinkComplaints, complainOfLink } from "./panel.js";
import { Play } from "./play.js";
import { onRandomShadow } from "./random.js";
import { connectSaving } from "./save.js";
import { CHOICE_KEYS } from "./sides.js";
import { Sketchpad } from "./sketchpad.js";
import { TABS, onTab, showTab } from "./tabs.js";
import { showWhy } from "./why.js";

let tab = "play";
let isLinkDamaged = false;
const play = new Play(remember);

/** @param {Cause} cause */
function remember(cause) {
  if (cause === "step" || cause === "new") forgetComplaints();
  if (cause === "fallback" || (cause === "link" && isLinkDamaged)) return;
  writeFields({ ...gameFields(play.game), analysis: play.analysis ? "on" : "", ...tabField() }, cause === "new");
}

function tabField() {
  return { tab: tab === "play" ? "" : tab };
}

/** @param {string} complaint */
function complain(complaint) {
  isLinkDamaged = true;
  complainOfLink(complaint);
}

function forgetComplaints() {
  isLinkDamaged = false;
  clearLinkComplaints();
}

/** @param {string} name */
function selectTab(name) {
  tab = name;
  showTab(name);
  if (name === "monoid") showMonoid(complain);
  return showOtherGame(name, complain);
}

/**
 * Starts a game that was picked somewhere else on the page, and goes to its diagram.
 * @param {Start} start
 */
async function startFromAfar(start) {
  closeDialogs();
  selectTab("play");
  if (await openStart(play, start)) play.focus();
  else byId("entry", HTMLElement).scrollIntoView({ block: "nearest" });
}

function followAddress() {
  closeDialogs();
  forgetComplaints();
  play.analysis = readFields().get("analysis") === "on";
  selectTab(readOneOf("tab", "play", TABS, complain));
  openLink(play, readGame(complain));
}

/**
 * @param {string} id
 * @param {(value: string) => void} action
 */
function onSelect(id, action) {
  const select = byId(id, HTMLSelectElement);
  select.addEventListener("change", () => action(select.value));
}

onClick("hint", () => play.hint());
onClick("undo", () => play.undo());
onClick("restart", () => play.game.moves.length > 0 && play.restart({}));
onClick("shadow", () => startFromAfar({ position: `shadow(${play.view?.position})` }));
onClick("show-why", () => play.view?.ending === null && showWhy(play.game));
onClick("show-notations", () => openDialog("notations"));
onSelect("computer", (value) => play.setPlayers({ computer: /** @type {Game["computer"]} */ (value) }));
onSelect("level", (value) => play.setPlayers({ level: /** @type {Level} */ (value) }));
onSelect("first", (value) => play.restart({ first: /** @type {Player} */ (value) }));
byId("analysis", HTMLElement).addEventListener("change", () => play.setAnalysis(!play.analysis));
onKeys({
  h: () => play.hint(),
  u: () => play.undo(),
  a: () => play.setAnalysis(!play.analysis),
  ...Object.fromEntries(Object.entries(CHOICE_KEYS).map(([key, choice]) => [key, () => play.choose(choice)])),
});
onEntry((position) => openStart(play, { position }));
onRandomShadow(startFromAfar);
new Sketchpad(startFromAfar);
connectSaving(() => play.game);
document.addEventListener("click", ({ target }) => {
  const offer = target instanceof Element ? target.closest("[data-position]") : null;
  const [position, game] = ["data-position", "data-game"].map((name) => offer?.getAttribute(name));
  if (!position) return;
  if (game && game !== "knotting") startDiagramGame(game, position, selectTab);
  else startFromAfar({ position });
});
onTab((name) => {
  selectTab(name);
  writeFields(tabField());
});
connectDialogs();
explainTerms();
// Unlike `hashchange`, this comes before a late reply could write the old game over the new address.
addEventListener("popstate", followAddress);
followAddress();
showGallery();
