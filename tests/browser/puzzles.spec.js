import {
  button,
  download,
  expect,
  exported,
  finish,
  importFile,
  moves,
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
  expect(await solve(page)).toBeGreaterThan(0);
  await press(page, "Share your result");
  await expect(page.getByLabel("Your result", { exact: true })).toHaveValue(
    /^Femto puzzle for .*solved in \d+ goes\. file:.*#\/puzzles\?day=2026-12-25$/,
  );
  await page.keyboard.press("Escape");

  await page.clock.setFixedTime("2026-12-26T00:01:00");
  await open(page, "puzzles");
  await expect(status(page)).toContainText("Your streak is 1 day.");
  await expect(page.getByRole("link", { name: "Fri solved" })).toBeVisible();
  expect((await exported(page)).bots).toEqual([]);
});

test("a slip outlives a reload, and Show me plays out what it leads to", async ({ page }) => {
  await open(page, "puzzles?puzzle=25");
  await press(page, "Take 1");
  await page.reload();
  await expect(status(page)).toHaveText(/^Perfect answers your 1 by taking \d.*Not this time$/);
  await press(page, "Show me");
  await expect(page.locator(".matches .total")).toHaveText("0");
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

test("a first loss points to the puzzles, where the sure win that was thrown away comes back", async ({ page }) => {
  await open(page, "matchsticks?bot=perfect&pile=7");
  await finish(page);
  await page.getByRole("link", { name: "Try a puzzle" }).click();
  await page.getByRole("link", { name: "Matchsticks against Perfect, move 1" }).click();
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
