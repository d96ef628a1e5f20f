// What the browser tests share: a fresh page for each, and the things that a player does and sees.

/** @import { BrowserContextOptions, Locator, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./chromium.js";

export const SITE = process.env.KNOTCTL_URL ?? assert.fail("set KNOTCTL_URL to the page's address");

/** The static site is tested under a sub-path, and `knotctl serve` has none. */
const IS_SERVER = new URL(SITE).pathname === "/";

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** Only a failing test waits this long. */
const PATIENCE_MS = 120_000;

/**
 * Started by the first test. In a file that has none for the static site, `after` would never come to close it.
 * @type {ReturnType<typeof launch> | undefined}
 */
let browser;
after(async () => (await browser)?.close());

/**
 * A test of the page at `hash`. It also fails on a script error, a breach of the content policy, or a foreign request.
 * @param {string} name
 * @param {string} hash
 * @param {(page: Page) => Promise<void>} body
 * @param {BrowserContextOptions} [device]
 */
export function onPage(name, hash, body, device) {
  test(name, async (context) => {
    const page = await (await (browser ??= launch())).newPage(device);
    context.after(() => page.close());
    page.setDefaultTimeout(Number(process.env.KNOTCTL_PATIENCE_MS ?? PATIENCE_MS));
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
    page.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
    page.on("request", (request) => request.url().startsWith(SITE) || faults.push(request.url()));
    await page.goto(SITE + hash);
    await page.locator("#board .ink path").first().waitFor({ state: "attached" });
    await body(page);
    assert.deepEqual(faults, []);
  });
}

/**
 * A test that watches or intercepts the page's questions, which only the server gets over the network.
 * @type {typeof onPage}
 */
export function onServer(name, hash, body, device) {
  if (IS_SERVER) onPage(name, hash, body, device);
}

/**
 * Keeps the page's questions to one route unanswered, until the function that it gives is called.
 * @param {Page} page
 * @param {string} route
 */
export async function hold(page, route) {
  let release = () => {};
  const released = new Promise((resolve) => (release = () => resolve(undefined)));
  await page.route(`${SITE}api/${route}`, (request) => released.then(() => request.continue()).catch(() => {}));
  return release;
}

/** @param {number} pairs half the crossings of the core that it gives */
export const weave = (pairs) => `shadow(braid[${Array(pairs).fill("1,-2")}])`;

/** @type {(page: Page, selector: string, text: string | RegExp) => Promise<void>} */
export const sees = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

/** @param {Page} page */
export const moves = async (page) => (await page.locator("#moves li").allInnerTexts()).map((text) => text.slice(2));

/** @param {Page} page */
export const strands = (page) => page.locator("#board .ink path").first().getAttribute("d");

/** @param {Page} page */
export const positionBox = (page) => page.getByLabel("Position", { exact: true });

/** @type {(page: Page, name: string) => Locator} */
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** @type {(page: Page, number: number) => Locator} */
export const crossing = (page, number) => page.getByRole("button", { name: new RegExp(`^Crossing ${number}\\b`) });

/** @type {(page: Page, count: number) => Promise<unknown>} */
export const hasMoves = (page, count) => page.locator(`#moves:not(:has(li:nth-child(${count + 1})))`)
  .filter(count ? { has: page.locator(`li:nth-child(${count})`) } : {}).waitFor();

/** @type {(page: Page, move: string) => Promise<void>} */
export async function click(page, move) {
  await crossing(page, parseInt(move)).click();
  await page.locator(`[data-move="${move}"]`).click();
}

/** @type {(page: Page, position: string) => Promise<void>} */
export async function enter(page, position) {
  await positionBox(page).fill(position);
  await button(page, "New game").click();
}

/** @type {(page: Page, ...keys: string[]) => Promise<void>} */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/**
 * Makes every random number that the page draws this one.
 * @type {(page: Page, value: number) => Promise<unknown>}
 */
export const loadDice = (page, value) => page.evaluate((fixed) => void (Math.random = () => fixed), value);

/**
 * Whether all of an element is on the screen, with no scrolling.
 * @param {Locator} locator
 */
export function isInView(locator) {
  return locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return right > left && left >= -1 && top >= -1 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
  });
}
