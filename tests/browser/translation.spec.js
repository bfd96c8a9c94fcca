import { FILE, expect, open, status, test } from "./support/page.js";
import { MANNERS, startTranslator, translated } from "./support/translator.js";

const click = (name) => (page) => page.getByRole("button", { name }).first().click();
const next = (page) => page.locator(".felt .next:not([aria-disabled])").first().click();
const until = (words) => (page) => expect(status(page)).toContainText(words);
const visit = (route) => (page) => page.goto(`${FILE}#/${route}`);
const both = (first, second) => (page) => first(page).then(() => second(page));

/** A walk through every screen. After each step the page is at rest. */
const TOUR = [
  both(click(/Take 3/i), until(/Your turn/i)),
  click(/Hint/i),
  click(/Undo/i),
  visit("femto?bot=fembot&hand=2,3,7,10&seed=7"),
  next,
  next,
  both(visit("train?game=matchsticks&teacher=perfect&games=20&seed=1"), both(click(/Start/i), until(/Done/i))),
  both(visit("lab?game=matchsticks"), both(click(/Reveal all/i), until(/Solved/i))),
  visit("puzzles"),
  visit("lessons?lesson=maths"),
  visit("memory"),
];

/** The same letters in any order, since a translator may reorder words. Times differ from run to run. */
const letters = (text) => [...text.toUpperCase().replace(/[\d.]+\sM?S\b|\s/g, "")].sort().join("");

for (const manner of MANNERS) {
  test(`with a translator that does ${manner}, every screen says what it does in English`, async ({
    page,
    browser,
  }) => {
    const english = await browser.newPage({ reducedMotion: "reduce" });
    for (const tab of [page, english]) await open(tab, "matchsticks?bot=perfect&pile=7&seed=1");
    await startTranslator(page, manner);
    for (const [index, step] of TOUR.entries()) {
      await Promise.all([step(page), step(english)]);
      await expect(async () => {
        const expected = await english.locator("#app").textContent();
        expect(letters(await translated(page.locator("#app"))), `step ${index}`).toBe(letters(expected));
      }).toPass({ timeout: 20_000 });
    }
    await english.close();
  });
}

test("the pile's count is translated afresh, and text that has not changed is left alone", async ({ page }) => {
  await open(page, "matchsticks?bot=perfect&pile=7");
  await startTranslator(page, "swap");
  const tab = await page.locator("nav font").first().elementHandle();
  await click(/Take 3/i)(page);
  await expect(page.locator(".pile-count .total font font")).toHaveText(/^‹[123]›$/);
  expect(await tab.evaluate((font) => font.isConnected)).toBe(true);
});
