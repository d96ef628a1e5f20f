// The box in which a position is typed, with its error and its other readings.

/** @import { Refusal } from "./api.js" */
/** @import { Remark, Start } from "./types.js" */
import { onRefusal, post } from "./api.js";
import { byId, fill, html } from "./dom.js";
import { DEFAULT_GAME } from "./game.js";
import { offerFittingGames } from "./offers.js";
import { patiently } from "./patience.js";
import { cause, sentence, shortened } from "./text.js";

const input = byId("position", HTMLInputElement);
const error = byId("entry-error", HTMLElement);
const EXAMPLES = input.placeholder;

let asking = new AbortController();

/** @param {(position: string) => void} onTyped */
export function onEntry(onTyped) {
  byId("entry", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    onTyped(input.value);
  });
}

/** @param {Start} start */
export function showEntry({ position, drawing }) {
  input.value = position;
  input.placeholder = drawing ? "You are playing on a drawing" : EXAMPLES;
  input.removeAttribute("aria-invalid");
  error.replaceChildren();
  showRemarks(position);
}

/**
 * @param {string} position
 * @param {Refusal} refusal
 */
export function showEntryError(position, { message, span, kind }) {
  showEntry({ position });
  input.setAttribute("aria-invalid", "true");
  error.append(html("p", {}, ...sentence(message)));
  if (span) error.append(cause(position, span));
  if (kind === "not_a_position") offerFittingGames(error, position, asking.signal);
}

/** @param {string} position */
async function showRemarks(position) {
  asking.abort();
  const { signal } = (asking = new AbortController());
  fill("remarks");
  if (!position || position === DEFAULT_GAME.position) return;
  // A position too long to ask about has its own error.
  /** @type {Remark[] | void} */
  const remarks = await patiently("", () => post("remarks", { position }, signal), signal).catch(onRefusal(() => {}));
  if (!remarks) return;
  const codes = remarks.flatMap(({ reading }) => (reading?.notation ? offer(reading.position, reading.notation) : []));
  const others = remarks.filter(({ reading }) => !reading?.notation).map(({ message, reading }) =>
    html("p", {}, html("span", {}, ...sentence(message)), ...(reading ? [offer(reading.position, "Use that")] : [])));
  const lead = html("span", {}, "These numbers could mean another knot. Read them as:");
  fill("remarks", ...(codes.length > 0 ? [html("p", {}, lead, ...codes)] : []), ...others);
}

/**
 * A button that starts a game on another reading.
 * @param {string} position
 * @param {string} label
 */
function offer(position, label) {
  return html("button", { "data-position": position, title: shortened(position, 200) }, label);
}
