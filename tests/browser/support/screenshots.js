// Run by scripts/screenshots.
import { chromium } from "@playwright/test";
import { scenes } from "./scenes.js";

const PICTURES = { life: "dark", review: "dark", workshop: "light" };

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const [name, colorScheme] of Object.entries(PICTURES)) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, colorScheme, reducedMotion: "reduce" });
  await scenes[name](page);
  await page.mouse.move(0, 0);
  await page.screenshot({ path: `docs/${name}.png` });
}
await browser.close();
