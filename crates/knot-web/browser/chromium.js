// Starts the installed Chromium, headless.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** The program in `CHROMIUM`, or else one on the path. The headless shell comes first, as it is much the quickest. */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium-headless-shell", "chromium", "chromium-browser"];
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return (process.env.CHROMIUM ? [process.env.CHROMIUM] : onPath).find((path) => existsSync(path));
}

export function launch() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("Chromium is not on the path, and CHROMIUM doesn't name it");
  // No name resolves, so the page has to work with nothing but its server.
  const args = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  return chromium.launch({ executablePath, args });
}
