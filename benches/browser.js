// Opens a built page in Chromium, and times its jobs.
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { installProbes, slowestReply, watchLab } from "./probes.js";

/** @typedef {import("./probes.js").Cost} Cost */
/** @typedef {import("@playwright/test").Page} Page */

export const PAGE = "dist/index.html";
export const PACKS = { 8: "2,3,4,5,6,7,8,10", 10: "2,3,4,5,6,7,8,10,12,13", 12: "2,3,4,5,6,7,8,10,12,13,15,16" };

export const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
// The browser's own start-up would otherwise compete for the processor.
await pause(1000);

/**
 * Opens a route in a new profile and process, so that nothing is compiled, cached or saved yet.
 * @template T
 * @param {string} route
 * @param {(page: Page) => Promise<T>} use
 * @param {{ file?: string, slowdown?: number, locale?: string }} [options]
 * @returns {Promise<T>}
 */
export async function cold(route, use, { file = PAGE, slowdown = 1, locale = "en" } = {}) {
  const page = await browser.newPage({ locale });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(installProbes);
  if (route.startsWith("lab")) await page.addInitScript(watchLab);
  // Lets the last page's process end, and this one's finish starting.
  await pause(200);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(`${pathToFileURL(file)}#/${route}`);
  await until(page, `document.querySelector("[role=status]") !== null`);
  return use(page).finally(() => page.close());
}

/** @param {Page} page @param {string} expression @returns {Promise<any>} */
export const until = async (page, expression) =>
  (await page.waitForFunction(expression, null, { polling: 200 })).jsonValue();

/** @param {Page} page @param {string} ending @returns {Promise<Cost & { longestTask: number }>} */
async function job(page, ending) {
  await until(page, `${ending}.test(document.querySelector("[role=status]").textContent)`);
  return page.evaluate("({ ...probes.replies.at(-1), longestTask: probes.longestTask })");
}

/**
 * The milliseconds until a card can be played, with the processor slowed fourfold.
 * @param {string} file
 * @param {string} locale The browser's language.
 * @returns {Promise<number>}
 */
export const firstMove = (file, locale) =>
  cold("femto?bot=fembot", (page) => until(page, "probes.ready"), { file, locale, slowdown: 4 });

/** @param {string} link */
export const playGame = (link, file = PAGE) =>
  cold(
    link,
    async (page) => {
      // Nobody moves within a second of the deal.
      await page.waitForTimeout(1000);
      return page.evaluate(slowestReply);
    },
    { file },
  );

/**
 * The time from the lab being drawn to its last answer, and the most memory that the page and its workers held.
 * @param {string} rules
 * @returns {Promise<Cost & { longestStill: number }>}
 */
export const everyAnswer = (rules, file = PAGE) =>
  cold(
    `lab?${rules}`,
    async (page) => {
      const ms = await until(page, "probes.moments.solved - probes.moments.drawn");
      return page.evaluate(`({ ms: ${ms}, bytes: probes.peak, longestStill: probes.longestStill })`);
    },
    { file },
  );

/** @param {string} link */
export const trainInBrowser = (link, file = PAGE) =>
  cold(
    link,
    async (page) => {
      await until(page, "probes.replies.length");
      await page.getByRole("button", { name: "Start", exact: true }).evaluate((/** @type {HTMLElement} */ start) => {
        Reflect.get(globalThis, "probes").longestTask = 0;
        start.click();
      });
      return job(page, "/Done$/");
    },
    { file },
  );

/**
 * The time to the value of every deal, with one worker.
 * @param {string} pack
 * @returns {Promise<Cost>}
 */
export const solveInBrowser = (pack, file = PAGE) =>
  cold(
    "lab?game=matchsticks",
    async (page) => {
      await job(page, "/^Solved/");
      // Drawing the lab would share the processor with the solve, so the request is held until it is drawn.
      await page.evaluate(`Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }),
        probes.hold = 500, location.hash = "#/lab?pack=${pack}"`);
      // Reports of progress are short, and the scores are the first thing that is not.
      return until(page, "probes.firstHeld?.find((reply) => reply.size > 200)");
    },
    { file },
  );
