import { PHONE } from "./support/budget.js";
import { openGames, play, playOn, square } from "./support/checkers.js";
import { button, download, enter, expect, open, press, status, test } from "./support/page.js";

const list = (page) => page.getByRole("list", { name: "Moves" });
const zero = (page) => page.getByRole("region", { name: "Zero’s best lines" });
async function depth(page) {
  const text = await zero(page)
    .getByText(/^Depth/)
    .textContent();
  return Number(text.replace("Depth", ""));
}

test.use({ viewport: PHONE });

test("moves for either side make variations, which survive a reload and are downloaded", async ({ page }) => {
  await open(page, "checkers");
  await enter(page, "Play", "Analysis board");
  await play(page, "11-15 23-19");
  await page.keyboard.press("ArrowLeft");
  await play(page, "22-18 15x22");
  await press(page, "Flip");
  await page.reload();
  await expect(list(page).locator("[aria-current]")).toHaveText("2. 15x22");
  const [black, white] = await Promise.all([1, 32].map((number) => square(page, number).boundingBox()));
  expect(black.y).toBeLessThan(white.y);
  expect(await download(page, "Download PDN")).toContain("1. 11-15 23-19 (1... 22-18 2. 15x22) *");
  await list(page).getByRole("button", { name: "23-19" }).click();
  await expect(square(page, 19)).toHaveAccessibleName(/white man/);
});

test("Zero's lines deepen in sight of the board, and a press plays one", async ({ page }) => {
  await open(page, "analysis?fen=W:W21-32:B1-12");
  await expect(zero(page).getByRole("button")).toHaveCount(3);
  const first = await depth(page);
  await expect.poll(() => depth(page)).toBeGreaterThan(first);
  for (const part of [square(page, 1), square(page, 32), zero(page)]) await expect(part).toBeInViewport({ ratio: 1 });
  await zero(page).getByRole("button").first().click();
  await expect(list(page)).toHaveText(/^1… 2\d-\d\d$/);
  await expect(status(page)).toContainText("Black to move.");
});

test("a position is tapped on or pasted, and with four pieces the status line says who wins", async ({ page }) => {
  await open(page, "analysis");
  await press(page, "Set up a position");
  await press(page, "Clear");
  await play(page, "9 20");
  await press(page, /white man$/i);
  await play(page, "14");
  await press(page, /white king$/i);
  await play(page, "16");
  await press(page, "Done");
  await expect(status(page)).toContainText("Black wins in 24 moves");

  await press(page, "Set up a position");
  await page.getByLabel("FEN").fill("W:W33:B1");
  await expect(page.getByRole("dialog")).toContainText("33");
  await expect(button(page, "Done")).toBeDisabled();
  await page.getByLabel("FEN").fill('[FEN "W:W9,K23:BK7,K13"]');
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("Drawn");
  await page.goBack();
  await expect(status(page)).toContainText("Black wins");
});

test("a position that is set up again opens at its start, and Back returns to the move that was left", async ({
  page,
}) => {
  const current = list(page).locator("[aria-current]");
  async function setUp(fen) {
    await press(page, "Set up a position");
    await page.getByLabel("FEN").fill(fen);
    await press(page, "Done");
  }
  await open(page, "analysis?fen=W:W21-32:B1-12");
  await play(page, "22-18");
  await setUp("W:W9,K23:BK7,K13");
  await expect(status(page)).toContainText("Drawn");
  await page.goBack();
  await expect(current).toHaveText("1… 22-18");
  await page.goForward();
  await expect(status(page)).toContainText("Drawn");
  await setUp("W:W21-32:B1-12");
  await expect(list(page)).toHaveText("1… 22-18");
  await expect(current).toHaveCount(0);
});

test("you play on from a variation against anyone, and another opponent keeps its position", async ({ page }) => {
  await openGames(page, '[Black "Ada"] 1. 11-15 23-19 (1... 24-20 {Quieter.}) 2. 8-11 *');
  await page.getByRole("link", { name: /Ada/ }).click();
  await expect(zero(page)).toBeHidden();
  await press(page, "Analyse");
  await expect(zero(page)).toBeVisible();
  await expect(list(page)).toContainText("Quieter.");
  await list(page).getByRole("button", { name: "24-20" }).click();
  await playOn(page, "Zero");
  await expect(button(page, /^Opponent/)).toHaveAccessibleName(/Zero/);
  await press(page, /^Opponent/);
  await press(page, /^Random/);
  await expect(button(page, /^Opponent/)).toHaveAccessibleName(/Random/);
  await expect(square(page, 20)).toHaveAccessibleName(/white man/);
  await expect(square(page, 15)).toHaveAccessibleName(/black man, can move/);
});
