import {
  button,
  entry,
  expect,
  exported,
  finish,
  open,
  press,
  startEndlessRun,
  status,
  test,
  train,
} from "./support/page.js";

const score = async (page, name) =>
  parseInt(await page.locator(".key", { hasText: name }).locator(".value").textContent());

test("a run announces unbeatable, is saved, and one Undo takes it back", async ({ page }) => {
  await train(page, "game=matchsticks&seed=1");
  await expect(status(page)).toHaveText(/^Unbeatable after \d+ games!.*saved\. Done$/);
  await expect(button(page, "Show me how to beat it")).toHaveCount(0);
  expect(entry(await exported(page), "learner").trained).toBe(24);
  await open(page, "train");
  await press(page, "Undo");
  expect((await exported(page)).bots).toEqual([]);
});

test("Neural trains, cancels, survives a reload and plays as trained", async ({ page }) => {
  await open(page, "femto?bot=neural");
  await page.getByRole("link", { name: "Train it" }).click();
  await page.getByLabel("Lessons").fill("1000000");
  await press(page, "Start");
  await expect(page.getByRole("progressbar")).not.toHaveAttribute("value", "0");
  await press(page, "Stop");
  await expect(status(page)).toHaveText(/^Stopped after.*saved\. Done$/);
  await expect.poll(() => page.workers().length).toBe(0);
  await press(page, "Undo");

  await train(page, "student=neural&seed=0");
  await page.reload();
  await page.getByLabel("Teacher").selectOption("Fembot");
  await expect.poll(() => score(page, "Against Fembot")).toBeGreaterThanOrEqual(70);
  expect(await score(page, "Against Random")).toBeGreaterThanOrEqual(90);
  await page.getByRole("link", { name: "Challenge Neural" }).click();
  await expect(page.getByText("It has had 10,000 lessons.")).toBeVisible();
  await finish(page);
});

test("a run steps by move and by game, pauses and resumes", async ({ page }) => {
  await open(page, "train?game=matchsticks&seed=1");
  await press(page, "Step a move");
  await expect(status(page)).toHaveText("Paused. Perfect took 1, leaving 19.");
  await press(page, "Step a game");
  await expect(page.getByText("1 of 24")).toBeVisible();
  await expect(page.locator(".change").first()).toBeVisible();
  await page.getByLabel("Speed").selectOption("Game by game");
  await press(page, "Resume");
  await expect(page.getByText("2 of 24", { exact: true })).toBeVisible();
  await press(page, "Pause");
  await page.getByLabel("Speed").selectOption("Flat out");
  await expect(status(page)).toContainText("Paused");
  await press(page, "Resume");
  await expect(status(page)).toHaveText(/after 24 games.*Done$/);
});

test("leaving the room keeps what a run has learned", async ({ page }) => {
  await startEndlessRun(page);
  expect(entry(await exported(page), "learner").trained).toBeGreaterThan(0);
});

test("the Femto experiment makes its point, and the way to beat it works", async ({ page }) => {
  await open(page, "train");
  await press(page, /^Femto from Fembot/);
  await expect(status(page)).toHaveText(/Done$/, { timeout: 60_000 });
  await expect(page.locator(".key", { hasText: "Against Fembot" })).toContainText(/9[5-9]%|100%/);
  expect(await score(page, "Against Random")).toBeLessThan(60);
  await page.getByText("Inspect a position").click();
  await expect(page.getByRole("group", { name: "Tallies for these hands" })).toContainText(/\+\d/);

  await press(page, "Show me how to beat it");
  await expect(page.getByRole("dialog")).toContainText("You win");
  const line = (await page.locator("dialog td:first-of-type").allTextContents()).flatMap((moves) => moves.split(", "));
  await page.getByRole("link", { name: "Try it at the table" }).click();
  await expect(page.getByRole("group", { name: "The winning game" })).toContainText(line[0]);
  const result = await finish(page, async () => {
    if (await button(page, "Continue").count()) return press(page, "Continue");
    await press(page, new RegExp(`^${line.shift()}\\b`));
  });
  expect(result).toMatch(/^You win/);
});

test("an experiment asks before it wipes what was learned", async ({ page }) => {
  await train(page, "game=matchsticks&games=7");
  await press(page, /^Matchsticks from Perfect/);
  await press(page, "Confirm");
  await page.getByLabel("Speed").selectOption("Flat out");
  await expect(status(page)).toHaveText(/24 games.*Done$/);
  expect(entry(await exported(page), "learner").trained).toBe(24);
  await press(page, "Undo");
  expect(entry(await exported(page), "learner").trained).toBe(7);
});

test("practice against an expert leads to a rematch, and a frozen Learner learns nothing", async ({ page }) => {
  await open(page, "matchsticks");
  await press(page, "Let it practise against an expert");
  await expect(status(page)).toContainText(/cannot be beaten.*Your turn/);
  await page.getByLabel(/^Freeze/).check();
  const before = entry(await exported(page), "learner");
  await open(page, "matchsticks");
  expect(await finish(page)).toBe("You lose");
  expect(entry(await exported(page), "learner")).toEqual({ ...before, record: { won: 0, lost: 1, drawn: 0 } });
});

test("leaving the room stops a run, and the room then says so", async ({ page }) => {
  await startEndlessRun(page);
  await open(page, "memory");
  await open(page, "train");
  await expect(status(page)).toHaveText(/You left the room.*saved\.$/);
});

test("a run stops, and says why, before it outgrows storage", async ({ page }) => {
  await open(page, "memory");
  await page.evaluate(() => localStorage.setItem("neighbour", "x".repeat(5_200_000)));
  await train(page, "teacher=random&games=100000");
  await expect(status(page)).toHaveText(/^Storage has no room for more.*is saved\. Done$/);
  await page.reload();
  expect(entry(await exported(page), "learner").tallies.length).toBeGreaterThan(1000);
});
