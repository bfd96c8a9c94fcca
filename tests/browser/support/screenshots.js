// Run by scripts/screenshots.
import { chromium } from "@playwright/test";
import { beRead, scenes } from "./scenes.js";

const PICTURES = { reader: "light", review: "dark", life: "dark", room: "light", lab: "light" };

// Reader wins this round, so the cards lie there only until it keeps one. That is too brief for a test.
const poses = { ...scenes, lab: scenes.classResults, reader: (page) => beRead(page, "3,6,7,10") };

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const [name, colorScheme] of Object.entries(PICTURES)) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, colorScheme, reducedMotion: "reduce" });
  await poses[name](page);
  await page.mouse.move(0, 0);
  await page.screenshot({ path: `docs/${name}.png` });
}
await browser.close();
