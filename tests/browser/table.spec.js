// What the table shows, and how one game leads to the next.
import { PHONE, visibleWords } from "./support/budget.js";
import { button, expect, finish, moves, newTab, open, press, status, test } from "./support/page.js";

const centre = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
};

test.describe("Femto's cards", () => {
  test.use({ reducedMotion: "reduce" });

  test("a card that is hovered or focused shows which of theirs it beats", async ({ page }) => {
    await open(page, "femto?hand=2,3,7,10&seed=7");
    const tags = page.locator(".matchup").filter({ visible: true });
    await expect(tags).toHaveCount(0);
    await button(page, "Play 10").hover();
    await expect(tags).toContainText(["✗10 > 2 × 4", "✓10 = 2 × 5", "✓10 > 6", "✓10 > 8"]);
    expect(await centre(tags.first())).toEqual(await centre(page.locator(".card.theirs").first()));
    await page.mouse.move(0, 0);
    await page.keyboard.press("Tab");
    await button(page, "Play 2").focus();
    await expect(tags.locator("b")).toHaveText(["✗", "✓", "✓", "✓"]);
    await expect(button(page, "Play 2")).toHaveAccessibleDescription(
      /Loses to 4\.\s*Beats 5\.\s*Beats 6\.\s*Beats 8\./,
    );
  });

  test("a card is kept by a tap on it, and the round's comparison stays in sight", async ({ page }) => {
    await open(page, "femto?hand=2,3,7,10&seed=7");
    await press(page, "Play 7");
    await expect(page.locator(".card.won .crown")).toBeVisible();
    await expect(button(page, /^Keep 4/)).toBeEnabled();
    await page.mouse.click(...(await centre(page.locator(".card.played.theirs"))));
    await expect(status(page)).toContainText("You kept 4 and gave Fembot the 7.");
    await expect(page.locator(".comparison .sum")).toHaveText("7 > 4");
    await expect(page.locator(".card.theirs .front")).toHaveText(["5", "6", "7", "8"]);
    const [kept, total] = [await centre(page.locator(".card.kept")), await centre(page.locator(".mine .total"))];
    expect(Math.abs(kept[0] - total[0])).toBeLessThan(2);
  });

  test("only the kept cards are left at the end, and only a win is celebrated", async ({ page }) => {
    await open(page, "femto?bot=random&seed=7");
    expect(await finish(page)).toBe("You lose 4–21");
    await expect(page.locator(".front").filter({ visible: true })).toHaveText(["2", "3", "4", "6", "10"]);
    await expect(page.locator(".triumph, .confetti")).toHaveCount(0);
  });
});

test("the ladder marks who is beaten and who is next, and measures the students", async ({ page }) => {
  await open(page, "matchsticks?bot=random&pile=3");
  await press(page, "Take 3");
  await expect(page.locator(".felt.triumph .confetti")).toBeAttached();
  await press(page, "Next: Fembot");
  await press(page, "Opponent: Fembot");
  await expect(page.locator(".rung")).toContainText([/^Learner/, /^Perfect/, /^Fembot.*Next/, /^Random.*Beaten/]);
  await expect(button(page, /^Learner/)).toContainText("at least as strong as Random");
  await expect(button(page, "Friend")).toBeInViewport();
});

test("from 20 matches the ladder lets Perfect start, and two losses offer a step down", async ({ page }) => {
  await open(page, "matchsticks");
  await press(page, /^Opponent/);
  await press(page, /^Perfect/);
  await expect(status(page)).toContainText("Perfect took");
  const takeOne = () => press(page, "Take 1");
  expect(await finish(page, takeOne)).toBe("You lose");
  await press(page, "New game");
  expect(await finish(page, takeOne)).toBe("You lose");
  await expect(button(page, "Easier: Fembot")).toHaveClass(/primary/);
});

test("on a phone, one tap shows what the bot was thinking, for any move", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "femto?hand=6,7,8,10&seed=7");
  await finish(page);
  await press(page, "Why?");
  await press(page, /^Its move 1:/);
  await expect(page.locator(".reasons .marked").first()).toContainText(/Play 2.*524,827/);
  await expect(page.locator(".reasons .marked .value").first()).toBeInViewport();
});

test("the first help in a game says that it is now practice", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "matchsticks?bot=random");
  await press(page, "Take 1");
  await press(page, "Undo");
  for (const mark of [".help-notice", ".practice-mark"]) await expect(page.locator(mark)).toBeInViewport();
  await expect(status(page)).toContainText("this game does not count.");
  await press(page, "Take 1");
  await press(page, "Undo");
  await expect(page.locator(".help-notice")).toHaveCount(0);
});

