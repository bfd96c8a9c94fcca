// The story's chapters about Femto and Checkers, by hand. story.spec.js plays them by Show me.
import { firstMove, play } from "./support/checkers.js";
import { button, expect, hurried, open, press, status, test } from "./support/page.js";

const FIRST = { femto: 12, checkers: 15, zero: 20 };

const says = (page, words, timeout = undefined) => expect(page.locator(".told")).toContainText(words, { timeout });

async function finishWith(page, words) {
  await says(page, words, 30_000);
  await expect(page.locator(".story.done")).toBeVisible();
  await press(page, "Next");
}

test("Femto is won by the lit cards after a wrong one, then counted, then repeated", async ({ page }) => {
  await open(page, `story?scene=${FIRST.femto}`);
  await hurried(page, async () => {
    const ready = (selector) => page.locator(`.story ${selector}:not([aria-disabled])`);
    const playUntil = async (cards, end) => {
      for (;;) {
        await cards.or(end).first().waitFor();
        if (await end.count()) return;
        await cards.first().click();
      }
    };
    await playUntil(ready(".card button:not(.suggested)"), button(page, "Try again"));
    await says(page, "cannot beat Fembot now");
    await press(page, "Try again");
    await playUntil(ready(".suggested"), page.locator(".story.done"));
  });
  await finishWith(page, /^You win/);

  for (const card of await button(page, /^Count the endings/).all()) await card.click();
  const wins = (await page.locator(".counted-card b").allTextContents()).map((text) => parseInt(text));
  await expect(page.locator(".tips .up")).toHaveCount(wins[0] + wins[1]);
  await expect(page.locator(".counted-card.chosen b")).toHaveText(`${Math.max(...wins)} wins`);
  await finishWith(page, "It only counts");

  await press(page, "Repeat the plan");
  await press(page, "Try it on Perfect");
  await expect(page.locator(".rematches figure").first()).toContainText("You won 5");
  await finishWith(page, "no plan wins much more than half");
});

test("Checkers is zoomed, searched and learned by keyboard, with reduced motion", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  /** The first is focused by hand. After that the focus must follow by itself. */
  const enter = async (...names) => {
    await button(page, names[0]).focus();
    for (const name of names) {
      await expect(button(page, name)).toBeEnabled();
      await expect(button(page, name)).toBeFocused();
      await page.keyboard.press("Enter");
    }
  };
  await open(page, `story?scene=${FIRST.checkers}`);
  await enter("Zoom out", "Zoom out", "Zoom out");
  await finishWith(page, "98 Earths");

  await enter("Look further");
  await expect(page.locator(".judged-move")).toHaveText(["A 0", "B −1", "C 0"]);
  await enter("Look further");
  await expect(page.locator(".judged-move")).toHaveText(["A 0", "B +1", "C 0"]);
  await finishWith(page, "two for one");

  await enter("5");
  await finishWith(page, /^You bet 5\. It says that a king is worth \d\.\d pieces/);

  const guess = async () => parseInt(await page.locator(".loop b").first().textContent());
  await says(page, "Meet Zero");
  const before = await guess();
  await enter("Look ahead", "Learn", "Guess");
  await expect.poll(guess).toBeGreaterThan(before);
  await finishWith(page, "Now it guesses");

  const slider = page.getByRole("slider");
  await slider.press("ArrowRight");
  await expect(slider).toHaveAttribute("aria-valuetext", /^300 games against itself/);
  await slider.press("End");
  await finishWith(page, "Nobody taught Zero");
});

for (const hasWorker of [true, false]) {
  test(`Zero gives odds and answers, ${hasWorker ? "from a worker" : "with no worker"}`, async ({ page }) => {
    if (!hasWorker) await page.addInitScript(() => delete window.Worker);
    const answered = () => expect(status(page)).toContainText("Zero played", { timeout: 30_000 });
    await open(page, `story?scene=${FIRST.zero}`);
    await press(page, "4 pieces");
    await expect(button(page, /^Square \d+, white/i)).toHaveCount(4);
    await play(page, "11-15");
    await answered();
    if (hasWorker) await expect(page.locator(".zero-thinking")).toContainText(/Positions seen: [\d,]+ Zero’s chance/);
    await firstMove(page);
    await says(page, "Play on, or press Next", 30_000);
  });
}
