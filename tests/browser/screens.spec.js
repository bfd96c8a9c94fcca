import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/page.js";
import { scenes } from "./support/scenes.js";

// 640×360 is both a phone held sideways and 1280×720 at 200% zoom.
const SIZES = [
  [320, 568],
  [360, 640],
  [640, 360],
  [1280, 720],
  [1920, 1080],
];

function layoutFaults() {
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page overflows sideways"] : [];
  for (const box of document.querySelectorAll("dialog, .panel, .felt")) {
    if (box.scrollWidth > box.clientWidth + 1) faults.push(`${box.className || "dialog"} overflows sideways`);
  }
  // As in WCAG, a link within a sentence may be as small as its words.
  const controls = "#app :is(button, select, input, textarea, summary, a:not(p a, .prose a))";
  for (const control of document.querySelectorAll(controls)) {
    const { width, height } = (
      control.matches("[type=checkbox], [type=radio]") ? control.parentElement : control
    ).getBoundingClientRect();
    // Eight squares must fit across a phone. Each takes presses from twice its own area.
    const least = control.closest(".checkerboard") ? 24 / Math.SQRT2 : 43.9;
    if (control.checkVisibility() && Math.min(width, height) < least)
      faults.push(`${control.ariaLabel ?? control.textContent} is ${width}×${height}`);
  }
  const table = document.querySelector(".table");
  if (
    table &&
    Math.max(table.scrollHeight, table.offsetHeight) + document.querySelector("nav").offsetHeight > innerHeight + 1
  )
    faults.push("the game needs scrolling");
  if (document.querySelector(".workshop") && innerWidth >= 1280 && document.documentElement.scrollHeight > innerHeight)
    faults.push("the workshop needs scrolling");
  return faults;
}

for (const [name, reach] of Object.entries(scenes)) {
  test(`${name} fits every screen, and passes axe in both themes`, async ({ page }) => {
    await reach(page);
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      expect.soft(await page.evaluate(layoutFaults), `${width}×${height}`).toEqual([]);
    }
    for (const [colorScheme, width, height] of [
      ["light", 360, 640],
      ["dark", 1280, 720],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height });
      const { violations } = await new AxeBuilder({ page })
        .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
        .analyze();
      expect
        .soft(
          violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`)),
          colorScheme,
        )
        .toEqual([]);
    }
  });
}
