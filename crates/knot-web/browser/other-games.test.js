// Plays Knots, Nim, Chomp, Chop and Hackenbush in Chromium.

import assert from "node:assert/strict";
import { assertAccessible } from "./accessibility.js";
import { PHONE, onServer, press, sees } from "./driver.js";
import { Tab, inTab } from "./tab.js";

inTab("Knots: cuts and unties stay in place, the address keeps them, and hints win", "knots", async (tab, page) => {
  assert.deepEqual(await tab.table(), ["knots(5)|1||1", "knots(4)|2|2|", "knots(3)|1||1", "Nim sum|2|odd|even"]);
  await tab.panel.getByLabel("You play").selectOption("none");
  await tab.sees(".match-status", "The first player to move");
  await tab.button("Cut string 1 after knot 1").click();
  await tab.isAt("knots(1,4,4,3)");
  await tab.button("Untie knot 2 of string 3").click();
  await tab.isAt("knots(1,4,1,2,3)");
  await page.reload();
  await tab.isAt("knots(1,4,1,2,3)");
  await tab.button("Undo").click();
  await tab.isAt("knots(1,4,4,3)");
  await tab.enter("3 2 1");
  await tab.isAt("knots(3,2,1)");
  await page.goBack();
  await tab.isAt("knots(1,4,4,3)");
  await page.goForward();
  await tab.isAt("knots(3,2,1)");
  await tab.panel.getByLabel("You play").selectOption({ label: "first" });
  await tab.sees(".match-status", "Your move");
  assert.equal(await tab.followHints("click"), "You win");
});

const LONG_STRING = "knots&knots=12,5&knots-misere=on";
inTab("misère Knots shows each of Allemang's rules, and is won by touch", LONG_STRING, async (tab, page) => {
  assert.deepEqual(await tab.table(), ["1|12|6|", "2|5||2", "Total||6|2"]);
  await tab.sees(".match-working", /w − t = 6 − 2 = 4.*1 even, 1 odd.*A long string.*no winning move/);
  await assertAccessible(page);
  /** @type {[string, RegExp][]} */
  const others = [["7", /= 1.*In between/], ["4 4", /= −1.*As in normal play/], ["1 3", /Short strings/]];
  for (const [strings, rule] of others) {
    await tab.enter(strings);
    await tab.sees(".match-working", rule);
  }
  assert.equal(await tab.followHints("tap"), "You win");
  await tab.sees(".match-detail", "The last move loses");
}, PHONE);

