// The modal dialogs. Escape, a Close button or a click outside closes one.

import { byId } from "./dom.js";

/** @param {string} id */
export function openDialog(id) {
  const dialog = byId(id, HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function isDialogOpen() {
  return document.querySelector("dialog[open]") !== null;
}

export function connectDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
    dialog.addEventListener("close", () => document.body.append(byId("notice", HTMLElement)));
    // Its content fills it, so the dialog itself is the target only on the backdrop. A drag may also end there.
    let isFromOutside = false;
    dialog.addEventListener("pointerdown", ({ target }) => (isFromOutside = target === dialog));
    dialog.addEventListener("click", ({ target }) => {
      if (isFromOutside && target === dialog && !dialog.hasAttribute("data-stays")) dialog.close();
    });
  }
}
