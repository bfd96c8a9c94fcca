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

/** A static host like GitHub Pages: the release under a sub-path, cached for ten minutes. */
export async function startHost() {
  const files = new Map(readdirSync("dist").map((name) => [name, readFileSync(`dist/${name}`)]));
  const server = createServer((request, response) => {
    const path = request.url.split("?")[0];
    const name = path.slice(FOLDER.length) || "index.html";
    if (!path.startsWith(FOLDER) || !files.has(name)) return response.writeHead(404).end();
    response
      .writeHead(200, { "content-type": TYPES[extname(name)], "cache-control": "max-age=600" })
      .end(files.get(name));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { address: `http://127.0.0.1:${server.address().port}${FOLDER}`, files, stop };
}
