// A random shadow, which needs no pointer and no notation.

/** @import { Start } from "./types.js" */
import { onRefusal, post } from "./api.js";
import { byId, fill } from "./dom.js";
import { patiently } from "./patience.js";
import { sentence } from "./text.js";

/** @param {(start: Start) => void} play */
export function onRandomShadow(play) {
  let asking = new AbortController();
  byId("random", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    asking.abort();
    const { signal } = (asking = new AbortController());
    const crossings = byId("random-size", HTMLInputElement).valueAsNumber;
    const question = { crossings, seed: Math.floor(Math.random() * 2 ** 32) };
    const explain = onRefusal(({ message }) => fill("entry-error", ...sentence(message)));
    patiently("Making a shadow", () => post("shadow/random", question, signal), signal).then(play, explain);
  });
}
