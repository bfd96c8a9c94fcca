// This page beside the last release's, turn about, so that a machine whose speed drifts slows both alike.
import { readdirSync } from "node:fs";
import { PACKS, PAGE, everyAnswer, firstMove, playGame, solveInBrowser, trainInBrowser } from "./browser.js";
import { medianOf } from "./median.js";
import { report, reportRatios } from "./report.js";

/** @typedef {import("./report.js").Goal} Goal */

const { RELEASED_PAGE = "", PAIRS = "7" } = process.env;

/**
 * @template T
 * @param {(file: string) => Promise<T>} measure
 * @returns {Promise<T[][]>} Pairs of this page's result and the release's.
 */
export async function turnAbout(measure, count = Number(PAIRS)) {
  const pairs = [];
  for (let index = 0; index < count; index++) {
    const pair = [];
    for (const side of index % 2 ? [0, 1] : [1, 0]) pair[side] = await measure([PAGE, RELEASED_PAGE][side]);
    pairs.push(pair);
  }
  return pairs;
}

/** @param {string} name @param {number[][]} pairs Of milliseconds. @param {Goal} goal */
export function compare(name, pairs, goal) {
  report(`${name}: this page, ms`, medianOf(pairs.map(([ours]) => ours)));
  report(`${name}: the release, ms`, medianOf(pairs.map(([, theirs]) => theirs)));
  reportRatios(
    `${name}: times the release`,
    pairs.map(([ours, theirs]) => ours / theirs),
    goal,
  );
}

export const releaseSections = {
  async "first-move"() {
    for (const locale of readdirSync("locales")) {
      const pairs = await turnAbout((file) => firstMove(file, locale));
      compare(`First move, processor slowed 4 times, ${locale}`, pairs, { most: 1, aim: 0.5 });
    }
  },

  async jobs() {
    /** @type {Record<string, (file: string) => Promise<{ ms: number }>>} */
    const jobs = {
      "Solve 12 cards": (file) => solveInBrowser(PACKS[12], file),
      "Train Neural": (file) => trainInBrowser("train?student=neural&seed=0", file),
      "Train Learner": (file) => trainInBrowser("train?teacher=random&games=100000&seed=0", file),
    };
    for (const [name, job] of Object.entries(jobs)) {
      compare(name, await turnAbout(async (file) => (await job(file)).ms), { most: 1 });
    }
  },

  async lab() {
    for (const size of /** @type {const} */ ([10, 12])) {
      const name = `Lab, ${size} cards`;
      const pairs = await turnAbout((file) => everyAnswer(`pack=${PACKS[size]}`, file), 3);
      compare(
        `${name}, every answer`,
        pairs.map((pair) => pair.map((run) => run.ms)),
        { most: 0.5, aim: 0.25 },
      );
      const [ours, theirs] = [0, 1].map((side) => Math.max(...pairs.map((pair) => pair[side].bytes)) / 2 ** 20);
      report(`${name}: peak MiB, this page`, ours);
      report(`${name}: peak MiB, times the release`, ours / theirs, { most: 1 });
      report(`${name}: longest pause in progress, ms`, medianOf(pairs.map(([run]) => run.longestStill)));
    }
    const faceUp = await everyAnswer(`pack=${PACKS[12]}&reveal=face-up`);
    report("Lab, 12 cards, face up: every answer, ms", faceUp.ms);
    const solve = await solveInBrowser(PACKS[12]);
    reportRatios("Lab, 12 cards, face up: times the solve alone", [faceUp.ms / solve.ms], { most: 20, aim: 10 });
    report("Lab, 12 cards, face up: peak MiB", faceUp.bytes / 2 ** 20, { most: 256 });
  },

  async "game-ends"() {
    for (const [name, link] of [
      ["Femto", "femto?seed=7"],
      ["Matchsticks from 100", "matchsticks?pile=100&take=9&seed=7"],
      ["Checkers", "checkers?fen=B:W18:B14&seed=7"],
    ]) {
      // The Learner's endings draw the most.
      const pairs = await turnAbout(async (file) => (await playGame(`${link}&bot=learner`, file)).task);
      compare(`${name}, longest main-thread task`, pairs, { most: 0.5 });
    }
  },
};
