// Answers that are slow, or that don't come. Each test holds or drops the questions itself, so that nothing races.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import {
  PHONE, SITE, button, click, crossing, enter, hasMoves, hold, isInView, moves, onServer, positionBox, press, sees,
} from "./driver.js";

const FRIENDS = "#computer=none";

/**
 * Drops the page's questions to some routes, until the function that it gives is called.
 * @param {Page} page
 * @param {string} routes
 */
async function disconnect(page, routes) {
  let isDown = true;
  await page.route(`${SITE}api/${routes}`, (request) => (isDown ? request.abort() : request.continue()));
  return () => (isDown = false);
}

onServer("a late hint leaves her chooser where it is", FRIENDS, async (page) => {
  const release = await hold(page, "game/best");
  await button(page, "Hint").click();
  await crossing(page, 7).click();
  release();
  await sees(page, "#detail", /Hint: [1-6][+−] wins/);
  await sees(page, "#chooser-title", "at 7");
  assert.equal(await page.locator(".hinted circle").count(), 1);
  await press(page, "-");
  await hasMoves(page, 1);
  assert.deepEqual(await moves(page), ["7−"]);
});

onServer("a late hint leaves the keyboard in the position's box", FRIENDS, async (page) => {
  const release = await hold(page, "game/best");
  await button(page, "Hint").click();
  await positionBox(page).fill("[3");
  release();
  await sees(page, "#detail", "Hint:");
  await press(page, "+");
  assert.equal(await positionBox(page).inputValue(), "[3+");
});

onServer("the analysis keeps a pending hint, and labels an open chooser", FRIENDS, async (page) => {
  const releaseHint = await hold(page, "game/best");
  await button(page, "Hint").click();
  await page.getByLabel("Analysis").check();
  await sees(page, "#verdict", "wins");
  releaseHint();
  await sees(page, "#choices :focus", "hint");

  await page.getByLabel("Analysis").uncheck();
  await press(page, "Escape", "ArrowLeft", "Enter");
  const labels = () => page.locator("#choices small").allInnerTexts();
  assert.deepEqual(await labels(), ["", ""]);
  const releaseVerdicts = await hold(page, "game/winning");
  await page.getByLabel("Analysis").check();
  releaseVerdicts();
  await sees(page, "#choices :focus", /wins|loses/);
  await press(page, "a");
  assert.deepEqual(await labels(), ["", ""]);
});

onServer("a stalled move shows its wait, and keeps a change of players", "", async (page) => {
  const release = await hold(page, "game");
  await click(page, "2-");
  await sees(page, "#notice", "Waiting for the solver");
  assert.equal(await page.locator(".preview .over").count(), 1);
  await page.getByLabel("You play").selectOption("none");
  release();
  await sees(page, "#status", "The Knotter to move");
  assert.deepEqual(await moves(page), ["2−"]);
  await page.locator("#notice:empty").waitFor({ state: "attached" });
});

onServer("on a phone, the analysis and its wait are in view", FRIENDS, async (page) => {
  const release = await hold(page, "game/winning");
  await page.getByLabel("Analysis").tap();
  await sees(page, "#notice", "Finding the winning moves");
  assert.ok(await isInView(page.locator("#notice")));
  release();
  await sees(page, "#classes", "in V");
  for (const part of ["#board", "#verdict", "#classes"]) assert.ok(await isInView(page.locator(part)), part);
}, PHONE);

onServer("the computer's turn outlasts an outage", "", async (page) => {
  const reconnect = await disconnect(page, "game/best");
  await click(page, "1+");
  await sees(page, "#notice", "running? The page will carry on");
  await sees(page, "#status", "The computer is thinking");
  reconnect();
  await hasMoves(page, 2);
  await page.locator("#notice:empty").waitFor({ state: "attached" });
});

onServer("every other question outlasts an outage, and leaves no error behind", FRIENDS, async (page) => {
  const reconnect = await disconnect(page, "**");
  await page.reload();
  await enter(page, "[(5)]");
  await page.getByLabel("Analysis").check();
  await page.getByRole("tab", { name: "The monoid V" }).click();
  await sees(page, "#notice", "doesn't answer");
  reconnect();
  await sees(page, "#sum", "o2");
  await page.getByRole("tab", { name: "Play" }).click();
  await sees(page, "#now", "[(5)]");
  await sees(page, "#classes", "in V");
  await page.locator("#gallery .tile").first().waitFor();
  await page.locator("#notice:empty").waitFor({ state: "attached" });
  assert.equal(await page.locator(".error:not(:empty)").count(), 0);
});
