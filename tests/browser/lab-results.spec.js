import AxeBuilder from "@axe-core/playwright";
import { readFileSync } from "node:fs";
import { button, download, expect, finish, newTab, open, press, quickWin, rows, test } from "./support/page.js";

const CODES = [...new Set(rows(readFileSync("tests/fixtures/codes-v1.csv", "utf8")).map(([code]) => code))];

const box = (page) => page.getByRole("textbox", { name: /^Your results/ });
const count = (page) => page.locator(".game-count");
const legend = (page) => page.locator(".histogram figcaption");

test("typed, played and simulated games are drawn over the exact chances", async ({ page }) => {
  await open(page, "femto?bot=random&seed=1");
  await finish(page);
  await open(page, "lab?play=random&question=length");
  await box(page).fill("5 7 6 6 4 7 7 5");
  await expect(legend(page)).toHaveText("My class, 8 games: mean 5.88");
  const heights = () =>
    page.locator(".histogram i.observed").evaluateAll((bars) => bars.map((bar) => bar.offsetHeight));
  const tallest = Math.max(...(await heights()));
  expect(tallest).toBeGreaterThan(100);
  expect((await heights()).map((height) => Math.round((3 * height) / tallest))).toEqual([1, 2, 2, 3]);
  await press(page, /^Reveal:/);
  await expect(legend(page)).toContainText("Exact: mean 5.81");
  await page.getByRole("radio", { name: /^This device/ }).check();
  await expect(legend(page)).toContainText(/This device, 1 game: mean [4-7]\.00/);
  await press(page, "Simulate 10 games");
  await press(page, "Simulate 1,000 games");
  await expect(legend(page)).toContainText(/Simulated Random, 1,010 games: mean [56]\.\d\d/);
  await page.getByLabel("Both play like").selectOption("Perfect");
  await expect(legend(page)).toContainText("Simulated Random, 1,010 games");
  await press(page, "Clear Simulated Random");
  await expect(legend(page)).toHaveText("My class, 8 games: mean 5.88");
  await box(page).fill("5 six");
  await expect(page.getByRole("alert")).toContainText("“six” is not a number");
});

test("Enter in the box reveals and makes room for more, and a clicker steps from it", async ({ page }) => {
  await open(page, "lab?play=random&question=length");
  await box(page).pressSequentially("5 7\n");
  await expect(box(page)).toHaveValue("");
  await page.keyboard.type("6");
  await expect(legend(page)).toHaveText("Exact: mean 5.81My class, 3 games: mean 6.00");
  await expect(box(page)).toHaveValue("6");
  await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/question=total/);
  await expect(box(page)).toHaveValue("");
  await expect(count(page)).toHaveText("3 games");
});

test("a table in doubt is shown as a grid, and feeds both questions once its columns are named", async ({ page }) => {
  await open(page, "lab?question=total");
  await box(page).fill("1\t5\t22\t18\n2\t6\t25\t15");
  await expect(page.getByRole("cell", { name: "25" })).toBeVisible();
  await expect(button(page, "Count them")).toBeDisabled();
  for (const [index, role] of ["Leave out", "Rounds", "Winning total", "Leave out"].entries()) {
    await page.getByRole("combobox", { name: `Column ${index + 1}` }).selectOption(role);
  }
  await expect(page.getByText("That gives 2 games.")).toBeVisible();
  await expect(count(page)).toHaveText("0 games");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await press(page, "Count them");
  await expect(legend(page)).toHaveText("My class, 2 decided games: mean 23.50");
  await expect(box(page)).toBeFocused();
  await press(page, "Rounds");
  await expect(legend(page)).toHaveText("My class, 2 games: mean 5.50");
  expect(await download(page, "Download results")).toMatch(/^rounds,winning_total,.*\r\n5,22,+\r\n6,25,+\r\n$/);
});

