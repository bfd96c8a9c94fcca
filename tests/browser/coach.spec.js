import { TWELVE, button, expect, exported, finish, moves, newTab, open, press, status, test } from "./support/page.js";

test("a hint names its idea, closes on Escape, and makes the game practice", async ({ page }) => {
  await open(page, "femto?bot=learner&hand=6,7,8,10");
  await press(page, "Hint");
  await expect(page.locator(".hint")).toContainText(/this is a guess.*perfect play: 26%.*Mix your play/);
  await expect(page.locator(".hint tbody tr")).toHaveCount(4);
  await page.keyboard.press("Escape");
  await expect(page.locator(".hint")).toHaveCount(0);
  await page.reload();
  await finish(page);
  expect((await exported(page)).bots).toEqual([]);
});

test("with twelve cards, Hint and Review say why they cannot help, and the game replays", async ({ page }) => {
  await open(page, `femto?pack=${TWELVE}`);
  await press(page, "Hint");
  await expect(page.locator(".hint")).toContainText("too long with this many cards");
  await finish(page);
  await press(page, "Review");
  await expect(page.getByText("too long with this many cards")).toBeVisible();
  await expect(status(page)).toContainText("You played");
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

test("the review opens on the real mistake, shows the win, and a retry does not count", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "matchsticks?bot=perfect&pile=7");
  expect(await finish(page)).toBe("You lose");
  await press(page, "Review");
  await expect(status(page)).toBeInViewport({ ratio: 1 });
  await expect(status(page)).toContainText("The pile has 7.");
  await expect(page.locator(".verdict")).toHaveText(["Mistake", "No way out"]);
  await expect(page.locator(".idea")).toContainText("multiple");
  await expect(page.getByText("Your mistakes")).toBeHidden();
  await press(page, "Show me");
  await expect(status(page)).toContainText("You took 3, leaving 4.");
  await expect(page.locator(".felt.triumph")).toBeVisible();
  await page.getByText("The percentages").click();
  await press(page, "Retry from here");
  await expect(button(page, "Take 3")).toBeInViewport();
  await press(page, "Take 3");
  await expect(status(page)).toContainText("Perfect took 1, leaving 3");
  await press(page, "Take 3");
  await expect(status(page)).toHaveText(/You win$/);
  await expect(page.getByText("Practice: does not count")).toBeVisible();
  // A phone has room for only one remark.
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(page.getByText("You won 0, Perfect won 1")).toBeVisible();
});

test("a Femto review keeps luck apart, and swapping hands totals both games", async ({ page }) => {
  const totals = (result) => result.match(/\d+/g).map(Number);
  await open(page, "femto?hand=2,3,4,10");
  const first = totals(await finish(page));
  await press(page, "Review");
  await page.getByText("The percentages").click();
  await expect(page.locator(".review .bars li")).toContainText([
    /position\+50%/,
    /Luck/,
    /Fembot’s mistakes/,
    /Your mistakes/,
  ]);
  await press(page, "Close");
  await press(page, "Swap hands");
  await expect(status(page)).toContainText("you 5, 6, 7, 8");
  await expect(page.locator(".flag")).toHaveText(`First leg: you ${first[0]}, Fembot ${first[1]}`);
  const second = totals(await finish(page));
  await expect(status(page)).toContainText(
    `Both games together: you ${first[0] + second[0]}, Fembot ${first[1] + second[1]}.`,
  );
});

test("a Femto review opens with both cards on the table, and steps back and forth", async ({ page }) => {
  await open(page, "femto?bot=fembot&hand=2,3,7,10");
  await finish(page);
  await press(page, "Review");
  await expect(page.locator(".card.played")).toHaveCount(2);
  const moment = await status(page).textContent();
  await press(page, "Step forward");
  await expect(status(page)).not.toHaveText(moment);
  await press(page, "Step back");
  await expect(status(page)).toHaveText(moment);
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