const NIM = "nim&nim=1,4,2&nim-computer=none";
inTab("Nim is balanced by keyboard, and a held key moves once", NIM, async (tab, page) => {
  assert.equal((await tab.table()).at(-1), "Nim sum|7|odd|odd|odd");
  await tab.button("New game").focus();
  await press(page, "a", "Tab", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight");
  assert.equal(await tab.panel.locator(".wins").getAttribute("aria-label"), "Take 1 from heap 2");
  assert.equal(await tab.panel.locator(".going").count(), 1);
  await page.keyboard.down("Enter");
  await tab.isAt("nim(1,3,2)");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await tab.sees(".match-working", "Balanced.");
  await page.keyboard.press("u");
  await tab.isAt("nim(1,4,2)");
  assert.match(await tab.playOut(() => press(page, "Enter")), /^The (first|second) player wins/);
  await tab.isAt("nim(0,0,0)");
});

inTab("Chomp is won with hints, and Chop is lost to the computer", "nim&nim=chomp(2x3)", async (tab) => {
  await tab.button("Bite board 1 at row 1, column 2").hover();
  assert.equal(await tab.panel.locator(".going").count(), 4);
  assert.equal(await tab.followHints("Enter"), "You win");
  await tab.isAt("chomp(1)");
  await tab.enter("chop(3x3)");
  await tab.button("Chop board 1 to 3 by 2").click();
  await tab.sees(".match-detail", "The computer chose to chop board 1 to 2 by 2");
  assert.equal(await tab.playOut(() => tab.panel.locator(".blade").first().click()), "The computer wins");
});

const SUM = "nim&nim=nim(1)+chomp(2,1)+chop(1x3)&nim-marks=on";
inTab("a sum of all three is played out on a phone", SUM, async (tab, page) => {
  assert.deepEqual(await tab.table(), ["nim(1)|1||1", "chomp(2,1)|0||", "chop(1x3)|2|2|", "Nim sum|3|odd|odd"]);
  await assertAccessible(page);
  assert.equal(await tab.playOut(() => tab.panel.locator(".wins").first().tap()), "You win");
  await tab.enter("chop(12x12) + nim(60)");
  await tab.isAt("chop(12x12) + nim(60)");
  assert.ok(await tab.panel.locator(".match-stage").evaluate((stage) => stage.scrollWidth <= stage.clientWidth));
}, PHONE);

const STALKS = "hackenbush&hackenbush=stalk(BRG)+stalk(RB)+stalk(B)";
inTab("Hackenbush: edges fall, values add, and hints win", STALKS, async (tab, page) => {
  assert.deepEqual(await tab.table(), ["1|1/2*", "2|−1/2", "3|1", "Sum|1*"]);
  await assertAccessible(page);
  // An upright edge has no width, so it is clicked as a person would: at a point.
  const edge = await tab.button("Cut blue edge 1 of picture 1, which fells 2 more").boundingBox();
  assert.ok(edge);
  await page.mouse.click(edge.x + edge.width / 2 + 8, edge.y + edge.height / 2);
  await tab.sees(".match-detail", "The computer chose to cut red edge 1 of picture 2");
  assert.equal(await tab.panel.locator(".fallen").count(), 5);
  assert.equal(await tab.followHints("Enter"), "You win");
  await tab.sees(".match-detail", "Red has no move left");
  await tab.panel.getByRole("button", { name: "Two halves against one" }).click();
  await tab.sees(".match-working", "Zero.");
  await tab.panel.getByLabel("You play").selectOption({ label: "Red, second" });
  await tab.sees(".match-status", "Your move, Red");
  assert.equal(await tab.followHints("Enter"), "You win");
});

const DAMAGED = "nim&nim=3,4&nim-computer=none&nim-moves=1.1,2.9";
inTab("a bad link keeps its good moves, and a bad start leaves the game", DAMAGED, async (tab) => {
  await tab.sees(".match-refusal", "In move 2");
  await tab.isAt("nim(1,4)");
  const refused = [["graph(index.html)", "no file may be named"], ["<b>x</b>", "<b>x"], ["61", "at most 60"]];
  for (const [start, complaint] of refused) {
    await tab.enter(start);
    await tab.sees(".match-refusal", complaint);
    assert.equal(await tab.panel.locator(".match-refusal b").count(), 0);
  }
  await tab.button("Take 4 from heap 2").click();
  await tab.isAt("nim(1,0)");
});

inTab("each tab keeps its game", "nim&nim=2,3&nim-computer=none", async (tab, page) => {
  await tab.button("Take 1 from heap 2").click();
  await tab.isAt("nim(2,2)");
  await page.getByRole("tab", { name: "Hackenbush" }).click();
  await new Tab(page, "hackenbush").sees(".match-status", "Your move, Blue");
  await page.reload();
  await page.getByRole("tab", { name: "Nim" }).click();
  await tab.isAt("nim(2,2)");
});

onServer("a lost connection only delays the computer's move", "#tab=nim&nim=2,3", async (page) => {
  const tab = new Tab(page, "nim");
  await page.route("**/api/impartial/best", (route) => route.abort());
  await tab.button("Take 2 from heap 2").click();
  await sees(page, "#notice", "will carry on");
  await page.unrouteAll();
  await tab.isAt("nim(1,1)");
});
