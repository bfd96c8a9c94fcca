import { button, download, expect, open, press, rows, status, test } from "./support/page.js";

/** @import { Page } from "@playwright/test" */

const DEVICES = 15;
const GAMES = 4;
const HANDS = ["6 7 8 10", "2 3 4 10"];

/**
 * Plays a game inside the page, which is far quicker than a click at a time. Returns what a pupil would put on
 * the worksheet, counted from the buttons and the status line.
 * @param {Page} page
 * @param {number} seed
 */
const playOut = (page, seed) =>
  page.evaluate(async (seed) => {
    const unhurried = window.setTimeout;
    window.setTimeout = (callback, delay) => unhurried(callback, delay / 100);
    const name = (button) => button.ariaLabel ?? button.textContent;
    let rounds = 0;
    for (;;) {
      const result = document.querySelector("[role=status]").textContent.match(/(\d+)–(\d+)$/);
      if (result) {
        window.setTimeout = unhurried;
        const totals = result.slice(1).map(Number);
        return { rounds, totals, total: totals[0] === totals[1] ? undefined : Math.max(...totals) };
      }
      const moves = [...document.querySelectorAll("button:is(.settling, :not([aria-disabled]))")].filter((button) =>
        /^(Play \d|Keep \d|Continue)/.test(name(button)),
      );
      const move = moves[(seed = (seed * 48271) % 2147483647) % moves.length];
      if (move && name(move).startsWith("Keep")) rounds++;
      move?.click();
      await new Promise((resolve) => unhurried(resolve));
    }
  }, seed);

/** @param {Page} page */
async function handIn(page) {
  await press(page, "Hand in");
  const code = await page.getByRole("textbox", { name: "Code" }).inputValue();
  await page.keyboard.press("Escape");
  return code;
}

const mean = (values) =>
  (Math.round((100 * values.reduce((sum, value) => sum + value)) / values.length) / 100).toFixed(2);

