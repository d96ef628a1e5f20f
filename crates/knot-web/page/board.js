// The diagram: the solver's picture, a button on each precrossing, and marks over and under it.

/** @import { Choice, Crossing, Point, Summand, View, Winning } from "./types.js" */
import { byId, picture, svg } from "./dom.js";
import { Frame, MARGIN } from "./frame.js";
import { openCrossings } from "./game.js";
import { CHOICES, movesAt } from "./sides.js";

/** In the picture's units. */
const TARGET_RADIUS = 15;

/** A tap this many screen pixels from a precrossing still picks it, however small the picture is. */
const REACH = 24;

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export class Board {
  #root = byId("board", SVGSVGElement);
  #frame = new Frame();
  #halos = svg("g", { class: "halos" });
  #hint = svg("g", { class: "hinted" });
  #ink = svg("g", { class: "ink", "aria-hidden": "true" });
  #captions = svg("g", { class: "captions", "aria-hidden": "true" });
  #preview = svg("g", { class: "preview" });
  #buttons = svg("g", {});
  /** @type {Pick<View, "crossings" | "svg">} */
  #view = { crossings: [], svg: "" };
  /** @type {Map<number, SVGCircleElement>} by crossing number */
  #targets = new Map();
  /** The crossing that the Tab key stops at. */
  #current = 1;
  #onPick;

  /** @param {(crossing: number) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
    this.#root.tabIndex = -1; // It holds the keyboard when no crossing is left to.
    this.#root.append(this.#halos, this.#hint, this.#ink, this.#captions, this.#preview, this.#buttons);
    this.#root.addEventListener("click", (event) => this.#pickNear(event));
  }

  /**
   * @param {View} view
   * @param {boolean} isNewGame if not, the frame stays still, however the labels move
   */
  show(view, isNewGame) {
    const hadFocus = this.#root.contains(document.activeElement);
    const bounds = this.#paint(view.svg);
    if (isNewGame) this.#frame.fit(bounds);
    this.#view = view;
    for (const layer of [this.#halos, this.#hint, this.#captions, this.#preview]) layer.replaceChildren();
    const open = openCrossings(view);
    this.#targets = new Map(open.map((number) => [number, this.#target(number)]));
    this.#buttons.replaceChildren(...this.#targets.values());
    this.#stopAt(open.find((number) => !isNewGame && number >= this.#current) ?? open[0] ?? 1);
    // The computer's move mustn't scroll the page away from what is being read.
    if (hadFocus) this.focus(this.#current, { preventScroll: true });
  }

  /** @param {boolean} isWaiting whether it is the computer's turn */
  setWaiting(isWaiting) {
    for (const target of this.#targets.values()) target.setAttribute("aria-disabled", String(isWaiting));
  }

  /** @param {Winning} analysis */
  markWinning({ winning, svg: marked }) {
    this.#paint(marked);
    for (const [number, target] of this.#targets) {
      const wins = movesAt(number).filter((move) => winning.includes(move));
      if (wins.length === 0) continue;
      const [cx, cy] = this.crossing(number).at;
      this.#halos.append(svg("circle", { cx, cy, r: 9 }));
      target.setAttribute("aria-label", `Crossing ${number}, winning with ${wins.join(" or ")}`);
    }
  }

  /**
   * Brackets each summand from below, and writes its class there.
   * @param {Summand[]} summands
   */
  markClasses(summands) {
    const frame = this.#root.viewBox.baseVal;
    const y = frame.y + frame.height - MARGIN.bottom + 6;
    let first = 0;
    for (const summand of summands) {
      const xs = this.#view.crossings.slice(first, first + summand.crossings).map((crossing) => crossing.at[0]);
      first += summand.crossings;
      if (xs.length === 0) continue;
      const [left, right] = [Math.min(...xs) - 12, Math.max(...xs) + 12];
      const caption = svg("text", { x: (left + right) / 2, y: y + 13 }, summand.class ?? "?");
      if (summand.class) caption.dataset.term = summand.class;
      this.#captions.append(svg("path", { d: `M${left} ${y - 4}v4H${right}v-4` }), caption);
    }
  }

  clearAnalysis() {
    this.#paint(this.#view.svg);
    for (const layer of [this.#halos, this.#captions]) layer.replaceChildren();
    for (const [number, target] of this.#targets) target.setAttribute("aria-label", `Crossing ${number}`);
  }

  /** @param {number} number */
  markHint(number) {
    const [cx, cy] = this.crossing(number).at;
    this.#hint.replaceChildren(svg("circle", { cx, cy, r: 13 }));
  }

  /**
   * Draws the crossing as the choice would leave it.
   * @param {number} number
   * @param {Choice} choice
   */
  preview(number, choice) {
    const crossing = this.crossing(number);
    const transform = `translate(${crossing.at.join(" ")})`;
    this.#preview.replaceChildren(svg("g", { transform }, svg("circle", { r: 12 }), ...strands(crossing, choice, 12)));
  }

  clearPreview() {
    this.#preview.replaceChildren();
  }

  /** @param {number} number */
  crossing(number) {
    return this.#view.crossings[number - 1];
  }

  /**
   * Where a precrossing is on the screen.
   * @param {number} number
   */
  bounds(number) {
    return this.#targets.get(number)?.getBoundingClientRect();
  }

  /** The precrossing that has the keyboard. */
  focused() {
    return [...this.#targets].find(([, target]) => target === document.activeElement)?.[0];
  }

  /**
   * @param {number} [number]
   * @param {FocusOptions} [options]
   */
  focus(number = this.#current, options) {
    this.#stopAt(number);
    (this.#targets.get(number) ?? this.#root).focus(options);
  }

  /** @param {number} current */
  #stopAt(current) {
    this.#current = current;
    for (const [number, target] of this.#targets) target.tabIndex = number === current ? 0 : -1;
  }

  /**
   * @param {string} source
   * @returns {DOMRect} the picture's frame
   */
  #paint(source) {
    const drawn = picture(source);
    drawn.querySelector("title")?.remove();
    this.#ink.replaceChildren(...drawn.children);
    return drawn.viewBox.baseVal;
  }

  /**
   * Picks the precrossing nearest to a click, since targets may be tiny or may overlap.
   * @param {MouseEvent} click
   */
  #pickNear({ clientX, clientY, target }) {
    if (target instanceof Element && target.matches("[data-term]")) return;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.#root.getScreenCTM()?.inverse());
    const distance = (/** @type {number} */ number) => {
      const [cx, cy] = this.crossing(number).at;
      return Math.hypot(cx - x, cy - y);
    };
    const reach = Math.max(TARGET_RADIUS, REACH / this.#frame.scale);
    const near = [...this.#targets.keys()].filter((number) => distance(number) <= reach);
    // A screen reader clicks a target without pointing at it.
    const clicked = [...this.#targets].find(([, circle]) => circle === target)?.[0];
    const picked = near.sort((a, b) => distance(a) - distance(b))[0] ?? clicked;
    if (picked) this.#onPick(picked);
  }

  /** @param {number} number */
  #target(number) {
    const [cx, cy] = this.crossing(number).at;
    const target = svg("circle", { cx, cy, r: TARGET_RADIUS, role: "button", "aria-label": `Crossing ${number}` });
    target.addEventListener("keydown", (event) => {
      const [open, step] = [[...this.#targets.keys()], STEPS[event.key]];
      if (step) this.focus(open[(open.indexOf(number) + step + open.length) % open.length]);
      else if (event.key === "Enter" || event.key === " ") this.#onPick(number);
      else return;
      event.preventDefault();
    });
    return target;
  }
}

/**
 * A resolved crossing at the origin, turned as it is in the diagram.
 * @param {Pick<Crossing, "upper_strands">} crossing
 * @param {Choice} choice
 * @param {number} reach how far the strands go
 */
export function strands({ upper_strands: upper }, choice, reach) {
  const [over, under] = [upper[CHOICES.indexOf(choice)], upper[1 - CHOICES.indexOf(choice)]];
  /** @type {(direction: Point, from: number, to: number) => string} */
  const line = ([x, y], from, to) => `M${x * from * reach} ${y * from * reach}L${x * to * reach} ${y * to * reach}`;
  return [
    svg("path", { class: "under", d: line(under, -1, -0.55) + line(under, 0.55, 1) }),
    svg("path", { class: "over", d: line(over, -1, 1) }),
  ];
}
