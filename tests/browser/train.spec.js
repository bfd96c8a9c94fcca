import {
  button,
  entry,
  expect,
  exported,
  finish,
  newTab,
  open,
  press,
  startEndlessRun,
  status,
  test,
  train,
} from "./support/page.js";

const score = async (page, name) =>
  parseInt(await page.locator(".key", { hasText: name }).locator(".value").textContent());

const dialog = (page) => page.getByRole("dialog");
const chosen = (page, label) => page.getByLabel(label, { exact: true }).locator("option:checked");
const followAdvice = (page) => finish(page, () => page.locator(".suggested:not([aria-disabled])").click());

async function story(page, title) {
  if (await button(page, "Stories").count()) await press(page, "Stories");
  await press(page, new RegExp(`^${title}`));
  await expect(status(page)).toContainText("is learning");
  await page.getByLabel("Speed").selectOption("Flat out");
  await expect(status(page)).toHaveText(/Done$/, { timeout: 200_000 });
}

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

test("a bare link opens on the stories, and Start runs the default plan", async ({ page }) => {
  await open(page, "train");
  await expect(button(page, /^Matchsticks from Perfect/)).toBeVisible();
  await press(page, "Start");
  await expect(status(page)).toHaveText(/after 3,000 games.*Done$/);
  await expect(page).toHaveURL(/game=femto&student=learner&teacher=fembot&games=3000$/);
});

test("the settings show the plan that they start", async ({ page }) => {
  await open(page, "train");
  await press(page, "Settings");
  await page.getByLabel("Game", { exact: true }).selectOption("Matchsticks");
  await expect(chosen(page, "Student")).toHaveText("Learner");
  await page.getByLabel("Student").selectOption("Neural");
  await page.getByLabel("It learns by").selectOption("Looking ahead");
  await expect(chosen(page, "Teacher")).toHaveText("Itself");
  await page.getByLabel("Lessons").fill("lots");
  await press(page, "Use these");
  await expect(page.getByRole("alert")).toContainText("whole number");
  await page.getByLabel("Lessons").fill("77");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.getByLabel("Pile").fill("9");
  await press(page, "Use these");
  await expect(page).toHaveURL(/student=neural&teacher=itself&games=77&pile=9&.*copy=lookahead$/);
  await press(page, "Start");
  await expect(status(page)).toHaveText(/after 77 lessons.*Done$/);
});

test("Stop ends the worker, and a run never silently replaces another tab's network", async ({ page }) => {
  await open(page, "train?game=matchsticks&student=neural&games=1000000");
  await press(page, "Step a game");
  await expect(page.getByText("1 of 1,000,000 lessons")).toBeVisible();
  const other = await newTab(page, "memory");
  await train(other, "game=matchsticks&student=neural");
  await press(page, "Stop");
  await expect(status(page)).toHaveText(/this run is not saved\. Done$/);
  await expect.poll(() => page.workers().length).toBe(0);
  await press(page, "Keep this run instead");
  await expect(status(page)).toHaveText(/is saved\. Done$/);
  expect(entry(await exported(page), "neural").trained).toBe(1);
});

test("a run steps by move and by game, pauses and resumes", async ({ page }) => {
  await open(page, "train?game=matchsticks&seed=1");
  await press(page, "Step a move");
  await expect(status(page)).toHaveText("Paused. Perfect took 1, leaving 19.");
  await press(page, "Step a game");
  await expect(page.getByText("1 of 24 games")).toBeVisible();
  await expect(page.locator(".change").first()).toBeVisible();
  await expect(page.getByText("Its tallies when it moved")).toBeVisible();
  await page.getByLabel("Speed").selectOption("Game by game");
  await press(page, "Resume");
  await expect(page.getByText("1 of 24 games", { exact: true })).toHaveCount(0);
  await press(page, "Pause");
  await page.getByLabel("Speed").selectOption("Flat out");
  await expect(status(page)).toContainText("Paused");
  await press(page, "Resume");
  await expect(status(page)).toHaveText(/after 24 games.*Done$/);
});

