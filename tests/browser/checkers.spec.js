import { PHONE, visibleControls, visibleWords } from "./support/budget.js";
import { play, playOut, square } from "./support/checkers.js";
import { button, entry, expect, exported, newTab, open, press, status, test } from "./support/page.js";

const FORK = "checkers?bot=human&fen=B:W14,15,22,23,29:B10,4";
const board = (page) => page.locator(".felt .checkerboard");

async function centre(page, number) {
  const { x, y, width, height } = await square(page, number).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function offerDraw(page) {
  await press(page, "Settings");
  await press(page, "Offer draw");
}

test.use({ viewport: PHONE });

test("a whole game is played by the squares' names, and enters the record unless its position is custom", async ({
  page,
}) => {
  await open(page, "checkers?bot=random&seed=3&fen=B:W21,22,23,24:B9,10,11,12");
  await expect(button(page, /^Square \d+/)).toHaveCount(32);
  await playOut(page);
  await expect(page.locator(".practice-mark")).toBeInViewport();
  await press(page, "New game");
  await press(page, "Resign");
  await press(page, "Confirm");
  expect(entry(await exported(page), "random", "checkers").record).toEqual({ won: 0, lost: 1, drawn: 0 });
  await expect(page.getByText("Checkers against Random")).toHaveCount(2);
});

test("the board fills a phone, with your side nearest, and keeps to the word budgets", async ({ page }) => {
  for (const [first, near, far] of [
    ["bot", 29, 4],
    ["you", 4, 29],
  ]) {
    await open(page, `checkers?bot=random&first=${first}&seed=1`);
    const [mine, theirs] = [await centre(page, near), await centre(page, far)];
    expect([mine.y > theirs.y, mine.x < theirs.x]).toEqual([true, true]);
    expect((await board(page).boundingBox()).width).toBeGreaterThan(335);
  }
  for (const bot of ["learner", "minimax"]) {
    await open(page, `checkers?bot=${bot}&seed=1`);
    await play(page, "11-15");
    await expect(status(page)).toHaveText(/played \d+-\d+\..*(turn|jump)\.$/);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(PHONE.height);
    expect((await board(page).boundingBox()).width).toBeGreaterThan(300);
    expect((await visibleWords(page)).length).toBeLessThanOrEqual(25);
    expect((await visibleControls(page)).length).toBeLessThanOrEqual(8);
    await press(page, "Resign");
    await press(page, "Confirm");
    await expect(status(page)).toHaveText(/You resigned\. (Your Learner won.*!)? +You lose$/);
    expect((await visibleWords(page)).length).toBeLessThanOrEqual(30);
    await press(page, "Review");
    await button(page, "Step back").waitFor();
    expect((await visibleWords(page)).length).toBeLessThanOrEqual(40);
  }
});

test("a jump is compulsory, is made hop by hop, and can be taken back half-way", async ({ page }) => {
  await open(page, FORK);
  await expect(board(page).locator(".must-jump circle")).toHaveCount(1);
  await square(page, 4).click();
  await expect(board(page).getByText("You must jump")).toBeVisible();
  await play(page, "10x19");
  await expect(square(page, 15)).toHaveAccessibleName("Square 15, white man, jumped");
  await play(page, "10x17x26");
  await expect(status(page)).toContainText("Player 1 played 10x17x26.");
  await expect(board(page).locator(".capture-mark")).toHaveCount(2);
  await expect(square(page, 15)).toHaveAccessibleName(/^Square 15, white man, can move/);
});

test("a king may jump round to where it began, and a bot's jump is told with every landing", async ({ page }) => {
  await open(page, "checkers?bot=random&fen=B:W14,15,22,23:BK10");
  await play(page, "10x19x26x17x10");
  await expect(status(page)).toHaveText(/You played 10x19x26x17x10\. Random’s pieces are all gone\. +You win$/);
  await open(page, "checkers?bot=minimax&level=1&first=bot&fen=W:W26:B22,14");
  await expect(status(page)).toHaveText(/Minimax played 26x17x10\. .*You lose$/);
});

test("a piece is dragged by mouse and by finger, and goes home if it is dropped elsewhere", async ({ page }) => {
  await open(page, FORK);
  const drag = async (from, to) => {
    const [start, end] = [await centre(page, from), await centre(page, to)];
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 4 });
    await page.mouse.up();
  };
  await drag(10, 12);
  await expect(square(page, 10)).toHaveAccessibleName(/black man, selected/);
  await drag(10, 19);
  await drag(19, 26);
  await expect(status(page)).toContainText("played 10x19x26.");

  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", await centre(page, 29));
  await touch("touchMove", await centre(page, 25));
  await touch("touchEnd");
  await expect(status(page)).toContainText("Player 2 played 29-25.");
});

