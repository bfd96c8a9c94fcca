import { expect, status, test } from "./support/page.js";
import { scenes } from "./support/scenes.js";

/** Runs before the page does, and notes each control that moves after it is first drawn. */
function watchControls() {
  const tops = new WeakMap();
  globalThis.moved = new Set();
  const look = () => {
    for (const control of document.querySelectorAll("#app :is(button, a, input, select)")) {
      const { top, height } = control.getBoundingClientRect();
      if (!height) continue;
      if (!tops.has(control)) tops.set(control, top + scrollY);
      if (Math.abs(top + scrollY - tops.get(control)) > 2) globalThis.moved.add(control.textContent);
    }
  };
  new MutationObserver(() => requestAnimationFrame(look)).observe(document, { childList: true, subtree: true });
}

const LATE_ARRIVALS = {
  journal: (page) => expect(page.locator(".getting-better figure")).toBeVisible(),
  guesses: (page) => expect(status(page)).toContainText("Solved"),
};

for (const [name, arrival] of Object.entries(LATE_ARRIVALS)) {
  for (const viewport of [
    { width: 360, height: 640 },
    { width: 1280, height: 720 },
  ]) {
    test(`in ${name} at ${viewport.width} px, the worker's answer moves no control`, async ({ page }) => {
      await page.setViewportSize(viewport);
      await scenes[name](page);
      await page.addInitScript(watchControls);
      await page.reload();
      await arrival(page);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      expect(await page.evaluate(() => [...globalThis.moved])).toEqual([]);
    });
  }
}
