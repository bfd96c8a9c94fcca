// Run by scripts/bench. Name sections to run only those: solve, train, lab, page, puzzles, import, storage.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { installProbes, slowestReply, timeToShow, watchLab } from "./probes.js";
import { storage } from "./storage.js";

/** @typedef {import("./probes.js").Cost} Cost */
/** @typedef {import("@playwright/test").Page} Page */

const { NATIVE = "", PYTHON = "", CHROMIUM } = process.env;
const PACKS = { 8: "2,3,4,5,6,7,8,10", 10: "2,3,4,5,6,7,8,10,12,13", 12: "2,3,4,5,6,7,8,10,12,13,15,16" };
const MIB = 2 ** 20;

/**
 * Prints a figure. A `target` must be met; an `aim` is only reported.
 * @param {string} name
 * @param {number} value
 * @param {{ most?: number, least?: number, aim?: number }} [goal]
 */
function report(name, value, { most, least, aim } = {}) {
  const missed = value > (most ?? Infinity) || value < (least ?? -Infinity);
  const target = most ? `at most ${most}` : least ? `at least ${least}` : "";
  const note = aim
    ? `aim: under ${aim}${value < aim ? "" : ", not reached"}`
    : target && `target: ${target}${missed ? ", MISSED" : ""}`;
  console.log(`${name.padEnd(58)}${value.toFixed(1).padStart(11)}  ${note}`);
  if (missed) process.exitCode = 1;
}

/** @param {string[]} args @returns {Cost} */
const native = (...args) => JSON.parse(execFileSync(NATIVE, args, { encoding: "utf8" }));

/**
 * @template {Cost} T
 * @param {() => T | Promise<T>} measure
 * @returns {Promise<T>}
 */
async function median(measure, runs = 5) {
  const costs = [];
  for (let run = 0; run < runs; run++) costs.push(await measure());
  return costs.sort((a, b) => a.ms - b.ms)[runs >> 1];
}

/**
 * Opens a route in a new browser, so that nothing is compiled or cached yet.
 * @template T
 * @param {string} route
 * @param {(page: Page) => Promise<T>} use
 * @returns {Promise<T>}
 */
async function cold(route, use, slowdown = 1) {
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  const page = await browser.newPage();
  page.setDefaultTimeout(300_000);
  await page.addInitScript(installProbes);
  if (route.startsWith("lab")) await page.addInitScript(watchLab);
  // The browser's own start-up would otherwise compete for the processor.
  await page.waitForTimeout(1000);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(`${pathToFileURL("dist/index.html")}#/${route}`);
  await page.locator("[role=status]").waitFor();
  return use(page).finally(() => browser.close());
}

/** @param {Page} page @param {string} expression @returns {Promise<any>} */
const until = async (page, expression) => (await page.waitForFunction(expression, null, { polling: 200 })).jsonValue();

/** @param {Page} page @param {string} ending @returns {Promise<Cost & { longestTask: number }>} */
async function job(page, ending) {
  await until(page, `${ending}.test(document.querySelector("[role=status]").textContent)`);
  return page.evaluate("({ ...probes.replies.at(-1), longestTask: probes.longestTask })");
}

/** @param {string} link */
const trainInBrowser = (link) =>
  cold(link, async (page) => {
    await until(page, "probes.replies.length");
    await page.evaluate(`probes.longestTask = 0, document.querySelector(".transport .primary").click()`);
    return job(page, "/Done$/");
  });

/**
 * The time to the value of every deal, with one worker.
 * @param {string} pack
 * @returns {Promise<Cost>}
 */
const solveInBrowser = (pack) =>
  cold("lab?game=matchsticks", async (page) => {
    await job(page, "/^Solved/");
    // Drawing the lab would share the processor with the solve, so the request is held until it is drawn.
    await page.evaluate(`Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }),
      probes.hold = 500, location.hash = "#/lab?pack=${pack}"`);
    // Reports of progress are short, and the scores are the first thing that is not.
    return until(page, "probes.firstHeld?.find((reply) => reply.size > 200)");
  });

/** @type {Map<string, number>} */
const baselines = new Map();

