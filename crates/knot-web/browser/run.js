// Runs every `*.test.js` here, or those named, against the page at `KNOTCTL_URL`.

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

const named = process.argv.slice(2);
const all = readdirSync(new URL(".", import.meta.url)).filter((name) => name.endsWith(".test.js"));
const files = named.length > 0 ? named : all.map((name) => fileURLToPath(new URL(name, import.meta.url)));

// One file at a time, since some tests watch what the one server is working on.
const options = ["--test", "--test-concurrency=1", "--test-reporter=spec"];
process.exitCode = spawnSync(process.execPath, [...options, ...files], { stdio: "inherit" }).status ?? 1;
