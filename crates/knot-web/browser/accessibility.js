// Checks what a page shows with axe, on a phone and on a desktop.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import axe from "axe-core";

const SCREENS = [{ width: 390, height: 664 }, { width: 1280, height: 800 }];

/**
 * Fails if the page, as it stands, breaks one of axe's rules or scrolls sideways at either width.
 * @param {Page} page
 */
export async function assertAccessible(page) {
  const before = page.viewportSize();
  // Evaluated, because the content policy refuses an added script.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    const faults = await page.evaluate(async () => {
      const checker = /** @type {typeof axe} */ (Reflect.get(window, "axe"));
      // Thousands of like cells take axe many seconds, so a table's first rows stand for the rest.
      const context = { exclude: ["tbody > tr:nth-child(n + 3):has(> :nth-child(20))"] };
      const { violations } = await checker.run(context, { resultTypes: ["violations"] });
      const broken = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
      const { scrollWidth, clientWidth } = document.documentElement;
      return scrollWidth > clientWidth ? [...broken, "the page scrolls sideways"] : broken;
    });
    assert.deepEqual(faults, [], `at ${screen.width} px: ${faults.join("; ")}`);
  }
  if (before) await page.setViewportSize(before);
}
