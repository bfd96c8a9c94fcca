import { readFileSync } from "node:fs";
import { TWELVE, button, download, expect, moves, open, press, rows, status, test, train } from "./support/page.js";

const card = (page, title) => page.locator(".question", { hasText: title });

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

test("answers wait for a guess, and follow the play that they assume", async ({ page }) => {
  await open(page, "lab");
  const length = card(page, "How long do games last");
  await length.getByLabel("Make your guess").fill("<i>six</i>");
  await length.getByRole("button").click();
  await page.getByLabel("Both play like").selectOption("Random");
  await expect(length).toContainText(/like Random.*5\.81 rounds.*You guessed: <i>six<\/i>/);
  await expect(page.locator(".headline")).toHaveCount(1);
  await page.getByLabel("Both play like").selectOption("Perfect");
  await press(page, "Reveal all");
  await expect(page.locator(".headline")).toContainText(["70 hands", "rounds", "points", "The 3", "2 3 4 10", "The 3"]);
  await expect(card(page, "pick hands in turn")).toContainText("61.1%");

  const hands = page.getByRole("group", { name: "All hands" }).getByRole("link");
  await expect(hands.first()).toHaveText("2 3 4 10");
  await press(page, /^Score/);
  await expect(hands.first()).toHaveText("5 6 7 8");
  await hands.first().click();
  await expect(moves(page)).toHaveCount(4);
  await expect(status(page)).toContainText("you 5, 6, 7, 8; Perfect");
  await page.goBack();
  await expect(length).toContainText("You guessed: <i>six</i>");
});

test("face up, the way to beat the best hand is played from the other seat, and the lab waits", async ({ page }) => {
  await open(page, "lab?pack=2,3,4,5&play=random");
  await page.getByLabel("Cards are shown").selectOption("Face up, in turn");
  await expect(status(page)).toHaveText(/^Solved.*face up/);
  await press(page, "Reveal all");
  await page.getByRole("link", { name: "Try to beat it" }).click();
  await expect(status(page)).toContainText("Random led the");
  await page.getByRole("link", { name: "Lab" }).click();
  await expect(status(page)).toHaveText(/2 3 4 5, face up/);
  await expect(card(page, "most powerful?")).toContainText(/has to lead first.*%/);
});

test("a typed pack goes into the link, and a bad one leaves the results alone", async ({ page }) => {
  await open(page, "lab");
  await press(page, "Reveal all");
  await page.getByRole("textbox", { name: "Pack" }).fill("9; 2,5  3 7 4");
  await press(page, "Solve");
  await expect(page).toHaveURL(/pack=2,3,4,5,7,9&/);
  await expect(card(page, "How fair")).toContainText("Lopsided deals");
  for (const [pack, cause] of [
    ["2 3 3 4", "3 is repeated"],
    ["0 1 2 3", "from 1 to 99"],
    ["1 2 3 ace", "“ace”"],
    ["1 2 3 4 5", "even number"],
    [`${TWELVE},20,21`, "4 to 12, and this has 14"],
  ]) {
    await page.getByRole("textbox", { name: "Pack" }).fill(pack);
    await press(page, "Solve");
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.getByText("20 hands")).toBeVisible();
  }
});

test("twelve cards can be cancelled, and keep the answers that are ready", async ({ page }) => {
  await open(page, `lab?pack=${TWELVE}`);
  await press(page, "Reveal all");
  await expect(card(page, "pick hands in turn").locator(".headline")).toBeVisible();
  await press(page, "Cancel");
  await expect(status(page)).toContainText("Cancelled");
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.getByText("924 hands")).toBeVisible();
  await expect(button(page, "Download hands")).toBeDisabled();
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
  await page.getByLabel("Last match").selectOption("Loses");
  await press(page, "Solve");
  await press(page, "Reveal all");
  await expect(page.locator(".headline")).toHaveText("All but 1, 5, 9, 13, 17");
});
