// The steps of locales/en/lessons/computing.md, as a pupil would take them.
import { follow, run, score, seedDice } from "./support/lesson.js";
import { button, choose, download, expect, finish, moves, open, press, status, test } from "./support/page.js";

const stage = (page) => page.locator(".growth .stage");

test.beforeEach(({ page }) => seedDice(page));

async function tell(page, story) {
  await open(page, "train");
  if (await button(page, "Stories").count()) await press(page, "Stories");
  await press(page, new RegExp(`^${story}`));
  await page.getByLabel("Speed").selectOption("Flat out");
  await run(page, "Shoots up");
}

for (const seed of [1, 2, 3, 4]) {
  test(`raise it by hand, seed ${seed}`, async ({ page }) => {
    await follow(page, "computing", "Play the Learner with 12 matches");
    await expect(page.locator(".match")).toHaveCount(12);
    for (const game of [1, 2, 3]) {
      await open(page, `matchsticks?pile=12&seed=${10 * seed + game}`);
      await finish(page, () => press(page, "Take 1"));
    }
    const doubted = page.locator(".tally.superstition");
    await expect(doubted.first()).toBeVisible();
    for (const pile of await doubted.locator(".number").allTextContents()) expect(pile % 4).not.toBe(0);

    const tallies = async () =>
      (await page.locator(".tally .value").allTextContents()).map((text) => parseInt(text.replace("−", "-")) || 0);
    const [piles, before] = [await doubted.locator(".number").allTextContents(), await tallies()];
    await press(page, "Punish it");
    expect(await finish(page, () => page.locator(".suggested").click())).toBe("You win");
    const after = await tallies();
    expect(piles.some((pile) => after[pile] === before[pile] - 1)).toBe(true);

    await press(page, "Practise");
    await press(page, "Hurry");
    await expect(page.getByRole("dialog").locator(".caption")).toHaveText("Unbeatable!");
    await press(page, "Back to the game");
    await expect(stage(page)).toHaveText("Unbeatable");
    await press(page, "New game");
    expect(await finish(page)).toBe("You lose");
    await press(page, "Its secret");
    await expect(page.getByText("Leave whole fours")).toBeVisible();
    await press(page, "Take its seat");
    const leaveFours = async () =>
      press(page, `Take ${/The pile has (\d+)/.exec(await status(page).textContent())[1] % 4}`);
    expect(await finish(page, leaveFours)).toBe("You win");
  });
}

test("change the teacher", async ({ page }) => {
  await tell(page, "Matchsticks from Perfect");
  expect(await score(page, "Worst case")).toBe(100);
  await tell(page, "Matchsticks from Random");
  expect(await score(page, "Against Random")).toBeGreaterThan(75);
  expect(await score(page, "Worst case")).toBeLessThan(10);
  await expect(page.locator(".superstition").first()).toBeVisible();
  await press(page, "Keep this Learner");
  await press(page, "Show me how to beat it");
  await page.getByRole("link", { name: "Try it at the table" }).click();
  expect(await finish(page, () => page.locator(".suggested").click())).toBe("You win");
});

test("memorise, or understand", async ({ page }) => {
  test.slow();
  await tell(page, "Femto from Fembot");
  expect(await score(page, "Against Fembot")).toBeGreaterThan(95);
  expect(await score(page, "Against Random")).toBeLessThan(60);
  await expect(page.getByText("Positions met")).toBeVisible();
  await tell(page, "Neural copies Perfect at Femto");
  expect(await score(page, "Against Random")).toBeGreaterThan(85);
  const copied = await score(page, "Worst case");
  await tell(page, "Neural teaches itself Femto");
  expect(await score(page, "Worst case")).toBeGreaterThan(copied);
});

test("when no table is big enough", async ({ page }) => {
  test.slow();
  await tell(page, "Checkers from nothing");
  await expect(page.getByText("Sampled: 98 games a point")).toBeVisible();
  await expect(page.getByText(/Arthur Samuel’s program/)).toBeVisible();
  await press(page, "Keep this Learner");
  await page.getByRole("link", { name: "Challenge Learner" }).click();
  await expect(page.getByRole("slider", { name: "Its weights" })).toHaveAttribute("aria-valuetext", /^Men: \+/);
});

for (const seed of [1, 2]) {
  test(`be the training data, seed ${seed}`, async ({ page }) => {
    for (let game = 0; game < 5; game++) {
      await open(page, `femto?bot=reader&seed=${10 * seed + game}`);
      await finish(page, () => moves(page).last().click());
    }
    await expect(page.locator(".frequency", { hasText: "highest" }).locator(".count")).toHaveText(/^(\d+)\/\1$/);
  });
}

test("a tally that is edited in a spreadsheet is the one whose scores are checked", async ({ page }) => {
  await open(page, "matchsticks?pile=12&seed=1");
  await finish(page);
  await open(page, "memory");
  const perfect = (await download(page, "Download CSV")).replace(
    /^(\d+),-?\d+/gm,
    (_, left) => `${left},${left % 4 ? -1 : 1}`,
  );
  await choose(page, Buffer.from(perfect));
  await press(page, "Confirm");
  await follow(page, "computing", "check its scores");
  await expect.poll(() => score(page, "Worst case").catch(() => 0)).toBe(100);
});
