// The main flows, in the two engines that the other tests do not run in.
import { mkdirSync, writeFileSync } from "node:fs";
import { GAMES } from "./support/checkers.js";
import { withFirefox } from "./support/firefox.js";
import { startHost } from "./support/host.js";
import { entry, expect, test } from "./support/page.js";
import { Visitor } from "./support/visitor.js";
import { withWebKit } from "./support/webkit.js";

/** Runs in the page. Neither driver can emulate paper, so the rules for it are turned on for the screen. */
function applyPrintStyles() {
  for (const { media } of document.styleSheets[0].cssRules) {
    if (media?.mediaText === "print") media.mediaText = "all";
    else if (media?.mediaText.startsWith("screen")) media.mediaText = "not all";
  }
}

for (const [browser, withBrowser] of Object.entries({ Firefox: withFirefox, WebKit: withWebKit })) {
  test.describe(browser, () => {
    test.skip(browser === "WebKit" && process.platform !== "linux", "WebKitGTK is for Linux");

    const flow = (title, steps) =>
      test(title, async () => {
        const { outputDir } = test.info();
        mkdirSync(outputDir, { recursive: true });
        const host = await startHost();
        await withBrowser(outputDir, (driver) => steps(new Visitor(driver, outputDir), host)).finally(host.stop);
      });

    flow("a game goes on after a reload, ends as in Chromium, and is counted", async (visitor) => {
      await visitor.open("femto?bot=random&seed=7");
      await visitor.move();
      await visitor.waitForStatus(/You played/);
      await visitor.driver.reload();
      expect(await visitor.finish()).toBe("You lose 4–21");
      await visitor.open("memory");
      expect(entry(await visitor.export(), "random").record).toEqual({ won: 0, lost: 1, drawn: 0 });
    });

    flow("a game of Checkers is played against a search, and a file of games opens", async (visitor) => {
      await visitor.open("checkers?bot=minimax&level=3&seed=1&fen=B:W14,23,30:B9");
      for (const square of [9, 18, 27]) await visitor.press(new RegExp(`^Square ${square},`));
      await visitor.waitForStatus(/You played 9x18x27\. Minimax played 30-2[56]\./);
      await visitor.press("Resign");
      await visitor.press("Confirm");
      await visitor.waitForStatus(/You lose$/);

      const file = test.info().outputPath("games.pdn");
      writeFileSync(file, GAMES);
      await visitor.open("pdn");
      await visitor.upload("Open games", file);
      await visitor.waitForStatus(/^3 games/);
    });

    flow("both students train, and what they learned survives an export, a reset and an import", async (visitor) => {
      for (const run of ["student=learner&games=300", "student=neural&game=matchsticks&games=20"]) {
        await visitor.open(`train?${run}&seed=1`);
        await visitor.press("Start");
        await visitor.waitForStatus(/Done$/);
      }
      await visitor.open("memory");
      const saved = await visitor.export();
      expect([entry(saved, "learner").trained, entry(saved, "neural").trained]).toEqual([300, 20]);

      await visitor.press("Reset");
      await visitor.press("Confirm");
      expect((await visitor.export()).bots).toEqual([]);

      const file = test.info().outputPath("kept.json");
      writeFileSync(file, JSON.stringify(saved));
      await visitor.import(file);
      await visitor.open("memory");
      expect((await visitor.export()).bots).toEqual(saved.bots);
    });

    flow("a lesson prints with its links' addresses, and without its buttons", async (visitor, host) => {
      const { evaluate, printedSheets } = visitor.driver;
      const address = `${host.address}#/femto?bot=human`;
      await visitor.open("lessons?lesson=maths", host.address);
      // The real dialog belongs to the system, and would wait for ever.
      await evaluate("void (window.print = () => (window.printed = true))");
      await visitor.press("Print");
      expect(await evaluate("window.printed")).toBe(true);
      // The lesson, the worksheet and the pack. WebKit's driver cannot print.
      if (browser === "Firefox") expect(await printedSheets()).toBeGreaterThanOrEqual(3);

      expect(await evaluate("document.body.innerText")).not.toContain(address);
      await evaluate(`(${applyPrintStyles})()`);
      expect(await evaluate("document.body.innerText")).toContain(address);
      expect(await visitor.can(/./)).toBe(false);
      expect(await evaluate("document.documentElement.scrollWidth <= innerWidth")).toBe(true);
    });

    flow("after one visit, it plays with the host gone", async (visitor, host) => {
      await visitor.open("matchsticks?pile=3", host.address);
      await expect.poll(() => visitor.driver.evaluate("Boolean(navigator.serviceWorker.controller)")).toBe(true);
      host.stop();
      await visitor.driver.reload();
      await visitor.press(/^Take 3/);
      await visitor.waitForStatus(/You win$/);
    });
  });
}
