import { button, expect, exported, finish, moves, newTab, open, press, status, test } from "./support/page.js";

test("a hint gives the chances, explains dice once, and makes the game practice", async ({ page }) => {
  await open(page, "femto?bot=learner&hand=6,7,8,10");
  await press(page, "Hint");
  await expect(page.locator(".hint")).toContainText(/perfect play: 26%.*Why a dice roll/);
  await expect(page.locator(".hint tbody tr")).toHaveCount(4);
  await press(page, "Hint");
  await expect(page.locator(".hint")).not.toContainText("Why a dice roll");
  await page.reload();
  await finish(page);
  expect((await exported(page)).bots).toEqual([]);
});

test("undo goes back to my last choice, and makes the game practice", async ({ page }) => {
  await open(page, "matchsticks?pile=6");
  await press(page, "Take 1");
  await expect(status(page)).toContainText("Learner took");
  await press(page, "Undo");
  await expect(page.getByRole("img", { name: /^6 of 6 matches/ })).toBeVisible();
  await finish(page);
  expect((await exported(page)).bots).toEqual([]);
});

test("the review finds the real mistake, and a retry from there does not count", async ({ page }) => {
  await open(page, "matchsticks?bot=perfect&pile=7");
  expect(await finish(page)).toBe("You lose");
  await press(page, "Review");
  await expect(page.locator(".verdict")).toHaveText(["Mistake", "No way out"]);
  await expect(page.locator(".decision").first()).toContainText("would take 3");
  await press(page, "Retry from here");
  await press(page, "Take 3");
  await expect(status(page)).toContainText("Perfect took 1, leaving 3");
  await press(page, "Take 3");
  await expect(status(page)).toHaveText(/You win$/);
  await expect(page.getByText("You won 0, Perfect won 1")).toBeVisible();
});

test("a Femto review keeps luck apart, and swapping hands totals both games", async ({ page }) => {
  const totals = (result) => result.match(/\d+/g).map(Number);
  await open(page, "femto?hand=2,3,4,10");
  const first = totals(await finish(page));
  await press(page, "Review");
  await expect(page.locator(".review .bars li")).toContainText([
    /deal\+50%/,
    /reveals/,
    /Fembot’s mistakes/,
    /Your mistakes/,
  ]);
  await press(page, "Swap hands");
  await expect(status(page)).toContainText("you 5, 6, 7, 8");
  const second = totals(await finish(page));
  await expect(status(page)).toContainText(`Both games together: ${first[0] + second[0]}–${first[1] + second[1]}.`);
});

test("a copied link gives the same game", async ({ page, context, host }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "femto?bot=random&pack=5,7,9,13,16,18,20,24", host.address);
  await press(page, "Copy link");
  await expect(page.getByRole("dialog")).toContainText("Copied.");
  const [address, route] = (await page.evaluate(() => navigator.clipboard.readText())).split("#/");
  await button(page, "Close").click();
  const other = await newTab(page, route, address);
  await expect(moves(other)).toHaveCount(4);
  expect(await finish(other)).toBe(await finish(page));
});
