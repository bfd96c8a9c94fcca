// Places where the page may not be able to start: it runs, or says why not.
import { readFileSync } from "node:fs";
import { installed } from "./support/host.js";
import { FILE, download, enter, expect, open, press, quickWin, status, test } from "./support/page.js";

const DOCUMENTED_POLICY = readFileSync("docs/hosting.md", "utf8").match(/^Content-Security-Policy: (.*)$/m)[1];
const shown = (page) => page.locator("body").innerText();

for (const policy of [
  "default-src 'self'",
  "default-src 'self' 'unsafe-inline'",
  "default-src 'self'; script-src 'unsafe-inline' 'wasm-unsafe-eval'",
]) {
  test(`under ${policy}, it names the policy as the cause`, async ({ page, host }) => {
    host.headers["content-security-policy"] = policy;
    await page.goto(host.address);
    await expect.poll(() => shown(page)).toMatch(/Content Security Policy[^]*'wasm-unsafe-eval'/);
    expect(await shown(page)).not.toMatch(/Safari|switched off/);
  });
}

test("a policy that blocks only workers is named, and games go on", async ({ page, host }) => {
  host.headers["content-security-policy"] = DOCUMENTED_POLICY.replace(" blob:", "");
  await open(page, "train", host.address);
  await press(page, "Start");
  await expect(page.getByText("Content Security Policy blocks background workers")).toBeVisible();
  await quickWin(page, host.address);
});

test("the policy in the docs is enough to play, train, export and go offline", async ({ page, host }) => {
  host.headers["content-security-policy"] = DOCUMENTED_POLICY;
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", ({ violatedDirective }) => {
      throw new Error(violatedDirective);
    }),
  );
  await quickWin(page, host.address);
  await installed(page);
  host.stop();
  await page.reload();
  await open(page, "train", host.address);
  await press(page, "Start");
  await expect(status(page)).toHaveText(/Done$/);
  await open(page, "memory", host.address);
  expect(JSON.parse(await download(page, "Export")).bots).not.toEqual([]);
  expect(await shown(page)).not.toContain("Content Security Policy");
});

for (const sandbox of ["allow-scripts", "allow-scripts allow-same-origin"]) {
  test(`in a frame with sandbox="${sandbox}", it starts, plays and trains`, async ({ page, host }) => {
    const frame = `<iframe sandbox="${sandbox}" src="index.html#/matchsticks?pile=3" width="900" height="650"></iframe>`;
    host.files.set("course.html", frame);
    await page.goto(`${host.address}course.html`);
    const game = page.frameLocator("iframe");
    await press(game, "Take 3");
    await expect(status(game)).toHaveText(/You win$/);
    await enter(game, "Teach", "Workshop");
    await press(game, "Start");
    await expect(status(game)).toHaveText(/Done$/);
  });
}

test.describe(() => {
  test.use({ javaScriptEnabled: false });
  test("without JavaScript it says so", async ({ page }) => {
    await page.goto(FILE);
    expect(await shown(page)).toContain("JavaScript is switched off");
  });
});

for (const [feature, remove] of Object.entries({
  DecompressionStream: () => delete window.DecompressionStream,
  "container queries": () => (CSS.supports = (query) => !query.includes("container-type")),
  SIMD: () => (WebAssembly.validate = () => false),
  "reliable SIMD": () => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    CSS.supports = (query) => !query.includes("linear(");
  },
})) {
  test(`a browser without ${feature} is told which ones will do`, async ({ page }) => {
    await page.addInitScript(remove);
    await page.goto(FILE);
    await expect(page.getByRole("alert")).toContainText("Safari 17.2, Chrome 109, Firefox 115");
    await expect(page.getByText(/^It lacks/)).toContainText(feature);
    await expect(page.locator("nav")).toHaveCount(0);
    await expect(page.getByRole("progressbar")).toBeHidden();
  });
}

for (const [damage, spoil] of Object.entries({
  "has lost its start": (wasm) => wasm.slice(400),
  "is cut short": (wasm) => wasm.slice(0, -400),
  "has one wrong letter": (wasm) => wasm.slice(0, 99_999) + (wasm[99_999] === "A" ? "B" : "A") + wasm.slice(100_000),
})) {
  test(`a copy whose wasm ${damage} does not blame the browser`, async ({ page, host }) => {
    host.files.set(
      "index.html",
      String(host.files.get("index.html")).replace(/(?<=id="wasm">\s*<template[^>]*>)[^<]*/, spoil),
    );
    await page.goto(host.address);
    await expect(page.getByRole("alert")).toContainText("could not be unpacked");
  });
}

test("the page is all ASCII, which browsers read fastest", ({ host }) => {
  expect(String(host.files.get("index.html")).match(/.{0,40}[^\s -~]/)).toBeNull();
});

test("while the page arrives it shows how much has, and then that is gone", async ({ page, host }) => {
  const whole = String(host.files.get("index.html"));
  host.files.set("half.html", whole.slice(0, whole.split("<i></i>", 4).join("<i></i>").length + 100));
  await page.goto(`${host.address}half.html`);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.locator("#loading i")).toHaveCount(4);
  await open(page, "memory", host.address);
  await expect(page.locator("#loading")).toHaveCount(0);
});

test("the failure screen offers all our keys and no others, as a file and as text", async ({ page }) => {
  await open(page, "memory");
  const ours = { "femto-matchsticks/a": "</textarea>", "femto-matchsticks.2/b": "2" };
  await page.evaluate((items) => {
    localStorage.clear();
    Object.assign(localStorage, items, { "femto-matchsticks-fork/c": "3" });
  }, ours);
  await page.evaluate("femtoPage.fail('a test')");
  expect(JSON.parse(await download(page, "Download raw data"))).toEqual(ours);
  await page.getByText("Copy raw data as text").click();
  expect(JSON.parse(await page.getByLabel("Raw data").inputValue())).toEqual(ours);
});
