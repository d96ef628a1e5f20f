// Typing a position: its other readings, its errors, and a diagram that is already finished.

import assert from "node:assert/strict";
import { assertAccessible } from "./accessibility.js";
import { button, crossing, enter, onPage, positionBox, sees, weave } from "./driver.js";

onPage("numbers that could be another knot offer each reading, even if they are refused", "", async (page) => {
  const cases = [
    ["[1, -2, 1, -2]", "a braid word", "figure eight"],
    ["[43]", "a Conway symbol", "7_3"],
    ["[4,6,2]", "a DT code", "trefoil"],
  ];
  for (const [typed, reading, knot] of cases) {
    await enter(page, typed);
    await button(page, reading).waitFor();
    if (reading === "a DT code") await assertAccessible(page);
    await button(page, reading).click();
    await sees(page, "#detail", knot);
    assert.equal(await page.locator("#remarks button, #entry-error p").count(), 0);
  }
});

onPage("a finished diagram says so, and offers its shadow", "", async (page) => {
  await enter(page, "X1425 X3641 X5263");
  await sees(page, "#status", "This diagram is already finished");
  await sees(page, "#detail", "the trefoil");
  await button(page, "Play on its shadow").click();
  await sees(page, "#status", "Your move");
  await crossing(page, 3).waitFor();
  assert.equal(await page.locator("#board :focus").count(), 1);
});

onPage("errors are sentences, with their code set as code", "", async (page) => {
  for (const [position, cause] of [["[(3),x]", "x"], ["[4,6,2]", "[4,6,2]"], ["[3 (2)]", "[3(2)]"]]) {
    await enter(page, position);
    await sees(page, "#entry-error p code", cause);
    const text = await page.locator("#entry-error p").innerText();
    assert.match(text, /^[^`]*[.?]$/);
    assert.doesNotMatch(text, /\?[.;]/);
  }
  assert.equal(await positionBox(page).getAttribute("aria-invalid"), "true");
});

onPage("a Jones polynomial has raised powers", `#position=${weave(7).slice("shadow(".length, -1)}`, async (page) => {
  await sees(page, "#detail", "a knot with Jones polynomial");
  assert.equal(await page.locator(".polynomial sup").first().innerText(), "−7");
  assert.doesNotMatch(await page.locator(".polynomial").innerText(), /[*^()-]|\S\+|\+\S/);
});
