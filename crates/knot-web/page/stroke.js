// The points of a curve that is being drawn, and what a new stroke does to them.

/** @import { Point } from "./types.js" */

/** @typedef {{ points: Point[], isClosed: boolean }} Curve */

/** How near a stroke must come to a point to count as at it, in the pad's units. */
export const REACH = 30;

/** A shorter stroke is a tap. */
const LEAST_LENGTH = 12;

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {Point[]} points */
function length(points) {
  return points.slice(1).reduce((sum, point, index) => sum + distance(points[index], point), 0);
}

/**
 * The curve after a stroke, or nothing if the stroke makes no sense there. An open curve is carried on, and closes when
 * it gets back to its start. On a closed one, a stroke between two of its points replaces the shorter way round.
 * @param {Curve} curve
 * @param {Point[]} stroke
 * @returns {Curve | undefined}
 */
export function withStroke({ points, isClosed }, stroke) {
  if (isClosed) return length(stroke) < LEAST_LENGTH ? undefined : patched(points, stroke);
  const all = [...points, ...stroke];
  return { points: all, isClosed: length(all) > 6 * REACH && isBackAtStart(all) };
}

/**
 * Whether the pen stopped near its start, or ran only a little past it.
 * @param {Point[]} points
 */
function isBackAtStart(points) {
  let overshoot = 0;
  for (let index = points.length - 1; index > 0 && overshoot <= 2 * REACH; index--) {
    if (distance(points[index], points[0]) <= REACH - overshoot / 3) return true;
    overshoot += distance(points[index], points[index - 1]);
  }
  return false;
}

/**
 * @param {Point[]} ring evenly spaced
 * @param {Point[]} stroke
 * @returns {Curve | undefined}
 */
function patched(ring, stroke) {
  const [from, to] = [stroke[0], stroke[stroke.length - 1]].map((end) => {
    const distances = ring.map((point) => distance(point, end));
    return distances.indexOf(Math.min(REACH, ...distances));
  });
  if (from < 0 || to < 0) return undefined;
  /** @type {(start: number, end: number) => Point[]} what lies strictly between two points, going forward */
  const between = (start, end) => [...ring, ...ring].slice(start + 1, end > start ? end : end + ring.length);
  const [onward, back] = [between(to, from), between(from, to).reverse()];
  return { points: [...stroke, ...(onward.length >= back.length ? onward : back)], isClosed: true };
}
