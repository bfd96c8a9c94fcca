import { button, expect, open, press, status, test } from "./support/page.js";

test("on the smallest phone, every screen is at most two taps away", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "femto");
  const tab = (name) => page.getByRole("navigation").getByRole("link", { name, exact: true });
  for (const name of ["Matchsticks", "Checkers", "Puzzles"]) {
    await tab(name).click();
    await expect(page).toHaveTitle(new RegExp(`^${name}`));
  }
  for (const name of ["Friends", "Train", "Lab", "Lessons", "Memory"]) {
    await expect(tab(name)).toBeHidden();
    await press(page, "More");
    await tab(name).click();
    await expect(page).toHaveTitle(new RegExp(`^${name}`));
  }
  await press(page, "More");
  await page.keyboard.press("Escape");
  await expect(tab("Train")).toBeHidden();
  await press(page, "More");
  await page.mouse.click(10, 400);
  await expect(button(page, "More")).toHaveAttribute("aria-expanded", "false");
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
  await open(page, "lessons?lesson=computing");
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
      await page.getByRole("link", { name: "Lessons" }).first().click();
      await page.getByRole("link", { name: "Open the computing lesson" }).click();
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
