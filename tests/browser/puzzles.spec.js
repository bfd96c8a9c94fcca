import { play } from "./support/checkers.js";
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

/** Tries the lines of play in turn, as a patient newcomer would on the path. */
async function solve(page) {
  const line = [];
  for (;;) {
    let depth = 0;
    const move = () =>
      moves(page)
        .nth((line[depth++] ??= 0))
        .click();
    if ((await finish(page, move, ENDING)) === "Solved") return;
    line[depth - 1]++;
    await press(page, "Try again");
  }
}

/** Plays a puzzle of Matchsticks in which the last match wins, with so many taken beyond the right number. */
async function playPile(page, extra = 0) {
  const most = Number((await page.locator(".puzzle-caption").textContent()).match(/Take 1 to (\d)/)[1]);
  const move = async () => {
    const pile = Number((await status(page).textContent()).match(/The pile has (\d+)/)[1]);
    await press(page, `Take ${(((pile % (most + 1)) + extra - 1) % most) + 1}`);
  };
  return finish(page, move, ENDING);
}

async function expectShared(page, text) {
  await press(page, "Share your result");
  await expect(page.getByLabel("Your result", { exact: true })).toHaveValue(text);
  await page.keyboard.press("Escape");
}

test("a day has three tries, which a reload does not give back, and then shows its answer", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-25T12:00:00");
  await open(page, "puzzles?day=2026-12-25");
  await expect(status(page)).toContainText(
    /Hands: you \d+(, \d+)+; Perfect \d+(, \d+)*\. Points: you \d+, Perfect \d+\./,
  );
  for (const [left, onward] of [
    ["2 tries left.", "Try again"],
    ["1 try left.", "Try again"],
    ["No tries left.", "Show the answer"],
  ]) {
    expect(await finish(page, undefined, ENDING)).toBe("Not this time");
    await page.reload();
    await expect(page.getByRole("img", { name: left })).toBeVisible();
    await press(page, onward);
  }
  expect(await finish(page, () => page.locator(".felt .suggested").click(), ENDING)).toBe("Not this time");
  await expectShared(page, /^Femto puzzle 2026-12-25 X\/3(\n🟩*❌⬜*){3}\n#\/puzzles\?day=2026-12-25$/u);
  await open(page, "puzzles");
  await expect(status(page)).not.toContainText("streak");
  expect((await exported(page)).bots).toEqual([]);
});

test("a puzzle begun before midnight keeps the streak, and a slip in another tab counts", async ({ page }) => {
  const link = "puzzles?kind=matchsticks&day=2026-12-23";
  await page.clock.setFixedTime("2026-12-23T23:58:00");
  await open(page, link);
  const other = await newTab(page, link);
  expect(await playPile(other, 1)).toBe("Not this time");
  await expect(page.getByRole("img", { name: "2 tries left." })).toBeVisible();
  await other.close();
  await page.clock.setFixedTime("2026-12-24T00:01:00");
  expect(await playPile(page)).toBe("Solved");
  await expect(page.getByRole("img", { name: "Streak: 1 day" })).toBeVisible();
  await expectShared(page, `Matchsticks puzzle 2026-12-23 2/3\n❌⬜⬜\n🟩🟩✅\n#/${link}`);

  await open(page, "puzzles?kind=matchsticks");
  const week = page.getByRole("group", { name: "Daily puzzles" }).getByRole("link");
  await expect(week).toHaveText(["Fri", "Sat", "Sun", "Mon", "Tue", "Wed✓", "Today"]);
  await page.getByRole("navigation", { name: "Puzzles by game" }).getByRole("link", { name: "Checkers" }).click();
  await expect(page.getByRole("heading", { name: "First Position" })).toBeVisible();
  await expect(status(page)).toContainText("Your streak is 1 day.");
});

test("Puzzle on the Checkers table opens an easy shot, and then today's", async ({ page }) => {
  await page.clock.setFixedTime("2027-03-17T12:00:00");
  await open(page, "checkers?bot=random&fen=B:W14,23:B9");
  await play(page, "9x18x27");
  await page.getByRole("link", { name: /^Your first puzzle/ }).click();
  await expect(page.getByRole("heading", { name: "Puzzle 1: Two for one" })).toBeVisible();
  const board = await page.locator(".checkerboard").boundingBox();
  await play(page, "26-31");
  await expect(status(page)).toHaveText(/^26-31 lets the win go\. White answers .*Not this time$/);
  expect(await page.locator(".checkerboard").boundingBox()).toEqual(board);
  await press(page, "Try again");
  await play(page, "23-27");
  await expect(status(page)).toContainText("White played 30x23");
  await play(page, "27x18x9");
  await expect(status(page)).toHaveText(/Solved$/);
  await press(page, "Today’s puzzle");
  await expect(page).toHaveURL(/puzzles\?kind=checkers&day=2027-03-17$/);
});

test("a shot that was missed comes back, even in a new tab", async ({ page }) => {
  await open(page, "checkers?bot=random&seed=1&fen=B:W8,K14,30:B21,K23,26");
  await play(page, "26-31");
  await expect(status(page)).toContainText("Random played");
  await press(page, "Resign");
  await press(page, "Confirm");
  await open(page, "puzzles?kind=checkers");
  const link = page.getByRole("link", { name: "Checkers against Random, move 1" });
  const tab = await newTab(page, (await link.getAttribute("href")).slice(2));
  await play(tab, "23-27 27x18x9");
  await expect(status(tab)).toHaveText(/Solved$/);
  await expect(link).toHaveCount(0);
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
  await page.getByRole("link", { name: "Start with an easy puzzle" }).click();
  for (const id of [1, 2, 3]) {
    await expect(page.getByRole("heading", { name: `Puzzle ${id}:` })).toBeVisible();
    await solve(page);
    await press(page, id < 3 ? "Next puzzle" : "Today’s puzzle");
  }
  await open(page, "memory");
  const backup = await download(page, "Export");
  await reset(page);
  await open(page, "puzzles");
  await expect(status(page)).toHaveText("You have solved 0 of the 27 on the path.");
  await importFile(page, Buffer.from(backup));
  await open(page, "puzzles");
  await expect(status(page)).toHaveText("You have solved 3 of the 27 on the path.");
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
