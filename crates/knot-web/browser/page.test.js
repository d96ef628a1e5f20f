// Whole games, by mouse and by keyboard.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import {
  SITE, click, crossing, enter, hasMoves, moves, onPage, onServer, positionBox, press, sees, strands, weave,
} from "./driver.js";

/** A game of 28 precrossings, which is within the limit on work and takes far longer than any test. */
const LONG = weave(14);

/** @type {(page: Page, count: number) => Promise<void>} */
async function serverWorksOn(page, count) {
  for (let tries = 0; tries < 1000; tries++) {
    if ((await (await page.request.get(`${SITE}api/status`)).json()).working === count) return;
    await page.waitForTimeout(20);
  }
  assert.fail(`the server never had ${count} requests at work`);
}

onPage("a whole game by clicking, with undo, a reload, a bad position and hints", "", async (page) => {
  await sees(page, "#status", "Your move, Unknotter");
  const shadow = await strands(page);
  await click(page, "1-");
  await hasMoves(page, 2);
  const [played, drawn] = [await moves(page), await strands(page)];
  assert.equal(played[0], "1−");
  assert.notEqual(drawn, shadow);

  await page.reload();
  await hasMoves(page, 2);
  assert.deepEqual([await moves(page), await strands(page)], [played, drawn]);

  const address = page.url();
  await enter(page, "[(3),x]");
  await sees(page, "#entry-error mark", /^x$/);
  assert.equal(await positionBox(page).getAttribute("aria-invalid"), "true");
  assert.deepEqual([await moves(page), await strands(page), page.url()], [played, drawn, address]);

  await page.getByRole("button", { name: "Undo" }).click();
  await hasMoves(page, 0);
  assert.equal(await strands(page), shadow);

  // The first player wins this shadow, so the hints must beat the computer.
  for (const count of [2, 4, 6, 7]) {
    await page.getByRole("button", { name: "Hint" }).click();
    await sees(page, "#detail", /Hint: \d[+−] wins/);
    await page.locator("#choices button", { hasText: "hint" }).click();
    await hasMoves(page, count);
  }
  await sees(page, "#status", "The Unknotter (you) wins");
  await sees(page, "#detail", "The diagram is the unknot");
});

onPage("the computer can start, and wins a game that is its to win", "", async (page) => {
  await page.getByLabel("First move").selectOption("knotter");
  for (const count of [1, 3, 5]) {
    await hasMoves(page, count);
    await page.locator("#board [role=button]").first().click();
    await page.locator("#choices button").first().click();
  }
  await sees(page, "#status", "The Knotter (the computer) wins");
});

onPage("two friends tie a trefoil by keyboard", "#position=[(3)]&computer=none&first=knotter", async (page) => {
  await page.getByRole("button", { name: "Hint" }).focus();
  await press(page, "Shift+Tab", "ArrowRight", "Enter", "Escape", "Enter", "ArrowRight", "Enter");
  await sees(page, "#status", "The Unknotter to move");
  await press(page, "+");
  await hasMoves(page, 2);
  await press(page, "u");
  await hasMoves(page, 1);
  await press(page, "-");
  await hasMoves(page, 2);
  await press(page, "h");
  await sees(page, "#detail", "Hint: 3− wins");
  await press(page, "Enter");
  await sees(page, "#detail", "The diagram is the trefoil");
  assert.deepEqual(await moves(page), ["2−", "1−", "3−"]);
  await press(page, "u");
  await hasMoves(page, 2);
  await press(page, "+");
  await sees(page, "#detail", "The diagram is the unknot");
});

onPage("a preview shows the strand that the move puts on top", "#position=8_18&computer=none", async (page) => {
  for (const [index, move] of ["3+", "6-"].entries()) {
    await crossing(page, parseInt(move)).click();
    await page.locator(`[data-move="${move}"]`).hover();
    // Points a little way along each previewed strand: within the gap of the lower one.
    const points = await page.locator(".preview g").evaluate((/** @type {SVGGElement} */ group) =>
      [".over", ".under"].map((strand) => {
        const end = /** @type {SVGPathElement} */ (group.querySelector(strand)).getPointAtLength(0);
        const { e, f } = group.transform.baseVal[0].matrix;
        return { x: e + end.x / 3, y: f + end.y / 3 };
      }),
    );
    await page.locator(`[data-move="${move}"]`).click();
    await hasMoves(page, index + 1);
    const isInked = await page.locator("#board .ink path").first().evaluate(
      (/** @type {SVGPathElement} */ path, all) => all.map(({ x, y }) => path.isPointInStroke(new DOMPoint(x, y))),
      points,
    );
    assert.deepEqual(isInked, [true, false]);
  }
});

