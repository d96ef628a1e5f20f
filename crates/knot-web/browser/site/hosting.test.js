// What only the static site has to do: start before its solver, stop it, work offline and update itself.

/** @import { TestContext } from "node:test" */
/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch } from "../chromium.js";
import { serveFiles } from "../files.js";

const BUILT = process.env.KNOTCTL_STATIC ?? assert.fail("set KNOTCTL_STATIC to the site's folder");

/** A game of 28 precrossings, which takes far longer than any test. */
const LONG = { position: `shadow(braid[${Array(14).fill("1,-2")}])`, first: "knotter" };

const browser = await launch();
after(() => browser.close());

/**
 * A copy of the site with its own server, and a browser that has never been there.
 * @param {TestContext} context
 */
async function publish(context) {
  const folder = await mkdtemp(join(tmpdir(), "site-"));
  await cp(BUILT, folder, { recursive: true });
  const [host, page] = [await serveFiles(folder), await browser.newPage()];
  // Only a failing test waits this long.
  page.setDefaultTimeout(120_000);
  context.after(async () => {
    await page.close();
    host.close();
    await rm(folder, { recursive: true });
  });
  return { folder, host, page };
}

/** @type {(page: Page, number: number) => ReturnType<Page["locator"]>} */
const crossing = (page, number) => page.getByRole("button", { name: new RegExp(`^Crossing ${number}\\b`) });

/** @param {Page} page */
async function playAndGetReply(page) {
  await crossing(page, 1).click();
  await page.locator('[data-move="1+"]').click();
  await page.locator("#moves li").nth(1).waitFor();
}

/** @type {(page: Page) => Promise<unknown>} */
const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/**
 * Asks through the page's own transport. The result is the reply, or its error's kind.
 * @type {(page: Page, route: string, body: object) => Promise<any>}
 */
const ask = (page, route, body) =>
  page.evaluate(async ([file, route, body]) => {
    const reply = await (await import(file)).send(route, body);
    return reply.error?.kind ?? reply;
  }, ["./transport.js", route, JSON.stringify(body)]);

test("the first position and the gallery show while the solver is still on its way", async (context) => {
  const { host, page } = await publish(context);
  let arrive = () => {};
  const hasArrived = new Promise((resolve) => (arrive = () => resolve(undefined)));
  await page.route("**/solver.wasm", (route) => hasArrived.then(() => route.continue()));
  await page.goto(host.url);
  await crossing(page, 1).waitFor();
  await page.getByRole("button", { name: "Play 8_18" }).waitFor();
  arrive();
  await playAndGetReply(page);
});

test("a solver that didn't download is asked for again", async (context) => {
  const { folder, host, page } = await publish(context);
  await rm(join(folder, "solver.wasm"));
  await page.goto(host.url);
  assert.equal(await ask(page, "class", { position: "8_18" }), "unreachable");
  await cp(join(BUILT, "solver.wasm"), join(folder, "solver.wasm"));
  assert.equal((await ask(page, "class", { position: "8_18" })).class, "e1");
});

test("a long solve holds up no picture, and cancelling it frees its queue", async (context) => {
  const { host, page } = await publish(context);
  await page.goto(host.url);
  const replies = await page.evaluate(async ([file, long, short]) => {
    const { send } = await import(file);
    const wanted = new AbortController();
    const [running, queued] = [1, 2].map(() => send("game/best", long, wanted.signal));
    const behind = send("game/classes", short);
    const picture = await send("game", long);
    const isStillBehind = (await Promise.race([behind, "waiting"])) === "waiting";
    wanted.abort();
    const cancelled = (await Promise.all([running, queued])).map(({ error }) => error.message);
    return [picture.crossings.length, isStillBehind, cancelled, (await behind).class];
  }, ["./transport.js", JSON.stringify(LONG), JSON.stringify({ position: "8_18", first: "knotter" })]);
  assert.deepEqual(replies, [28, true, ["interrupted", "interrupted"], "e1"]);
});

test("after one visit the site reloads and plays with its host gone", async (context) => {
  const { host, page } = await publish(context);
  await page.goto(host.url);
  await isKept(page);
  host.close();
  await page.reload();
  await playAndGetReply(page);
  await page.goto(`${host.url}index.html?from=mail#position=8_18`);
  await crossing(page, 8).waitFor();
  await playAndGetReply(page);
});

test("a new version is downloaded on one visit and shown on the next", async (context) => {
  const { folder, host, page } = await publish(context);
  /** @type {(name: string, from: string, to: string) => Promise<void>} */
  const edit = async (name, from, to) => {
    await writeFile(join(folder, "draft"), (await readFile(join(folder, name), "utf8")).replace(from, to));
    await rename(join(folder, "draft"), join(folder, name));
  };
  await page.goto(host.url);
  await isKept(page);
  await edit("index.html", "<body>", '<body><p id="news">New</p>');
  await edit("service-worker.js", '"version":"', '"version":"next-');
  await page.reload();
  const isDownloaded = await page.evaluate(async () => {
    const hasNews = async (/** @type {string} */ cacheName) =>
      (await (await caches.match("./", { cacheName }))?.text())?.includes('id="news"');
    for (let tries = 0; tries < 2400; tries++) {
      if ((await Promise.all((await caches.keys()).map(hasNews))).includes(true)) return true;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    return false;
  });
  assert.ok(isDownloaded);
  await page.reload();
  assert.equal(await page.locator("#news").count(), 1);
  const kept = await page.evaluate(() => caches.keys());
  assert.deepEqual(kept.map((name) => name.includes("next-")), [true]);
});