test("a first game of Femto states the goal, and shows where each card goes", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "femto");
  await expect(button(page, "Opponent: Random")).toBeVisible();
  await expect(page.getByText("Keep the most points to win")).toBeInViewport();
  // The 8 beats every card that Random holds.
  await press(page, "Play 8");
  await expect(page.getByText("Keep one card. Give the other.")).toBeInViewport();
  await press(page, /^Keep 8/);
  await expect(page.locator(".plain-words p")).toHaveText(["You keep 8 as points", /^Random gets [4-7] to play$/]);
  expect((await visibleWords(page)).length).toBeLessThanOrEqual(25);
  await finish(page);
  await press(page, "Swap hands");
  await press(page, "Play 4");
  await expect(page.locator(".plain-words")).toHaveCount(0);
});

test("New game and a link set the game aside, and offer it back", async ({ page }) => {
  await open(page, "matchsticks?bot=human");
  await press(page, "Take 2");
  for (const replace of [() => press(page, "New game"), () => open(page, "matchsticks?pile=9")]) {
    await replace();
    await press(page, "Resume last game");
    await expect(status(page)).toContainText("The pile has 18.");
  }
});

test("tomorrow the page opens on a fresh game, with a puzzle in sight", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "femto?bot=random&seed=7");
  await finish(page);
  await expect(moves(await newTab(page, "femto"))).toHaveCount(4);
  await page.clock.setSystemTime(Date.now() + 20 * 3600_000);
  await page.reload();
  await expect(moves(page)).toHaveCount(4);
  await expect(button(page, "Opponent: Random")).toBeVisible();
  await page.getByRole("link", { name: /^Your first puzzle.*0 days/ }).click();
  await expect(page).toHaveURL(/puzzles\?puzzle=1$/);
});

test("Back and Forward pass through the table's review", async ({ page }) => {
  const review = page.locator(".review");
  await open(page, "lab");
  await open(page, "femto?bot=random&seed=7");
  await finish(page);
  await press(page, "Review");
  await expect(review).toBeVisible();
  await page.goBack();
  await expect(button(page, "Share")).toBeVisible();
  await page.goForward();
  await expect(review).toBeVisible();
  await open(page, "puzzles");
  await page.goBack();
  await expect(review).toBeVisible();

  // Closing it leaves no extra step behind.
  const wentBack = page.evaluate(() => new Promise((done) => addEventListener("popstate", () => done())));
  await press(page, "Close");
  await wentBack;
  await page.goBack();
  await expect(page).toHaveURL(/#\/lab/);
});

test("sound is off until it is asked for, and is then remembered", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    globalThis.notes = [];
    OscillatorNode.prototype.start = function (when) {
      globalThis.notes.push(this.frequency.value);
      start.call(this, when);
    };
  });
  const notesOfAWin = async () => {
    await open(page, "matchsticks?bot=random&pile=3");
    await press(page, "Take 3");
    await expect(status(page)).toHaveText(/You win$/);
    return page.evaluate(() => globalThis.notes);
  };
  expect(await notesOfAWin()).toEqual([]);
  await press(page, "Settings");
  await page.getByLabel("Sound").check();
  await page.reload();
  expect(await notesOfAWin()).toEqual([523, 659, 784, 1047]);
});

test("a right-to-left name leaves the score in order, and friends' names are remembered", async ({ page }) => {
  await open(page, "femto?bot=human&seed=3");
  await press(page, "Give your names");
  await page.getByLabel("Player 1’s name").fill("שרה");
  await page.getByLabel("Player 2’s name").fill("علي");
  await page.keyboard.press("Enter");
  await finish(page, undefined, /wins \d+–\d+$/);
  const lefts = await page.locator(".result").evaluate((result) => {
    const text = result.lastChild;
    const leftOf = (index) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + 1);
      return range.getBoundingClientRect().left;
    };
    return [result.querySelector("bdi").getBoundingClientRect().left, ...[...text.data].map((_, at) => leftOf(at))];
  });
  expect(lefts).toEqual(lefts.toSorted((one, other) => one - other));
  await open(page, "matchsticks");
  await press(page, /^Opponent/);
  await press(page, "Friend");
  await expect(status(page)).toContainText("שרה, your turn");
});

test("Rules shows two examples, and not the lab's table of who beats whom", async ({ page }) => {
  await open(page, "femto");
  await press(page, "Rules");
  await expect(page.getByRole("dialog").locator(".sum")).toHaveText(["10 > 6", "10 > 2 × 3"]);
  await expect(page.getByRole("dialog").locator("table, figure, svg")).toHaveCount(0);
});

test("Zero gives the odds that are chosen until you ask for an even game", async ({ page }) => {
  const pieces = page.locator(".strip.far .count");
  await open(page, "checkers?bot=random");
  await press(page, /^Opponent/);
  await press(page, "8 pieces");
  await expect(button(page, "Opponent: Zero")).toBeVisible();
  await page.reload();
  await press(page, "New game");
  await expect(pieces).toHaveText(/ 8$/);
  await press(page, /^Opponent/);
  await press(page, /^Zero/);
  await expect(pieces).toHaveText(/ 12$/);
});
