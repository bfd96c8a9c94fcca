// The main flows with motion on, which the other tests turn off. Each must end as its still picture does.
import { PHONE } from "./support/budget.js";
import { coveredOnTheTable, sidewaysFaults } from "./support/layout.js";
import { expect, test } from "./support/page.js";
import { scenes } from "./support/scenes.js";

test.use({ reducedMotion: "no-preference" });

/** Runs in the page. The place and opacity of everything, once whatever ends has ended. */
async function picture() {
  const moving = () =>
    document.getAnimations().filter((it) => it.playState === "running" && it.effect.getTiming().iterations < Infinity);
  while (moving().length) await Promise.allSettled(moving().map(({ finished }) => finished));
  const parts = [...document.querySelectorAll("#app :is(button, a, .card, .prompt, .total, .piece)")];
  return parts
    .filter((element) => element.checkVisibility())
    .map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return `${element.ariaLabel ?? element.textContent}: ${[x, y, width, height].map(Math.round)} ${getComputedStyle(element).opacity}`;
    });
}

const FLOWS = ["table", "ending", "review", "pile", "checkersEnding", "slip", "byLink", "room", "experiment"];

for (const name of FLOWS) {
  test(`${name} can be reached with motion on, and comes to rest as it does without`, async ({ page }) => {
    await page.addInitScript(() => {
      for (const kind of ["animationstart", "transitionstart"]) addEventListener(kind, () => (window.hasMoved = true));
    });
    await scenes[name](page);
    await page.setViewportSize(PHONE);
    await page.mouse.move(0, 0);
    const atRest = await page.evaluate(picture);
    await page.emulateMedia({ reducedMotion: "reduce" });
    expect(atRest).toEqual(await page.evaluate(picture));
    expect(await page.evaluate(() => window.hasMoved)).toBe(true);
    expect([...(await page.evaluate(sidewaysFaults)), ...(await page.evaluate(coveredOnTheTable))]).toEqual([]);
  });
}
