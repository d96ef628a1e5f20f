// Where the keyboard's focus is, and what its keys do.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { assertAccessible } from "./accessibility.js";
import { button, click, crossing, hasMoves, isInView, moves, onPage, positionBox, press, sees } from "./driver.js";

const FRIENDS = "#position=8_18&computer=none";

onPage("the chooser closes when the focus leaves, and a key plays where the focus is", FRIENDS, async (page) => {
  await crossing(page, 1).press("Enter");
  await press(page, "Shift+Tab");
  assert.equal(await page.locator("#chooser").isVisible(), false);
  await press(page, "ArrowRight", "ArrowRight", "Escape", "+");
  await hasMoves(page, 1);
  assert.deepEqual(await moves(page), ["3+"]);

  await press(page, "Enter", "Tab", "Tab");
  assert.equal(await page.locator("#chooser").isVisible(), false);
});

/**
 * Holds a key down, and has it repeat once the page is ready for another press.
 * @type {(page: Page, key: string, ready: () => Promise<unknown>) => Promise<void>}
 */
async function holdDown(page, key, ready) {
  await page.keyboard.down(key);
  await ready();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

onPage("a held key acts once, and plus needs no Shift", FRIENDS, async (page) => {
  await crossing(page, 1).focus();
  await holdDown(page, "-", () => hasMoves(page, 1));
  await press(page, "=");
  await hasMoves(page, 2);
  await holdDown(page, "Enter", () => page.locator("#chooser").waitFor());
  await press(page, "_");
  await hasMoves(page, 3);
  assert.deepEqual(await moves(page), ["1−", "2+", "3−"]);
  await holdDown(page, "u", () => hasMoves(page, 2));
  await press(page, "ArrowRight", "+");
  await hasMoves(page, 3);
  assert.deepEqual(await moves(page), ["1−", "2+", "5+"]);
});

onPage("shortcuts work in a list, and not in the position's box", "", async (page) => {
  await page.getByLabel("You play").press("a");
  await page.locator("#findings").waitFor();
  assert.equal(await page.getByLabel("You play").inputValue(), "knotter");
  await positionBox(page).fill("");
  await press(page, "a", "-");
  assert.equal(await positionBox(page).inputValue(), "a-");
  assert.ok(await page.getByLabel("Analysis").isChecked());
});

onPage("picking a position moves the focus to its diagram", "#computer=none", async (page) => {
  const isOnDiagram = async () => assert.ok(await isInView(page.locator("#board [role=button]:focus")));
  await page.getByRole("button", { name: "Play 8_18" }).press("Enter");
  await crossing(page, 8).waitFor();
  await isOnDiagram();
  await page.getByRole("tab", { name: "The monoid V" }).click();
  await page.locator("#left-facts .tile").press("Enter");
  await isOnDiagram();
  await button(page, "Notations").press("Enter");
  await button(page, "P((3),(3),(3))").press("Enter");
  await crossing(page, 9).waitFor();
  await isOnDiagram();
});

onPage("the choice that wins is previewed first", "#position=[(3)]&computer=none&first=knotter&moves=1-,2-&analysis=on",
  async (page) => {
    await sees(page, "#verdict b", "3−");
    await crossing(page, 3).press("Enter");
    assert.equal(await page.locator("#choices :focus").getAttribute("data-move"), "3-");
    await assertAccessible(page);
  });

onPage("a finished diagram is outlined only for the keyboard", "#position=[(1)]&computer=none", async (page) => {
  const outline = () => page.locator("#board:focus").evaluate((board) => getComputedStyle(board).outlineStyle);
  await click(page, "1+");
  assert.equal(await outline(), "none");
  await press(page, "u");
  await hasMoves(page, 0);
  await press(page, "+");
  assert.equal(await outline(), "solid");
});
