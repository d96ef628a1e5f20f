// The page at 390 px, by touch.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { PHONE, button, crossing, enter, hasMoves, isInView, onPage, sees } from "./driver.js";

/** @param {Page} page */
const showsWholeKnot = (page) => page.locator("#scroller").evaluate((scroller) => {
  const [frame, ink] = [scroller.getBoundingClientRect(), scroller.querySelector(".ink")?.getBoundingClientRect()];
  return ink && frame.left <= ink.left && ink.right <= frame.right && frame.top <= ink.top
    && ink.bottom <= frame.bottom;
});

onPage("a wide knot is shown whole, and zooms in", "#position=3*[(3),(1),(3)]&computer=none", async (page) => {
  assert.ok(await showsWholeKnot(page));
  await crossing(page, 1).scrollIntoViewIfNeeded();
  const dot = (await crossing(page, 1).boundingBox()) ?? assert.fail();
  await page.touchscreen.tap(dot.x - 8, dot.y - 8);
  await page.locator('[data-move="1+"]').tap();
  await hasMoves(page, 1);

  await button(page, "Zoom in").tap();
  await sees(page, "#zooming", "Scroll to see the rest");
  await crossing(page, 21).tap();
  assert.ok(((await crossing(page, 21).boundingBox())?.width ?? 0) >= 24);
  await page.locator('[data-move="21+"]').tap();
  await hasMoves(page, 2);
  assert.equal(await showsWholeKnot(page), false);

  await enter(page, "[(2),(2),(1),(2),(2)]");
  await hasMoves(page, 0);
  assert.ok(await showsWholeKnot(page));
  await enter(page, "[(3)]");
  await page.locator("#zooming").waitFor({ state: "hidden" });
}, PHONE);

onPage("the sum of a tapped cell is in view", "#tab=monoid", async (page) => {
  await page.locator("#addition tbody tr").nth(1).locator("td").nth(19).tap();
  await sees(page, "#chosen-sum", "e1 + o0 = o1");
  assert.ok(await isInView(page.locator("#chosen-sum")));
}, PHONE);
