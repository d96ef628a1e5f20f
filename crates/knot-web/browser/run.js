// Runs every `*.test.js` here, or those named, against the page at `KNOTCTL_URL`.
//
// If `KNOTCTL_STATIC` names a folder that `cargo xtask site` wrote, this serves it, and runs the tests in `site/` too.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serveFiles } from "./files.js";

/** @param {string} relative */
function testsIn(relative) {
  const folder = fileURLToPath(new URL(relative, import.meta.url));
  return readdirSync(folder).filter((name) => name.endsWith(".test.js")).map((name) => join(folder, name));
}

const site = process.env.KNOTCTL_STATIC ? await serveFiles(process.env.KNOTCTL_STATIC) : undefined;
const named = process.argv.slice(2);
const files = named.length > 0 ? named : (site ? [".", "site"] : ["."]).flatMap(testsIn);

// With a server, one file at a time, since some tests watch what it is working on.
const options = ["--test", `--test-concurrency=${site ? 2 : 1}`, "--test-reporter=spec"];
const env = { ...process.env, KNOTCTL_URL: site?.url ?? process.env.KNOTCTL_URL };
const [status] = await once(spawn(process.execPath, [...options, ...files], { env, stdio: "inherit" }), "exit");
site?.close();
process.exitCode = status ?? 1;
