// A move in two steps: a site of the diagram, which is a crossing or a face, and then one of its two choices.

/** @import { DiagramView, Site } from "./match-types.js" */
import { strands } from "./board.js";
import { html, picture, svg } from "./dom.js";
import { CHOICES } from "./sides.js";
import { Targets } from "./targets.js";
import { capital, signed } from "./text.js";

/** In the picture's units. */
const [CROSSING_RADIUS, FACE_RADIUS] = [15, 12];

/** Pixels to a unit. Below the least, sites would be too close for a finger, so the picture scrolls. */
const [LEAST_SCALE, MOST_SCALE] = [0.8, 2.6];

/**
 * What each of a site's two moves does.
 * @type {Record<string, (number: number) => string[]>}
 */
const WORDS = {
  linking: (number) => ["+", "−"].map((sign) => `resolve crossing ${number} as ${sign}`),
  smoothing: (number) => ["A", "B"].map((way) => `smooth crossing ${number} as ${way}`),
  region: (number) => [`switch face ${number}`, `leave face ${number}`],
};

export class Sites {
  #targets;
  #play;
  #choices = html("div", { class: "site-choices", role: "group", "aria-label": "The two moves" });
  #overlay = svg("g", { class: "preview" });
  /** @type {Pick<DiagramView, "game" | "sites">} */
  #view = { game: "", sites: [] };
  /** The frame stays still through a game, however the labels move. */
  #frame = { start: "", viewBox: "" };
  /** @type {Site | undefined} the one whose choices are on show */
  #open;
  /** @type {string[]} */
  #winning = [];
  #isEnabled = false;

  /**
   * @param {HTMLElement} stage
   * @param {(move: string) => void} play
   */
  constructor(stage, play) {
    this.#play = play;
    this.#targets = new Targets(stage, (number) => this.#offer(number));
    stage.after(this.#choices);
    this.#choices.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#close();
      else if (event.key.startsWith("Arrow")) this.#buttons().find((button) => button !== event.target)?.focus();
      else return;
      event.preventDefault();
    });
  }

  /**
   * @param {() => Element} draw
   * @param {boolean} isEnabled
   */
  replace(draw, isEnabled) {
    this.#close();
    this.#isEnabled = isEnabled;
    this.#targets.replace(draw, isEnabled);
  }

  /** @param {DiagramView} view */
  draw(view) {
    const [drawn, start] = [picture(view.svg), `${view.game} ${view.position}`];
    drawn.querySelector("title")?.remove();
    if (start !== this.#frame.start) this.#frame = { start, viewBox: drawn.getAttribute("viewBox") ?? "" };
    this.#view = view;
    const ink = svg("g", { class: "ink", "aria-hidden": "true" }, ...drawn.children);
    const parts = view.sites.map((site) => this.#target(site));
    const [faces, spots] = [parts.flatMap(({ face }) => face), parts.map(({ spot }) => spot)];
    const { viewBox } = this.#frame;
    const drawing = svg("svg", { viewBox, class: "sites" }, ...faces, ...spots, ink, this.#overlay);
    const { width, height } = drawing.viewBox.baseVal;
    drawing.style.minWidth = `${LEAST_SCALE * width}px`;
    drawing.style.minHeight = `${LEAST_SCALE * height}px`;
    drawing.style.maxWidth = `${MOST_SCALE * width}px`;
    return drawing;
  }

  focus() {
    this.#targets.focus();
  }

  /** @param {string[]} winning */
  mark(winning) {
    this.#winning = winning;
    this.#targets.mark(winning.map((move) => String(parseInt(move))));
    for (const button of this.#buttons()) {
      button.querySelector("small")?.replaceChildren(winning.includes(button.value) ? "wins" : "");
    }
  }

  /**
   * Shows a move on the diagram, and returns its words.
   * @param {string} move
   */
  preview(move) {
    const site = this.#site(move);
    const which = site.moves.indexOf(move);
    const transform = `translate(${site.at.join(" ")})`;
    const patch = svg("g", { transform }, svg("circle", { r: 12 }), ...this.#shape(site, which));
    this.#overlay.replaceChildren(...(site.outline ? [] : [patch]));
    this.#targets.preview(String(site.number));
    return WORDS[this.#view.game](site.number)[which];
  }

  /**
   * Offers a move with the keyboard on it, so that Enter plays it. Returns its words.
   * @param {string} move
   */
  suggest(move) {
    this.#offer(move);
    const button = this.#buttons().find(({ value }) => value === move);
    button?.classList.add("suggested");
    button?.focus();
    return this.preview(move);
  }

  /** @param {string} text a site's number, or a move there */
  #site(text) {
    const site = this.#view.sites.find(({ number }) => number === parseInt(text));
    if (!site) throw new Error(`the diagram has no open site for ${text}`);
    return site;
  }

  #buttons() {
    return [...this.#choices.querySelectorAll("button")];
  }

  /**
   * A site's button, and if it is a face, its area, which can be clicked as well.
   * @param {Site} site
   */
  #target({ number, at: [cx, cy], outline }) {
    const face = outline ? [svg("path", { d: outline, class: "face" })] : [];
    face[0]?.addEventListener("click", () => this.#offer(String(number)));
    const spot = svg("circle", { cx, cy, r: outline ? FACE_RADIUS : CROSSING_RADIUS, "data-site": number });
    const words = `${outline ? "face" : "crossing"} ${number}`;
    this.#targets.add({ element: spot, move: String(number), words, takes: face });
    return { face, spot };
  }

  /** @param {string} text a site's number, or a move there */
  #offer(text) {
    if (!this.#isEnabled) return;
    const site = this.#site(text);
    this.#targets.pick(String(site.number));
    this.#open = site;
    this.#choices.replaceChildren(...site.moves.map((_, which) => this.#button(site, which)));
    this.mark(this.#winning);
    this.#buttons()[0].focus();
  }

  #close() {
    if (this.#choices.contains(document.activeElement)) this.focus();
    if (this.#open) this.#targets.pick(undefined);
    this.#open = undefined;
    this.#choices.replaceChildren();
    this.#overlay.replaceChildren();
  }

  /**
   * @param {Site} site
   * @param {number} which of its moves
   */
  #button(site, which) {
    const move = site.moves[which];
    const icon = svg("svg", { viewBox: "-14 -14 28 28", "aria-hidden": "true" }, ...this.#shape(site, which));
    const words = capital(WORDS[this.#view.game](site.number)[which]);
    const face = site.outline ? [words] : [icon, html("b", {}, signed(move))];
    const button = html("button", { type: "button", value: move, title: words }, ...face, html("small", {}));
    button.addEventListener("pointermove", () => button.focus());
    button.addEventListener("focus", () => this.preview(move));
    button.addEventListener("click", () => {
      this.#close();
      this.#play(move);
    });
    return button;
  }

  /**
   * A crossing at the origin, as one of its moves would leave it.
   * @param {Site} site
   * @param {number} which
   */
  #shape({ upper_strands: upper }, which) {
    if (!upper) return [];
    if (this.#view.game === "linking") return strands({ upper_strands: upper }, CHOICES[which], 12);
    // A joins each end of the strand that + puts under to the next end counterclockwise. Here y runs downward.
    const [[u, v], [x, y]] = upper;
    const sense = (x * v - y * u < 0) === (which === 0) ? 1 : -1;
    /** @type {(reach: number) => string} */
    const arc = (reach) => `M${reach * x} ${reach * y}Q0 0 ${sense * reach * u} ${sense * reach * v}`;
    return [svg("path", { class: "smoothed", d: arc(12) + arc(-12) })];
  }
}
