// Takes the pictures in docs/ of the page that `knotctl serve` serves, or of the one at `KNOTCTL_URL`.

/** @import { Page } from "playwright-core" */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { launch } from "./chromium.js";

/** @type {(name: string) => { path: string }} */
const file = (name) => ({ path: fileURLToPath(new URL(`../../../docs/${name}.png`, import.meta.url)) });

/** @type {(page: Page, site: string) => Promise<void>} */
async function game(page, site) {
  await page.goto(`${site}#position=8_18 + [(2),(2)]&first=knotter&computer=unknotter&moves=1+,5-&analysis=on`);
  await page.locator("#classes li").first().waitFor();
  await page.getByRole("button", { name: "Crossing 12" }).click();
  await page.locator("#chooser").waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot(file("screenshot"));
}

/** @type {(page: Page, site: string) => Promise<void>} */
async function why(page, site) {
  await page.goto(`${site}#position=7_7&computer=none`);
  await page.locator("#now", { hasText: "7_7" }).waitFor();
  await page.getByRole("button", { name: "Why?" }).click();
  await page.locator("#why-stages li").first().waitFor();
  await page.locator("#why").screenshot({ ...file("screenshot-why"), scale: "css" });
}

/** @type {(page: Page, site: string) => Promise<void>} */
async function drawing(page, site) {
  await page.goto(`${site}#computer=none`);
  await page.getByRole("button", { name: "Draw your own" }).click();
  const { x, y, width, height } = await page.locator("#pad").evaluate((pad) => pad.getBoundingClientRect().toJSON());
  for (let step = 0; step <= 120; step++) {
    const turn = (Math.PI * step) / 120;
    const reach = 0.5 * height * Math.cos(3 * turn);
    await page.mouse.move(x + width / 2 + 1.3 * reach * Math.sin(turn), y + 0.58 * height - reach * Math.cos(turn));
    if (step === 0) await page.mouse.down();
  }
  await page.mouse.up();
  await page.locator("#pad .flaw").waitFor();
  await page.locator("#sketchpad").screenshot({ ...file("screenshot-drawing"), scale: "css" });
}

const command = ["run", "--quiet", "--package", "knotctl", "--", "serve", "--port", "0", "--json"];
const server = process.env.KNOTCTL_URL ? undefined : spawn("cargo", command, { stdio: ["ignore", "pipe", "inherit"] });
try {
  const [line] = server ? await once(createInterface(server.stdout), "line") : [];
  const site = process.env.KNOTCTL_URL ?? JSON.parse(line).url;
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 1160, height: 820 }, deviceScaleFactor: 1.5 });
  for (const scene of [game, why, drawing]) await scene(page, site);
  await browser.close();
} finally {
  server?.kill();
}
