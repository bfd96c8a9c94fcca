import { FILE, expect, press, status } from "./page.js";

/**
 * Seeds the fresh dice that the page rolls for a story, a practice or a changed setting, so that a finding is the same
 * each time. Ids come from the same dice, so it is for a test that loads the page once.
 */
export const seedDice = (page, seed = 1) =>
  page.addInitScript((state) => {
    Crypto.prototype.getRandomValues = (bytes) => {
      for (const index of bytes.keys()) {
        state = Math.imul(state, 1664525) + 1013904223;
        bytes[index] = state >>> 24;
      }
      return bytes;
    };
  }, seed);

/** Follows a lesson's own link, so that a test cannot drift from the text. */
export async function follow(page, lesson, link) {
  await page.goto(`${FILE}#/lessons?lesson=${lesson}`);
  await page.locator(".prose").getByRole("link", { name: link, exact: true }).first().click();
}

/** Presses something that starts work in the workshop, and waits for the end of it. */
export async function run(page, name = "Start") {
  const chart = () => page.locator(".curve-chart").innerHTML();
  const before = await chart();
  await press(page, name);
  await expect.poll(chart).not.toBe(before);
  await expect(status(page)).toHaveText(/Done$/, { timeout: 120_000 });
}

/** The percentage that the chart's legend gives for a line. */
export async function score(page, label) {
  const value = await page.locator(".curve-chart .key", { hasText: label }).locator(".value").textContent();
  return Number(value.match(/\d+/));
}
