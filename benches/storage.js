// Whether the page slows down as storage fills, beside the last release, or as a game grows long.
import { readFileSync } from "node:fs";
import { cold, until } from "./browser.js";
import { medianOf } from "./median.js";
import { compare, turnAbout } from "./release.js";
import { report } from "./report.js";

const QUOTA = 5 * 2 ** 20;
const JOURNAL = 10_000;
const REMOVED = 100;
const REPEATS = 15;
const ROUNDS = 3;

/** An export with the trained Learner of `trained`, and a full journal of the fixture's games. @param {string} trained */
function withFullJournal(trained) {
  /** @type {{ game?: { finished: number, game: object } }[]} */
  const fixture = JSON.parse(readFileSync("tests/fixtures/export-v2.json", "utf8")).notes;
  const games = fixture.flatMap(({ game }) => game ?? []);
  const notes = Array.from({ length: JOURNAL }, (_, index) => {
    const played = games[index % games.length];
    return {
      game: { ...played, finished: played.finished - JOURNAL + index, game: { ...played.game, id: index + 1 } },
    };
  });
  return Buffer.from(JSON.stringify({ ...JSON.parse(trained), version: 2, notes }));
}

/** Runs in the page. The characters in storage. */
const used = () => Object.entries(localStorage).reduce((sum, [key, value]) => sum + key.length + value.length, 0);

/**
 * Runs in the page. The median milliseconds that a press or a link takes, until the result is laid out.
 * @param {{ from: string, to?: string, repeats: number }} trial With no `to`, it takes the whole pile.
 */
async function time({ from, to, repeats }) {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 300));
  const { probes } = /** @type {{ probes: import("./probes.js").Probes }} */ (/** @type {unknown} */ (globalThis));
  const times = [];
  for (let repeat = 0; repeat < repeats; repeat++) {
    location.hash = from;
    do await pause();
    while (!to && probes.moves().length === 0);
    const start = performance.now();
    if (to) {
      location.hash = to;
      await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    } else {
      probes.moves().at(-1)?.click();
    }
    // Yew updates in microtasks, and these queue behind them.
    for (let turn = 0; turn < 20; turn++) await null;
    const text = document.body.innerText;
    times.push(performance.now() - start);
    if (!text.includes(to ? "Your games" : "You win")) throw new Error("The screen was not drawn in time.");
    await pause();
  }
  return times.sort((a, b) => a - b)[repeats >> 1];
}

/**
 * The milliseconds to start, to finish a game and to open Memory, with full storage.
 * @param {string} file
 * @param {Buffer} buffer
 */
const costs = (file, buffer) =>
  cold(
    "memory",
    async (page) => {
      /** @param {Buffer} buffer */
      const bringIn = async (buffer) => {
        await page.getByLabel("Import").setInputFiles({ name: "data", mimeType: "text/plain", buffer });
        await page.getByRole("button", { name: "Confirm" }).dispatchEvent("click");
      };
      // Each tally displaces the one before.
      for (let tally = 0; tally <= REMOVED; tally++) await bringIn(Buffer.from(`${tally} 1 2 3`));
      await bringIn(buffer);
      const fullness = (await page.evaluate(used)) / QUOTA;
      /** @type {number[][]} */
      const [starts, openings] = [[], []];
      for (let load = 0; load < 5; load++) {
        await page.evaluate(`location.hash = "#/matchsticks"`);
        await page.reload();
        starts.push(await until(page, "probes.ready"));
        openings.push(await page.evaluate(time, { from: "#/matchsticks", to: "#/memory", repeats: 1 }));
      }
      const finish = await page.evaluate(time, { from: "#/matchsticks?pile=3", repeats: REPEATS });
      return { fullness, Start: medianOf(starts), "Open Memory": medianOf(openings), "Finish a game": finish };
    },
    { file },
  );

/**
 * Runs in the page. The milliseconds of each move of a game between friends.
 * @param {{ moves: string[] }} game
 */
async function timeMoves({ moves }) {
  const times = [];
  for (const move of moves) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    const start = performance.now();
    for (const square of move.split(/\D/)) {
      /** @type {HTMLElement} */ (document.querySelector(`[aria-label^="Square ${square},"]`)).click();
      for (let turn = 0; turn < 20; turn++) await null;
    }
    if (!document.querySelector("[role=status]")?.textContent?.includes(move))
      throw new Error(`${move} was not played.`);
    times.push(performance.now() - start);
  }
  return times;
}

/** @param {(link: string) => string} exportOf The export after a training run. */
export async function storage(exportOf) {
  const buffer = withFullJournal(exportOf("train?teacher=random&games=100000&seed=0"));
  const rounds = await turnAbout((file) => costs(file, buffer), ROUNDS);
  report(`Storage with ${JOURNAL} games and ${REMOVED} things removed, % full`, 100 * rounds[0][0].fullness);
  for (const job of /** @type {const} */ (["Start", "Open Memory", "Finish a game"])) {
    compare(
      `${job}, storage full`,
      rounds.map((pair) => pair.map((run) => run[job])),
      { most: 1 },
    );
  }
  const moves = readFileSync("benches/long-game.txt", "utf8").trim().split(/\s+/);
  const times = await cold("checkers?bot=human", (page) => page.evaluate(timeMoves, { moves }));
  /** @param {number} move */
  const around = (move) => medianOf(times.slice(move - 20, move + 20));
  report("A move of Checkers between friends, at move 40, ms", around(40));
  report("The same at move 800, times that", around(800) / around(40), { most: 1.25 });
}
