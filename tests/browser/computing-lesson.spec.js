// The steps of locales/en/lessons/computing.md, as a teacher and a pupil would take them.
import { follow, run, score } from "./support/lesson.js";
import { expect, finish, moves, open, press, test } from "./support/page.js";

test("the lesson opens the story at its start, whose notes lead back to the worksheet", async ({ page }) => {
  await open(page, "story?scene=9");
  await follow(page, "computing", "Open the story");
  await expect(page.getByRole("img", { name: /^Scene 1 of/ })).toBeVisible();
  await press(page, "Notes for a teacher");
  const chapters = await page.locator("dialog a[href^='#/story']").allTextContents();
  await page.getByRole("link", { name: "The worksheet and its answers" }).click();

  // The last chapter is the ending, which has no question.
  await expect(page.locator(".worksheet li strong")).toHaveText(chapters.slice(0, -1).map((title) => `${title}.`));
  const answers = page.locator("section", { has: page.getByRole("heading", { name: "Answers" }) }).locator("ol > li");
  await expect(answers).toHaveCount(await page.locator(".worksheet ol > li").count());
});

test("the answers take one sheet, and the worksheet another", async ({ page, host }) => {
  await open(page, "lessons?lesson=computing", host.address);
  const margin = { top: "13mm", right: "13mm", bottom: "13mm", left: "13mm" };
  for (const format of ["A4", "Letter"])
    expect((await page.pdf({ format, margin })).toString().match(/\/Type \/Page\b/g), format).toHaveLength(2);
});

test("a Learner that beats Random can itself be beaten", async ({ page }) => {
  await follow(page, "computing", "Train a Learner against Random");
  await run(page);
  expect(await score(page, "Against Random")).toBeGreaterThan(75);
  expect(await score(page, "Worst case")).toBeLessThan(10);
  await press(page, "Show me how to beat it");
  await page.getByRole("link", { name: "Try it at the table" }).click();
  expect(await finish(page, () => page.locator(".suggested").click())).toBe("You win");
});

for (const seed of [1, 2]) {
  test(`be the training data, seed ${seed}`, async ({ page }) => {
    for (let game = 0; game < 5; game++) {
      await open(page, `femto?bot=reader&seed=${10 * seed + game}`);
      await finish(page, () => moves(page).last().click());
    }
    await expect(page.locator(".frequency", { hasText: "highest" }).locator(".count")).toHaveText(/^(\d+)\/\1$/);
  });
}
