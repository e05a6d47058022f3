// A static host on the loopback address, for the browser tests and the benchmark.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";

/** The build that is served: dist/, unless `./dev e2e` names its quick one. */
export const DIST = fileURLToPath(new URL(`../${process.env.HOLONOMY_SITE ?? "dist"}`, import.meta.url));

/** The site is served below the root, so that an absolute path in it would fail. */
const PREFIX = "/course/holonomy/";

/** @type {Record<string, string>} */
const TYPES = {
  ".bin": "application/octet-stream",
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

/**
 * Serves a folder on a free port.
 * @param {object} [options]
 * @param {string} [options.folder]
 * @param {Record<string, string>} [options.headers]
 * @param {Record<string, string | Buffer>} [options.files] served in preference to the folder's
 * @param {Record<string, (response: import("node:http").ServerResponse) => void>} [options.answers]
 *   what the host does at some paths in place of serving a file. The folder's own is "".
 */
export async function serve({ folder = DIST, headers = {}, files = {}, answers = {} } = {}) {
  /** The paths asked for, in order. @type {string[]} */
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url ?? "/", "http://localhost").pathname);
    const name = path.slice(PREFIX.length) || "index.html";
    requests.push(name);
    const answer = path.startsWith(PREFIX) && answers[path.slice(PREFIX.length)];
    if (answer) return answer(response);
    const body = path.startsWith(PREFIX) && (files[name] ?? (await readFile(join(folder, name)).catch(() => false)));
    if (typeof body === "boolean") response.writeHead(404).end();
    else response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "text/plain", ...headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${port}${PREFIX}`, requests, close };
}
