// Why the position on show is won: its reduction, step by step in pictures.

/** @import { Game, Stage, Why } from "./types.js" */
import { ask, onRefusal } from "./api.js";
import { openDialog } from "./dialogs.js";
import { byId, fill, html, picture } from "./dom.js";
import { explained } from "./explain.js";
import { patiently } from "./patience.js";
import { SIDES } from "./sides.js";
import { counted, listed, sentence } from "./text.js";

let asking = new AbortController();

// The event comes late, and the dialog may be open again by then.
const dialog = byId("why", HTMLDialogElement);
dialog.addEventListener("close", () => dialog.open || asking.abort());

/** @param {Game} game */
export async function showWhy(game) {
  asking.abort();
  const { signal } = (asking = new AbortController());
  fill("why-title", "Why?");
  fill("why-lead", "Working…");
  for (const id of ["why-stages", "why-end"]) fill(id);
  openDialog("why");
  const why = await patiently("Reducing", () => ask("game/why", game, signal), signal)
    .catch(onRefusal(({ message }) => fill("why-lead", ...sentence(message))));
  if (!why) return;
  fill("why-title", why.winner ? `Why the ${SIDES[why.winner].name} can win` : "It is not known who wins");
  fill("why-lead", ...explained(lead(why)));
  fill("why-stages", ...why.stages.map((stage) => stageItem(stage, why)));
  fill("why-end", ...explained(conclusion(why)));
}

/** @param {Why} why */
function lead({ mover, last_mover: last, reason, stages }) {
  const dots = stages[0].precrossings;
  const turn = `With ${counted(dots, "dot")} left and the ${SIDES[mover].name} to move, the ${SIDES[last].name} `
    + "has the last move.";
  if (reason === "core") {
    return `${turn} So X decides the game, and removing a kink or twins never changes X. The winner of the smaller `
      + "game answers a move at one twin with the opposite twist at the other.";
  }
  if (reason === "reduct") {
    return `${turn} So Y decides the game. If he wins what is left when twins are removed, he wins the whole: `
      + "he answers a move at one twin with the opposite twist at the other.";
  }
  return `${turn} So Y decides the game. Removing twins could change that in her favour, so they stay.`;
}

/**
 * @param {Stage} stage
 * @param {Why} why
 */
function stageItem(stage, why) {
  const drawn = stage.svg ? picture(stage.svg) : html("p", { class: "quiet" }, "This is too tangled to draw.");
  if (stage.svg) drawn.setAttribute("aria-label", `A diagram of ${counted(stage.crossings, "crossing")}`);
  return html("li", {}, drawn, html("p", {}, ...explained(caption(stage, why))));
}

/**
 * @param {Stage} stage
 * @param {Why} why
 */
function caption({ removal, removed, crossings }, { reason }) {
  const names = listed(removed.map(String));
  if (removal === "twins") return `Remove the twins ${names}.`;
  if (removal === "cancelling") return `Remove ${names}, which twist opposite ways and cancel.`;
  if (removal === "summands") return `One knotted part is enough for him, so leave out ${names}.`;
  if (removal === "kinks" && removed.length > 1) return `Untwist ${names}, each a kink in turn.`;
  if (removal === "kinks") return `Untwist the kink ${names}.`;
  if (crossings === 0) return "A plain circle is left.";
  return reason === "core" ? "This is the core: nothing can be removed." : "This is the game that decides it.";
}

/** @param {Why} why */
function conclusion({ winner, reason, stages }) {
  if (!winner) return "What is left is too large for the solver to play out.";
  const { name } = SIDES[winner];
  const isCircle = stages[stages.length - 1].crossings === 0;
  if (isCircle) return `A circle is the unknot, so the ${name} wins.`;
  if (reason === "zero") return `Each part can be redrawn as an odd-even shadow, which is in Z0. So the ${name} wins.`;
  if (reason === "play") return `The solver finds that the ${name} wins this game, with no help from a smaller one.`;
  if (stages.length === 1) return `The solver finds that the ${name} wins it as it stands.`;
  const game = reason === "core" ? "the core" : "this last game";
  return `The solver finds that the ${name} wins ${game}, when a spare move is added if need be to keep the same `
    + `player first and last. So the ${name} wins the whole.`;
}
