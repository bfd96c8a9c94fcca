// Hosts that are not like GitHub Pages.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { installed, startHost } from "./support/host.js";
import { enter, expect, open, press, quickWin, status, test } from "./support/page.js";

const RECORD = "You won 1, Learner won 0";
const FOLDER_ANSWERS = {
  "a 404": { status: 404, body: "<h1>Not the game</h1>" },
  "a 403": { status: 403, body: "<h1>Not the game</h1>" },
  "a listing": { body: '<h1>Not the game</h1><a href="index.html">index.html</a>' },
};
const redirect = (location) => ({ status: 301, headers: { location, "access-control-allow-origin": "*" } });

/** Comes back to the game that `quickWin` played, with only the service worker to remember the page. */
async function revisit(page, address) {
  await page.goto("about:blank");
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.goto(`${address}#/matchsticks`);
  await expect(page.getByText(RECORD)).toBeVisible();
}

async function firstVisit(page, address) {
  await quickWin(page, address);
  await installed(page);
}

for (const [kind, answer] of Object.entries(FOLDER_ANSWERS)) {
  test(`where the folder is ${kind}, index.html is the game, online and offline`, async ({ page, host }) => {
    host.answer = (path) => (path === host.folder ? answer : undefined);
    const address = `${host.address}index.html`;
    await firstVisit(page, address);
    await revisit(page, address);
    await page.goto(host.address);
    host.stop();
    await revisit(page, address);
  });
}

test("returning visitors follow a site that has moved", async ({ page, host }) => {
  await firstVisit(page, host.address);
  const newHome = await startHost();
  try {
    host.answer = (path) => redirect(new URL(path, newHome.address).href);
    await page.goto("about:blank");
    await open(page, "train", host.address);
    expect(page.url()).toContain(newHome.address);
  } finally {
    newHome.stop();
  }
});

test("where index.html redirects to the folder, both work offline", async ({ page, host }) => {
  host.answer = (path) => (path.endsWith("index.html") ? redirect(host.folder) : undefined);
  await firstVisit(page, `${host.address}index.html`);
  host.stop();
  await revisit(page, host.address);
  await revisit(page, `${host.address}index.html`);
});

test("served without the folder's slash, it moves inside the folder and works offline", async ({ page, host }) => {
  const bare = host.folder.slice(0, -1);
  host.answer = (path) => ({ [bare]: { body: host.files.get("index.html") }, [host.folder]: redirect(bare) })[path];
  await quickWin(page, host.address.slice(0, -1));
  const state = async () => (await navigator.serviceWorker.getRegistration(location.href))?.active?.state;
  await expect.poll(() => page.evaluate(state)).toBe("activated");
  await expect(page).toHaveURL(`${host.address}#/matchsticks`);
  host.stop();
  await page.reload();
  await expect(page.getByText(RECORD)).toBeVisible();
});

test("under another name it works offline, and never stands in for its neighbour", async ({ page, host }) => {
  host.files.set("femto.html", host.files.get("index.html"));
  host.files.set("index.html", "<h1>Our class</h1>");
  await firstVisit(page, `${host.address}femto.html`);
  await page.goto(`${host.address}index.html`);
  await expect(page.getByText("Our class")).toBeVisible();
  expect((await page.goto(`${host.address}missing.html`)).status()).toBe(404);
  host.stop();
  await revisit(page, `${host.address}femto.html`);
});

test("offline, it still saves itself as one file, which plays and trains alone", async ({ page, host }, info) => {
  await firstVisit(page, host.address);
  host.stop();
  await revisit(page, host.address);
  await page.getByRole("link", { name: "Memory", exact: true }).click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download this page" }).click(),
  ]);
  const saved = readFileSync(await file.path(), "utf8");
  expect([file.suggestedFilename(), saved.includes(RECORD)]).toEqual(["femto-matchsticks.html", false]);
  writeFileSync(info.outputPath("copy.html"), saved);
  await quickWin(page, pathToFileURL(info.outputPath("copy.html")).href);
  await enter(page, "Teach", "Workshop");
  await press(page, "Start");
  await expect(status(page)).toHaveText(/Done$/);
});