onServer("the analysis marks what `moves` and `class` say", "#position=[1(1),(3)]%20+%202*[(3)]", async (page) => {
  /** @type {(route: string, data: object) => Promise<{ class: string, moves: Record<string, string>[] }>} */
  const post = async (route, data) => (await page.request.post(`${SITE}api/${route}`, { data })).json();
  await page.getByLabel("Analysis").check();
  await page.reload();
  await sees(page, "#classes", "in V");
  const listed = await post("moves", { position: "[1(1),(3)] + 2*[(3)]", player: "unknotter" });
  const winning = listed.moves.filter(({ wins }) => wins).map(({ crossing, choice }) => crossing + choice);
  assert.ok(winning.length > 0 && winning.length < listed.moves.length);
  assert.equal(await page.locator("#verdict b").innerText(), winning.join(" ").replaceAll("-", "−"));
  const signs = (await page.locator("#board .ink text").allTextContents()).filter((label) => /\D/.test(label));
  const marked = signs.flatMap((label) => (label.endsWith("±") ? ["+", "-"] : [label.endsWith("+") ? "+" : "-"])
    .map((choice) => parseInt(label) + choice));
  assert.deepEqual(marked, winning);
  const classes = await Promise.all(["[1(1),(3)]", "[(3)]", "[(3)]"].map((position) => post("class", { position })));
  assert.deepEqual(await page.locator(".captions text").allTextContents(), classes.map((found) => found.class));
  await crossing(page, parseInt(winning[0])).click();
  await sees(page, `[data-move="${winning[0]}"]`, "wins");
});

onPage("the gallery starts games, and Back returns to the one before", "#computer=none&moves=2+", async (page) => {
  await page.getByRole("button", { name: "Play 8_18" }).click();
  await crossing(page, 8).waitFor();
  await page.goBack();
  await hasMoves(page, 1);
  assert.equal(await positionBox(page).inputValue(), "[(3),(1),(3)]");
  await enter(page, "[3] + [2,2]");
  await sees(page, "#detail", "3_1 # 4_1");
  await page.getByRole("button", { name: "Play on its shadow" }).click();
  await sees(page, "#now", "[(3)] + [(2),(2)]");
});

onPage("the second tab adds classes and shows their examples", "", async (page) => {
  await page.getByRole("tab", { name: "Play" }).press("ArrowRight");
  await page.reload();
  await page.locator("#addition tbody tr").nth(1).locator("td").nth(19).click();
  await sees(page, "#sum", "o1");
  assert.equal(await page.locator("#addition td").count(), 38 * 38);
  await page.getByLabel("Second class").selectOption("e18");
  await sees(page, "#right-facts", "No diagram");
  await page.locator("#left-facts button:has(svg path)").click();
  await crossing(page, 8).waitFor();
});

const MARKUP = "<img id=made src=x><b>é</b>";
onPage("markup stays text", `#position=${encodeURIComponent(MARKUP)}`, async (page) => {
  await sees(page, "#entry-error .cause", MARKUP);
  assert.equal(await page.locator("#made").count(), 0);
  await sees(page, "#status", "Your move");
});

onPage("the computer plays a game too large to play out", "#position=P((9),(9),(9),(9),(9))", async (page) => {
  await click(page, "1+");
  await hasMoves(page, 2);
});

onServer("leaving a game stops its solve", `#position=${LONG}&first=knotter`, async (page) => {
  await sees(page, "#status", "thinking");
  await serverWorksOn(page, 1);
  await enter(page, "[(3)]");
  await hasMoves(page, 1);
  await serverWorksOn(page, 0);
});
