// The wait for each feature of the page, on small and large inputs. These are reported, and have no targets.
import { readFileSync } from "node:fs";
import { cold, until } from "./browser.js";
import { medianOf } from "./median.js";
import { slowestReply, timeToShow } from "./probes.js";
import { report } from "./report.js";

/** @typedef {import("@playwright/test").Page} Page */

// Twelve cards that nothing was tuned on.
const PACK = "3,5,6,9,11,14,17,20,21,30,44,71";
const IS_REVIEWED = `document.querySelector(".review") && !document.querySelector("progress")`;
const STATUS = `document.querySelector("[role=status]").textContent`;

/**
 * The milliseconds from an act in the page until something is true of it.
 * @param {Page} page @param {string} act @param {string} condition
 * @returns {Promise<number>}
 */
const timeUntil = (page, act, condition) =>
  page.evaluate(`new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver(() => ${condition} && resolve(performance.now() - start))
      .observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    ${act};
  })`);

/** @param {string} route */
const follow = (route) => `location.hash = "#/${route}"`;
/** @param {string} name */
const button = (name) =>
  `[...document.querySelectorAll("button:not([aria-disabled])")].find((it) => it.textContent === "${name}")`;

/** Each in a new tab, as a link to it would be. @param {number} scene */
const playScene = (scene) =>
  cold("femto", async (page) => {
    await page.evaluate("probes.longestTask = 0");
    const shown = await page.evaluate(timeToShow, `story?scene=${scene}`);
    // The pauses between steps are for the eye, so what is left without them is the wait.
    await page.evaluate("{ const wait = setTimeout; setTimeout = (act, ms) => wait(act, ms / 100) }");
    const canShow = await page.evaluate(`Boolean(${button("Show me")})`);
    const played = canShow
      ? await timeUntil(page, `${button("Show me")}.click()`, `document.querySelector(".story.done")`)
      : 0;
    return { scene, shown, played, task: Number(await page.evaluate("probes.longestTask")) };
  });

export const featureSections = {
  async story() {
    const place = await cold("story", (page) =>
      page.getByRole("img", { name: /^Scene \d+ of/ }).getAttribute("aria-label"),
    );
    const scenes = [];
    for (let scene = 1; scene <= Number(place?.split(" ").at(-1)); scene++) scenes.push(await playScene(scene));
    for (const [cost, name] of /** @type {const} */ ([
      ["shown", "opening a scene"],
      ["played", "Show me without its pauses"],
      ["task", "longest main-thread task"],
    ])) {
      const slowest = scenes.sort((a, b) => b[cost] - a[cost]).slice(0, 3);
      report(`Story, ${name}: median, ms`, medianOf(scenes.map((run) => run[cost])));
      for (const run of slowest) report(`Story, ${name}: scene ${run.scene}, ms`, run[cost]);
    }
  },

  async screens() {
    for (const route of ["play", "teach", "lessons?lesson=maths", "train", "lab", "analysis", "friends", "memory"]) {
      report(`Show #/${route}, ms`, await cold("femto", (page) => page.evaluate(timeToShow, route)));
    }
    const isArabic = `/[ء-ي]/.test(${STATUS})`;
    report(
      "Change the language, ms",
      await cold("femto", (page) => timeUntil(page, follow("femto?lang=ar"), isArabic)),
    );
  },

  async coach() {
    for (const link of [
      "matchsticks?pile=100&take=9",
      "femto?deal=shuffle",
      `femto?pack=${PACK}`,
      "checkers?first=you",
    ]) {
      await cold(`${link}&bot=random&seed=5`, async (page) => {
        report(`Hint, ${link}, ms`, await timeUntil(page, `${button("Hint")}.click()`, button("Explain")));
        if (link.startsWith("checkers")) return;
        await page.evaluate(slowestReply);
        await until(page, `Boolean(${button("Review")})`);
        report(`Review, ${link}, ms`, await timeUntil(page, `${button("Review")}.click()`, IS_REVIEWED));
      });
    }
  },

  async analysis() {
    const hasDepth = (/** @type {number} */ depth) => `/Depth (\\d+)/.exec(document.body.textContent)?.[1] >= ${depth}`;
    for (const [name, fen, condition] of [
      ["first lines", "W:W13,17,21,23,25,26,28,30,32:B1,3,5,6,10,11,12,14,16", hasDepth(1)],
      ["depth 14", "W:W13,17,21,23,25,26,28,30,32:B1,3,5,6,10,11,12,14,16", hasDepth(14)],
      ["eight kings, depth 14", "B:WK18,K23,K27,K32:BK1,K6,K10,K12", hasDepth(14)],
      ["the verdict on four pieces", "B:WK19,28:BK2,K7", `/wins|Drawn/.test(${STATUS})`],
    ]) {
      const ms = await cold("femto", (page) => timeUntil(page, follow(`analysis?fen=${fen}`), condition));
      report(`Analysis board, ${name}, ms`, ms);
    }
    const moves = readFileSync("benches/long-game.txt", "utf8").trim().split(/\s+/).slice(0, 80);
    const ms = await cold("checkers?bot=random", async (page) => {
      await page.getByRole("button", { name: "Settings" }).click();
      const buffer = Buffer.from(`${moves.join(" ")} *\n`.repeat(2));
      await page.getByLabel("Open games").setInputFiles({ name: "games.pdn", mimeType: "text/plain", buffer });
      await until(page, `/2 games/.test(${STATUS})`);
      return timeUntil(page, follow("pdn?game=1"), IS_REVIEWED);
    });
    report(`Review of ${moves.length / 2} moves of Checkers, ms`, ms);
  },

  async practice() {
    for (const link of ["matchsticks?pile=100&take=9", "femto?deal=shuffle", "checkers?first=you"]) {
      const ms = await cold(`${link}&bot=learner&seed=5`, async (page) => {
        await page.getByRole("button", { name: "Practise" }).first().click();
        await until(page, `Boolean(${button("Hurry")})`);
        return timeUntil(page, `${button("Hurry")}.click()`, button("Play against it"));
      });
      report(`Practice after Hurry, ${link}, ms`, ms);
    }
  },
};
