// How much there is to read and to press on a small phone.
import { PHONE, visibleControls, visibleWords } from "./support/budget.js";
import { RESULT, expect, finish, moves, open, test } from "./support/page.js";

test.use({ viewport: PHONE });

const GAMES = [
  ...["random", "learner", "neural", "fembot", "minimax", "perfect", "reader"].flatMap((bot) => [
    `femto?bot=${bot}&hand=6,7,8,10&seed=7`,
    `matchsticks?bot=${bot}&pile=9&seed=7`,
  ]),
  "femto?bot=human&hand=2,3,7,10",
  "femto?reveal=face-up&deal=draft&seed=7",
];

async function expectWithin(page, most, inSight) {
  const found = await inSight(page);
  expect.soft(found.length, found.join(" | ")).toBeLessThanOrEqual(most);
}

for (const link of GAMES) {
  test(`${link} keeps to 25 words and 8 controls, ends on 30 words, and never scrolls`, async ({ page }) => {
    await open(page, link);
    const scrolls = () => page.evaluate(() => document.documentElement.scrollHeight > innerHeight);
    let isUnderWay = false;
    const result = await finish(page, async () => {
      if (isUnderWay) {
        await expectWithin(page, 25, visibleWords);
        await expectWithin(page, 8, visibleControls);
      }
      expect(await scrolls()).toBe(false);
      isUnderWay = true;
      await moves(page).last().click();
    });
    expect(result).toMatch(RESULT);
    await expectWithin(page, 30, visibleWords);
    expect(await scrolls()).toBe(false);
  });
}

test("the counter counts what is in sight, and nothing else", async ({ page }) => {
  await page.setContent(`<div id="app">
    <header class="masthead"><a href="#">Navigation</a></header>
    <p>One two 34 × <span class="unseen">unheard</span><span hidden>hidden</span></p>
    <button>Three</button><div class="board"><button aria-label="Play 7"></button></div>
    <p style="margin-top: 100vh">Below <button>fold</button></p>
  </div>`);
  expect(await visibleWords(page)).toEqual(["One", "two", "Three"]);
  expect(await visibleControls(page)).toEqual(["Three"]);
});
