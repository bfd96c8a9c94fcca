import { mkdirSync, readFileSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { FILE, RESULT, entry, expect, test } from "./support/page.js";

test("Firefox plays, trains, exports and reloads", async ({ errors }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  const extraPrefsFirefox = {
    "browser.download.folderList": 2,
    "browser.download.dir": outputDir,
    "browser.download.alwaysOpenPanel": false,
  };
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    extraPrefsFirefox,
  });
  try {
    const page = await browser.newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    const status = () => page.evaluate(() => document.querySelector("[role=status]")?.textContent ?? "");
    const press = (name) => page.locator(`::-p-xpath(//*[self::button or self::a][.="${name}"])`).click();

    await page.goto(`${FILE}#/femto?bot=random&seed=7`);
    // A game can end on the bot's move, so the result is looked for only once it is our turn to press.
    const next = page.locator(".felt .next:not([aria-disabled])");
    for (;;) {
      await next.wait();
      if (RESULT.test(await status())) break;
      await next.click();
    }
    expect(await status()).toMatch(/You lose 4–21$/);

    await press("Train");
    await press("Start");
    await expect.poll(status).toMatch(/Done$/);
    await page.reload();
    await press("Memory");
    await press("Export");
    await expect(() => {
      const backup = JSON.parse(readFileSync(`${outputDir}/femto-matchsticks.json`, "utf8"));
      expect([entry(backup, "random").record.lost, entry(backup, "learner").trained]).toEqual([1, 3000]);
    }).toPass({ timeout: 20_000 });
  } finally {
    await browser.close();
  }
});
