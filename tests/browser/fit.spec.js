// The table on a phone held sideways, and with large text.
import { coveredOnTheTable, setScreen } from "./support/layout.js";
import { button, expect, finish, open, press, test } from "./support/page.js";
import { scenes } from "./support/scenes.js";

const SIDEWAYS = [
  [667, 320],
  [750, 342],
  [844, 390],
];
const LARGE_TEXT = [
  [360, 640, 18],
  [412, 660, 20],
  [390, 700, 32],
  [768, 700, 24],
  [844, 390, 20],
  [1280, 720, 32],
];

const tables = {
  "Femto's keep": async (page) => {
    await open(page, "femto?bot=learner&hand=2,3,7,10&seed=7");
    await press(page, "Play 7");
    await page.locator(".comparison").first().waitFor();
    await button(page, /^(Keep|Play) \d/)
      .and(page.locator(":not([aria-disabled])"))
      .first()
      .waitFor();
  },
  "Femto's end": (page) => open(page, "femto?bot=learner&seed=7").then(() => finish(page)),
  "Matchsticks' end": (page) => open(page, "matchsticks?pile=5&seed=1").then(() => finish(page)),
  "a Femto round": scenes.table,
  "a hint": scenes.hint,
  "a puzzle": scenes.puzzle,
  "a review": scenes.review,
  Checkers: scenes.checkers,
  "Checkers' end": scenes.checkersEnding,
};

for (const [name, reach] of Object.entries(tables)) {
  test(`in ${name}, nothing is covered sideways or with large text`, async ({ page }) => {
    await reach(page);
    for (const screen of [...SIDEWAYS, ...LARGE_TEXT]) {
      await setScreen(page, ...screen);
      expect.soft(await page.evaluate(coveredOnTheTable), `${screen}`).toEqual([]);
      if (!SIDEWAYS.includes(screen)) continue;
      const bottom = await page.locator(".table").evaluate((table) => table.scrollHeight + table.offsetTop);
      expect.soft(bottom, `${screen}`).toBeLessThanOrEqual(screen[1] + 1);
      for (const board of await page.locator(".table .checkerboard").all()) {
        expect.soft((await board.boundingBox()).height / 8, `a square at ${screen}`).toBeGreaterThan(30);
      }
    }
  });
}