test("the maths lesson, with fifteen devices and a teacher", async ({ browser, page, errors }) => {
  test.slow();
  await open(page, "lessons?lesson=maths");
  const linkTo = async (name) => (await page.getByRole("link", { name }).first().getAttribute("href")).slice(2);
  const [friends, ...againstPerfect] = await Promise.all(
    ["play each other", ...HANDS.map((hand) => `play ${hand}`)].map(linkTo),
  );

  const pairs = [];
  for (let pair = 0; pair < DEVICES; pair++) {
    const context = await browser.newContext({ viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });
    context.on("weberror", (error) => errors.push(error.error().message));
    const device = await context.newPage();
    const games = [];
    for (let game = 1; game <= GAMES; game++) {
      await open(device, `${friends}&seed=${10 * pair + game}`);
      games.push(await playOut(device, 10 * pair + game));
    }
    const code = await handIn(device);
    await open(device, `${againstPerfect[pair % 2]}&seed=${pair}`);
    const { totals } = await playOut(device, pair + 1);
    pairs.push({ games, code, totals, laterCode: await handIn(device) });
    await context.close();
  }
  const games = pairs.flatMap((pair) => pair.games);

  // Play: the teacher names the class.
  await page.getByRole("link", { name: "the lab, with random play" }).click();
  await press(page, /^Class: My class/);
  await page.getByLabel("Class name").fill("9 Blue");
  await press(page, "Rename");
  await page.keyboard.press("Escape");

  // Hand in: one code is read out and misheard at first, and the rest come from a form.
  const [box, count] = [page.getByRole("textbox", { name: /^Your results/ }), page.locator(".game-count")];
  const heard = pairs[0].code.toLowerCase().replaceAll(" ", "");
  await box.fill(heard.slice(0, 9) + (heard[9] === "m" ? "n" : "m") + heard.slice(10));
  await expect(page.getByRole("alert")).toContainText("is mistyped");
  await expect(count).toHaveText("0 games");
  await box.fill(heard);
  await press(page, "Add");
  await expect(count).toHaveText(`${GAMES} games`);
  const form = (field) => pairs.map((pair, index) => `29/12/2026 09:${10 + index}\tPair ${index + 1}\t${pair[field]}`);
  await box.fill(["Timestamp\tNames\tCode", ...form("code")].join("\n"));
  await expect(page.locator(".receipt")).toHaveText(`+${games.length - GAMES} games, ${GAMES} already counted`);
  await expect(page.getByRole("alert")).toHaveCount(0);
  const met = await page.locator(".gallery-hands .card-row").count();
  await expect(page.locator(".gallery-head")).toHaveText(`9 Blue, ${games.length} games: ${met} different hands`);

  // Compare.
  const legend = page.locator(".histogram figcaption");
  const totals = games.flatMap((game) => game.total ?? []);
  await press(page, /^Reveal:/);
  await expect(page.locator(".headline")).toHaveText("70 hands");
  await expect(page.locator(".gallery-hands .met")).toHaveCount(met);
  for (const [guess, exact, observed] of [
    ["5 6 7", "5.81", `${games.length} games: mean ${mean(games.map((game) => game.rounds))}`],
    ["20", "22.86", `${totals.length} decided games: mean ${mean(totals)}`],
  ]) {
    await press(page, "Next");
    await expect(legend).toHaveText(`9 Blue, ${observed}`);
    await page.getByLabel("Make your guess").fill(guess);
    await page.keyboard.press("Enter");
    await expect(legend).toHaveText(`Exact: mean ${exact}9 Blue, ${observed}`);
  }
  const downloaded = rows(await download(page, "Download results")).map((row) => row.slice(0, 2));
  expect(downloaded).toEqual(games.map((game) => [`${game.rounds}`, `${game.total ?? ""}`]));
  await press(page, "Simulate 1,000 games");
  await expect(legend).toContainText(/Simulated Random, \d{3} decided games: mean 2[23]\./);

  // Test a hand, and explain.
  await open(page, "lessons?lesson=maths");
  await page.getByRole("link", { name: "the lab, with perfect play" }).click();
  await press(page, /^Reveal:/);
  await expect(page.locator(".headline")).toHaveText(["The 3", "The 2"]);
  await press(page, "Next");
  await press(page, /^Reveal:/);
  await expect(page.locator(".headline").first()).toHaveText("2 3 4 10");
  await page.getByRole("radio", { name: /^9 Blue/ }).check();
  const record = async (hand) => {
    const text = await page.getByRole("link", { name: new RegExp(`^${hand} [\\d.]+%`) }).textContent();
    return (text.match(/([\d.]+)\/(\d+)$/)?.slice(1) ?? [0, 0]).map(Number);
  };
  const before = await Promise.all(HANDS.map(record));
  await box.fill(form("laterCode").join("\n"));
  await expect(page.locator(".receipt")).toHaveText(`+${DEVICES} games, ${games.length} already counted`);
  for (const [half, hand] of HANDS.entries()) {
    const tried = pairs.filter((_, pair) => pair % 2 === half);
    const won = tried.reduce((sum, { totals: [ours, theirs] }) => sum + (1 + Math.sign(ours - theirs)) / 2, 0);
    expect(await record(hand)).toEqual([before[half][0] + won, before[half][1] + tried.length]);
  }
  await press(page, "Next");
  await press(page, /^Reveal:/);
  await expect(page.locator(".question")).toContainText("Take the 3, and score 61.1%");

  // The next day, in a new tab.
  const tab = await page.context().newPage();
  await page.close();
  await open(tab, "lab?play=random&question=length");
  await expect(status(tab)).toContainText("Solved");
  await expect(button(tab, "Class: 9 Blue")).toBeVisible();
  await expect(tab.locator(".game-count")).toHaveText(`${games.length + DEVICES} games`);
  await expect(tab.getByLabel("Make your guess")).toHaveValue("5 6 7");
});
