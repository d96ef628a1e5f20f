// The window on the diagram. It shows the whole knot, and offers to zoom in on one that is too small to tap.

import { byId, onClick } from "./dom.js";

/** Screen pixels to one of the picture's. Below the least, crossings are too close to tap with ease. */
const SCALE = { least: 0.8, zoomed: 1.1, most: 2.6 };

/** Room for labels that the analysis moves, and for its captions. */
export const MARGIN = { side: 10, bottom: 26 };

export class Frame {
  #board = byId("board", SVGSVGElement);
  #scroller = byId("scroller", HTMLElement);
  #isZoomed = false;

  constructor() {
    onClick("zoom", () => this.#zoom(!this.#isZoomed));
    new ResizeObserver(() => this.#offerZoom()).observe(this.#scroller);
  }

  /** Screen pixels to one of the picture's, as it is shown now. */
  get scale() {
    return this.#board.getScreenCTM()?.a ?? 1;
  }

  /**
   * Shows all of a new picture.
   * @param {DOMRect} picture
   */
  fit(picture) {
    const [width, height] = [picture.width + 2 * MARGIN.side, picture.height + MARGIN.bottom];
    this.#board.setAttribute("viewBox", `${picture.x - MARGIN.side} ${picture.y} ${width} ${height}`);
    this.#board.style.maxWidth = `${SCALE.most * width}px`;
    this.#zoom(false);
  }

  /** @param {boolean} isZoomed */
  #zoom(isZoomed) {
    const { width, height } = this.#board.viewBox.baseVal;
    const least = isZoomed ? SCALE.zoomed : 0;
    this.#isZoomed = isZoomed;
    Object.assign(this.#board.style, { minWidth: `${least * width}px`, minHeight: `${least * height}px` });
    this.#scroller.scrollTo(0, 0);
    byId("zoom", HTMLElement).textContent = isZoomed ? "Show the whole knot" : "Zoom in";
    byId("zoom-note", HTMLElement).hidden = !isZoomed;
    this.#offerZoom();
  }

  #offerZoom() {
    const isSmall = this.scale < SCALE.least;
    this.#board.classList.toggle("small", isSmall);
    byId("zooming", HTMLElement).hidden = !this.#isZoomed && !isSmall;
  }
}
