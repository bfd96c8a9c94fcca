// On a host like GitHub Pages: playing offline, installing, and getting a new release.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { installed } from "./support/host.js";
import { enter, expect, finish, open, press, quickWin, reset, status, test } from "./support/page.js";

test("from a sub-path it plays, asks nowhere else for anything, and works offline after one visit", async ({
  page,
  context,
  host,
}) => {
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  await open(page, "femto", host.address);
  await finish(page);
  await installed(page);
  host.stop();
  await context.setOffline(true);
  await page.goto("about:blank");
  await open(page, "matchsticks?pile=5", `${host.address}index.html`);
  await finish(page);
  expect(requests.filter((address) => !address.startsWith(host.address) && !/^(blob|data):/.test(address))).toEqual([]);
});

test("it can be installed to a home screen", async ({ playwright, host }, { outputDir }) => {
  // Chromium never offers to install from a private window, which is what a test usually gets.
  const context = await playwright.chromium.launchPersistentContext(outputDir, {
    executablePath: process.env.CHROMIUM,
  });
  const page = await context.newPage();
  await open(page, "femto", host.address);
  await installed(page);
  const session = await context.newCDPSession(page);
  expect(JSON.parse((await session.send("Page.getAppManifest")).data).display).toBe("standalone");
  expect((await session.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  await context.close();
});

test("a new release arrives on reload, with our data and the neighbours' intact", async ({ page, host }) => {
  await quickWin(page, host.address);
  await installed(page);
  await page.evaluate(async () => {
    localStorage.setItem("neighbour", "theirs");
    await (await caches.open("neighbour")).put("/theirs", new Response("theirs"));
  });
  host.files.set("index.html", `${host.files.get("index.html")}<meta name="release" content="2">`);
  const marker = `addEventListener("activate", (event) => event.waitUntil(caches.open("release 2 is active")));`;
  host.files.set("service-worker.js", `${host.files.get("service-worker.js")}\n${marker}`);
  await page.reload();
  await expect(page.locator("meta[name=release]")).toHaveCount(1);
  await expect(page.getByText("You won 1, Learner won 0")).toBeVisible();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => page.evaluate(() => caches.has("release 2 is active"))).toBe(true);
  await open(page, "memory", host.address);
  await reset(page);
  expect(
    await page.evaluate(async () => [localStorage.neighbour, await (await caches.match("/theirs")).text()]),
  ).toEqual(["theirs", "theirs"]);
});

test("it recovers when a neighbour deletes every key and cache", async ({ page, host }) => {
  await quickWin(page, host.address);
  await installed(page);
  await page.evaluate(async () => {
    localStorage.clear();
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await quickWin(page, host.address);
  await page.reload();
  host.stop();
  await page.reload();
  await expect(page.getByText("You won 1, Learner won 0")).toBeVisible();
});

test("a hosted page offers itself as one file, which plays and trains alone", async ({ page, host }, info) => {
  await open(page, "memory", host.address);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download this page" }).click(),
  ]);
  const copy = info.outputPath("my copy.html");
  writeFileSync(copy, readFileSync(await file.path()));
  host.stop();
  await quickWin(page, pathToFileURL(copy).href);
  await enter(page, "Teach", "Workshop");
  await press(page, "Start");
  await expect(status(page)).toHaveText(/Done$/);
});