test("leaving the room keeps what a run has learned, and the room then says so", async ({ page }) => {
  await startEndlessRun(page);
  expect(entry(await exported(page), "learner").trained).toBeGreaterThan(0);
  await open(page, "train");
  await expect(status(page)).toHaveText(/^You left the room.*saved\.$/);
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

test("a story asks before it wipes what was learned", async ({ page }) => {
  await train(page, "game=matchsticks&games=7");
  await press(page, "Stories");
  await press(page, /^Matchsticks from Perfect/);
  await press(page, "Confirm");
  await page.getByLabel("Speed").selectOption("Flat out");
  await expect(status(page)).toHaveText(/24 games.*Done$/);
  await press(page, "Undo the run of 24 games");
  expect(entry(await exported(page), "learner").trained).toBe(7);
});

test("the curve is in view on a phone, and everything fits a laptop", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "train");
  await press(page, /^Femto from Fembot/);
  await expect(page.locator(".curve .lines")).toBeInViewport({ ratio: 1 });
  await expect(status(page)).toHaveText(/Done$/, { timeout: 60_000 });
  await page.setViewportSize({ width: 1280, height: 720 });
  for (const part of [".curve", ".felt", ".mind", ".offers"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
});

test("a quick lesson leaves the game in progress alone, and can be taken back", async ({ page }) => {
  await open(page, "matchsticks?seed=1");
  await press(page, "Take 2");
  await expect(status(page)).toContainText("Your turn");
  const before = await status(page).textContent();
  await press(page, "Let it practise against an expert");
  await expect(dialog(page)).toContainText(/Unbeatable after (\d+) games! Finished after \1 games/);
  await expect(page.locator("[role=status]")).toHaveCount(1);
  await press(page, /^Undo the run/);
  await expect(dialog(page)).toContainText("You have undone");
  await press(page, "Back to the game");
  await expect(status(page)).toHaveText(before);
  await expect(page.getByText("It has learned from 0 games.")).toBeVisible();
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

test.describe("the computing lesson", () => {
  test.slow();

  test("raise it by hand", async ({ page }) => {
    const take = (count) => page.getByRole("button", { name: `Take ${count}`, disabled: false }).click();
    const punish = button(page, "Show me how to punish it");
    await open(page, "matchsticks?pile=12&seed=1");
    await expect(page.locator(".stages [aria-current]")).toHaveText("Baby");
    for (let game = 0; !(await punish.count()) && !(await button(page, "Swap seats").count()); game++) {
      if (game > 0) await press(page, "New game");
      await finish(page, () => take(1));
    }
    if (await punish.count()) {
      await expect(page.locator(".doubt").first()).toBeVisible();
      await punish.click();
      await expect(status(page)).toContainText(/To punish it|It makes no mistake/);
      await press(page, "Let it practise against an expert");
      await press(page, "Back to the game");
    }
    await expect(page.locator(".stages [aria-current]")).toHaveText("Unbeatable");
    await press(page, "Swap seats");
    const left = async () => Number(await page.locator(".matches .total").textContent());
    expect(await finish(page, async () => take((await left()) % 4))).toBe("You win");
  });

  test("change the teacher", async ({ page }) => {
    await open(page, "train");
    await story(page, "Matchsticks from Perfect");
    await expect(status(page)).toContainText("Unbeatable after");
    await story(page, "Matchsticks from Random");
    await expect(page.getByText("A poor teacher lets bad moves win")).toBeVisible();
    await expect(page.locator(".doubt").first()).toBeVisible();
    await press(page, "Show me how to beat it");
    await page.getByRole("link", { name: "Try it at the table" }).click();
    expect(await followAdvice(page)).toBe("You win");
  });

  test("memorise, or understand", async ({ page }) => {
    await open(page, "train");
    await story(page, "Femto from Fembot");
    await expect(page.getByText("that is overfitting")).toBeVisible();
    await expect(page.getByText("Positions met")).toBeVisible();
    await story(page, "Neural copies Perfect at Femto");
    await expect(page.getByText("it generalises")).toBeVisible();
    const copied = await score(page, "Worst case");
    await press(page, "Compare students");
    await expect(page.getByRole("row", { name: "Against Random" })).toHaveText(/[45]\d%9\d%/);
    await expect(page.getByRole("row", { name: "Against Fembot" })).toHaveText(/(9\d|100)%\d\d%/);
    await press(page, "Close");
    await story(page, "Neural teaches itself Femto");
    await expect(page.getByText("From the rules alone")).toBeVisible();
    expect(await score(page, "Worst case")).toBeGreaterThan(copied);
  });

  test("be the training data", async ({ page }) => {
    await open(page, "femto?bot=reader&seed=1");
    for (let game = 0; game < 5; game++) {
      if (game > 0) await press(page, "New game");
      await finish(page, () =>
        page
          .getByRole("button", { name: /^(Play|Keep) \d/, disabled: false })
          .last()
          .click(),
      );
    }
    await expect(page.locator(".side")).toContainText("highest");
    await expect(page.getByText(/Guessed \d+ of \d+\. Luck/)).toBeAttached();
  });
});

test("a network that taught itself is sent on to more of the same, and warned off another way", async ({ page }) => {
  await train(page, "game=matchsticks&copy=lookahead&games=20");
  await open(page, "matchsticks?bot=neural");
  await page.getByRole("link", { name: "Open the training room" }).click();
  await expect(page.getByRole("heading", { name: "Neural teaches itself Matchsticks" })).toBeVisible();
  await expect(page.getByText("It looks one round ahead")).toBeVisible();
  await expect(page.getByText("It learned another way")).toBeHidden();
  await open(page, "train?game=matchsticks&student=neural");
  await expect(page.getByText("It learned another way")).toBeVisible();
});
