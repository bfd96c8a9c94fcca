// What someone sees while the page arrives over a slow connection.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { PAGE, browser, until } from "./browser.js";
import { installProbes } from "./probes.js";
import { report } from "./report.js";

/** 1.6 Mbit/s, in bytes a second, with a round trip of 150 ms. */
const CONNECTION = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 200_000 };

/** Runs in the page. Notes the first frame in which the loading screen is in full view, with some progress made. */
function watchLoading() {
  const screen = document.querySelector("#loading:has(i)");
  if (screen && getComputedStyle(screen).opacity === "1") Object.assign(globalThis, { shown: performance.now() });
  else requestAnimationFrame(watchLoading);
}

export async function firstVisit() {
  const gzipped = gzipSync(readFileSync(PAGE));
  const server = createServer(({ url }, response) => {
    if (url === "/") response.writeHead(200, { "content-type": "text/html", "content-encoding": "gzip" }).end(gzipped);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const page = await browser.newPage();
  await page.addInitScript(installProbes);
  await page.addInitScript(watchLoading);
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", CONNECTION);
  await page.goto(`http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`);
  const [ready, shown] = [await until(page, "probes.ready"), Number(await page.evaluate("shown"))];
  await page.close();
  server.close();
  report("The page, gzipped, KiB", gzipped.length / 1024);
  report("A first visit at 1.6 Mbit/s: the first move, ms", ready);
  report("A first visit: the loading screen shows progress, ms", shown);
  report("A first visit: that, as a share of the wait", shown / ready, { most: 0.2 });
}
