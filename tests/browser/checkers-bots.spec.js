import { PHONE, visibleWords } from "./support/budget.js";
import { play } from "./support/checkers.js";
import { button, download, entry, expect, exported, newTab, open, press, status, test } from "./support/page.js";

/** You must give away your only man, so the Learner wins with a lead in men. */
const LESSON = "checkers?fen=B:W22,28,30,32:B13";
const slider = (page) => page.getByRole("slider", { name: "Its weights" });
const marked = (page) => page.locator(".felt .checkerboard .counted");
const learner = async (page) => entry(await exported(page), "learner", "checkers");

async function teach(page) {
  await play(page, "13-17");
  await expect(status(page)).toHaveText(/You lose$/);
}

test.use({ viewport: PHONE });

test("the Learner starts blank, and a game moves its bars, marks the board and raises its stage", async ({ page }) => {
  await open(page, LESSON);
  await expect(page.getByRole("img", { name: /^Baby: stage 1 of 5/ })).toBeVisible();
  await expect(slider(page)).toHaveAttribute("aria-valuetext", /^Men: 0\./);
  await teach(page);
  await expect(slider(page)).toHaveAttribute("aria-valuetext", /^Men: \+0\.\d+, up/);
  await expect(marked(page)).toHaveCount(4);
  await expect(page.getByText(/^It is \w+ now!/)).toBeVisible({ timeout: 30_000 });
  const height = (column) => {
    const bar = getComputedStyle(column, "::before");
    return parseFloat(bar.height) * bar.scale.split(" ").at(-1);
  };
  await expect.poll(() => slider(page).locator(".shown").evaluate(height)).toBeGreaterThan(12);
  expect((await visibleWords(page)).length).toBeLessThanOrEqual(30);

  await press(page, "New game");
  await expect(marked(page)).toHaveCount(0);
  await slider(page).press("End");
  await slider(page).press("Home");
  await expect(marked(page)).toHaveCount(24);
  const { width, height: tall } = await slider(page).boundingBox();
  await slider(page).click({ position: { x: (4.5 * width) / 14, y: tall / 2 } });
  await expect(page.getByRole("group", { name: /Marked: 1, 2, 3, 4, 29, 30, 31 and 32\./ })).toBeVisible();
});

test("two tabs that teach it lose no lesson", async ({ page }) => {
  await open(page, LESSON);
  const other = await newTab(page, "checkers?fen=B:W22,K30:B13");
  await teach(page);
  const first = await learner(page);
  await teach(other);
  const both = await learner(page);
  expect([first.trained, first.weights.kings, both.trained]).toEqual([1, 0, 2]);
  expect(both.weights.kings).toBeGreaterThan(0);
  expect(both.weights.back_row).toBe(first.weights.back_row);
});

test("Reset, Undo, Export and Import work beside its bars", async ({ page }) => {
  await open(page, LESSON);
  await teach(page);
  const men = (await slider(page).getAttribute("aria-valuetext")).match(/^Men: \+[\d.]+\d/)[0];
  const expectMen = async (text) => {
    await slider(page).press("Home");
    await expect.poll(() => slider(page).getAttribute("aria-valuetext")).toContain(text);
  };
  await page.getByText("Brain", { exact: true }).click();
  const file = JSON.parse(await download(page, "Export"));
  await press(page, "Reset");
  await press(page, "Confirm");
  await expectMen("Men: 0.");
  await page.locator(".brain").getByRole("button", { name: /^Undo/ }).click();
  await expectMen(men);

  entry(file, "learner").weights.men = -2.5;
  const buffer = Buffer.from(JSON.stringify(file));
  await page.getByLabel("Import").setInputFiles({ name: "learner.json", mimeType: "application/json", buffer });
  await press(page, "Confirm");
  await expectMen("Men: −2.500");
});

test("Minimax shows the line that it expects, and Fembot its wins for each move", async ({ page }) => {
  const sheet = page.getByRole("dialog");
  await open(page, "checkers?bot=minimax&level=3&first=bot&seed=1&fen=B:W18,22,30:B9,10,13");
  await expect(status(page)).toContainText("Minimax played 10-14");
  await press(page, "Why?");
  await expect(sheet).toContainText(/Depth \d+ · 2,000 positions/);
  await expect(sheet.getByRole("img", { name: /Arrows: 10-14, / })).toBeVisible();
  const reply = button(sheet, /^Your \d/).first();
  await reply.click();
  await expect(sheet.getByRole("img", { name: `Arrows: ${(await reply.textContent()).slice(5)}` })).toBeVisible();

  await open(page, "checkers?bot=fembot&first=bot&seed=1&fen=B:W5:BK6");
  await expect(status(page)).toHaveText(/You lose$/);
  await press(page, "Why?");
  await expect(button(sheet, /^6-\d+: \d+/)).toHaveCount(4);
  await expect(button(sheet, "6-1: 100 chosen")).toHaveAttribute("aria-pressed", "true");
  await button(sheet, /^6-10/).click();
  await expect(sheet.getByRole("img", { name: "Arrows: 6-10." })).toBeVisible();
});

test("Zero shows its line and what each piece is worth, and with four pieces it is exact", async ({ page }) => {
  const sheet = page.getByRole("dialog");
  await open(page, "checkers?bot=zero&first=bot&seed=1&fen=B:W18,22,30:B9,10,13");
  await expect(status(page)).toContainText("Zero played 10-14", { timeout: 60_000 });
  await press(page, "Why?");
  await expect(sheet.getByRole("img", { name: /Arrows: 10-14/ })).toBeVisible();
  await expect(sheet.getByRole("img", { name: /The piece on 30 is worth/ }).locator(".worth")).toHaveCount(6);

  await open(page, "checkers?bot=zero&first=bot&seed=1&fen=B:W14,K16:B9,20");
  await expect(status(page)).toContainText("Zero played", { timeout: 60_000 });
  await press(page, "Why?");
  await expect(sheet).toContainText(/It sees a win in 24 moves.*this is exact/s);
});

test("Zero shows its reasons when it starts, and you are the one who is short of men", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, "checkers?bot=zero&fen=B:W23-32:B1-12&first=bot");
  await expect(status(page)).toContainText("Your turn");
  await expect(page.locator(".move-diagram .line button").first()).toHaveText(/^\d+-\d+$/);
});
