// What the table tells a screen reader can also be seen, and nothing moves under a finger.

import { PHONE, visibleWords } from "./support/budget.js";
import { play } from "./support/checkers.js";
import { button, expect, finish, moves, open, press, status, test } from "./support/page.js";

test.use({ viewport: PHONE });

const seen = async (page) => (await visibleWords(page)).join(" ");

test("the total of both games is in sight", async ({ page }) => {
  await open(page, "femto?bot=random&seed=7");
  const first = (await finish(page)).match(/\d+/g);
  await press(page, "Swap hands");
  const second = (await finish(page)).match(/\d+/g);
  const [mine, theirs] = [0, 1].map((side) => Number(first[side]) + Number(second[side]));
  await expect(page.locator(".both-games")).toHaveText(`Both games together: you ${mine}, Random ${theirs}.`);
  expect(await seen(page)).toContain("Both games together");
});

test("a draw is in sight in the record and on the ladder", async ({ page }) => {
  await open(page, "femto?bot=random&pack=1,2,3,7&hand=1,2&seed=2");
  expect(await finish(page)).toMatch(/^Draw/);
  await expect(page.locator(".record").getByText("✓0 ✗0 =1")).toBeInViewport({ ratio: 1 });
  await press(page, /^Opponent/);
  await expect(page.getByRole("dialog").getByText("✓0 ✗0 =1")).toBeInViewport({ ratio: 1 });
});

test("Reader's guess in Matchsticks is in sight after its reply", async ({ page }) => {
  await open(page, "matchsticks?bot=reader&seed=1");
  await press(page, "Take 2");
  await expect(status(page)).toContainText("Reader took");
  const [, number] = (await status(page).textContent()).match(/Reader guessed (\d)/);
  await expect(page.locator(".guess")).toContainText(`Guessed ${number}`);
  expect(await seen(page)).toContain("Guessed");
});

test("a chosen card lies face down between the hands", async ({ page }) => {
  await open(page, "femto?bot=human&hand=2,3,7,10");
  await press(page, /^Play 2/);
  expect(await seen(page)).toContain("Chosen");
  const { x, width } = await page.locator(".face-down").boundingBox();
  expect(x + width / 2).toBeCloseTo(PHONE.width / 2, 0);
});

for (const [game, move] of [
  ["femto?bot=random&hand=2,3,7,10", (page) => moves(page).first().click()],
  ["matchsticks?bot=random", (page) => press(page, "Take 1")],
  ["checkers?bot=random", (page) => play(page, "11-15")],
]) {
  test(`the first move of ${game} moves neither the board nor a tool`, async ({ page }) => {
    const places = () =>
      page
        .locator(".board, .tools button")
        .evaluateAll((all) =>
          all.map((one) => [one.matches("button") && one.textContent, one.getBoundingClientRect().toJSON()]),
        );
    await open(page, `${game}&seed=1`);
    await move(page);
    await press(page, "New game");
    await expect(button(page, "Resume last game")).toBeInViewport();
    const before = await places();
    await move(page);
    await expect(button(page, "Resume last game")).toHaveCount(0);
    expect(await places()).toEqual(before);
  });
}

test("Resign asks first", async ({ page }) => {
  await open(page, "checkers?bot=human&name1=Ada&name2=Bo");
  await play(page, "11-15");
  await button(page, "Resign").dblclick();
  await expect(page.getByRole("dialog")).toContainText("Ada wins the game.");
  await press(page, "Cancel");
  await expect(status(page)).toHaveText(/Bo, your turn\.$/);
});