/** The Python baseline's milliseconds, measured once. @param {string} pack */
function baseline(pack) {
  const measure = () =>
    1000 * parseFloat(spawnSync(PYTHON, ["benches/baseline.py", pack], { encoding: "utf8" }).stderr);
  const ms = baselines.get(pack) ?? measure();
  baselines.set(pack, ms);
  return ms;
}

const sections = {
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
      const [least, hoped] = size === "8" ? [100, 1000] : [500, 2000];
      report(`Solve ${size} cards: Python baseline, ms`, baseline(pack));
      report(`Solve ${size} cards: Chromium, times the baseline's speed`, baseline(pack) / web.ms, { least });
      report(`Solve ${size} cards: Chromium, ms, for ${hoped} times`, web.ms, {
        aim: Math.round((10 * baseline(pack)) / hoped) / 10,
      });
    }
    report("Solve 12 cards: Chromium, times the 10-card time", times[12] / times[10], { most: 50 });
  },

  async train() {
    const neural = "train?student=neural&seed=0";
    const [own, web] = [await median(() => native("train", neural)), await median(() => trainInBrowser(neural))];
    report("Train Neural: native, ms", own.ms);
    report("Train Neural: Chromium, ms", web.ms, { aim: 10_000 });
    report("Train Neural: Chromium, times the native time", web.ms / own.ms, { most: 2 });
    report("Train Neural: longest main-thread task, ms", web.longestTask, { aim: 50 });
    const alone = await median(() => trainInBrowser(`${neural}&copy=lookahead`), 3);
    report("Neural looking ahead: Chromium, ms", alone.ms);
    report("Neural looking ahead: times the run from Perfect", alone.ms / web.ms, { most: 5 });
    for (const size of /** @type {const} */ ([8, 10])) {
      for (const run of ["student=neural", "copy=lookahead", "student=learner"]) {
        const share = parseFloat(
          execFileSync(NATIVE, ["curve", `train?${run}&pack=${PACKS[size]}`], { encoding: "utf8" }),
        );
        report(`Curve’s share of ${run}, ${size} cards, %`, 100 * share, { most: 50 });
      }
    }
    const learner = "train?teacher=random&games=100000&seed=0";
    const run = await trainInBrowser(learner);
    report("Train Learner: native, games a second", 1e8 / native("train", learner).ms);
    report("Train Learner: Chromium, games a second", 1e8 / run.ms);
    report("Train Learner: longest main-thread task, ms", run.longestTask, { aim: 50 });
  },

  async lab() {
    const solve = await median(() => solveInBrowser(PACKS[12]), 3);
    report("Lab, 12 cards: the solve alone, ms", solve.ms);
    for (const reveal of ["together", "face-up"]) {
      const name = `Lab, 12 cards, ${reveal}`;
      const run = await cold(`lab?pack=${PACKS[12]}&reveal=${reveal}`, async (page) => {
        await page.getByRole("button", { name: "Reveal all" }).click();
        await page.evaluate("probes.longestTask = 0");
        await until(page, "probes.moments.solved");
        return /** @type {import("./probes.js").Probes} */ (await page.evaluate("({ ...probes, bytes: 0 })"));
      });
      const ms = run.moments.solved - run.moments.drawn;
      report(`${name}: every answer, ms`, ms, { aim: Math.round(10 * solve.ms) });
      report(`${name}: every answer, times the solve`, ms / solve.ms, { most: 20 });
      report(`${name}: peak MiB, page and workers`, run.peak / MIB, { most: 256 });
      report(`${name}: longest pause in progress, ms`, run.longestStill, { most: 1000 });
      report(`${name}: longest main-thread task, ms`, run.longestTask);
    }
    const ten = await median(() =>
      cold(`lab?pack=${PACKS[10]}`, async (page) => {
        const solved = await until(page, "probes.moments.solved");
        return { ms: await until(page, "probes.moments.hands"), bytes: 0, solved };
      }),
    );
    report("Lab, 10 cards: link to every answer, ms", ten.solved);
    report("Lab, 10 cards: link to Download hands, ms", ten.ms);
    report("Lab, 10 cards: that, times the baseline's speed", baseline(PACKS[10]) / ten.ms, { least: 40 });
  },

  async page() {
    const start = await median(() =>
      cold("femto", async (page) => ({ ms: await until(page, "probes.ready"), bytes: 0 }), 4),
    );
    report("First move possible, processor slowed 4 times, ms", start.ms, { aim: 1000 });
    for (const [name, game] of [
      ["Femto", "femto?seed=7"],
      ["Femto, 10 cards", `femto?pack=${PACKS[10]}&seed=7`],
      ["Matchsticks from 100", "matchsticks?pile=100&take=9&seed=7"],
    ]) {
      let [slowest, longestTask] = [{ bot: "", ms: 0 }, 0];
      for (const bot of ["random", "learner", "neural", "fembot", "minimax", "perfect", "reader"]) {
        const { reply, task } = await cold(`${game}&bot=${bot}`, async (page) => {
          // Nobody moves within a second of the deal.
          await page.waitForTimeout(1000);
          return page.evaluate(slowestReply);
        });
        if (reply > slowest.ms) slowest = { bot, ms: reply };
        longestTask = Math.max(longestTask, task);
      }
      report(`${name}: slowest reply (${slowest.bot}), ms`, slowest.ms, { most: 50 });
      report(`${name}: longest main-thread task, ms`, longestTask);
    }
  },

  async puzzles() {
    const routes = ["puzzles", "puzzles?day=2026-12-25", "puzzles?day=2026-12-26"];
    for (let id = 1; id <= 30; id++) routes.push(`puzzles?puzzle=${id}`);
    // The first few are each timed in a new browser. The rest share one, but nothing is kept between puzzles.
    for (const route of routes.slice(0, 4)) {
      const { ms } = await median(
        () => cold("femto", async (page) => ({ ms: await page.evaluate(timeToShow, route), bytes: 0 })),
        3,
      );
      report(`Show #/${route}, ms`, ms, { most: 100 });
    }
    const slowest = await cold("femto", async (page) => {
      let most = 0;
      for (const route of routes.slice(3)) most = Math.max(most, await page.evaluate(timeToShow, route));
      return most;
    });
    report("Show the slowest puzzle on the path, ms", slowest, { most: 100 });
  },

  async import() {
    const folder = mkdtempSync(join(tmpdir(), "femto-bench-"));
    for (const games of [3_900, 150_000]) {
      const file = join(folder, `${games}.json`);
      const link = `train?teacher=random&pack=${PACKS[10]}&games=${games}&seed=0`;
      writeFileSync(file, execFileSync(NATIVE, ["train", link, "--export"], { maxBuffer: 128 * MIB }));
      const size = statSync(file).size / MIB;
      const web = await cold("memory", async (page) => {
        await page.evaluate("probes.longestTask = 0");
        await page.getByLabel("Import").setInputFiles(file);
        await page.getByRole("button", { name: "Confirm" }).waitFor();
        return /** @type {Promise<Cost>} */ (page.evaluate("({ ms: probes.longestTask, bytes: probes.bytes() })"));
      });
      report(
        `Import ${size.toFixed(1)} MiB: native, ms for each MiB`,
        (await median(() => native("import", file))).ms / size,
      );
      report(`Import ${size.toFixed(1)} MiB: Chromium, ms for each MiB`, web.ms / size);
      report(`Import ${size.toFixed(1)} MiB: Chromium, MiB of memory for each MiB`, web.bytes / MIB / size);
    }
    rmSync(folder, { recursive: true });
  },

  storage: () =>
    storage({
      cold,
      report,
      exportOf: (link) => execFileSync(NATIVE, ["train", link, "--export"], { encoding: "utf8", maxBuffer: 128 * MIB }),
    }),
};

console.log(
  `${cpus().length} × ${cpus()[0].model}; ${execFileSync(CHROMIUM ?? "chromium", ["--version"], { encoding: "utf8" }).trim()}`,
);
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in sections));
if (unknown) throw new Error(`There is no section “${unknown}”. Choose from: ${Object.keys(sections).join(", ")}.`);
for (const [name, section] of Object.entries(sections)) {
  if (wanted.length === 0 || wanted.includes(name)) await section();
}