test("a corrected code adds to the good ones, and typed numbers outlast the tab", async ({ page }) => {
  await open(page, "lab?question=length");
  await box(page).fill(`Ada ${CODES[1]}\nBo ${CODES[0].slice(0, -1)}`);
  await page.keyboard.press("Enter");
  await page.reload();
  await expect(page.getByRole("alert").getByText(/^Bo F/)).toBeVisible();
  await box(page).pressSequentially(`${CODES[0]}\n5 6`);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(count(page)).toHaveText("7 games");
  await press(page, "Class: My class");
  await page.getByLabel("Class name").fill("9 Blue");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await box(page).pressSequentially("7");
  const other = await newTab(page, "lab");
  await page.goto("about:blank");
  await expect(button(other, "Class: 9 Blue")).toBeVisible();
  await expect(count(other)).toHaveText("8 games");
});

test("too much text is refused at once, in either box", async ({ page }) => {
  await open(page, "lab?question=length");
  await box(page).pressSequentially("5 6");
  await box(page).fill("5 ".repeat(50_001));
  await expect(page.getByRole("alert")).toContainText("more than 100,000 characters");
  await expect(box(page)).toHaveValue("5 6");
  await press(page, "Add");
  await page.getByLabel("Make your guess").fill("6".repeat(100_000));
  await expect(page.getByRole("alert")).toContainText("200 characters at most");
  await expect(page.getByLabel("Make your guess")).toHaveValue("6".repeat(200));
});

test("games under other rules are named, and a tap goes to them", async ({ page }) => {
  await open(page, "lab");
  await box(page).fill(CODES.slice(0, 5).join("\n"));
  await expect(count(page)).toHaveText("7 games");
  await press(page, "Kept apart: 2 games of Femto with 1 2 3 99");
  await expect(page).toHaveURL(/pack=1,2,3,99/);
  await expect(count(page)).toHaveText("2 games");
});

test("classes are kept apart, follow another tab, and go through export, reset, undo and import", async ({ page }) => {
  await open(page, "lab?question=length");
  await box(page).fill("5 6");
  await press(page, "Class: My class");
  await page.getByLabel("Class name").fill("<b>9 Red</b>");
  await press(page, "New class");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(count(page)).toHaveText("0 games");
  const other = await newTab(page, "lab");
  await box(other).fill(CODES[1]);
  await expect(legend(page)).toContainText("<b>9 Red</b>, 4 games");

  await open(other, "memory");
  const backup = await download(other, "Export");
  await press(other, "Reset");
  await press(other, "Confirm");
  await expect(count(page)).toHaveText("0 games");
  await press(other, "Undo");
  await expect(count(page)).toHaveText("4 games");

  await press(page, /^Class: /);
  await press(page, /^Remove F/);
  await expect(count(page)).toHaveText("0 games");
  await press(page, "Undo removal");
  await press(page, "Delete class");
  await expect(count(page)).toHaveText("2 games");
  await other
    .getByLabel("Import")
    .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from(backup) });
  await press(other, "Confirm");
  await page.getByRole("combobox", { name: "Class" }).selectOption("<b>9 Red</b>");
  await expect(count(page)).toHaveText("4 games");
});

test("Hand in stays in reach, with the latest sitting ticked and its whole code in view", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const [seed, hour] of [9, 10].entries()) {
    await page.clock.setFixedTime(new Date(2026, 11, 28, hour));
    await open(page, `femto?bot=random&seed=${seed}`);
    await finish(page);
  }
  await page.clock.setFixedTime(new Date(2026, 11, 29, 8));
  await quickWin(page);
  await expect(button(page, "Hand in")).toHaveCount(0);
  await open(page, "femto?bot=random&seed=2");
  await press(page, "Hand in");
  const code = page.getByRole("textbox", { name: "Code" });
  await expect(page.getByRole("heading", { name: "Hand in 1 game" })).toBeVisible();
  await expect(code).toHaveValue(/^F\w{3}( \w{4}){2,4}$/);
  await page
    .getByRole("checkbox", { name: /against Random/ })
    .last()
    .check();
  await expect(code).toHaveValue(/^F.*\nF.*$/);
  await expect(code).toBeInViewport({ ratio: 1 });
  expect(await code.evaluate((box) => box.scrollHeight - box.clientHeight)).toBeLessThanOrEqual(1);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
