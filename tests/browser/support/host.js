import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};
const FOLDER = "/someone/games/";

/** Waits until the page has its offline copy. */
export const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/**
 * A static host like GitHub Pages: the page under a sub-path, cached for ten minutes. A test may change it:
 * - `files` holds what the folder at `address` serves, by name;
 * - `headers` go on every file;
 * - `answer(path)` may return `{ status, headers, body }` to send instead.
 */
export async function startHost() {
  const files = new Map(readdirSync("dist").map((name) => [name, readFileSync(`dist/${name}`)]));
  const file = (name, body) => ({
    headers: { "content-type": TYPES[extname(name)], "cache-control": "max-age=600", ...host.headers },
    body,
  });
  const usualAnswer = (path) => {
    const name = path.slice(FOLDER.length) || "index.html";
    return path.startsWith(FOLDER) && files.has(name)
      ? file(name, files.get(name))
      : { status: 404, body: "Not found" };
  };
  const server = createServer((request, response) => {
    const path = request.url.split("?")[0];
    const { status = 200, headers = { "content-type": "text/html" }, body } = host.answer(path) ?? usualAnswer(path);
    response.writeHead(status, headers).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const host = {
    folder: FOLDER,
    address: origin + FOLDER,
    files,
    headers: {},
    answer: () => undefined,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
