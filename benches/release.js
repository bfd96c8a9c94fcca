// Whether the page starts, solves and trains as quickly as the last release's.
import { PACKS, PAGE, firstMove, solveInBrowser, trainInBrowser } from "./browser.js";
import { medianOf } from "./median.js";
import { report } from "./report.js";

const { RELEASED_PAGE = "" } = process.env;
const PAIRS = 7;

/**
 * Times the two pages turn about, so that a machine whose speed drifts slows both alike.
 * @param {string} name
 * @param {(file: string) => Promise<number>} time
 * @returns {Promise<number[]>} This page's time over the release's, for each pair of runs.
 */
async function turnAbout(name, time) {
  /** @type {number[][]} */
  const [ours, theirs] = [[], []];
  const turns = [async () => ours.push(await time(PAGE)), async () => theirs.push(await time(RELEASED_PAGE))];
  for (let pair = 0; pair < PAIRS; pair++) {
    for (const turn of turns.reverse()) await turn();
  }
  report(`${name}: this page, ms`, medianOf(ours));
  report(`${name}: the release, ms`, medianOf(theirs));
  return ours.map((ms, pair) => ms / theirs[pair]);
}

export async function release() {
  const start = "First move, processor slowed 4 times";
  report(`${start}: times the release`, medianOf(await turnAbout(start, firstMove)), { most: 1 });

  /** @type {Record<string, (file: string) => Promise<{ ms: number }>>} */
  const jobs = {
    "Solve 12 cards": (file) => solveInBrowser(PACKS[12], file),
    "Train Neural": (file) => trainInBrowser("train?student=neural&seed=0", file),
    "Train Learner": (file) => trainInBrowser("train?teacher=random&games=100000&seed=0", file),
  };
  for (const [name, job] of Object.entries(jobs)) {
    // The same code is the slower half of the time. It is slower beyond the noise if that is by a tenth, or every time.
    const ratios = await turnAbout(name, async (file) => (await job(file)).ms);
    report(`${name}: times the release`, medianOf(ratios), { most: 1.1 });
    report(`${name}: slower in how many pairs of ${PAIRS}`, ratios.filter((ratio) => ratio > 1).length, {
      most: PAIRS - 1,
    });
  }
}
