import {
  button,
  entry,
  expect,
  exported,
  newTab,
  open,
  press,
  startEndlessRun,
  status,
  test,
  train,
} from "./support/page.js";

const chosen = (page, label) => page.getByLabel(label, { exact: true }).locator("option:checked");

test("a run announces unbeatable and is saved, and Undo and Redo name it", async ({ page }) => {
  await train(page, "game=matchsticks&seed=1");
  await expect(status(page)).toHaveText(/^Unbeatable after \d+ games!.*saved\. Done$/);
  await expect(button(page, "Show me how to beat it")).toHaveCount(0);
  await expect(button(page, "Step a game")).toBeDisabled();
  await open(page, "train?game=femto");
  await expect(status(page)).toContainText("Ready: Femto");
  await expect(button(page, /^Undo/)).toHaveCount(0);
  await open(page, "train?game=matchsticks");
  await press(page, "Undo the run of 24 games");
  await expect(status(page)).toContainText("You have undone the training run of 24 games for Learner");
  await page.reload();
  await press(page, "Redo the run of 24 games");
  expect(entry(await exported(page), "learner").trained).toBe(24);
});

test("a bare link opens the workshop, and Start runs the default plan", async ({ page }) => {
  await open(page, "train");
  await press(page, "Start");
  await expect(status(page)).toHaveText(/after 3,000 games.*Done$/);
  await expect(page).toHaveURL(/game=femto&student=learner&teacher=fembot&games=3000$/);
});

test("the settings and the controls show the plan that they start", async ({ page }) => {
  await open(page, "train?teacher=minimax&seed=5");
  await press(page, "Settings");
  await page.getByLabel("Game", { exact: true }).selectOption("Matchsticks");
  await expect(chosen(page, "Student")).toHaveText("Learner");
  await page.getByLabel("Student").selectOption("Neural");
  await page.getByLabel("Lessons", { exact: true }).fill("lots");
  await press(page, "Use these");
  await expect(page.getByRole("alert")).toContainText("whole number");
  await page.getByLabel("Lessons", { exact: true }).fill("7");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.getByLabel("Pile").fill("9");
  await press(page, "Use these");
  await expect(chosen(page, "Teacher")).toHaveText("Minimax");
  await page.getByLabel("It learns by").selectOption("Looking ahead");
  await expect(chosen(page, "Teacher")).toHaveText("Itself");
  await expect(page).toHaveURL(/student=neural&teacher=itself&games=7&pile=9&.*copy=lookahead$/);
  await press(page, "Start");
  await expect(status(page)).toHaveText(/after 7 lessons.*Done$/);
});

test("Stop ends the worker, and a run never silently replaces another tab's network", async ({ page }) => {
  await open(page, "train?game=matchsticks&student=neural&games=1000000");
  await press(page, "Step a game");
  await expect(page.getByText("1 of 1,000,000 lessons")).toBeVisible();
  const other = await newTab(page, "memory");
  await train(other, "game=matchsticks&student=neural&games=5");
  await press(page, "Stop");
  await expect(status(page)).toHaveText(/this run is not saved\. Done$/);
  await expect.poll(() => page.workers().length).toBe(0);
  await press(page, "Keep this Neural");
  await press(page, "Confirm");
  await expect(status(page)).toHaveText(/is saved\. Done$/);
  await expect(status(other)).toHaveText(/has since been reset or replaced\. Done$/);
  expect(entry(await exported(page), "neural").trained).toBe(1);
});

test("a run steps by move and by game, pauses and resumes", async ({ page }) => {
  await open(page, "train?game=matchsticks&seed=1");
  await press(page, "Step a move");
  await expect(status(page)).toHaveText("Paused. Perfect took 1, leaving 19.");
  await press(page, "Step a game");
  await expect(page.getByText("1 of 24 games")).toBeVisible();
  await expect(page.locator(".run-model .change").first()).toBeVisible();
  await expect(page.getByText("Its tallies then")).toBeVisible();
  await page.getByLabel("Speed").selectOption("Game by game");
  await press(page, "Resume");
  await expect(page.getByText("1 of 24 games", { exact: true })).toHaveCount(0);
  await press(page, "Pause");
  await page.getByLabel("Speed").selectOption("Flat out");
  await expect(status(page)).toContainText("Paused");
  await press(page, "Resume");
  await expect(status(page)).toHaveText(/after 24 games.*Done$/);
});

