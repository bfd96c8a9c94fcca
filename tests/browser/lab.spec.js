import AxeBuilder from "@axe-core/playwright";
import { readFileSync } from "node:fs";
import {
  TWELVE,
  button,
  download,
  enter,
  expect,
  moves,
  open,
  press,
  rows,
  status,
  test,
  train,
} from "./support/page.js";

const card = (page, title) => page.locator(".question", { hasText: title });
const heading = (page) => page.locator(".question h2");

/** Changes some settings, and solves. */
async function solve(page, settings) {
  await press(page, "Settings");
  for (const [label, value] of Object.entries(settings)) {
    const field = page.getByRole("dialog").getByLabel(label, { exact: true });
    await (label === "Pack" ? field.fill(value) : field.selectOption(value));
  }
  await press(page, "Solve");
}

for (const [name, pack] of [
  ["standard-pack", "2,3,4,5,6,7,8,10"],
  ["nrich-second-pack", "5,7,9,13,16,18,20,24"],
  ["ten-card-pack", "2,3,4,5,6,7,8,10,12,13"],
]) {
  test(`Download hands equals ${name}.csv while the answers are hidden`, async ({ page }) => {
    await open(page, `lab?pack=${pack}`);
    const csv = await download(page, "Download hands");
    const [ours, reference] = [rows(csv), rows(readFileSync(`tests/reference/${name}.csv`, "utf8"))];
    expect(csv).toMatch(/^hand,score,/);
    expect(ours.length).toBe(reference.length);
    const differences = reference.flatMap((row, index) =>
      row.filter((cell, column) => cell !== ours[index][column] && !(Math.abs(cell - ours[index][column]) < 1e-9)),
    );
    expect(differences).toEqual([]);
    await expect(page.locator(".headline")).toHaveCount(0);
  });
}

test("it opens on one question, and keys step and reveal", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "lab");
  await expect(heading(page)).toHaveText("How many hands are there?");
  await expect(button(page, /^Reveal:/)).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Enter");
  await expect(page.locator(".headline")).toHaveText("70 hands");
  await expect(page.locator(".gallery-hands .card-row")).toHaveCount(70);
  await page.keyboard.press("ArrowRight");
  await expect(heading(page)).toHaveText("How long do games last?");
  await expect(heading(page)).toBeFocused();
  await expect(page).toHaveURL(/question=length$/);
  await page.getByLabel("Make your guess").press("ArrowLeft");
  await expect(heading(page)).toHaveText("How long do games last?");
  await page.keyboard.press("Enter");
  await page.getByText("Why?").click();
  await expect(page.getByText("equilibrium")).toBeVisible();
});

test("a clicker steps and reveals, and never changes who plays", async ({ page }) => {
  await open(page, "lab?question=length&play=fembot");
  await page.getByLabel("Both play like").press("PageDown");
  await expect(page).toHaveURL(/question=total/);
  await expect(page).toHaveURL(/play=fembot/);
  await page.keyboard.press("b");
  await expect(page.locator(".headline")).toContainText("points");
});

test("answers wait for a guess, and follow the play that they assume", async ({ page }) => {
  await open(page, "lab?question=length");
  const length = card(page, "How long do games last");
  await length.getByLabel("Make your guess").fill("<i>six</i>");
  await press(page, /^Reveal:/);
  await length.getByLabel("Both play like").selectOption("Random");
  await expect(length.getByLabel("Make your guess")).toHaveValue("");
  await press(page, /^Reveal:/);
  await expect(length).toContainText("5.81 rounds");
  expect(await download(page, "Download hands")).toMatch(/^hand,score,.*,score_if_both_play_like_random\r/);
  await length.getByLabel("Both play like").selectOption("Perfect");
  await press(page, "Reveal all");
  await expect(page.locator(".headline")).toContainText(["70 hands", "rounds", "points", "The 3", "2 3 4 10", "Yes"]);
  await expect(card(page, "go first")).toContainText("61.1%");

  const hands = page.locator(".gallery-hands a");
  await expect(hands.first()).toHaveText("2 3 4 10 100.0%");
  await page.getByLabel("Order").selectOption("Worst first");
  await expect(hands.first()).toHaveText("5 6 7 8 0.0%");
  await hands.first().click();
  await expect(moves(page)).toHaveCount(4);
  await expect(status(page)).toContainText("you 5, 6, 7, 8; Perfect");
  await page.goBack();
  await expect(length).toContainText("You guessed: <i>six</i>");
});

test("guesses outlive a reload and the lab's own tab, and stay with their pack", async ({ page }) => {
  await open(page, "lab");
  await page.getByLabel("Make your guess").fill("sixty");
  await page.reload();
  await enter(page, "Teach", "Lab");
  await expect(page.getByLabel("Make your guess")).toHaveValue("sixty");
  await press(page, /^Reveal:/);
  await solve(page, { Pack: "2 3 4 5" });
  await expect(page.getByLabel("Make your guess")).toHaveValue("");
  await solve(page, { Pack: "2 3 4 5 6 7 8 10" });
  await expect(page.locator(".question")).toContainText(/70 hands.*You guessed: sixty/);
});

