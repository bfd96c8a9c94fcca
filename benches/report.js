// Prints figures, and fails the run on a missed target. No target is in milliseconds: those depend on the machine.
import { medianOf } from "./median.js";

/** @typedef {{ most?: number, least?: number, aim?: number }} Goal An `aim` is only reported. */

/** How far the ratio of two timings strays when they are of the same code. */
const NOISE = 1.1;

/** @param {number} value @param {Goal} goal */
const misses = (value, { most = Infinity, least = -Infinity }, slack = 1) =>
  value > most * slack || value < least / slack;

/** @param {string} name @param {number} value @param {Goal} goal @param {string} verdict */
function print(name, value, { most, least, aim }, verdict) {
  const figure = Number.isInteger(value) ? String(value) : value.toFixed(value < 10 ? 2 : 1);
  const notes = Object.entries({ "at most": most, "at least": least, aim })
    .filter(([, bound]) => bound !== undefined)
    .map((note) => note.join(" "));
  console.log(`${name.padEnd(72)}${figure.padStart(11)}  ${notes.join(", ")}${verdict}`);
}

/** @param {string} name @param {number} value @param {Goal} [goal] */
export function report(name, value, goal = {}) {
  print(name, value, goal, misses(value, goal) ? ": FAILED" : "");
  if (misses(value, goal)) process.exitCode = 1;
}

/**
 * Reports the median of some ratios of timings. A miss fails the run only if it is larger than the noise.
 * @param {string} name
 * @param {number[]} ratios
 * @param {Goal} goal
 */
export function reportRatios(name, ratios, goal) {
  const median = medianOf(ratios);
  // Chance alone misses seven times running less than once in a hundred runs.
  const isSteady = ratios.length >= 7 && ratios.every((ratio) => misses(ratio, goal));
  if (misses(median, goal, NOISE) || isSteady) report(name, median, goal);
  else print(name, median, goal, misses(median, goal) ? ": missed, within the noise" : "");
}