test("leaving the workshop keeps what a run has learned, and the workshop then says so", async ({ page }) => {
  await startEndlessRun(page);
  expect(entry(await exported(page), "learner").trained).toBeGreaterThan(0);
  await open(page, "train");
  await expect(status(page)).toHaveText(/^You left the workshop.*saved\.$/);
  await page.getByRole("link", { name: "Go back to that student" }).click();
  await expect(button(page, /^Undo the run/)).toBeVisible();
});

test("hiding the page saves a run, which goes on", async ({ page }) => {
  await startEndlessRun(page);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  const { trained } = entry(await exported(await newTab(page, "memory")), "learner");
  expect(trained).toBeGreaterThan(0);
  const done = async () => Number(await page.getByRole("progressbar").getAttribute("value"));
  await expect.poll(done).toBeGreaterThan(trained + 1);
});

test("a run is saved as it goes, so a crash loses only its last seconds", async ({ page }) => {
  await startEndlessRun(page);
  const saved = () =>
    page.evaluate(() => Object.values(localStorage).filter((value) => value.includes("trained")).length);
  await expect.poll(saved, { timeout: 10_000 }).toBeGreaterThan(0);
  await expect(button(page, "Pause")).toBeVisible();
  expect(entry(await exported(await newTab(page, "memory")), "learner").trained).toBeGreaterThan(0);
});

test("the Checkers Learner plays itself, with its board, its weights and a sampled curve", async ({ page }) => {
  test.slow();
  await train(page, "game=checkers&student=learner&teacher=itself&games=1&seed=1");
  await expect(page.getByText("Sampled: 98 games a point")).toBeVisible();
  await expect(page.locator(".run-aside .board")).toBeVisible();
  await expect(page.locator(".run-model")).toContainText("Kings");
  await expect(page.getByText(/unbeatable/i)).toHaveCount(0);
  const { trained, weights } = entry(await exported(page), "learner", "checkers");
  expect([trained, weights.men === 0]).toEqual([1, false]);
});

test("an untrained Neural is trained at the table", async ({ page }) => {
  await open(page, "matchsticks?bot=neural");
  await press(page, "Train it now");
  await press(page, "Back to the game");
  await expect(page.getByText(/It has had \d+ lessons\./)).toBeVisible();
  await expect(button(page, "Train it now")).toHaveCount(0);
});

test("a run stops, and says why, before it outgrows storage", async ({ page }) => {
  await open(page, "memory");
  await page.evaluate(() => localStorage.setItem("neighbour", "x".repeat(5_200_000)));
  await train(page, "teacher=random&games=100000");
  await expect(status(page)).toHaveText(/^Storage has no room for more.*is saved\. Done$/);
  await page.reload();
  expect(entry(await exported(page), "learner").tallies.length).toBeGreaterThan(1000);
});

test("a network that taught itself is sent on to more of the same, and warned off another way", async ({ page }) => {
  await train(page, "game=matchsticks&copy=lookahead&games=20");
  await open(page, "matchsticks?bot=neural");
  await page.getByRole("link", { name: "Open the workshop" }).click();
  await expect(page.getByRole("heading", { name: "Neural teaches itself Matchsticks" })).toBeVisible();
  await expect(page.getByText("It looks one round ahead")).toBeVisible();
  await expect(page.getByText("It learned another way")).toBeHidden();
  await open(page, "train?game=matchsticks&student=neural");
  await expect(page.getByText("It learned another way")).toBeVisible();
});
