// A plain web server, as any static host is. It serves one folder from a path below its root.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const BASE = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** With `index` "none" a folder's address is not found, and with "only" its `index.html` redirects to it. */
export async function serveFolder(folder, index) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    if (index === "only" && pathname.endsWith("index.html"))
      return response.writeHead(308, { Location: BASE }).end();
    const name = pathname.slice(BASE.length) || (index === "none" ? "missing" : "index.html");
    const content = pathname.startsWith(BASE) && (await readFile(join(folder, name)).catch(() => null));
    response.writeHead(content ? 200 : 404, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
      "Cache-Control": "no-store",
    });
    response.end(content || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return { address: `http://127.0.0.1:${server.address().port}${BASE}`, stop };
}
