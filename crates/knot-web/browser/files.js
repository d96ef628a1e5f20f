// A plain file server, which has a folder under a sub-path and sends no header that the site could lean on.

/** @import { AddressInfo } from "node:net" */
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const SUB_PATH = "/~teacher/knots/";

/** @type {Record<string, string | undefined>} */
const MEDIA_TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** @param {string} folder */
export async function serveFiles(folder) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://127.0.0.1").pathname;
    const name = path.slice(SUB_PATH.length) || "index.html";
    const content = path.startsWith(SUB_PATH) && (await readFile(join(folder, name)).catch(() => undefined));
    const mediaType = MEDIA_TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(content ? 200 : 404, { "Content-Type": mediaType });
    response.end(content || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}${SUB_PATH}`;
  return { url, close: () => server.close().closeAllConnections() };
}
