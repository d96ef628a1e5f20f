// What a class needs: the rules, weaker opponents, meanings, reasons and pictures to keep.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { assertAccessible } from "./accessibility.js";
import {
  PHONE, SITE, button, click, enter, hasMoves, isInView, loadDice, moves, onPage, onServer, press, sees, weave,
} from "./driver.js";

onPage("a phone's first screen has the rules, the opponent and the diagram", "", async (page) => {
  await sees(page, "#rules", /pick a dot.*untangled to a plain circle.*plays perfectly/s);
  for (const part of ["#rules", "#board"]) assert.ok(await isInView(page.locator(part)), part);
}, PHONE);

// The Knotter's only winning move is 3+, and the last legal move is 3−.
const TREFOIL = "#position=[(3)]&first=knotter&moves=1+,2+";
onPage("a weaker opponent can miss a win", `${TREFOIL}&computer=none`, async (page) => {
  for (const [level, dice, move] of /** @type {const} */ ([["random", 0.9, "3−"], ["careless", 0.9, "3+"]])) {
    await loadDice(page, dice);
    await page.goto(`${SITE}${TREFOIL}&level=${level}`);
    await sees(page, "#promise", level);
    await hasMoves(page, 3);
    assert.equal((await moves(page))[2], move);
  }
  await page.getByLabel("Computer").selectOption("random");
  await page.waitForURL(/level=random/);
});

onPage("a random opponent plays past the solver's limit", `#position=${weave(16)}&level=random`, async (page) => {
  await loadDice(page, 0.5);
  await click(page, "1+");
  await hasMoves(page, 2);
});

onPage("every symbol has its meaning one tap away", "#position=[(3)]+[(2),(2)]&analysis=on", async (page) => {
  await sees(page, "#classes", "in V");
  const meanings = { X0: "Unknotter has the last move", o2: "Y2. The first player wins", Odd: "An odd number" };
  for (const [symbol, meaning] of Object.entries(meanings)) {
    await button(page, symbol).first().click();
    await sees(page, "#meaning-text", meaning);
    await press(page, "Escape");
  }
  await assertAccessible(page);
  await page.locator(".captions text").first().click();
  await sees(page, "#meaning-title", "o0");
  await page.locator("#meaning").getByRole("button", { name: "V", exact: true }).click();
  await sees(page, "#meaning-text", "The 38 classes");
  await assertAccessible(page);
  await press(page, "Escape");

  await page.getByRole("tab", { name: "The monoid V" }).click();
  await button(page, "Z0").click();
  await sees(page, "#meaning-text", "safest positions");
  await press(page, "Escape");
  await assertAccessible(page);
  // Only a two-bridge knot's name may fall through to the last meaning.
  const unexplained = await page.evaluate(async (module) => {
    const { meaningOf } = await import(module);
    const terms = [...document.querySelectorAll("[data-term]")].map((term) => term.getAttribute("data-term"));
    return terms.filter((term) => meaningOf(term).includes("two-bridge"));
  }, `${SITE}meanings.js`);
  assert.deepEqual(unexplained, []);
});

onServer("every notation's example is a game", "", async (page) => {
  await button(page, "Notations").click();
  await assertAccessible(page);
  const examples = await page.locator("#notations [data-position]").allInnerTexts();
  assert.ok(examples.length >= 18);
  for (const position of examples) {
    const answer = await (await page.request.post(`${SITE}api/solve`, { data: { position } })).json();
    assert.ok(answer.precrossings > 0, `${position}: ${JSON.stringify(answer)}`);
  }
});

onPage("Why? reduces the position step by step", "#computer=none", async (page) => {
  const captions = () => page.locator("#why-stages li:has(svg path) p").allInnerTexts();
  await button(page, "Why?").click();
  await sees(page, "#why-end", "A circle is the unknot, so the Unknotter wins");
  assert.match((await captions())[0], /^Remove the twins \d and \d\.$/);
  assert.equal((await captions()).at(-1), "A plain circle is left.");
  await assertAccessible(page);
  await press(page, "Escape");

  await enter(page, "[(4),(2)]");
  await sees(page, "#now", "[(4),(2)]");
  await button(page, "Why?").click();
  await sees(page, "#why-title", "Why the Knotter can win");
  assert.equal((await captions()).length, 2);
  assert.equal(await page.locator("#why-stages li:last-child circle").count(), 4);
});

onPage("the picture is saved as SVG, PNG or TikZ", "#position=[(3)]&computer=none&moves=2+", async (page) => {
  const saved = async (/** @type {string} */ format) => {
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, format).click()]);
    assert.equal(download.suggestedFilename(), `knot.${format.toLowerCase()}`);
    return readFile(await download.path());
  };
  await button(page, "Save").click();
  assert.equal(String(await saved("TikZ")).match(/\\node/g)?.length, 3);
  await page.getByLabel("Number the crossings").uncheck();
  const svg = String(await saved("SVG"));
  assert.deepEqual(svg.match(/<(circle|text)/g), ["<circle", "<circle"]);

  // The PNG is dark at a dot and white in its corner.
  const [left, top, width] = (svg.match(/viewBox="(.*?)"/)?.[1] ?? "").split(" ").map(Number);
  const [x, y] = (svg.match(/cx="(.*?)" cy="(.*?)"/) ?? []).slice(1).map(Number);
  const reds = await page.evaluate(async ({ bytes, places }) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen?.drawImage(image, 0, 0);
    return places.map(([across, down]) => pen?.getImageData(across * image.width, down * image.width, 1, 1).data[0]);
  }, { bytes: [...(await saved("PNG"))], places: [[(x + 3 - left) / width, (y - top) / width], [0, 0]] });
  assert.deepEqual(reds, [0x1a, 0xff]);
});
