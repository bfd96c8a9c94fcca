// Checkers in Chromium, beside the same work done natively and by the peer.
import { cold, trainInBrowser, until } from "./browser.js";
import { peerMove } from "./checkers-peer.js";
import { native } from "./checkers.js";
import { report } from "./report.js";
import { withTemporaryFile } from "./temporary-file.js";

/** @typedef {{ fen: string, move: string, ms: number, positions: number }} Turn */
/** @typedef {import("./probes.js").Probes} Probes */

const TRAINING = "train?game=checkers&student=learner&teacher=itself&games=300&seed=1";
const PDN_GAMES = 724;

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/**
 * Runs in the page. Presses the squares of Black's moves, and waits for each reply to be the one that was made natively.
 * @param {string[]} moves
 * @returns {Promise<Pick<Probes, "replies" | "peak" | "longestTask">>}
 */
async function playScript(moves) {
  const { probes } = /** @type {{ probes: Probes }} */ (/** @type {unknown} */ (globalThis));
  const pause = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const status = () => document.querySelector("[role=status]")?.textContent ?? "";
  // Nobody moves within a second of the board appearing.
  await pause(1000);
  probes.longestTask = 0;
  for (const [index, move] of moves.entries()) {
    for (const square of index % 2 === 0 ? move.split(/[-x]/) : []) {
      const name = new RegExp(`^Square ${square}\\b`);
      [...document.querySelectorAll("button")].find((button) => name.test(button.ariaLabel ?? ""))?.click();
      await pause(10);
    }
    const deadline = performance.now() + 30_000;
    while (!new RegExp(`played ${move}\\b`).test(status())) {
      if (performance.now() > deadline) throw new Error(`The page did not play ${move}: ${status()}`);
      await pause(20);
    }
  }
  // The Learner's lesson and its test matches follow the last move.
  await pause(1500);
  return { replies: probes.replies, peak: probes.peak, longestTask: probes.longestTask };
}

/** @param {string} bot */
async function playGame(bot, parameters = "") {
  /** @type {Turn[]} */
  const turns = native("script", bot);
  const moves = turns.map((turn) => turn.move);
  const run = await cold(`checkers?bot=${bot}${parameters}&seed=1`, (page) => page.evaluate(playScript, moves));
  report(`Checkers against ${bot}: longest main-thread task, ms`, run.longestTask);
  return { ...run, botsTurns: turns.filter((_, index) => index % 2 === 1) };
}

/**
 * Plays a game against a bot that searches, and reports its speed and memory.
 * @param {string} name
 * @param {string} bot
 */
async function searchSpeed(name, bot, parameters = "") {
  const { replies, peak, botsTurns } = await playGame(bot, parameters);
  const [own, web] = [sum(botsTurns.map((turn) => turn.ms)), sum(replies.map((reply) => reply.took))];
  const positions = sum(botsTurns.map((turn) => turn.positions));
  report(`${name}'s search: native, million positions a second`, positions / own / 1000);
  report(`${name}'s search: Chromium, million positions a second`, positions / web / 1000);
  report(`${name}'s search: Chromium, share of the native speed`, own / web, { least: 0.5 });
  report(`${name}'s mean reply: Chromium, ms`, web / botsTurns.length);
  report(`${name}'s slowest reply: Chromium, ms`, Math.max(...replies.map((reply) => reply.took)));
  report(`${name}: peak MiB, page and worker`, peak / 2 ** 20, { most: 64 });
  return { reply: web / botsTurns.length, botsTurns };
}

async function level5AndZero() {
  const { reply, botsTurns } = await searchSpeed("Level 5", "minimax", "&level=5");
  let peer = 0;
  for (const { fen } of botsTurns) peer += (await peerMove(fen, 7)).ms;
  report("Level 5's mean reply: the peer at depth 7, ms", peer / botsTurns.length);
  report("Level 5's mean reply: times the peer's", (reply * botsTurns.length) / peer, { most: 2 });
  const zero = await searchSpeed("Zero", "zero");
  report("Zero's mean reply: times level 5's", zero.reply / reply, { most: 10 });
}

/** @param {string} file */
async function openFile(file) {
  const longestTask = await cold("checkers?bot=random", async (page) => {
    const input = page.locator("input[type=file]");
    if ((await input.count()) === 0) await page.getByRole("button", { name: "Settings" }).click();
    await input.waitFor({ state: "attached" });
    await page.evaluate(`document.addEventListener("change", () => (probes.longestTask = 0), true)`);
    await input.setInputFiles(file);
    await until(page, `document.body.textContent.includes("${PDN_GAMES} games")`);
    return page.evaluate("probes.longestTask");
  });
  report(`Open ${PDN_GAMES} games: longest main-thread task, ms`, Number(longestTask));
}

/** @param {(link: string) => { ms: number }} trainNatively */
export async function checkersPage(trainNatively) {
  await level5AndZero();
  await playGame("learner");
  await playGame("fembot");
  await withTemporaryFile("games.pdn", native("pdn", PDN_GAMES), openFile);
  const [own, web] = [trainNatively(TRAINING), await trainInBrowser(TRAINING)];
  report("Checkers Learner, 300 games and their curve: native, ms", own.ms);
  report("Checkers Learner, 300 games and their curve: Chromium, ms", web.ms);
  report("Checkers Learner, 300 games: times the native time", web.ms / own.ms, { most: 2 });
  report("Checkers Learner, 300 games: longest main-thread task, ms", web.longestTask);
}
