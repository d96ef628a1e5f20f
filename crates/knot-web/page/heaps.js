// Draws strings, heaps and boards. A move is named as in terminal play: a summand's number, and then what to do there.

/** @import { ImpartialView, Shape } from "./match-types.js" */
/** @import { Targets } from "./targets.js" */
import { html, svg } from "./dom.js";

const NOUNS = { knots: "String", nim: "Heap", chomp: "Board", chop: "Board" };

/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** @type {(name: string, ...children: (Node | string)[]) => HTMLElement} */
const box = (name, ...children) => html("div", { class: name }, ...children);

/**
 * @param {ImpartialView} view
 * @param {Targets} targets
 */
export function drawSum({ summands }, targets) {
  const drawn = summands.map((shape, index) => {
    const caption = box("caption", html("b", {}, `${NOUNS[shape.game]} ${index + 1}`), html("span", {}, size(shape)));
    return box(`summand ${shape.game}`, caption, draw(shape, index + 1, targets));
  });
  return box("summands", ...(drawn.length > 0 ? drawn : [html("p", { class: "quiet" }, "No knot is left.")]));
}

/** @param {Shape} shape */
function size(shape) {
  /** @type {(count: number, noun: string) => string} */
  const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
  if (shape.game === "chop") return `Chop, ${shape.rows} × ${shape.columns}`;
  if (shape.game === "chomp") return `Chomp, ${counted(shape.rows.reduce((sum, length) => sum + length), "square")}`;
  return counted(shape.size, shape.game === "nim" ? "counter" : "knot");
}

/** @type {(shape: Shape, number: number, targets: Targets) => HTMLElement} */
function draw(shape, number, targets) {
  if (shape.game === "chomp") return chomp(shape.rows, number, targets);
  if (shape.game === "chop") return chop(shape.rows, shape.columns, number, targets);
  return (shape.game === "nim" ? heap : string)(shape.size, number, targets);
}

/** @type {(size: number, number: number, targets: Targets) => HTMLElement} */
function heap(size, number, targets) {
  const counters = times(size, () => box("counter"));
  counters.forEach((element, left) => {
    const words = `take ${size - left} from heap ${number}`;
    targets.add({ element, move: `${number} ${left}`, words, takes: counters.slice(left) });
  });
  return box("pieces", ...counters);
}

/** @type {(size: number, number: number, targets: Targets) => HTMLElement} */
function string(size, number, targets) {
  /** @type {(element: HTMLElement, pieces: number[], words: string) => Element} */
  const add = (element, pieces, words) => {
    const text = (/** @type {number[]} */ sizes) => `${number} ${sizes.filter(Boolean).join(" ") || 0}`;
    const name = text(pieces.toSorted((a, b) => b - a));
    return targets.add({ element, move: text(pieces), name, words, takes: [element] });
  };
  const parts = times(size, (before) => {
    const [place, after] = [before + 1, size - before - 1];
    const untie = add(box("knot", knot()), [before, after], `untie knot ${place} of string ${number}`);
    return after ? [untie, add(box("gap"), [place, after], `cut string ${number} after knot ${place}`)] : [untie];
  });
  return box("pieces", box("end"), ...parts.flat(), box("end"));
}

/** An overhand knot, whose strands are drawn from the lowest up. */
function knot() {
  const strands = ["M0 22C7 22 9 31 17 31C24 31 27 24 27 19", "M34 22C27 22 25 31 17 31",
    "M27 19C27 8 7 8 7 19C7 24 10 31 17 31"];
  const paths = strands.flatMap((d) => [svg("path", { d, class: "edge" }), svg("path", { d, class: "core" })]);
  return svg("svg", { viewBox: "0 0 34 44", "aria-hidden": "true" }, ...paths);
}

/** @type {(rows: number[], number: number, targets: Targets) => HTMLElement} */
function chomp(rows, number, targets) {
  const squares = rows.map((length) => times(length, () => box("square")));
  squares[0][0].classList.add("corner");
  squares.forEach((line, row) =>
    line.forEach((element, column) => {
      if (row + column === 0) return;
      const takes = squares.slice(row).flatMap((lower) => lower.slice(column));
      const words = `bite board ${number} at row ${row + 1}, column ${column + 1}`;
      targets.add({ element, move: `${number} ${String.fromCharCode(97 + column)}${row + 1}`, words, takes });
    }),
  );
  return box("squares", ...squares.map((line) => box("line", ...line)));
}

/** @type {(rows: number, columns: number, number: number, targets: Targets) => HTMLElement} */
function chop(rows, columns, number, targets) {
  const squares = times(rows, () => times(columns, () => box("square")));
  squares[0][0].classList.add("corner");
  /** @type {(height: number, width: number) => Element} */
  const cut = (height, width) => {
    const takes = squares.flatMap((line, row) => (row < height ? line.slice(width) : line));
    const words = `chop board ${number} to ${height} by ${width}`;
    return targets.add({ element: box("blade"), move: `${number} ${height}x${width}`, words, takes });
  };
  return box(
    "chopping",
    box("blades above", ...times(columns - 1, (index) => cut(rows, index + 1))),
    box("blades beside", ...times(rows - 1, (index) => cut(index + 1, columns))),
    box("squares", ...squares.map((line) => box("line", ...line))),
  );
}
