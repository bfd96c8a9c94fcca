import { readFileSync } from "node:fs";

import { GAMES, chooseGames, openGames, play, playOn, playOut, square } from "./support/checkers.js";
import { button, download, expect, exported, open, press, status, test } from "./support/page.js";

const sample = (name) => readFileSync(`tests/checkers/pdn/${name}`);
const games = (page) => page.getByRole("main").getByRole("listitem");

test("a file is listed and reviewed, with its names and comments as text, and leaves no trace", async ({ page }) => {
  await openGames(page, GAMES);
  await expect(status(page)).toHaveText("3 games. 1 cannot be read.");
  await expect(games(page)).toHaveText([
    /Ada <b> – Bo.*White wins/,
    /Cy – Di.*A jump is compulsory/,
    /A problem.*Draw/,
  ]);
  await games(page).first().click();
  await expect(page.getByRole("heading", { name: /Ada <b> – Bo · White wins/ })).toBeVisible();
  expect(await download(page, "Download PDN")).toContain("{<img src=x> A quiet start.} 1. 11-15 24-20");
  await expect(page.locator("main img, h2 b")).toHaveCount(0);
  await page.goBack();
  await expect(games(page)).toHaveCount(3);
  const { bots } = await exported(page);
  expect(bots).toEqual([]);
  await expect(page.getByText(/Ada/)).toHaveCount(0);
});

test("playing on from a problem is off the record, and keeps the game that was on the table", async ({ page }) => {
  await open(page, "checkers?bot=human");
  await play(page, "11-15");
  await openGames(page, '[FEN "W:W18:B14"] *');
  await games(page).click();
  await expect(status(page)).toContainText("White to move.");
  await playOn(page, "Minimax 3");
  await expect(square(page, 18)).toHaveAccessibleName("Square 18, white man, must jump to 9");
  await expect(page.getByText("Custom", { exact: true })).toBeVisible();
  await expect(button(page, "Resume last game")).toBeVisible();
  expect(await playOut(page)).toBe("You win");
  expect(await exported(page)).toMatchObject({ bots: [], games: [{ moves: "11-15" }] });
});

test("games are dropped on the table or pasted, and a bad file leaves them open", async ({ page }) => {
  await open(page, "checkers");
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.pdn"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, GAMES);
  await expect(games(page)).toHaveCount(3);
  await page.getByLabel("Pasted games").fill("1. 11-15 23-19 2. 8-11");
  await press(page, "Open the text");
  await expect(status(page)).toHaveText("1 game.");
  for (const [file, cause] of [
    ["", "There is no game here"],
    [Buffer.alloc(17 << 20, " "), "the limit is 16 MiB"],
  ]) {
    await chooseGames(page, file);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(games(page)).toHaveCount(1);
  }
  await chooseGames(page, "1. 32-28 19-23 2. 33-29 *");
  await expect(games(page)).toContainText("10×10");
});

test("UTF-16 is read, and letters in Latin-1 are reported", async ({ page }) => {
  await open(page, "checkers");
  await page.evaluate(() => (location.hash = "#/pdn"));
  await chooseGames(page, Buffer.from('\ufeff[Black "Zoë"] 1. 11-15 *', "utf16le"));
  await expect(games(page).getByRole("link")).toHaveText(/Zoë – \?$/);
  await chooseGames(page, sample("cp1252-names.pdn"));
  await expect(page.getByText(/Line 1: .* not in UTF-8/)).toBeInViewport();
});

test("a slip at the tenth move leaves nine to review, and Black's name comes first in any script", async ({ page }) => {
  await openGames(page, Buffer.concat([sample("bad-tail.pdn"), sample("rtl-names.pdn")]));
  await expect(page.getByText(/“28-42” \(ply 10\)/)).toBeInViewport();
  const blackIsFirst = async () => {
    const [black, white] = await Promise.all(["ليلى", "דנה"].map((name) => page.getByText(name).first().boundingBox()));
    expect(black.x).toBeLessThan(white.x);
  };
  await blackIsFirst();
  await games(page).first().click();
  await expect(page.getByRole("slider")).toHaveAttribute("max", "9");
  await press(page, "Close");
  await games(page).last().click();
  await expect(page.getByRole("slider")).toBeVisible();
  await blackIsFirst();
});

test("a long file is shown in parts, keeps its place, and is searched", async ({ page }) => {
  await openGames(page, Array.from({ length: 724 }, (_, game) => `[Black "P${game}x"] 1. 11-15 23-19 *`).join("\n"));
  await expect(status(page)).toHaveText("724 games.");
  await press(page, "Show more");
  await expect(games(page)).toHaveCount(100);
  await games(page).nth(70).click();
  await press(page, "Close");
  await expect(games(page).nth(70)).toBeInViewport();
  await page.getByLabel(/^Find/).fill("p723x");
  await games(page).click();
  await press(page, "Close");
  await expect(games(page)).toHaveText([/^724/]);
});

test("a search ignores accents, and a reload keeps the file's game that is on show", async ({ page }) => {
  await openGames(page, '[Black "Bo"] 1. 9-14 *\n'.repeat(11) + '[Black "Zoë"] 1. 11-15 * [Black "Cy"] 1. 12-16 *');
  await page.getByLabel(/^Find/).fill("zoe");
  await expect(games(page)).toHaveText([/Zoë/]);
  await games(page).click();
  await page.getByRole("link", { name: "Next game" }).click();
  await expect(page.getByRole("heading", { name: /Cy/ })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("list", { name: "Moves" })).toContainText("12-16");
});

test("a resigned game is downloaded, and opens as the same game", async ({ page }) => {
  await open(page, "checkers?bot=human&name1=Ada&name2=Bo");
  await play(page, "11-15 22-18 15x22");
  await press(page, "Resign");
  await press(page, "Confirm");
  const written = await download(page, "Download PDN");
  expect(written).toMatch(/Black "Ada"[^]*Result "1-0"[^]*Ending "resignation"[^]*1\. 11-15 22-18 2\. 15x22 \*/);
  expect(written).toMatch(/Date "\d{4}\.\d\d\.\d\d"[^]*Termination "normal"/);
  await open(page, "memory");
  await page.getByText("Bo resigned.").click();
  await expect(page.locator(".review-header").getByText("Bo resigned.")).toBeInViewport();
  await openGames(page, written);
  await games(page).click();
  expect(await download(page, "Download PDN")).toBe(written);
});

test("Back closes the review of a shared game, and of a game by link", async ({ page }) => {
  await open(page, "matchsticks?bot=link&pile=3");
  await press(page, "Take 3");
  await press(page, "Send");
  await press(page, "Close");
  await press(page, "Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await press(page, "Close");
  for (const hash of [new URL(page.url()).hash, link.slice(link.indexOf("#"))]) {
    await page.evaluate((hash) => (location.hash = hash), hash);
    await press(page, "Review");
    await expect(page.getByRole("slider")).toBeVisible();
    await page.goBack();
    await expect(button(page, "Review")).toBeVisible();
    expect(new URL(page.url()).hash).toBe(hash);
  }
});
