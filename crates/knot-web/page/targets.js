// The parts of a drawing that make moves. They share one stop for Tab, and the arrows go between them.

import { capital } from "./text.js";

/** @typedef {HTMLElement | SVGElement} Part */

/**
 * @typedef {object} Target
 * @property {Part} element
 * @property {string} move
 * @property {string} words what the move does, as in "take 2 from heap 1"
 * @property {Element[]} takes what the move would remove
 * @property {string} [name] the solver's name for the move, if that is not `move`
 */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

export class Targets {
  #stage;
  #play;
  /** @type {Target[]} */
  #all = [];
  /** @type {Target | undefined} */
  #current;
  /** @type {Target | undefined} */
  #suggested;
  #isEnabled = false;

  /**
   * @param {HTMLElement} stage
   * @param {(move: string) => void} play
   */
  constructor(stage, play) {
    this.#stage = stage;
    this.#play = play;
    stage.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /**
   * Makes a part of the drawing in hand play a move, and returns it.
   * @param {Target} target
   */
  add(target) {
    const { element, move, words } = target;
    const state = { "aria-label": capital(words), "aria-disabled": !this.#isEnabled };
    const attributes = { role: "button", tabindex: -1, ...state };
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    element.addEventListener("click", () => this.#play(move));
    // Not `pointerenter`, which also comes when the page scrolls under a resting pointer.
    element.addEventListener("pointermove", () => this.#isEnabled && this.#preview(target));
    element.addEventListener("pointerleave", () => this.#isEnabled && this.#preview(this.#suggested));
    element.addEventListener("focus", () => {
      this.#makeCurrent(target);
      if (this.#isEnabled && element.matches(":focus-visible")) this.#preview(target);
    });
    element.addEventListener("blur", () => this.#isEnabled && this.#preview(this.#suggested));
    this.#all.push(target);
    return element;
  }

  /**
   * Shows a new drawing. The keyboard stays near where it was.
   * @param {() => Element} draw which calls `add`
   * @param {boolean} isEnabled
   */
  replace(draw, isEnabled) {
    const hadFocus = this.#stage.contains(document.activeElement);
    const [x, y] = hadFocus && this.#current ? centre(this.#current.element) : [0, 0];
    [this.#all, this.#current, this.#suggested, this.#isEnabled] = [[], undefined, undefined, isEnabled];
    this.#stage.replaceChildren(draw());
    this.#makeCurrent(hadFocus ? this.#least(([u, v]) => Math.hypot(u - x, v - y)) : this.#all[0]);
    if (hadFocus) this.focus();
  }

  focus() {
    (this.#current?.element ?? this.#stage).focus({ preventScroll: true });
  }

  /** @param {string[]} winning */
  mark(winning) {
    for (const { element, move, name = move } of this.#all) {
      element.classList.toggle("wins", winning.includes(name));
      if (winning.includes(name)) element.setAttribute("aria-description", "wins");
      else element.removeAttribute("aria-description");
    }
  }

  /**
   * Shows what one of the solver's moves would remove, and returns its words.
   * @param {string} name
   */
  preview(name) {
    const target = this.#named(name);
    this.#preview(target);
    return target.words;
  }

  /**
   * Previews a move and gives it the keyboard, so that Enter plays it. Returns its words.
   * @param {string} name
   */
  suggest(name) {
    const { element } = (this.#suggested = this.#named(name));
    element.classList.add("suggested");
    element.focus();
    return this.preview(name);
  }

  /**
   * Keeps one part previewed, or none, and makes it the stop for Tab.
   * @param {string | undefined} name
   */
  pick(name) {
    this.#suggested = name === undefined ? undefined : this.#named(name);
    if (this.#suggested) this.#makeCurrent(this.#suggested);
    this.#preview(this.#suggested);
  }

  /** @param {string} name */
  #named(name) {
    const target = this.#all.find(({ move }) => move === name);
    if (!target) throw new Error(`the drawing has no move ${name}`);
    return target;
  }

  /** @param {Target | undefined} target */
  #preview(target) {
    for (const part of this.#stage.querySelectorAll(".going, .chosen")) part.classList.remove("going", "chosen");
    for (const part of target?.takes ?? []) part.classList.add("going");
    target?.element.classList.add("chosen");
  }

  /** @param {Target | undefined} target */
  #makeCurrent(target) {
    this.#current?.element.setAttribute("tabindex", "-1");
    this.#current = target;
    target?.element.setAttribute("tabindex", "0");
  }

  /** @param {(centre: number[]) => number} cost which is infinite for a target that won't do */
  #least(cost) {
    const costs = this.#all.map(({ element }) => cost(centre(element)));
    const least = Math.min(...costs);
    return least < Infinity ? this.#all[costs.indexOf(least)] : undefined;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const [current, arrow] = [this.#current, ARROWS[event.key]];
    if (!current || event.altKey || !(arrow || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (!arrow) {
      if (!event.repeat) this.#play(current.move);
      return;
    }
    const [[x, y], [right, down]] = [centre(current.element), arrow];
    // Left and right go through the moves in order, so that every one can be reached.
    const inOrder = this.#all.at((this.#all.indexOf(current) + right) % this.#all.length);
    const beyond = () => this.#least(([u, v]) => ((v - y) * down > 4 ? Math.hypot(2 * (u - x), v - y) : Infinity));
    (right ? inOrder : beyond())?.element.focus();
  }
}
