// Buttons for the games that would take a position which one game has refused.

/** @import { Fit } from "./match-types.js" */
import { onRefusal, post } from "./api.js";
import { html } from "./dom.js";
import { patiently } from "./patience.js";

/**
 * Adds them to an error's box. `main.js` follows their clicks.
 * @param {HTMLElement} box
 * @param {string} position
 * @param {AbortSignal} signal
 */
export async function offerFittingGames(box, position, signal) {
  const ask = () => post("diagram/fitting", { position }, signal);
  // The box already says what is wrong with a position that can't be read.
  /** @type {Fit[] | void} */
  const fits = await patiently("", ask, signal).catch(onRefusal(() => {}));
  if (fits && fits.length > 0) box.append(html("div", { class: "buttons offers" }, ...fits.map(offer)));
}

/** @param {Fit} fit */
function offer({ game, position, is_shadow: isShadow }) {
  const label = `Play the ${game} game${isShadow ? " on its shadow" : ""}`;
  return html("button", { type: "button", "data-position": position, "data-game": game }, label);
}
