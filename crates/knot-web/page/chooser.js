// The two ways to resolve a crossing, beside that crossing. Pointing at one previews it on the diagram.

/** @import { Board } from "./board.js" */
/** @import { Choice, Winning } from "./types.js" */
import { strands } from "./board.js";
import { byId, html, svg } from "./dom.js";
import * as prose from "./prose.js";

/** @type {Choice[]} */
const CHOICES = ["+", "-"];

/** Pixels between the crossing and the chooser. */
const GAP = 8;

export class Chooser {
  #root = byId("chooser", HTMLElement);
  /** @type {number | undefined} */
  #crossing;
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #board;
  #onChoose;

  /**
   * @param {Board} board
   * @param {(move: string) => void} onChoose
   */
  constructor(board, onChoose) {
    this.#board = board;
    this.#onChoose = onChoose;
    this.#root.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.close();
      if (!event.key.startsWith("Arrow")) return;
      event.preventDefault();
      this.#buttons.find((button) => button !== document.activeElement)?.focus();
    });
    document.addEventListener("pointerdown", ({ target }) => {
      if (target instanceof Node && !this.#root.contains(target)) this.close();
    });
    byId("scroller", HTMLElement).addEventListener("scroll", () => this.#place());
    addEventListener("resize", () => this.#place());
  }

  /** The crossing that it is open at. */
  get crossing() {
    return this.#crossing;
  }

  /**
   * @param {number} crossing
   * @param {{ verdicts?: Winning, hint?: string }} known what to say of the two moves
   */
  open(crossing, { verdicts, hint }) {
    this.#board.focus(crossing);
    this.#crossing = crossing;
    this.#buttons = CHOICES.map((choice) => {
      const move = `${crossing}${choice}`;
      const verdict = verdicts && prose.verdict(move, verdicts);
      return this.#button(crossing, choice, move === hint ? "★ hint" : (verdict ?? ""));
    });
    byId("chooser-title", HTMLElement).textContent = `Which strand is on top at ${crossing}?`;
    byId("choices", HTMLElement).replaceChildren(...this.#buttons);
    this.#root.hidden = false;
    this.#place();
    this.#buttons[hint?.endsWith("-") ? 1 : 0].focus();
  }

  close() {
    if (this.#crossing === undefined) return;
    if (this.#root.contains(document.activeElement)) this.#board.focus(this.#crossing);
    this.#crossing = undefined;
    this.#root.hidden = true;
    this.#board.clearPreview();
  }

  /**
   * @param {number} crossing
   * @param {Choice} choice
   * @param {string} remark
   */
  #button(crossing, choice, remark) {
    const move = `${crossing}${choice}`;
    const lines = strands(this.#board.crossing(crossing), choice, 15);
    const icon = svg("svg", { viewBox: "-18 -18 36 36", "aria-hidden": "true" }, ...lines);
    const words = [html("b", {}, prose.move(move)), html("small", {}, remark)];
    const button = html("button", { "data-move": move }, icon, ...words);
    button.addEventListener("pointermove", () => button.focus());
    button.addEventListener("focus", () => this.#board.preview(crossing, choice));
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
