// The WebAssembly module by itself, in Node.js: its answers beside the native program's, its size, and its recovery.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { Solver } from "../../site/solver.js";

const BUILT = process.env.KNOTCTL_STATIC ?? assert.fail("set KNOTCTL_STATIC to the site's folder");
const KNOTCTL = process.env.KNOTCTL ?? assert.fail("set KNOTCTL to the native program");

const bytes = await readFile(join(BUILT, "solver.wasm"));
const module = await WebAssembly.compile(bytes);
const solver = new Solver(module);

// Less the kept games, and shared among four requests, this is the module's memory for one question.
const flags = ["--port", "0", "--json", "--threads", "1", "--memory", "1160MiB", "--timeout", "10m"];
const server = spawn(KNOTCTL, ["serve", ...flags], { stdio: ["ignore", "pipe", "ignore"] });
after(() => server.kill());
const { url } = JSON.parse((await once(createInterface(server.stdout), "line"))[0]);

let seed = 1;

/**
 * A seeded number from `least` to `most`.
 * @type {(least: number, most: number) => number}
 */
const between = (least, most) => least + ((seed = (seed * 48271) % 2147483647) % (most - least + 1));

/** @type {<T>(least: number, most: number, make: () => T) => T[]} */
const several = (least, most, make) => Array.from({ length: between(least, most) }, make);

/** Sizes at which 32 bits would wrap around. */
const huge = () => between(1, 4) * 2 ** 31 + between(-2, 3);

/** Everything but the remedy for a limit, which each front words for itself. */
const comparable = (/** @type {any} */ reply) =>
  reply.error?.kind.endsWith("_limit") ? { error: reply.error.kind } : reply;

/**
 * Requires the same reply from both builds, and says whether it was an answer.
 * @param {string} route
 * @param {object} [question]
 */
async function agree(route, question) {
  const body = JSON.stringify(question);
  // A new connection each time, since the server closes one that has been idle during a long solve here.
  const request = { method: body ? "POST" : "GET", headers: { Connection: "close" }, body };
  const native = await (await fetch(`${url}api/${route}`, request)).json();
  assert.deepEqual(comparable(await solver.answer(route, body)), comparable(native), `${route} ${body}`);
  return !native.error;
}

/**
 * Compares the builds on positions from `make` until `count` have been answered. Many are links, which both refuse.
 * @type {(count: number, routes: string[], make: () => string) => Promise<void>}
 */
async function agreeOn(count, routes, make) {
  for (let [answered, tries] = [0, 0]; answered < count; tries++) {
    assert.ok(tries < 20 * count, "too few positions have an answer");
    const question = { position: make(), first: tries % 2 ? "knotter" : "unknotter", player: "knotter", max_moves: 20 };
    if (!(await agree(routes[0], question))) continue;
    for (const route of routes.slice(1)) await agree(route, question);
    answered++;
  }
}

const EVERYTHING = ["solve", "class", "info", "moves", "game/best", "game/classes"];
const rational = () => `[${several(1, 5, () => `${between(-2, 2)}(${between(0, 3)})`)}]`;
const word = (/** @type {number} */ most) => several(most - 5, most, () => between(1, 4) * (between(0, 1) ? 1 : -1));

test("rational positions and their sums", () => agreeOn(40, EVERYTHING, () => several(1, 2, rational).join(" + ")));

test("shadows of braids", () => agreeOn(12, EVERYTHING, () => `shadow(braid[${word(18)}])`));

test("large shadows, by reduction", () => agreeOn(6, ["solve", "class"], () => `shadow(braid[${word(36)}])`));

test("finished knots, small and large", () => agreeOn(20, ["info", "solve"], () => `braid[${word(between(10, 40))}]`));

test("cores that fill the sweep's tiles", async () => {
  for (const pairs of [7, 8, 10]) {
    assert.ok(await agree("solve", { position: `shadow(braid[${Array(pairs).fill("1,-2")}])` }));
  }
});

test("numbers past 32 bits", async () => {
  const region = () => `(${between(0, 1) ? huge() : between(1, 3)})`;
  await agreeOn(10, ["solve", "class"], () => `[${several(1, 4, region)}]`);
  await agreeOn(10, ["solve", "class"], () => `[${several(1, 3, () => `${huge()}(${between(0, 2)})`)}]`);
  await agreeOn(10, ["solve", "class"], () => `${huge()}*${rational()}`);
  assert.equal(await agree("solve", { position: `P((${2 ** 32 + 1}),(3),(3))` }), false);
  await agree("solve", { position: `[(${2 ** 32 + 3})]`, after: `${2 ** 32 + 1}+` });
  for (const position of [`braid[s0^${2 ** 32 + 3}]`, `DT[${2 ** 32 + 4},6,2]`, `braid[${2 ** 32 + 1},1,1]`]) {
    assert.equal(await agree("info", { position }), false);
  }
  assert.equal(await agree("solve", { position: "[(3)]", after: `${2 ** 32 + 1}+` }), false);
});

test("the other games", async () => {
  const summands = [() => `nim(${between(1, 9)})`, () => `knots(${between(1, 14)})`,
    () => `chomp(${between(1, 4)}x${between(2, 4)})`, () => `chop(${between(1, 4)}x${between(1, 4)})`];
  const edges = () => several(2, 9, () => 0).map((_, top) => `${between(0, top)}-${top + 1}:${"BRG"[between(0, 2)]}`);
  for (let round = 0; round < 15; round++) {
    const sum = { position: several(1, 3, () => summands[between(0, 3)]()).join(" + ") };
    const strings = { position: several(1, 4, summands[1]).join(" + "), misere: true };
    const picture = { position: `hackenbush(${edges()},0-2:R)` };
    for (const route of ["best", "working"]) {
      for (const question of [sum, strings]) assert.ok(await agree(`impartial/${route}`, question));
      assert.ok(await agree(`hackenbush/${route}`, picture));
    }
  }
});

test("the linking, smoothing and region games", async () => {
  const games = [["linking", "L7a3", "unlinker"], ["smoothing", "L6a4", "link"], ["region", "knot(7_4)", "knotter"]];
  for (const [game, position, first] of games) {
    for (const route of ["best", "working"]) assert.ok(await agree(`diagram/${route}`, { game, position, first }));
    assert.ok(await agree("diagram/fitting", { position }));
  }
});

test("V's list and table", async () => assert.ok((await agree("monoid/list")) && (await agree("monoid/table"))));

test("the module imports nothing, and is at most 1.5 MiB compressed", () => {
  assert.deepEqual(WebAssembly.Module.imports(module), []);
  assert.ok(gzipSync(bytes).length <= 1.5 * 2 ** 20, `it has ${gzipSync(bytes).length} bytes`);
});

test("running out of memory costs one answer", async (context) => {
  const instance = await WebAssembly.instantiate(module);
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  // Take all the pages that it may have, as a browser might refuse them.
  memory.grow((512 * 2 ** 20 - memory.buffer.byteLength) / 2 ** 16);
  assert.throws(() => memory.grow(1), RangeError);
  context.mock.method(WebAssembly, "instantiate", async () => instance, { times: 1 });
  const [starved, body] = [new Solver(module), JSON.stringify({ position: "shadow(braid[(s0*s1^-1)^8])" })];
  assert.equal((await starved.answer("class", body)).error?.kind, "memory_limit");
  const recovered = await starved.answer("class", body);
  assert.deepEqual([recovered.error, recovered], [undefined, await solver.answer("class", body)]);
});
