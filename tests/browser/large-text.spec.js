import { setScreen, sidewaysFaults } from "./support/layout.js";
import { expect, open, test } from "./support/page.js";
import { scenes } from "./support/scenes.js";

function mastheadFaults() {
  const faults = [];
  const masthead = document.querySelector(".masthead").getBoundingClientRect();
  const links = [...document.querySelectorAll(".masthead a, .masthead button")].filter((link) =>
    link.checkVisibility(),
  );
  const holds = (outer, inner) =>
    Math.min(inner.left - outer.left, outer.right - inner.right, inner.top - outer.top, outer.bottom - inner.bottom) >
    -1;
  for (const link of links) {
    const box = link.getBoundingClientRect();
    const overlaps = (other) => {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      return other !== link && Math.min(right - box.left, box.right - left, bottom - box.top, box.bottom - top) > 0.5;
    };
    if (Math.min(box.width, box.height) < 43.9) faults.push(`${link.textContent} is ${box.width}×${box.height}`);
    if (link.scrollWidth > link.clientWidth + 1) faults.push(`${link.textContent} spills out of its link`);
    if (!holds(masthead, box)) faults.push(`${link.textContent} is outside the masthead`);
    const words = link.querySelector("span")?.getBoundingClientRect();
    if (words && box.width - words.width < 3.9) faults.push(`${link.textContent} runs into its neighbours`);
    if (links.some(overlaps)) faults.push(`${link.textContent} overlaps another link`);
  }
  return faults;
}

test("the masthead holds the name and every tab, at every width and size of text", async ({ page }) => {
  await open(page, "femto");
  for (const font of [16, 20, 24, 32]) {
    for (const width of [320, 359, 360, 390, 480, 640, 768, 960, 1280]) {
      await setScreen(page, width, 700, font);
      await expect(page.getByRole("banner").getByText("Femto & Matchsticks")).toBeVisible();
      expect.soft(await page.evaluate(mastheadFaults), `${width} px wide, ${font} px text`).toEqual([]);
    }
  }
});

test("with forced colours, the current tab has a mark that is more than a colour", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open(page, "femto");
  const tab = page.locator("nav a").nth(1);
  await page.addStyleTag({ content: "nav a { color: LinkText !important }" });
  const marked = await tab.screenshot();
  await tab.evaluate((link) => link.removeAttribute("aria-current"));
  expect(marked.equals(await tab.screenshot())).toBe(false);
});

for (const [name, reach] of Object.entries(scenes)) {
  test(`${name} does not scroll sideways with large text`, async ({ page }) => {
    await reach(page);
    for (const [width, font] of [
      [390, 24],
      [390, 32],
      [320, 32],
      [1280, 32],
    ]) {
      await setScreen(page, width, 700, font);
      expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe(`${font}px`);
      expect.soft(await page.evaluate(sidewaysFaults), `${width} px wide, ${font} px text`).toEqual([]);
    }
  });
}
