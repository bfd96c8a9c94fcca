import { FILE, expect, press, status } from "./page.js";

/** Follows a lesson's own link, so that a test cannot drift from the text. */
export async function follow(page, lesson, link) {
  await page.goto(`${FILE}#/lessons?lesson=${lesson}`);
  await page.locator(".prose").getByRole("link", { name: link, exact: true }).first().click();
}

/** Presses something that starts work in the training room, and waits for the end of it. */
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
