// Run by scripts/bench. Name sections to run only those.
import { execFileSync, spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { PACKS, browser, cold, playGame, solveInBrowser, trainInBrowser, until } from "./browser.js";
import { checkersPage } from "./checkers-page.js";
import { checkersSections } from "./checkers.js";
import { classTyping } from "./class.js";
import { featureSections } from "./features.js";
import { firstVisit } from "./first-visit.js";
import { medianOf } from "./median.js";
import { timeToShow } from "./probes.js";
import { releaseSections } from "./release.js";
import { report, reportRatios } from "./report.js";
import { storage } from "./storage.js";
import { withTemporaryFile } from "./temporary-file.js";

/** @typedef {import("./probes.js").Cost} Cost */

const { NATIVE = "", LIBRARY = "", PYTHON = "" } = process.env;
const MIB = 2 ** 20;

/** @param {string[]} args @returns {Cost} */
const native = (...args) => JSON.parse(execFileSync(NATIVE, args, { encoding: "utf8" }));

/**
 * @template {Cost} T
 * @param {() => T | Promise<T>} measure
 * @returns {Promise<T>}
 */
async function median(measure, runs = 3) {
  const costs = [];
  for (let run = 0; run < runs; run++) costs.push(await measure());
  return medianOf(costs, (cost) => cost.ms);
}

/** The Python baseline's milliseconds. @param {string} pack */
const baseline = (pack) =>
  1000 * parseFloat(spawnSync(PYTHON, ["benches/baseline.py", pack], { encoding: "utf8" }).stderr);

/** @param {string} file @param {number} size In MiB. */
async function timeImport(file, size) {
  const web = await cold("memory", async (page) => {
    await page.evaluate("probes.longestTask = 0");
    await page.getByLabel("Import").setInputFiles(file);
    await page.getByRole("button", { name: "Confirm" }).waitFor();
    return /** @type {Promise<Cost>} */ (page.evaluate("({ ms: probes.longestTask, bytes: probes.bytes() })"));
  });
  const own = await median(() => native("import", file));
  report(`Import ${size.toFixed(1)} MiB: native, ms for each MiB`, own.ms / size);
  report(`Import ${size.toFixed(1)} MiB: Chromium, ms for each MiB`, web.ms / size);
  report(`Import ${size.toFixed(1)} MiB: Chromium, MiB of memory for each MiB`, web.bytes / MIB / size);
}

const sections = {
  "first-visit": firstVisit,
  ...releaseSections,
  ...featureSections,

  async solve() {
    /** @type {Record<string, number>} */
    const times = {};
    for (const [size, pack] of Object.entries(PACKS)) {
      const own = await median(() => native("solve", pack));
      const web = await median(() => solveInBrowser(pack));
      times[size] = web.ms;
      report(`Solve ${size} cards: native, ms`, own.ms);
      report(`Solve ${size} cards: native, peak MiB`, own.bytes / MIB);
      report(`Solve ${size} cards: Chromium, ms`, web.ms);
      report(`Solve ${size} cards: Chromium, peak MiB`, web.bytes / MIB, { most: 128 });
      if (size === "12") continue;
      const [python, goal] = [baseline(pack), size === "8" ? { least: 100, aim: 1000 } : { least: 1000, aim: 2000 }];
      report(`Solve ${size} cards: Python baseline, ms`, python);
      reportRatios(`Solve ${size} cards: Chromium, times the baseline's speed`, [python / web.ms], goal);
      if (size === "8") continue;
      const hands = await cold(`lab?pack=${pack}`, (page) => until(page, "probes.moments.hands"));
      reportRatios("Lab, 10 cards: Download hands, times the baseline's speed", [python / hands], { least: 40 });
    }
    report("Solve 12 cards: Chromium, times the 10-card time", times[12] / times[10], { most: 50 });
  },

  library() {
    for (const line of execFileSync(LIBRARY, { encoding: "utf8" }).trim().split("\n")) {
      const [job, ms] = line.split("\t");
      report(`${job}: native, ms`, Number(ms));
    }
  },

  async train() {
    const neural = "train?student=neural&seed=0";
    const [own, web] = [await median(() => native("train", neural)), await median(() => trainInBrowser(neural))];
    report("Train Neural: native, ms", own.ms);
    report("Train Neural: Chromium, ms", web.ms);
    report("Train Neural: Chromium, times the native time", web.ms / own.ms, { most: 2 });
    report("Train Neural: longest main-thread task, ms", web.longestTask);
    const alone = await median(() => trainInBrowser(`${neural}&copy=lookahead`));
    report("Neural looking ahead: Chromium, ms", alone.ms);
    report("Neural looking ahead: times the run from Perfect", alone.ms / web.ms, { most: 5 });
    const learner = "train?teacher=random&games=100000&seed=0";
    const run = await trainInBrowser(learner);
    report("Train Learner: native, games a second", 1e8 / native("train", learner).ms);
    report("Train Learner: Chromium, games a second", 1e8 / run.ms);
    report("Train Learner: longest main-thread task, ms", run.longestTask);
  },

  async replies() {
    for (const [name, game] of [
      ["Femto", "femto?seed=7"],
      ["Femto, 10 cards", `femto?pack=${PACKS[10]}&seed=7`],
      ["Matchsticks from 100", "matchsticks?pile=100&take=9&seed=7"],
    ]) {
      let [slowest, longestTask] = [{ bot: "", ms: 0 }, 0];
      for (const bot of ["random", "learner", "neural", "fembot", "minimax", "perfect", "reader"]) {
        const { reply, task } = await playGame(`${game}&bot=${bot}`);
        if (reply > slowest.ms) slowest = { bot, ms: reply };
        longestTask = Math.max(longestTask, task);
      }
      report(`${name}: slowest reply (${slowest.bot}), ms`, slowest.ms);
      report(`${name}: longest main-thread task, ms`, longestTask);
    }
    for (const bot of ["fembot", "minimax", "perfect"]) {
      const { reply } = await playGame(`femto?pack=${PACKS[12]}&seed=7&bot=${bot}`);
      report(`Femto, 12 cards: ${bot}'s slowest reply, ms`, reply);
    }
  },

  async puzzles() {
    const routes = ["puzzles", "puzzles?day=2026-12-25", "puzzles?day=2026-12-26"];
    for (let id = 1; id <= 30; id++) routes.push(`puzzles?puzzle=${id}`);
    for (let id = 1; id <= 27; id++) routes.push(`puzzles?kind=checkers&puzzle=${id}`);
    // The first few are each timed in a new tab. The rest share one, but nothing is kept between puzzles.
    for (const route of routes.slice(0, 4)) {
      const { ms } = await median(() =>
        cold("femto", async (page) => ({ ms: await page.evaluate(timeToShow, route), bytes: 0 })),
      );
      report(`Show #/${route}, ms`, ms);
    }
    const slowest = await cold("femto", async (page) => {
      let most = 0;
      for (const route of routes.slice(3)) most = Math.max(most, await page.evaluate(timeToShow, route));
      return most;
    });
    report("Show the slowest puzzle on the path, ms", slowest);
  },

  async import() {
    for (const games of [3_900, 150_000]) {
      const link = `train?teacher=random&pack=${PACKS[10]}&games=${games}&seed=0`;
      const exported = execFileSync(NATIVE, ["train", link, "--export"], { maxBuffer: 128 * MIB });
      await withTemporaryFile(`${games}.json`, exported, (file) => timeImport(file, exported.length / MIB));
    }
  },

  storage: () =>
    storage((link) => execFileSync(NATIVE, ["train", link, "--export"], { encoding: "utf8", maxBuffer: 128 * MIB })),

  class: () => classTyping(),

  "checkers-page": () => checkersPage((link) => native("train", link)),
  ...checkersSections,
};

console.log(`${cpus().length} × ${cpus()[0].model}; Chromium ${browser.version()}`);
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in sections));
if (unknown) throw new Error(`There is no section “${unknown}”. Choose from: ${Object.keys(sections).join(", ")}.`);
for (const [name, section] of Object.entries(sections)) {
  if (wanted.length === 0 || wanted.includes(name)) await section();
}
await browser.close();
