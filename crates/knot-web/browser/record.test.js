// The record of a game: who played what, the address, and the Back button.

import assert from "node:assert/strict";
import { SITE, button, click, crossing, hasMoves, moves, onPage, positionBox, sees, weave } from "./driver.js";

onPage("Back restores a game that was restarted", "#computer=none&moves=1+,2-", async (page) => {
  const ways = [() => button(page, "Restart").click(), () => page.getByLabel("First move").selectOption("knotter")];
  for (const restart of ways) {
    await restart();
    await hasMoves(page, 0);
    await page.goBack();
    await hasMoves(page, 2);
    assert.equal(await page.getByLabel("First move").inputValue(), "unknotter");
  }
});

const LOST = "#position=[(3)]&first=knotter&moves=1+,2+,3+";
onPage("changing sides doesn't change who won", LOST, async (page) => {
  const isStillLost = async () => {
    await sees(page, "#status", "The Knotter (the computer) wins");
    await sees(page, "#detail", "The computer played 3+");
  };
  await isStillLost();
  await page.getByLabel("You play").selectOption({ label: "the Knotter" });
  await page.waitForURL(/computer=unknotter/);
  await isStillLost();
  await page.reload();
  await isStillLost();

  // A side that changed hands is nobody's win.
  await button(page, "Undo").click();
  await hasMoves(page, 2);
  await click(page, "3+");
  await sees(page, "#status", /^The Knotter wins$/);
});

onPage("a move made for a computer past its limit isn't put down to it", `#position=${weave(16)}&first=knotter`,
  async (page) => {
    await sees(page, "#game-error", "the core has 32 crossings");
    await click(page, "2+");
    await sees(page, "#detail", "The Knotter played 2+");
    await page.reload();
    await sees(page, "#detail", "The Knotter played 2+");
  });

const CUT_SHORT = "#position=8_18&moves=1+,2+,3";
onPage("a link keeps the moves before a bad one, and stays to be corrected", CUT_SHORT, async (page) => {
  await sees(page, "#link-error", "move 3 of the address, 3: a move is a crossing and a sign");
  assert.deepEqual(await moves(page), ["1+", "2+"]);
  assert.equal(await positionBox(page).getAttribute("aria-invalid"), null);
  assert.equal(page.url(), SITE + CUT_SHORT);
  await click(page, "3+");
  await page.locator("#link-error:empty").waitFor({ state: "attached" });

  for (const [list, complaint] of [["1+,1-,2+", "already resolved"], ["1+,9-", "there is no crossing 9"]]) {
    await page.goto(`${SITE}#position=8_18&computer=none&moves=${list}`);
    await sees(page, "#link-error", complaint);
    assert.deepEqual(await moves(page), ["1+"]);
  }
});

onPage("a link's bad field is named, and the rest is kept", "#position=8_18&computer=me&moves=1+,2+", async (page) => {
  await sees(page, "#link-error", "computer should be");
  await crossing(page, 8).waitFor();
  assert.deepEqual(await moves(page), ["1+", "2+"]);
  assert.equal(await positionBox(page).getAttribute("aria-invalid"), null);
  await page.goto(`${SITE}#position=8_99&moves=1+`);
  await sees(page, "#entry-error", "8_99");
});

onPage("the address holds the pair of classes", "#tab=monoid", async (page) => {
  await page.getByLabel("First class").selectOption("e6");
  await page.getByLabel("Second class").selectOption("o6");
  await page.reload();
  await sees(page, "#chosen-sum", "e6 + o6 = o1");
  await page.goto(`${SITE}#tab=monoid&pair=e6,o99`);
  await sees(page, "#link-error", "pair should be two classes");
});
