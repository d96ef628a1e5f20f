// The keyboard's shortcuts.

import { isDialogOpen } from "./dialogs.js";
import { byId } from "./dom.js";

/**
 * Gives a tab its shortcuts. A key that is held down acts once, and so does Enter on any button.
 * @param {Record<string, (() => void) | undefined>} actions by key, in lower case
 * @param {string} [tab]
 */
export function onKeys(actions, tab = "play") {
  const handle = (/** @type {KeyboardEvent} */ event) => {
    const isTyping = event.target instanceof Element && event.target.matches("input:not([type=checkbox]), textarea");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    const isPress = event.key === "Enter" || event.key === " ";
    if (event.repeat && isPress && event.target instanceof Element && event.target.matches("button, [role=button]")) {
      event.preventDefault();
      event.stopPropagation();
    }
    const action = actions[event.key.toLowerCase()];
    if (!action || byId(tab, HTMLElement).hidden || isDialogOpen()) return;
    event.preventDefault(); // A list would jump to the option with that initial.
    if (!event.repeat) action();
  };
  document.addEventListener("keydown", handle, { capture: true });
}
