// Positions to pick from.

import { get, onRefusal } from "./api.js";
import { byId, html, picture } from "./dom.js";
import { explained } from "./explain.js";
import { patiently } from "./patience.js";
import { sentence } from "./text.js";

/**
 * A picture that starts a game, as any button with a `data-position` does.
 * @param {{ name?: string | null, position: string, svg: string }} item
 */
export function tile({ name, position, svg }) {
  const attributes = { class: "tile", "data-position": position, "aria-label": `Play ${position} ${name ?? ""}` };
  return html("button", attributes, picture(svg), html("code", {}, position), " ", html("small", {}, name ?? ""));
}

export async function showGallery() {
  const root = byId("gallery", HTMLElement);
  const shelves = await patiently("", () => get("gallery"))
    .catch(onRefusal(({ message }) => root.append(...sentence(`no gallery: ${message}`))));
  for (const { title, items } of shelves ?? []) {
    const heading = html("h2", {}, ...explained(title));
    root.append(html("section", {}, heading, html("div", {}, ...items.map(tile))));
  }
}
