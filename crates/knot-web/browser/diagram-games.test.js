// Plays the linking, smoothing and region games in Chromium.

import assert from "node:assert/strict";
import { assertAccessible } from "./accessibility.js";
import { PHONE, button, enter, onPage, press } from "./driver.js";
import { Tab, inTab } from "./tab.js";

onPage("a link that the knot game refuses is offered, and is won by keyboard", "", async (page) => {
  const tab = new Tab(page, "links");
  await enter(page, "[(2),(1),(2)]");
  await button(page, "Play the linking game").click();
  await tab.sees(".match-status", "Your move, Unlinker");
  await tab.panel.locator("[data-site='1']:focus").waitFor();
  await press(page, "ArrowRight", "Enter", "ArrowRight");
  assert.equal(await tab.panel.locator(":focus").innerText(), "2−");
  await assertAccessible(page);
  await press(page, "Escape");
  assert.equal(await tab.panel.locator(":focus").getAttribute("aria-label"), "Crossing 2");
  assert.equal(await tab.followHints("Enter"), "You win");
  await tab.sees(".match-detail", "The result is the unlink. Unlinker wins.");
});

const APART = "links&links=BR[3,{1,1,1}]&links-computer=none";
inTab("the goal decides who has won a split link with a knot in it", APART, async (tab) => {
  await tab.sees(".match-status", /^Linker wins/);
  await tab.panel.getByLabel("Game", { exact: true }).selectOption("split");
  await tab.sees(".match-status", "Unlinker wins");
});

const TREFOIL = "links&links-game=smoothing&links=[(3)]&links-swapped=on&links-computer=first";
inTab("the smoothing game is lost to the computer, on a phone", TREFOIL, async (tab, page) => {
  await tab.sees(".match-status", "Your move, Knot");
  await tab.sees(".match-working", "0 of 4 moves");
  await tab.panel.locator("[data-site]").first().tap();
  await assertAccessible(page);
  await tab.panel.locator(".site-choices button").first().tap();
  await tab.sees(".match-status", "The computer wins");
  await tab.sees(".match-detail", /The result is \d circles. Link wins./);
  await tab.button("Undo").tap();
  await tab.sees(".match-status", "Your move, Knot");
}, PHONE);

const DAMAGED = "links&links-game=region&links=[3]&links-computer=none&links-moves=2x,2o";
inTab("the region game is kept in the address, and played to its end", DAMAGED, async (tab, page) => {
  await tab.sees(".match-refusal", "In move 2: face 2 is already used");
  await tab.button("Face 4").click();
  await assertAccessible(page);
  await tab.button("Leave face 4").click();
  await tab.isAt("[3] after 2x,4o");
  await page.reload();
  await tab.isAt("[3] after 2x,4o");
  const winner = await tab.playOut(async () => {
    await tab.panel.locator("[data-site]").first().click();
    await press(page, "Enter");
  });
  await tab.isAt("[3] after 2x,4o,1x,3x,5x");
  await tab.sees(".match-detail", winner === "Knotter wins" ? "The result is a knot." : "The result is the unknot.");
});

inTab("a position of another game names that game, and offers it", "links", async (tab) => {
  await tab.enter("knot(4_1)");
  await tab.sees(".match-refusal", "it fits the region game");
  await tab.button("Play the region game").click();
  await tab.button("Face 6").waitFor();
  await tab.panel.getByLabel("Game", { exact: true }).selectOption("smoothing");
  await tab.isAt("3_1");
});
