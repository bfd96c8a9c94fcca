// The steps of locales/en/lessons/workshop.md. Each finding is a count of 20 seeds.
import { follow, run, score, seedDice } from "./support/lesson.js";
import { download, expect, open, press, rows, status, storage, test } from "./support/page.js";

const key = (page, label) => page.locator(".curve-chart .key", { hasText: label });

async function unbeatable(page, label) {
  await expect(key(page, label)).toContainText("of 20 unbeatable");
  return Number((await key(page, label).locator(".spread").textContent()).match(/\d+/));
}

test("one run is not a result", async ({ page }) => {
  await seedDice(page);
  await follow(page, "workshop", "the workshop");
  await run(page);
  await expect(status(page)).toContainText(/^Unbeatable after \d+ games?!/);
  await run(page, "Repeat on 20 seeds");
  await expect(page.locator(".curve-chart .seed")).toHaveCount(20);
  expect(await unbeatable(page, "")).toBeGreaterThanOrEqual(19);
  expect(await storage(page)).toEqual({});
});

for (const seed of [1, 101, 201]) {
  test(`punishment alone and reward alone both fall short, from seed ${seed}`, async ({ page }) => {
    await seedDice(page, seed);
    await open(page, `train?game=matchsticks&memory=blank&seed=${seed}`);
    await run(page);
    await run(page, "Repeat on 20 seeds");
    await page.getByRole("slider", { name: "After a win" }).fill("0");
    await run(page);
    await page.getByRole("slider", { name: "After a win" }).fill("1");
    await page.getByRole("slider", { name: "After a loss" }).fill("0");
    await run(page);
    expect(await unbeatable(page, "Win +1, loss −1")).toBeGreaterThanOrEqual(19);
    expect(await unbeatable(page, "Win 0")).toBeLessThan(10);
    expect(await unbeatable(page, "loss 0")).toBeLessThan(5);
    await page.getByRole("radio", { name: "Against Random" }).check();
    expect(await score(page, "Win 0")).toBeGreaterThan(80);
  });
}

test("the link has both experiments ready", async ({ page }) => {
  await follow(page, "workshop", "Both experiments");
  await run(page);
  await expect(page.locator(".curve-chart .seed")).toHaveCount(60);
});

test("curiosity hurts with a strict teacher, and does not cure a poor one", async ({ page }) => {
  await follow(page, "workshop", "0%, 20% and 100% with Perfect");
  await run(page);
  const [none, some, all] = [
    await score(page, "Explore 0%"),
    await score(page, "Explore 20%"),
    await score(page, "Explore 100%"),
  ];
  expect(none).toBeGreaterThan(some);
  expect(some).toBeGreaterThan(all);

  await follow(page, "workshop", "0% and 20% with Random");
  await run(page);
  expect(await score(page, "Explore 20%")).toBeLessThan(30);
});

test("no teacher spoils looking back", async ({ page }) => {
  await seedDice(page);
  await follow(page, "workshop", "both rules with Random");
  await run(page);
  expect(await unbeatable(page, "Look back")).toBeGreaterThanOrEqual(18);
  expect(await unbeatable(page, "1998")).toBeLessThanOrEqual(4);
  await press(page, /^Remove 1998/);
  for (const teacher of ["Fembot", "Minimax", "Reader", "Itself"]) {
    await page.getByLabel("Teacher").selectOption(teacher);
    await run(page);
    expect(await unbeatable(page, teacher), teacher).toBeGreaterThanOrEqual(18);
  }
  const runsAndSeeds = rows(await download(page, "Download runs")).map(([label, seed]) => label + seed);
  expect(new Set(runsAndSeeds).size).toBe(100);
});

test("the runs outlast a reload and Back, and a kept Learner is still on show", async ({ page }) => {
  await follow(page, "workshop", "the workshop");
  await run(page);
  await page.getByRole("slider", { name: "After a win" }).fill("2");
  await run(page);
  await page.reload();
  await expect(page.locator(".curve-chart .key .label")).toHaveText(["Win +1", "Win +2"]);
  await press(page, "Keep this Learner");
  await page.getByRole("link", { name: "Challenge Learner" }).click();
  await expect(page.locator(".curve-chart .key .label")).toHaveCount(0);
  await page.goBack();
  await expect(page.locator(".curve-chart .key .label")).toHaveText(["Win +1", "Win +2"]);
  await expect(page.getByText("It has learned from 24 games.")).toBeVisible();
});
