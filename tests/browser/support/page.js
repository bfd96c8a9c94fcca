import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { startHost } from "./host.js";

export { expect };
export const FILE = pathToFileURL("dist/index.html").href;
export const RESULT = /(You win|You lose|Draw)( \d+–\d+)?$/;
export const PREFIX = "femto-matchsticks.4/";
export const EXPORT_V1 = "tests/fixtures/export-v1.json";
export const TWELVE = "2,3,4,5,6,7,8,10,12,13,15,16";
export const GOLITSINE = [15, -3, -3, -3, 15, -2, -2, -2, 12, -1, -1, -2, 5, 3, -1, -1, 8, 0, 0, 0];

export const test = base.extend({
  host: async ({ context }, use) => {
    const host = await startHost();
    await use(host);
    await context.close();
    host.stop();
  },
  // A test fails on any uncaught error, unless it takes the error off this list.
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("weberror", (error) => errors.push(error.error().message));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const press = (page, name) => button(page, name).first().click();
export const status = (page) => page.getByRole("status");
export const moves = (page) =>
  page.getByRole("button", { name: /^(Play \d|Keep \d|Take \d|Pick \d|Continue)/, disabled: false });
export const rows = (csv) =>
  csv
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split(","));
export const storage = (page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage).sort()));

/** A route's first word, except where it leads on to another screen. */
function screenOf(route) {
  if (route.includes("bot=link")) return "game";
  return route === "lessons" ? "teach" : route.split("?")[0];
}

/** Goes as a person would: through a door, and then by the links that are named. */
export async function enter(page, door, ...links) {
  await page.getByRole("navigation", { name: "Screens" }).getByRole("link", { name: door }).click();
  for (const name of links) await page.getByRole("main").getByRole("link", { name, exact: true }).click();
}

export async function open(page, route, address = FILE) {
  await page.goto(`${address}#/${route}`);
  await expect(page.locator("main[data-screen]")).toHaveAttribute("data-screen", screenOf(route));
  if (/^(femto|matchsticks|checkers)\?/.test(route)) await expect(page).not.toHaveURL(/\?/);
}

export async function newTab(page, route, address) {
  const tab = await page.context().newPage();
  await open(tab, route, address);
  return tab;
}

/** Cuts the page's pauses to a twentieth while something is done. */
export async function hurried(page, act) {
  await page.evaluate(() => {
    window.unhurried ??= setTimeout;
    window.setTimeout = (callback, delay) => window.unhurried.call(window, callback, delay / 20);
  });
  const outcome = await act();
  await page.evaluate(() => void (window.setTimeout = window.unhurried ?? setTimeout));
  return outcome;
}

/** Makes the first move on offer until the game ends, and returns its result. */
export const finish = (page, move = () => moves(page).first().click(), ending = RESULT) =>
  hurried(page, async () => {
    for (;;) {
      await page.locator(".next:not([aria-disabled])").first().waitFor();
      const result = (await status(page).textContent()).match(ending);
      if (result) return result[0];
      await move();
    }
  });

/** A game that the Learner must lose, having no move to make. */
export async function quickWin(page, address) {
  await open(page, "matchsticks?pile=3", address);
  await press(page, "Take 3");
  await expect(status(page)).toHaveText(/You win$/);
}

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await file.path(), "utf8");
}

export async function exported(page, address) {
  await open(page, "memory", address);
  return JSON.parse(await download(page, "Export"));
}

export const entry = (backup, bot, rules = "") =>
  backup.bots.find((item) => item.bot === bot && item.rules.includes(rules));

export async function choose(page, file) {
  await page
    .getByLabel("Import")
    .setInputFiles(typeof file === "string" ? file : { name: "data.txt", mimeType: "text/plain", buffer: file });
}

export async function importFile(page, file, address) {
  await open(page, "memory", address);
  await choose(page, file);
  await press(page, "Confirm");
  await expect(status(page)).toHaveText(/^Imported/);
}

export async function reset(page, what = "Everything") {
  await press(page, "Reset");
  await page.getByLabel("What to forget").selectOption(what);
  await press(page, "Confirm");
}

export const removed = (page) => page.getByRole("list", { name: "Removed" }).getByRole("listitem");

export const unfold = (page, title) => page.locator("details:not([open]) > summary", { hasText: title }).click();

export async function train(page, settings) {
  await open(page, `train?${settings}`);
  await press(page, "Start");
  await expect(status(page)).toHaveText(/Done$/, { timeout: 80_000 });
}

/** Starts a run that is far too long to finish, and waits until it has learned something. */
export async function startEndlessRun(page, address) {
  await open(page, "train?game=matchsticks&teacher=random&games=1000", address);
  await page.getByLabel("Speed").selectOption("Game by game");
  await press(page, "Start");
  await expect(page.getByRole("progressbar")).not.toHaveAttribute("value", "0");
}

/** Changes the language under whatever is on the screen, a dialog included. */
export async function speak(page, language) {
  await page.evaluate(`pageWords.choose("${language}")`);
  await expect(page.locator("html")).toHaveAttribute("lang", language);
}
