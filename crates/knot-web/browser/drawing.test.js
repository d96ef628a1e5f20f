// Drawing a shadow with a mouse or a finger, and asking for a random one.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { assertAccessible } from "./accessibility.js";
import { PHONE, SITE, button, click, crossing, hasMoves, loadDice, onPage, press, sees, strands } from "./driver.js";

/** @typedef {[number, number]} Point */

/** @type {(count: number, at: (turn: number) => number[]) => Point[]} around the middle of the pad */
const loop = (count, at) => Array.from({ length: count + 1 }, (_, step) => {
  const [x, y] = at((2 * Math.PI * step) / count);
  return [220 + x, 220 + y];
});

const TREFOIL = loop(30, (t) => [60 * (Math.sin(t) + 2 * Math.sin(2 * t)), 60 * (Math.cos(t) - 2 * Math.cos(2 * t))]);

/**
 * Three straight strands through the middle. The first one runs from left to right.
 * @type {Point[]}
 */
const TRIPLE_POINT = [[40, 220], [400, 220], [310, 376], [130, 64], [310, 64], [130, 376], [40, 220]];

/** @type {(page: Page, points: Point[]) => Promise<{ x: number, y: number }[]>} */
const onScreen = (page, points) => page.locator("#pad").evaluate((/** @type {SVGSVGElement} */ pad, all) =>
  all.map(([x, y]) => new DOMPoint(x, y).matrixTransform(pad.getScreenCTM() ?? undefined).toJSON()), points);

/** @type {(page: Page, points: Point[]) => Promise<void>} */
async function drawByMouse(page, points) {
  const [first, ...rest] = await onScreen(page, points);
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up();
}

/** @type {(page: Page, points: Point[]) => Promise<void>} */
async function drawByFinger(page, points) {
  const screen = await page.context().newCDPSession(page);
  for (const [index, { x, y }] of (await onScreen(page, points)).entries()) {
    const type = index === 0 ? "touchStart" : "touchMove";
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

onPage("a trefoil is drawn in two strokes, tied, and kept in the link", "#computer=none", async (page) => {
  await button(page, "Draw your own").click();
  await drawByMouse(page, TREFOIL.slice(0, 12));
  await sees(page, "#pad-status", "Carry on from the loose end");
  await drawByMouse(page, TREFOIL.slice(12));
  await sees(page, "#pad-status", "3 crossings");
  await page.locator("#pad-play").click();
  await sees(page, "#now", "PD[");
  // Crossings are numbered as the pen met them, and `+` puts its first visit under.
  for (const [index, move] of ["1+", "2-", "3+"].entries()) {
    await click(page, move);
    await hasMoves(page, index + 1);
  }
  await sees(page, "#detail", "The diagram is the trefoil");

  const [drawn, link] = [await strands(page), page.url()];
  assert.match(link, /drawing=1[a-pB-P]+(&|$)/);
  await page.reload();
  await sees(page, "#status", "The Knotter wins");
  assert.equal(await strands(page), drawn);
  await page.goto(link.replace(/(drawing=\w+)\w{8}/, "$1"));
  await sees(page, "#link-error", "cut short");
  await page.goto(`${SITE}#position=8_18`);
  await crossing(page, 8).waitFor();
});

onPage("a finger's triple point is ringed, and can be redrawn", "", async (page) => {
  await button(page, "Draw your own").tap();
  await drawByFinger(page, TRIPLE_POINT);
  await sees(page, "#pad-status", "Three strands meet at almost one point");
  const ring = page.locator("#pad .flaw");
  assert.ok(Math.hypot(Number(await ring.getAttribute("cx")) - 220, Number(await ring.getAttribute("cy")) - 220) < 9);
  assert.equal(await page.locator("#pad-play").getAttribute("aria-disabled"), "true");

  await drawByFinger(page, [[110, 220], [140, 170], [300, 170], [330, 220]]);
  await sees(page, "#pad-status", "3 crossings");
  await page.locator("#pad-undo").tap();
  await sees(page, "#pad-status", "Three strands meet");
  await assertAccessible(page);
}, PHONE);

onPage("a near touch is ringed, and a loop with no crossings can't be played", "", async (page) => {
  await button(page, "Draw your own").click();
  await drawByMouse(page, [[40, 100], [220, 221], [400, 100], [400, 340], [220, 219], [40, 340], [40, 100]]);
  await sees(page, "#pad-status", "Two strands nearly touch");
  await button(page, "Clear").click();
  await drawByMouse(page, [[100, 100], [300, 100], [300, 300]]);
  await button(page, "Join ends").click();
  await sees(page, "#pad-status", "no crossings");
  assert.equal(await page.locator("#pad-play").getAttribute("aria-disabled"), "true");
});

onPage("a random shadow needs no pointer", "#computer=none", async (page) => {
  await loadDice(page, 0.5);
  await page.getByRole("spinbutton", { name: "crossings" }).fill("9");
  await press(page, "Enter");
  await crossing(page, 9).waitFor();
  assert.equal(await page.locator("#board [role=button]").count(), 9);
  await press(page, "+");
  await hasMoves(page, 1);
  const drawn = await strands(page);
  await page.reload();
  await hasMoves(page, 1);
  assert.equal(await strands(page), drawn);
});
