import { run, seedDice } from "./support/lesson.js";
import {
  FILE,
  download,
  entry,
  expect,
  exported,
  open,
  press,
  quickWin,
  rows,
  status,
  test,
  train,
} from "./support/page.js";

const labels = (page) => page.locator(".curve-chart .key .label");

test("an experiment lies over the run before it, and leaves the Learner alone until it is kept", async ({ page }) => {
  await train(page, "game=matchsticks&games=7");
  await page.getByRole("slider", { name: "After a win" }).press("ArrowLeft");
  await expect(page).toHaveURL(/&win=0$/);
  await run(page);
  await expect(labels(page)).toHaveText(["Win +1", "Win 0"]);
  await expect(status(page)).toContainText("Your own Learner is untouched");
  await press(page, "Keep this Learner");
  await expect(page.getByRole("dialog")).toContainText("Yours has learned from 7 games");
  await press(page, "Confirm");
  await expect(status(page)).toContainText("is saved");
  expect(Math.max(...entry(await exported(page), "learner").tally)).toBe(0);
});

test("twenty seeds show their spread, and their link gives the same file", async ({ page, browser }) => {
  await seedDice(page);
  await train(page, "game=matchsticks&teacher=random&win=1");
  await page.getByRole("radio", { name: "Look back" }).check();
  await run(page);
  await press(page, "Repeat on 20 seeds");
  await expect(page.locator(".curve-chart .seed")).toHaveCount(40);
  await expect(status(page)).toHaveText(/Done$/);
  await expect(page.locator(".key", { hasText: "Look back" })).toContainText(/(1[7-9]|20) of 20 unbeatable/);
  const csv = await download(page, "Download runs");
  expect(new Set(rows(csv).map(([run, seed]) => run + seed)).size).toBe(40);
  await press(page, "Share runs");
  const other = await browser.newPage();
  await other.goto(FILE + (await page.getByRole("textbox", { name: "Link" }).inputValue()));
  await run(other);
  expect(await download(other, "Download runs")).toBe(csv);
  await other.close();
});

test("Neural's network lights up for the position on the table", async ({ page }) => {
  await open(page, "train?game=matchsticks&student=neural&seed=1");
  await press(page, "Step a move");
  await expect(status(page)).toHaveText("Paused. Perfect took 1, leaving 19.");
  await expect(page.getByRole("img", { name: /^Its network\. In: 19 left\. Out: Take 1: \d+%, Take 2/ })).toBeVisible();
});

test("nothing says unbeatable in a seat that cannot win", async ({ page }) => {
  await train(page, "game=matchsticks&first=bot&pile=16&seed=1");
  await expect(page.getByText("must stay at 0%")).toBeVisible();
  await expect(page.getByText(/unbeatable/i)).toHaveCount(0);
});

test("the curve is in view on a phone, and everything fits a laptop", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await train(page, "game=matchsticks&teacher=random&games=500&memory=blank");
  await expect(page.locator(".curve-chart")).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 1280, height: 720 });
  for (const part of [".run-curve", ".run-model", ".run-controls", ".run-aside"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
});

test("a CSV has the byte-order mark that Excel needs, unless it is all ASCII", async ({ page }) => {
  await open(page, "train?game=matchsticks&games=10&seed=1&compare=loss:2");
  await run(page);
  expect(await download(page, "Download runs")).toMatch(/^\ufeffrun,seed,[^]*−/);
  await quickWin(page);
  await open(page, "memory");
  expect(await download(page, "Download games")).toMatch(/^[\r\n -~]+$/);
});
