import {
  button,
  choose,
  entry,
  expect,
  exported,
  finish,
  moves,
  newTab,
  open,
  press,
  reset,
  status,
  test,
} from "./support/page.js";

const stage = (page) => page.locator(".stages [aria-current]");

test("the Learner's superstition is marked, punished by hand, and it comes of age", async ({ page }) => {
  await open(page, "matchsticks?pile=8");
  await expect(stage(page)).toHaveText("Baby");
  await open(page, "memory");
  await choose(page, Buffer.from("5 -2 -2 -2 0 2 -9 -9"));
  await press(page, "Confirm");
  await open(page, "matchsticks?pile=8");
  await expect(stage(page)).toHaveText("Walking");
  await expect(page.getByText("5 only looks good because it got away with it 2 times")).toBeVisible();
  await expect(page.locator(".cell:has(.doubted) .number")).toHaveText("5");
  let games = 0;
  for (; await button(page, "Show me how to punish it").count(); games++) {
    await press(page, "Show me how to punish it");
    expect(await finish(page, () => page.locator(".suggested").click())).toBe("You win");
    await expect(page.locator(".life b")).toHaveCount(games + 1);
  }
  expect(games).toBe(2);
  // Its two best moves are now level, so it has to find the right one by itself. Only right play punishes the wrong one.
  const leaveFour = async () => {
    const [, left] = /The pile has (\d+)/.exec(await status(page).textContent());
    await press(page, `Take ${left % 4 || 1}`);
  };
  while ((await stage(page).textContent()) !== "Unbeatable") {
    await press(page, "New game");
    await finish(page, leaveFour);
    games++;
  }
  await expect(page.locator(".moment")).toHaveText(`Unbeatable! That took ${games} games. The 1998 original had 24.`);
  await press(page, "Swap seats");
  await expect(page.getByText("always leave one of 0, 4.")).toBeVisible();
  const { record, trained } = entry(await exported(page), "learner");
  expect([record.won + record.lost, trained]).toEqual([games - 2, games]);
});

test("in Femto the Learner is honest about how long tallies take", async ({ page }) => {
  await open(page, "femto?bot=learner");
  await finish(page);
  await expect(page.getByText(/needs thousands of games/)).toBeVisible();
  await expect(page.getByRole("img", { name: /strength after each: \w+ \(50%\)/ })).toBeVisible();
});

test("after an Undo, the Learner's move is explained by the tallies that it had then", async ({ page }) => {
  await open(page, "matchsticks?pile=9&seed=1");
  for (const name of ["Take 1", "Take 2", "Take 2", "Undo"]) await press(page, name);
  await expect(page.locator(".reasons .value")).toHaveText(["0", "0", "0"]);
  await expect(page.locator(".reasons")).toContainText("3 moves tied on 0");
});

test("a game finished in a second tab announces no changes", async ({ page }) => {
  await open(page, "matchsticks?pile=12&seed=7");
  await press(page, "Take 1");
  const other = await newTab(page, "matchsticks");
  await finish(page);
  await finish(other);
  await expect(other.getByText("Already counted in another tab")).toBeVisible();
  await expect(other.locator(".change")).toHaveCount(0);
});

test("Reader knows a habit at the first meeting, seals its guess, and forgets on a reset", async ({ page }) => {
  for (let seed = 0; seed < 4; seed++) {
    await open(page, `femto?bot=random&seed=${seed}`);
    await finish(page);
  }
  await open(page, "femto?bot=reader&hand=3,5,7,10&seed=1");
  await expect(page.locator(".speech", { hasText: "lowest" })).toContainText(/(\d+) times in \1\. Chance would be \d/);
  await expect(page.getByText("Its sealed guess")).toBeVisible();
  await expect(page.locator("#app")).not.toContainText(/guessed/i);
  await press(page, "Play 10");
  await expect(status(page)).toContainText("Reader guessed 3");
  await expect(page.locator(".flag")).toHaveText("Guessed 0 of 1. Luck gives 0.3");
  await finish(page);
  await expect(page.locator(".flag")).toHaveText(/^Guessed \d of \d\. Luck gives \d\.\d$/);

  await open(page, "memory");
  await page.getByLabel("What to forget").selectOption("Reader");
  await reset(page);
  await expect(page.getByRole("link", { name: /Femto against Random/ })).toHaveCount(4);
  await open(page, "femto?bot=reader");
  await expect(page.getByText("I haven’t seen you play yet, under these rules.")).toBeVisible();
});

test("with no worker, Reader thinks on the page instead", async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = function () {
      throw new Error("blocked");
    };
  });
  await open(page, "femto?bot=reader");
  await moves(page).first().click();
  await expect(status(page)).toContainText(/Reader guessed \d/);
});

test("choosing an untrained Neural offers to train it there and then", async ({ page }) => {
  await open(page, "matchsticks");
  await press(page, /^Opponent/);
  await press(page, /^Neural/);
  await page.getByRole("dialog", { name: "It is untrained" }).getByRole("button", { name: "Train it now" }).click();
  await expect(page.getByText(/^It has had [\d,]+ lessons/)).toBeAttached();
  await page.keyboard.press("Escape");
  expect(await finish(page)).toBe("You lose");
});
