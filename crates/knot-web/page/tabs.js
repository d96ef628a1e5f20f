// The tabs. Each is a button `NAME-tab` in the page, which controls the panel `NAME`.

import { byId } from "./dom.js";

export const TABS = [...document.querySelectorAll("[role=tab]")].map((tab) => tab.getAttribute("aria-controls") ?? "");

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowRight: 1, ArrowLeft: -1 };

/** @param {string} name */
function tab(name) {
  return byId(`${name}-tab`, HTMLButtonElement);
}

/** @param {(name: string) => void} select */
export function onTab(select) {
  TABS.forEach((name, index) => {
    tab(name).addEventListener("click", () => select(name));
    tab(name).addEventListener("keydown", ({ key }) => {
      const step = STEPS[key];
      if (!step) return;
      const next = TABS[(index + step + TABS.length) % TABS.length];
      select(next);
      tab(next).focus();
    });
  });
}

/** @param {string} selected */
export function showTab(selected) {
  for (const name of TABS) {
    tab(name).setAttribute("aria-selected", String(name === selected));
    tab(name).tabIndex = name === selected ? 0 : -1;
    byId(name, HTMLElement).hidden = name !== selected;
  }
}
