// Whether the page slows down as storage fills: finishing a game, and opening the memory screen.
import { readFileSync } from "node:fs";
import { cold } from "./browser.js";
import { medianOf } from "./median.js";
import { report } from "./report.js";

const QUOTA = 5 * 2 ** 20;
const JOURNAL = 10_000;
const REPEATS = 15;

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

/** @param {(link: string) => string} exportOf The export after a training run. */
export function storage(exportOf) {
  const buffer = withFullJournal(exportOf("train?teacher=random&games=100000&seed=0"));
  return cold("memory", async (page) => {
    const finishing = () => page.evaluate(time, { from: "#/matchsticks?pile=3", repeats: REPEATS });
    const empty = await finishing();
    report("Finish a game, storage empty, ms", empty);

    await page.evaluate(`location.hash = "#/memory"`);
    await page.getByLabel("Import").setInputFiles({ name: "full.json", mimeType: "application/json", buffer });
    await page.getByRole("button", { name: "Confirm" }).click();
    const name = `${JOURNAL} games, ${Math.round((100 * (await page.evaluate(used))) / QUOTA)}% full`;
    const openings = [];
    for (let load = 0; load < 3; load++) {
      await page.evaluate(`location.hash = "#/matchsticks"`);
      await page.reload();
      await page.locator("[role=status]").waitFor();
      openings.push(await page.evaluate(time, { from: "#/matchsticks", to: "#/memory", repeats: 1 }));
    }
    report(`Open the memory screen, ${name}, ms`, medianOf(openings), { most: 50 });
    const full = await finishing();
    report(`Finish a game, ${name}, ms`, full, { most: 50 });
    report(`Finish a game, ${name}, times empty`, full / empty, { most: 2 });
  });
}
