import {
  button,
  download,
  expect,
  exported,
  finish,
  importFile,
  moves,
  newTab,
  open,
  press,
  reset,
  status,
  test,
} from "./support/page.js";

const ENDING = /(Solved|Not this time)$/;

/** Tries the lines of play in turn, as a patient newcomer would, and returns how many failed. */
async function solve(page) {
  const line = [];
  for (let slips = 0; ; slips++) {
    let depth = 0;
    const ending = await finish(
      page,
      () =>
        moves(page)
          .nth((line[depth++] ??= 0))
          .click(),
      ENDING,
    );
    if (ending === "Solved") return slips;
    line[depth - 1]++;
    await press(page, "Try again");
  }
}

test("a day's puzzle is ready to play, punishes a slip, and counts in no record", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-25T12:00:00");
  await open(page, "puzzles?day=2026-12-25");
  await expect(status(page)).toContainText(
    /Hands: you \d+(, \d+)+; Perfect \d+(, \d+)*\. Points: you \d+, Perfect \d+\./,
  );
  const slips = await solve(page);
  expect(slips).toBeGreaterThan(0);
  await press(page, "Share your result");
  await expect(page.getByLabel("Your result", { exact: true })).toHaveValue(
    new RegExp(`^Femto puzzle 2026-12-25\\n${"❌".repeat(slips)}✅\\n#/puzzles\\?day=2026-12-25$`),
  );
  await page.keyboard.press("Escape");

  await page.clock.setFixedTime("2026-12-26T00:01:00");
  await open(page, "puzzles");
  await expect(status(page)).toContainText("Your streak is 1 day.");
  await expect(page.getByRole("group", { name: "Daily puzzles" }).getByRole("link")).toHaveText([
    "Sun",
    "Mon",
    "Tue",
    "Wed",
    "Thu",
    "Fri✓",
    "Today",
  ]);
  expect((await exported(page)).bots).toEqual([]);
});

test("a puzzle begun before midnight keeps the streak, and a slip in another tab counts", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-25T23:58:00");
  await open(page, "puzzles?day=2026-12-25");
  const other = await newTab(page, "puzzles?day=2026-12-25");
  expect(await finish(other, undefined, ENDING)).toBe("Not this time");
  await expect(page.getByRole("img", { name: "1 failed attempt" })).toBeVisible();
  await other.close();
  await page.clock.setFixedTime("2026-12-26T00:01:00");
  const slips = 1 + (await solve(page));
  await expect(page.getByRole("img", { name: `${slips} failed attempts, then solved` })).toBeVisible();
  await expect(page.getByRole("img", { name: "Streak: 1 day" })).toBeVisible();
});

test("a list left open overnight leads to the new day's puzzle, and tomorrow's says that it is early", async ({
  page,
}) => {
  await page.clock.setFixedTime("2026-12-25T23:58:00");
  await open(page, "puzzles");
  await expect(page.getByRole("link", { name: "Play today’s puzzle" })).toBeVisible();
  await page.clock.setFixedTime("2026-12-26T08:00:00");
  await page.getByRole("link", { name: "Play today’s puzzle" }).click();
  await expect(page).toHaveURL(/day=2026-12-26$/);
  await expect(page.getByText("It counts only on its day")).toHaveCount(0);
  await open(page, "puzzles?day=2026-12-27");
  await expect(page.getByText("It counts only on its day")).toBeInViewport();
});

test("the first chapter shows the deal and the secret choice, and a double tap skips nothing", async ({ page }) => {
  await open(page, "puzzles?puzzle=1");
  await expect(page.locator(".round-picture li")).toContainText([
    "Half the pack each",
    "Choose in secret",
    "Show at once",
  ]);
  await button(page, "Next puzzle").dblclick({ delay: 60 });
  await expect(button(page, "Next puzzle")).toBeEnabled();
  await expect(page.getByRole("heading", { name: "Puzzle 2:" })).toBeVisible();
});

test("a slip outlives a reload, and Show me plays out what it leads to", async ({ page }) => {
  await open(page, "puzzles?puzzle=25");
  await press(page, "Take 1");
  await page.reload();
  await expect(status(page)).toHaveText(/^Perfect answers your 1 by taking \d.*Not this time$/);
  await press(page, "Show me");
  await expect(page.getByRole("img", { name: "0 of 6 matches left." })).toBeVisible();
  await press(page, "Try again");
  await expect(status(page)).toContainText("Find the sure win");
});

test("a newcomer is led along the path, and progress moves with everything else", async ({ page }) => {
  await open(page, "puzzles");
  await page.getByRole("link", { name: "Start with the first puzzle" }).click();
  for (const id of [1, 2, 3]) {
    await expect(page.getByRole("heading", { name: `Puzzle ${id}:` })).toBeVisible();
    await solve(page);
    await press(page, "Next puzzle");
  }
  await open(page, "memory");
  const backup = await download(page, "Export");
  await reset(page);
  await open(page, "puzzles");
  await expect(status(page)).toHaveText("You have solved 0 of the 30 on the path.");
  await importFile(page, Buffer.from(backup));
  await open(page, "puzzles");
  await expect(status(page)).toHaveText("You have solved 3 of the 30 on the path.");
  await expect(page.getByRole("link", { name: "Play today’s puzzle" })).toBeVisible();
});

test("a sure win that was thrown away comes back, with its rules", async ({ page }) => {
  await open(page, "matchsticks?bot=perfect&pile=7");
  await finish(page);
  await open(page, "puzzles");
  await page.getByRole("link", { name: "Matchsticks against Perfect, move 1" }).click();
  await expect(page.locator(".puzzle-caption")).toContainText("Matchsticks from 7, take up to 3, last match wins.");
  await press(page, "Take 2");
  await expect(status(page)).toHaveText(/Not this time$/);
  await expect(button(page, "Try again")).toBeFocused();
});

test("a wrong date, or a game from another device, gets a clear message", async ({ page }) => {
  await open(page, "puzzles?day=2026-02-30");
  await expect(page.getByRole("alert")).toContainText(/“day” is wrong/);
  await open(page, "puzzles?game=1&turn=0");
  await expect(status(page)).toContainText("not in the games on this device");
});
