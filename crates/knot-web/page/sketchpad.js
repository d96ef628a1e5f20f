// The dialog in which a shadow is drawn. The solver finds its crossings and its flaws.

/** @import { Curve } from "./stroke.js" */
/** @import { Point, Start, Traced } from "./types.js" */
import { onRefusal, post } from "./api.js";
import { openDialog } from "./dialogs.js";
import { byId, fill, onClick, svg } from "./dom.js";
import { enable } from "./panel.js";
import { patiently } from "./patience.js";
import { REACH, distance, withStroke } from "./stroke.js";
import { capital, counted, sentence } from "./text.js";

/** Points of a stroke that are closer than this add nothing. */
const LEAST_STEP = 4;

/** @type {Curve} */
const BLANK = { points: [], isClosed: false };

export class Sketchpad {
  #pad = byId("pad", SVGSVGElement);
  #ink = svg("g", {});
  #pen = svg("polyline", { class: "pen" });
  /** The curve after each stroke, for Undo. */
  #history = [BLANK];
  /** @type {{ pointer: number, points: Point[] } | undefined} */
  #stroke;
  /** @type {string | undefined} the curve on show, if it can be played */
  #drawing;
  #tracing = new AbortController();

  /** @param {(start: Start) => void} play */
  constructor(play) {
    this.#pad.append(this.#ink, this.#pen);
    this.#pad.addEventListener("pointerdown", (event) => this.#begin(event));
    this.#pad.addEventListener("pointermove", (event) => this.#extend(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      this.#pad.addEventListener(type, (event) => this.#end(event));
    }
    // Otherwise a quick stroke counts as a fling, and the next tap on a button only stops that.
    this.#pad.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    onClick("draw", () => openDialog("sketchpad"));
    onClick("pad-undo", () => this.#undo());
    onClick("pad-clear", () => this.#curve.points.length > 0 && this.#add(BLANK));
    onClick("pad-join", () => this.#canJoin() && this.#add({ ...this.#curve, isClosed: true }));
    onClick("pad-play", () => this.#drawing && play({ position: "", drawing: this.#drawing }));
    this.#show();
  }

  get #curve() {
    return this.#history[this.#history.length - 1];
  }

  #canJoin() {
    return !this.#curve.isClosed && this.#curve.points.length > 2;
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    if (this.#stroke || event.button !== 0) return;
    this.#pad.setPointerCapture(event.pointerId);
    this.#stroke = { pointer: event.pointerId, points: [] };
    this.#extend(event);
  }

  /** @param {PointerEvent} event */
  #extend(event) {
    if (event.pointerId !== this.#stroke?.pointer) return;
    const { points } = this.#stroke;
    const { left, top, right, bottom } = this.#pad.getBoundingClientRect();
    const toPad = this.#pad.getScreenCTM()?.inverse();
    // A quick hand moves several times between two frames.
    for (const { clientX, clientY } of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const within = new DOMPoint(Math.min(Math.max(clientX, left), right), Math.min(Math.max(clientY, top), bottom));
      const { x, y } = within.matrixTransform(toPad);
      const point = /** @type {Point} */ ([Math.round(x), Math.round(y)]);
      if (points.length === 0 || distance(point, points[points.length - 1]) >= LEAST_STEP) points.push(point);
    }
    this.#pen.setAttribute("points", points.join(" "));
  }

  /** @param {PointerEvent} event */
  #end(event) {
    if (event.pointerId !== this.#stroke?.pointer) return;
    const next = withStroke(this.#curve, this.#stroke.points);
    this.#stroke = undefined;
    this.#pen.removeAttribute("points");
    if (next) this.#add(next);
    else this.#say("To redraw a stretch, start and end your stroke on the curve. Clear starts again.");
  }

  /** @param {Curve} curve */
  #add(curve) {
    this.#history.push(curve);
    this.#show();
  }

  #undo() {
    if (this.#history.length > 1) this.#history.pop();
    this.#show();
  }

  async #show() {
    this.#tracing.abort();
    const { signal } = (this.#tracing = new AbortController());
    const curve = this.#curve;
    this.#offer(undefined);
    this.#ink.replaceChildren(svg(curve.isClosed ? "polygon" : "polyline", { points: curve.points.join(" ") }));
    if (curve.points.length === 0) return this.#say("Draw one loop that crosses itself, and end where you began.");
    if (!curve.isClosed) {
      const [start, end] = [curve.points[0], curve.points[curve.points.length - 1]];
      this.#ink.append(circle("goal", start, REACH / 2), circle("dot", end, 3));
      return this.#say("Carry on from the loose end, back to the ring where you began.");
    }
    this.#say("Finding the crossings…");
    /** @type {Traced | void} */
    const traced = await patiently("", () => post("shadow/sketch", { points: curve.points }, signal), signal)
      .catch(onRefusal(({ message }) => fill("pad-status", ...sentence(message))));
    if (!traced) return;
    curve.points = traced.outline; // Its ends are trimmed and its points even, as redrawing needs.
    this.#showTraced(traced);
  }

  /** @param {Traced} traced */
  #showTraced({ outline, crossings, flaws, drawing }) {
    this.#ink.replaceChildren(
      ...flaws.map(({ at }) => circle("flaw", at, 20)),
      svg("path", { d: rounded(outline) }),
      ...crossings.map((at) => circle("dot", at, 4.6)),
    );
    if (!drawing) {
      const faults = [...new Set(flaws.map(({ message }) => message))].join(", and ");
      return this.#say(`${capital(faults)}. Redraw what is ringed, with a stroke that starts and ends on the curve.`);
    }
    if (crossings.length === 0) return this.#say("This loop has no crossings. Redraw a stretch, or clear it.");
    this.#say(`${counted(crossings.length, "crossing")}. You can play, or redraw a stretch.`);
    this.#offer(drawing);
  }

  /** @param {string | undefined} drawing */
  #offer(drawing) {
    this.#drawing = drawing;
    enable({
      "pad-undo": this.#history.length > 1,
      "pad-clear": this.#curve.points.length > 0,
      "pad-join": this.#canJoin(),
      "pad-play": drawing !== undefined,
    });
  }

  /** @param {string} text */
  #say(text) {
    fill("pad-status", text);
  }
}

/**
 * @param {string} kind
 * @param {Point} centre
 * @param {number} r
 */
function circle(kind, [cx, cy], r) {
  return svg("circle", { class: kind, cx, cy, r });
}

/**
 * The path round a polygon with its corners rounded, as the game's picture has them.
 * @param {Point[]} corners
 */
function rounded(corners) {
  const middles = corners.map(([x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % corners.length];
    return [(x + nextX) / 2, (y + nextY) / 2];
  });
  return `M${middles.at(-1)}${corners.map((corner, index) => `Q${corner} ${middles[index]}`).join("")}`;
}
