import { FILE, button, exported, expect, hurried, open, press, status, storage, test } from "./support/page.js";

const caption = (page) => page.locator(".told");
const place = (page) => page.getByRole("img", { name: /^Scene \d+ of \d+$/ });
const isAt = (page, scene) => expect(place(page)).toHaveAccessibleName(new RegExp(`^Scene ${scene} of`));

/** Runs in the page. Numbers are part of the picture, and are not counted as words. */
function sceneFaults() {
  const story = document.querySelector(".story");
  const texts = document.createTreeWalker(story, NodeFilter.SHOW_TEXT);
  const words = [];
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (parentElement.checkVisibility({ visibilityProperty: true }) && !parentElement.closest(".unseen"))
      words.push(...data.split(/\s+/).filter((word) => /\p{L}/u.test(word)));
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [
    ...(words.length > 40 ? [`${words.length} words: ${words.join(" ")}`] : []),
    ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? [`it needs ${scrollWidth}×${scrollHeight}`] : []),
  ];
}

/** Presses Show me, and returns what was wrong at any moment until the scene was done. */
async function faultsWhileShown(page) {
  await page.evaluate(`{
    const found = (window.faults = new Set());
    const look = () => (${sceneFaults})().forEach((fault) => found.add(fault));
    new MutationObserver(look).observe(document.querySelector(".story"), { subtree: true, childList: true, characterData: true });
    look();
  }`);
  if (await button(page, "Show me").count()) await hurried(page, () => press(page, "Show me").then(() => done(page)));
  return page.evaluate(() => [...window.faults]);
}

const done = (page) => page.locator(".story.done").waitFor({ timeout: 60_000 });

/** Does whatever is lit, or else presses the scene's main button, until the scene is done. */
const followTheLight = (page) =>
  hurried(page, async () => {
    const offer = page.locator(":is(.moves .suggested, .moves:not(:has(.suggested)) .primary):not([aria-disabled])");
    for (;;) {
      await offer.or(page.locator(".story.done")).first().waitFor();
      if (await page.locator(".story.done").count()) return;
      await offer.first().click();
    }
  });

for (const [width, height] of [
  [360, 640],
  [1280, 720],
]) {
  test(`Show me plays the whole story, which fits ${width}×${height} in 40 words at a time`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    await page.goto(FILE);
    const scenes = Number((await place(page).getAttribute("aria-label")).split(" ").at(-1));
    for (let scene = 1; scene <= scenes; scene++) {
      await isAt(page, scene);
      expect.soft(await faultsWhileShown(page), `scene ${scene}`).toEqual([]);
      if (scene < scenes) await press(page, "Next");
    }
    await expect(button(page, "Keep your Matchsticks Learner")).toBeVisible();
    const { bots, games } = await exported(page);
    expect({ bots, games }).toEqual({ bots: [], games: [] });
  });
}

test("the Matchsticks chapters can be played by hand, and their Learner kept", async ({ page }) => {
  const next = async (scene, said) => {
    await expect(caption(page)).toContainText(said);
    await press(page, "Next");
    await isAt(page, scene + 1);
  };
  const takeOnes = () =>
    hurried(page, async () => {
      const take = button(page, "Take 1").and(page.locator(":not([aria-disabled])"));
      while (
        !(await take
          .or(page.locator(".story.done"))
          .first()
          .evaluate((it) => it.matches(".done")))
      )
        await take.click();
    });
  await open(page, "story");
  await takeOnes();
  await next(1, "by chance");
  await press(page, "Let it learn");
  await next(2, /gets [+−]1/);
  await followTheLight(page);
  await next(3, /^Unbeatable, after \d games/);
  await takeOnes();
  await next(4, "Nobody can");
  await press(page, "0, 3, 6…");
  await next(5, "No, look again: 0, 4, 8, 12 and 16");
  await press(page, /^Careless/);
  await hurried(page, () => done(page));
  await next(6, /Surprise|rare luck/);
  await followTheLight(page);
  await next(7, "Cured");
  await press(page, "Try 60 piles");
  await expect(page.getByText("Never seen: 0 of 40 right")).toBeVisible();
  await next(8, "no idea");
  for (const name of ["Lamp 4", "Lamp 1", "Correct it", "Lamp 4", "Lamp 8"]) await press(page, name);
  await next(9, "This is a neuron");
  await followTheLight(page);
  await next(10, "never saw");
  await followTheLight(page);
  await next(11, "A network");

  await press(page, "Notes for a teacher");
  await page.getByRole("link", { name: "Your turn" }).click();
  await press(page, "Keep your Matchsticks Learner");
  await page.getByRole("link", { name: /^Kept!/ }).click();
  await expect(status(page)).toContainText("The pile has 8.");
  await expect(page.getByText("Unbeatable").first()).toBeVisible();
});

test("a scene comes back by its link, a reload and Back, and a clicker's keys move on", async ({ page }) => {
  await open(page, "story?scene=4");
  await expect(caption(page)).toContainText("It is grown up now");
  await page.keyboard.press("PageDown");
  await isAt(page, 5);
  await page.reload();
  await isAt(page, 5);
  await page.keyboard.press("b");
  await expect(caption(page)).toContainText("Yes: 0, 4");
  await page.goBack();
  await isAt(page, 4);
  await page.keyboard.press("ArrowLeft");
  await expect(page).toHaveURL(/#\/story\?scene=3$/);
  await press(page, "Notes for a teacher");
  await expect(page.getByText("Ask: Where is its skill stored?")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#\/story\?scene=3$/);
  await page.keyboard.press("PageDown");
  await isAt(page, 4);
  await page.keyboard.press("PageDown");
  await isAt(page, 5);
  await press(page, "Notes for a teacher");
  await page.keyboard.press("b");
  await press(page, "Close");
  await expect(caption(page)).toContainText("Yes: 0, 4");
});

for (const forward of ["PageDown", "ArrowRight"]) {
  test(`a clicker's B and ${forward} get past the slider and the board, on a Ukrainian keyboard too`, async ({
    page,
  }) => {
    await open(page, "story?scene=19");
    for (const scene of [19, 20]) {
      await isAt(page, scene);
      await hurried(page, async () => {
        await page.dispatchEvent("body", "keydown", { key: "и", code: "KeyB" });
        await done(page);
      });
      await page.keyboard.press(forward);
    }
    await isAt(page, 21);
  });
}

test("the bare address opens the first scene, and later wherever you were", async ({ page }) => {
  await page.goto(FILE);
  await isAt(page, 1);
  expect(await storage(page)).toEqual({});
  await press(page, "Next");
  await isAt(page, 2);
  await page.goto(FILE);
  await isAt(page, 2);
  await press(page, "Back");
  await page.getByRole("main").getByRole("link", { name: "Checkers" }).click();
  await expect(button(page, /^Square 11/)).toBeVisible();
  await page.goto(FILE);
  await expect(page).toHaveURL(/#\/checkers$/);
});
