import { enter, expect, open, press, status, test } from "./support/page.js";

test("on the smallest phone, every screen is at most two taps away", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "memory");
  await expect(page.getByRole("navigation").getByRole("link")).toHaveText([
    "Story",
    "Play",
    "Puzzles",
    "Teach",
    "Memory",
  ]);
  for (const [door, names] of Object.entries({
    Play: ["Femto", "Matchsticks", "Checkers", "Friends"],
    Teach: ["Lab", "Workshop"],
  })) {
    for (const name of names) {
      await enter(page, door, name);
      await expect(page).toHaveTitle(new RegExp(`^${name}`));
      await expect(page.locator("nav [aria-current]")).toHaveText(door);
    }
  }
  await enter(page, "Play", "Open games");
  await expect(page).toHaveURL(/#\/pdn$/);
  await enter(page, "Play", "Analysis board");
  await expect(page).toHaveURL(/#\/analysis/);
});

test("Play is marked while a friend waits for your move", async ({ page }) => {
  const mark = page.getByRole("navigation").getByRole("img", { name: "Your turn in 1 game" });
  await open(page, "matchsticks?bot=link");
  await expect(mark).toBeHidden();
  await press(page, "Take 2");
  await expect(mark).toBeVisible();
  await press(page, "Send");
  await expect(mark).toBeHidden();
});

test("after a link within a screen, the focus is on what should be read out", async ({ page }) => {
  await open(page, "puzzles");
  await page.locator("main a[href='#/puzzles?puzzle=1']").first().click();
  await expect(status(page)).toBeFocused();
  await open(page, "lessons");
  await page.locator("main a[href='#/lessons?lesson=maths']").first().click();
  await expect(page.locator("h1").first()).toBeFocused();
});

test("Back returns to the place in a lesson", async ({ page }) => {
  await open(page, "lessons?lesson=workshop");
  const link = page.locator("main a[href^='#/train']").last();
  await link.scrollIntoViewIfNeeded();
  const place = await page.evaluate(() => scrollY);
  expect(place).toBeGreaterThan(300);
  await link.click();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  const ways = [
    () => page.goBack(),
    () => page.reload(),
    async () => {
      await link.click();
      await page.reload();
      await enter(page, "Teach", "Open the workshop lesson");
    },
  ];
  for (const comeBack of ways) {
    await comeBack();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
  }
});

test("the Enter that ends a composition in Safari submits nothing", async ({ page }) => {
  await open(page, "femto?bot=human");
  await press(page, /names/);
  const box = page.getByRole("dialog").getByRole("textbox").first();
  await box.fill("さくら");
  await box.dispatchEvent("keydown", { key: "Enter", keyCode: 229, bubbles: true });
  await expect(box).toBeVisible();
  await box.press("Enter");
  await expect(box).toBeHidden();
});
