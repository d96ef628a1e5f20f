// The two ways to resolve a crossing, beside that crossing. Pointing at one previews it on the diagram.

/** @import { Board } from "./board.js" */
/** @import { Known } from "./types.js" */
import { strands } from "./board.js";
import { byId, fill, html, svg } from "./dom.js";
import * as prose from "./prose.js";
import { choiceOf, crossingOf, movesAt } from "./sides.js";
import { signed } from "./text.js";

/** Pixels between the crossing and the chooser. */
const GAP = 8;

export class Chooser {
  #root = byId("chooser", HTMLElement);
  /** @type {number | undefined} */
  #crossing;
  /** @type {Map<string, HTMLButtonElement>} by move */
  #buttons = new Map();
  /** The move that is previewed. */
  #previewed = "";
  #board;
  #onChoose;

  /**
   * @param {Board} board
   * @param {(move: string) => void} onChoose
   */
  constructor(board, onChoose) {
    this.#board = board;
    this.#onChoose = onChoose;
    this.#root.tabIndex = -1; // A click on its title leaves the keyboard with it.
    this.#root.addEventListener("keydown", (event) => {
      if (!event.key.startsWith("Arrow")) return;
      event.preventDefault();
      [...this.#buttons].find(([move]) => move !== this.#previewed)?.[1].focus();
    });
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
    for (const type of ["pointerdown", "focusin"]) {
      // The analysis is about these very choices, so its switch leaves them open.
      document.addEventListener(type, ({ target }) => {
        if (target instanceof Element && !target.closest("#chooser, #analysis-switch")) this.close();
      });
    }
    byId("scroller", HTMLElement).addEventListener("scroll", () => this.#place());
    new ResizeObserver(() => this.#place()).observe(byId("stage", HTMLElement));
  }

  /** The crossing that it is open at. */
  get crossing() {
    return this.#crossing;
  }

  /**
   * Opens with the best choice that is known previewed.
   * @param {number} crossing
   * @param {Known} known
   */
  open(crossing, known) {
    this.close();
    this.#board.focus(crossing);
    this.#crossing = crossing;
    const moves = movesAt(crossing);
    this.#buttons = new Map(moves.map((move) => [move, this.#button(move)]));
    fill("chooser-title", `Which strand is on top at ${crossing}?`);
    fill("choices", ...this.#buttons.values());
    this.label(known);
    this.#root.hidden = false;
    this.#place();
    const preferred = [known.hint, ...(known.verdicts?.winning ?? []), ...(known.verdicts?.undecided ?? [])];
    this.#previewed = preferred.find((move) => move && moves.includes(move)) ?? moves[0];
    this.focus();
  }

  /**
   * Says what is known of each choice. The keyboard stays where it is.
   * @param {Known} known
   */
  label({ verdicts, hint }) {
    for (const [move, button] of this.#buttons) {
      const remark = move === hint ? "★ hint" : verdicts && prose.verdict(move, verdicts);
      button.querySelector("small")?.replaceChildren(remark ?? "");
    }
  }

  /** Takes the keyboard, if it is open. */
  focus() {
    this.#buttons.get(this.#previewed)?.focus();
  }

  close() {
    const crossing = this.#crossing;
    if (crossing === undefined) return;
    this.#crossing = undefined;
    this.#buttons.clear();
    if (this.#root.contains(document.activeElement)) this.#board.focus(crossing, { preventScroll: true });
    this.#root.hidden = true;
    this.#board.clearPreview();
  }

  /** @param {string} move */
  #button(move) {
    const [crossing, choice] = [crossingOf(move), choiceOf(move)];
    const lines = strands(this.#board.crossing(crossing), choice, 15);
    const icon = svg("svg", { viewBox: "-18 -18 36 36", "aria-hidden": "true" }, ...lines);
    const button = html("button", { "data-move": move }, icon, html("b", {}, signed(move)), html("small", {}));
    button.addEventListener("pointermove", () => button.focus());
    button.addEventListener("focus", () => {
      this.#previewed = move;
      this.#board.preview(crossing, choice);
    });
    button.addEventListener("click", () => this.#onChoose(move));
    return button;
  }

  #place() {
    const target = this.#crossing && this.#board.bounds(this.#crossing);
    if (!target) return;
    const stage = byId("stage", HTMLElement).getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = this.#root;
    const left = target.left + target.width / 2 - width / 2 - stage.left;
    const isAbove = target.bottom + GAP + height > innerHeight && target.top - GAP - height > 0;
    this.#root.style.left = `${Math.max(0, Math.min(left, stage.width - width))}px`;
    this.#root.style.top = `${(isAbove ? target.top - GAP - height : target.bottom + GAP) - stage.top}px`;
  }
}