test("who beats whom is drawn, once a card has been tapped as a guess", async ({ page }) => {
  const threeBeats = page.getByRole("group", { name: "Who beats whom" }).getByRole("row").nth(2);
  const results = /^3 ●wins\s*the same card(\s*loses){3}(\s*★wins){3}/;
  await open(page, "lab?question=beats");
  await press(page, "10");
  await press(page, "7");
  await expect(page.getByRole("button", { pressed: true })).toHaveText("7");
  await press(page, /^Reveal:/);
  await expect(threeBeats).toHaveText(results);
  await expect(page.locator(".guessed")).toHaveText("You guessed: 7");
});

test("face up, the way to beat the best hand is played from the other seat, and the lab waits", async ({ page }) => {
  await open(page, "lab?pack=2,3,4,5&play=random&question=hand");
  await solve(page, { "Cards are shown": "Face up, in turn" });
  await expect(status(page)).toHaveText(/^Solved.*face up/);
  await press(page, /^Reveal:/);
  await page.getByRole("link", { name: "Try to beat it" }).click();
  await expect(status(page)).toContainText("Random led the");
  let workers = 0;
  page.on("worker", () => workers++);
  await enter(page, "Teach", "Lab");
  await expect(status(page)).toHaveText(/^Solved.*2 3 4 5, face up/);
  await expect(page.locator(".question")).toContainText(/leads first.*%/);
  expect(workers).toBe(0);
});

test("a typed pack goes into the link, and a bad one leaves the results alone", async ({ page }) => {
  await open(page, "lab");
  await solve(page, { Pack: "9; 2,5  3 7 4" });
  await expect(page).toHaveURL(/lab\?pack=2,3,4,5,7,9$/);
  await press(page, "Reveal all");
  await expect(card(page, "deal fair")).toContainText("Lopsided deals");
  for (const [pack, cause] of [
    ["2 3 3 4", "3 is repeated"],
    ["0 1 2 3", "from 1 to 99"],
    ["1 2 3 ace", "“ace”"],
    ["1 2 3 4 5", "even number"],
    [`${TWELVE},20,21`, "4 to 12, and this has 14"],
  ]) {
    await solve(page, { Pack: pack });
    await expect(page.getByRole("alert")).toContainText(cause);
    await page.keyboard.press("Escape");
    await expect(page.getByText("20 hands")).toBeVisible();
  }
});

test("twelve cards say what is being worked out, can be cancelled, and keep what is ready", async ({ page }) => {
  await open(page, `lab?pack=${TWELVE}&question=draft`);
  await press(page, /^Reveal:/);
  await expect(page.locator(".lab-progress")).toContainText("Working out");
  await expect(page.locator(".headline").first()).toBeVisible();
  await press(page, "Cancel");
  await expect(status(page)).toContainText("Cancelled");
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.locator(".headline").first()).toBeVisible();
  await press(page, "Carry on solving");
  await expect(status(page)).toContainText("Solving");
});

test("the arena uses the bots as trained here, and the piles follow the settings", async ({ page }) => {
  const worstCase = async () => {
    await open(page, "lab?game=matchsticks");
    const csv = await download(page, "Download arena");
    expect(csv).toMatch(/^bot,opponent,score\r\n/);
    return Number(rows(csv).find(([bot, opponent]) => bot === "learner" && opponent === "worst-case")[2]);
  };
  expect(await worstCase()).toBeLessThan(0.01);
  await train(page, "game=matchsticks&seed=1");
  expect(await worstCase()).toBe(0.5);
  await solve(page, { "Last match": "Loses" });
  await press(page, /^Reveal:/);
  await expect(page.locator(".headline")).toHaveText("All but 1, 5, 9, 13, 17");
});

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  test(`every answer passes axe and fits 320 px, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 640 });
    await open(page, "lab?question=length");
    await press(page, "Simulate 10 games");
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await press(page, "Reveal all");
    await expect(status(page)).toContainText("Solved");
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}

test("the arena follows training in another tab", async ({ page, context }) => {
  await open(page, "lab?game=matchsticks&question=arena");
  await press(page, /^Reveal: /);
  const learner = page.getByRole("row", { name: /^Learner/ });
  await expect(learner).toContainText("0.2%");
  await train(await context.newPage(), "game=matchsticks&games=500&seed=1");
  await expect(learner).toContainText("99.");
});

test("on paper every hand shows, and no button does", async ({ page }) => {
  await open(page, "lab");
  await press(page, "Reveal all");
  await expect(status(page)).toContainText("Solved");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".lab button:visible")).toHaveCount(0);
  const hidden = await page
    .locator(".gallery-hands")
    .evaluateAll((all) => all.map((box) => box.scrollHeight - box.clientHeight));
  expect(hidden).toEqual([0, 0]);
});

test("at 1280×720 every slide fits the projector, with a class's results on it", async ({ page }) => {
  await open(page, "lab?play=random");
  await press(page, "Simulate 100 games");
  for (const tab of await page.getByRole("list", { name: "Questions" }).getByRole("button").all()) {
    await tab.click();
    await press(page, /^Reveal:/);
    await expect(page.locator(".pending")).toHaveCount(0);
    await expect(page.locator(".question")).toBeInViewport({ ratio: 1 });
  }
});

test("on a projector, the best hands and their scores are large and in sight", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, "lab?question=hand");
  await press(page, /^Reveal:/);
  const sixth = page.locator(".gallery-hands a").nth(5);
  await expect(sixth).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Next")).toBeInViewport({ ratio: 1 });
  expect(await sixth.evaluate((hand) => parseFloat(getComputedStyle(hand).fontSize))).toBeGreaterThanOrEqual(22);
});