test("the keyboard moves by arrows, takes a hop back, and keeps its place for the next move", async ({ page }) => {
  await open(page, FORK);
  const keys = async (names) => {
    for (const name of names.split(" ")) await page.keyboard.press(name);
  };
  await expect(board(page).locator("[tabindex='0']")).toHaveAccessibleName(/^Square 10, black man, must jump/);
  await square(page, 10).focus();
  await keys("Enter ArrowUp ArrowUp ArrowLeft Space");
  await expect(square(page, 19)).toHaveAccessibleName(/selected/);
  await keys("Escape End Enter ArrowUp ArrowUp ArrowLeft Enter");
  await expect(status(page)).toContainText("played 10x17x26.");
  await expect(square(page, 26)).toBeFocused();
});

test("a game goes on after a reload and in a new tab, and Undo makes it practice", async ({ page }) => {
  await open(page, "checkers?bot=minimax&level=2&seed=7");
  await play(page, "11-15");
  await expect(status(page)).toHaveText(/Minimax played.*(turn|jump)\.$/);
  const told = await status(page).textContent();
  await page.reload();
  await expect(status(page)).toHaveText(told);
  await expect(status(await newTab(page, "checkers"))).toHaveText(told);
  await press(page, "Undo");
  await expect(square(page, 11)).toHaveAccessibleName(/black man/);
  await expect(page.getByText("Practice", { exact: true })).toBeVisible();
  await play(page, "11-15");
  await expect(status(page)).toHaveText(told);
});

test("a hint is an arrow for the move that wins two men", async ({ page }) => {
  await open(page, "checkers?bot=random&fen=B:W14,15,23,32:B9,11");
  await press(page, "Hint");
  // Either man takes two, and the other then takes the last two.
  await expect(board(page)).toHaveAccessibleName(/Right: (9|11)x18x27\./);
  await expect(board(page).locator(".arrow.right-move")).toBeVisible();
});

test("a link gives the same level and position, and a wrong one is named", async ({ page }) => {
  await open(page, "checkers?bot=minimax&level=4&fen=W:W21-24:BK1&seed=7");
  await press(page, "Settings");
  await press(page, "Copy link");
  await expect(page.getByRole("textbox")).toHaveValue(/checkers\?bot=minimax&level=4&fen=W:W21,22,23,24:BK1&seed=7$/);
  for (const [settings, cause] of [
    ["fen=B:W9,33:B9", "“33” is not a square"],
    ["bot=minimax&level=6", "from 1 to 5"],
    ["bot=random&level=1", "Random has no levels"],
    ["bot=perfect", "Perfect cannot play Checkers"],
  ]) {
    await page.evaluate((hash) => (location.hash = hash), `#/checkers?${settings}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});

test("a friend may decline a draw or agree one, and the journal keeps how it ended", async ({ page }) => {
  await open(page, "checkers?bot=human&name1=Ada&name2=Bo");
  await play(page, "11-15");
  await offerDraw(page);
  await expect(status(page)).toContainText("Bo offered a draw.");
  await press(page, "Decline");
  await offerDraw(page);
  await page.reload();
  await press(page, "Accept draw");
  await expect(status(page)).toHaveText(/A draw was agreed\. +Draw$/);
  await page.reload();
  await open(page, "memory");
  await page
    .getByRole("link", { name: /Ada v Bo|Review/ })
    .first()
    .click();
  await expect(page.locator(".review")).toContainText("agreed");
});

test("a bot takes a draw when it is losing, and not when it is winning", async ({ page }) => {
  await open(page, "checkers?bot=minimax&level=2&fen=B:WK29,K30,K31:BK1");
  await offerDraw(page);
  await expect(page.getByText("Minimax declined a draw.", { exact: true })).toBeVisible();
  await open(page, "checkers?bot=minimax&level=2&fen=B:WK29:BK1,K2,K3");
  await offerDraw(page);
  await expect(status(page)).toHaveText(/Draw$/);
});

test("a repetition is announced before it draws the game", async ({ page }) => {
  await open(page, "checkers?bot=human&fen=B:WK32:BK1");
  await play(page, "1-5 32-28 5-1 28-32");
  await expect(page.getByText("One more repeat is a draw")).toBeVisible();
  await play(page, "1-5 32-28 5-1 28-32");
  await expect(status(page)).toHaveText(/three times\. +Draw$/);
});

test("square numbers are off until asked for, and then remembered", async ({ page }) => {
  await open(page, "checkers");
  const number = board(page).getByText("32", { exact: true });
  await expect(number).toBeHidden();
  await press(page, "Settings");
  await page.getByLabel("Square numbers").check();
  await page.reload();
  await expect(number).toBeVisible();
});

test("the rules are played through on a board of their own", async ({ page }) => {
  await open(page, "checkers");
  await press(page, "Rules");
  const rules = page.getByRole("dialog");
  for (const move of ["10-14", "10x19", "9x18x27", "27-31", "23x14", "15x22"]) {
    await play(rules, move);
    await expect(rules).toContainText("✓");
    await press(rules, /Next rule|Start over/);
  }
  await expect(rules).toContainText("1 of 6");
  await press(page, "Close");
  await expect(square(page, 10)).toHaveAccessibleName(/black man/);
});
