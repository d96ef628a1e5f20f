// For `cargo xtask bench`: prints the compressed size of the solver in a site's folder, and how long Chromium takes to
// solve the positions after it.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launch } from "../chromium.js";
import { serveFiles } from "../files.js";

const [folder, ...positions] = process.argv.slice(2);
const [host, browser] = [await serveFiles(folder), await launch()];
const page = await browser.newPage({ serviceWorkers: "block" });
await page.goto(host.url);
const timed = await page.evaluate(async ({ file, positions }) => {
  const { send } = await import(file);
  // The download and the worker's start don't count. Compiling what the cores need does.
  await send("solve", JSON.stringify({ position: "[(3)]" }));
  const answers = [];
  const start = performance.now();
  for (const position of positions) answers.push(await send("solve", JSON.stringify({ position })));
  return { answers, seconds: (performance.now() - start) / 1000 };
}, { file: "./transport.js", positions });
await browser.close();
host.close();
console.log(JSON.stringify({ compressed: gzipSync(await readFile(join(folder, "solver.wasm"))).length, ...timed }));
