// The dialog that gives the meaning of a term.

import { get, onRefusal } from "./api.js";
import { openDialog } from "./dialogs.js";
import { byId, fill, html } from "./dom.js";
import { explained } from "./explain.js";
import { isClass, meaningOf } from "./meanings.js";
import * as prose from "./prose.js";
import { capital } from "./text.js";

/** Makes every element with a `data-term` show that term's meaning, whenever it is added. */
export function explainTerms() {
  document.addEventListener("click", ({ target }) => {
    const name = target instanceof Element && target.closest("[data-term]")?.getAttribute("data-term");
    if (name) showMeaning(name);
  });
}

/** @param {string} name */
async function showMeaning(name) {
  const facts = html("b", {});
  const isItself = (/** @type {string} */ other) => other === name || (/^[XY]/.test(name) && other[0] === name[0]);
  fill("meaning-title", /^[a-z]{2}/.test(name) ? capital(name) : name);
  fill("meaning-text", facts, ...explained(meaningOf(name), isItself));
  openDialog("meaning");
  // A term inside the dialog has just been replaced, with the focus on it.
  byId("meaning-close", HTMLElement).focus();
  if (!isClass(name)) return;
  // The meaning can do without the class's own facts.
  const members = await get("monoid/list").catch(onRefusal(() => {}));
  const member = members?.find((one) => one.class === name);
  if (member) facts.append(...prose.describe(member), " ");
}
