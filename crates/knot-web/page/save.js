// Saving the picture of the game as SVG, PNG or TikZ.

/** @import { Game, Picture } from "./types.js" */
import { ask, onRefusal } from "./api.js";
import { openDialog } from "./dialogs.js";
import { byId, fill, html, onClick, picture } from "./dom.js";
import { patiently } from "./patience.js";
import { sentence } from "./text.js";

/** A PNG has this many pixels to one of the picture's, unless it would be wider than browsers allow. */
const PNG = { scale: 4, maxSide: 8192 };

/** @type {Record<string, (picture: Picture) => Blob | Promise<Blob>>} by extension */
const FORMATS = {
  svg: ({ svg }) => new Blob([svg], { type: "image/svg+xml" }),
  png: ({ svg }) => png(picture(svg)),
  tikz: ({ tikz }) => new Blob([tikz], { type: "application/x-tex" }),
};

/** @param {() => Game} gameOnShow */
export function connectSaving(gameOnShow) {
  onClick("show-saving", () => {
    fill("save-error");
    openDialog("saving");
  });
  const explain = onRefusal(({ message }) => fill("save-error", ...sentence(message)));
  for (const extension of Object.keys(FORMATS)) {
    onClick(`save-${extension}`, () => save(gameOnShow(), extension).catch(explain));
  }
}

/**
 * @param {Game} game
 * @param {string} extension
 */
async function save(game, extension) {
  const kind = byId("save-numbers", HTMLInputElement).checked ? "numbered" : "plain";
  const pictures = await patiently("Drawing", () => ask("game/picture", game, new AbortController().signal));
  const href = URL.createObjectURL(await FORMATS[extension](pictures[kind]));
  html("a", { href, download: `knot.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // Nothing says when the browser has finished with it.
}

/**
 * Paints the picture's shapes one by one, since the content policy lets no image be made from text.
 * @param {SVGSVGElement} drawn
 */
function png(drawn) {
  const { x, y, width, height } = drawn.viewBox.baseVal;
  const scale = Math.min(PNG.scale, PNG.maxSide / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.round(scale * width), Math.round(scale * height));
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { fillStyle: "white", lineCap: "round", lineJoin: "round", textAlign: "center" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(scale, 0, 0, scale, -scale * x, -scale * y);
  for (const shape of drawn.children) {
    const text = (/** @type {string} */ name) => shape.getAttribute(name) ?? "";
    const number = (/** @type {string} */ name) => Number(text(name));
    Object.assign(pen, { fillStyle: text("fill"), strokeStyle: text("stroke"), lineWidth: number("stroke-width") });
    if (shape instanceof SVGPathElement) pen.stroke(new Path2D(text("d")));
    if (shape instanceof SVGCircleElement) {
      pen.beginPath();
      pen.arc(number("cx"), number("cy"), number("r"), 0, 2 * Math.PI);
      pen.fill();
    }
    if (shape instanceof SVGTextElement) {
      pen.font = `${text("font-size")}px ${drawn.getAttribute("font-family")}`;
      pen.fillText(shape.textContent, number("x"), number("y"));
    }
  }
  return canvas.convertToBlob();
}
