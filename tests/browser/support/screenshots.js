// Takes the pictures in docs/. Run by scripts/screenshots.
import { chromium } from "@playwright/test";
import { openGames } from "./checkers.js";
import { open, press, status } from "./page.js";
import { scenes } from "./scenes.js";

/** A short game with mistakes by both sides. */
const GAME = `[Black "Ada"] [White "Bo"]
1. 11-15 21-17 2. 9-14 17-13 3. 15-18 22x15 4. 10x19 23x16 5. 12x19 24x15
6. 5-9 28-24 7. 7-10 24-19 8. 14-17 25-21 9. 9-14 26-23 *`;

async function reviewed(page) {
  await status(page).filter({ hasText: "mistake" }).waitFor();
  await page.getByLabel("Moves reviewed").waitFor({ state: "hidden" });
}

const PICTURES = {
  story: (page) => open(page, "story?scene=5"),
  review: (page) => scenes.review(page).then(() => reviewed(page)),
  analysis: async (page) => {
    await openGames(page, GAME);
    await page.getByRole("link", { name: /Ada/ }).click();
    await reviewed(page);
    await press(page, "Analyse");
    await page.getByText(/^Depth (1[6-9]|2\d)$/).waitFor();
  },
};

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const [name, reach] of Object.entries(PICTURES)) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    colorScheme: "dark",
    reducedMotion: "reduce",
  });
  await reach(page);
  await page.mouse.move(0, 0);
  await page.screenshot({ path: `docs/${name}.png` });
  await page.close();
}
await browser.close();
