import { PHONE, visibleWords } from "./support/budget.js";
import {
  GOLITSINE,
  button,
  choose,
  download,
  entry,
  expect,
  exported,
  finish,
  moves,
  newTab,
  open,
  press,
  reset,
  rows,
  status,
  test,
} from "./support/page.js";

const stage = (page) => page.locator(".growth .stage");
const tallies = async (page) =>
  (await page.locator(".tally .value").allTextContents()).map((text) => Number(text.replace("−", "-")));

async function withTallies(page, values) {
  await open(page, `matchsticks?pile=${values.split(" ").length}`);
  await open(page, "memory");
  await choose(page, Buffer.from(values));
  await press(page, "Confirm");
  await open(page, "matchsticks");
}

async function useTool(page, name) {
  if (!(await page.locator(".brain[open]").count())) await page.locator(".brain summary").click();
  await page.locator(".brain").getByRole("button", { name }).click();
}

const leaveFours = (page) => async () => {
  const [, left] = /The pile has (\d+)/.exec(await status(page).textContent());
  await press(page, `Take ${left % 4 || 1}`);
};

test.describe("on a phone", () => {
  test.use({ viewport: PHONE });

  test("its face, stage, strength and array are in sight, and change as a game ends", async ({ page }) => {
    await open(page, "matchsticks?seed=3");
    const [face, strength] = [page.locator(".growth .current .face"), page.locator(".growth .strength")];
    await expect(stage(page)).toHaveText("Baby");
    await expect(page.getByText("Can you make me unbeatable?")).toBeInViewport();
    const before = [await face.innerHTML(), await strength.textContent()];
    await finish(page, async () => press(page, `Take ${(await page.locator("[data-take]").count()) === 3 ? 3 : 1}`));
    await expect(stage(page)).toHaveText("Crawling");
    expect(await face.innerHTML()).not.toBe(before[0]);
    const gain = parseInt(await strength.textContent()) - parseInt(before[1]);
    await expect(page.locator(".strength-change")).toHaveText(`+${gain}`);

    const learned = await tallies(page);
    await expect(page.locator(".tally .change")).toHaveCount(learned.filter(Boolean).length);
    for (const [pile, bar] of (await page.locator(".tally i").all()).entries()) {
      await expect.poll(async () => (await bar.boundingBox()).height > 10).toBe(learned[pile] !== 0);
    }
    await expect(button(page, "Coach it")).toHaveClass(/primary/);
    const inSight = [face, strength, page.locator(".lesson-summary"), button(page, "Coach it")];
    for (const thing of inSight) await expect(thing).toBeInViewport({ ratio: 0.999 });
    expect((await visibleWords(page)).length).toBeLessThanOrEqual(30);
  });

  test("a superstition is punished by hand, and the Learner comes of age", async ({ page }) => {
    await withTallies(page, "5 -2 -2 -2 0 2 -9 -9");
    await expect(stage(page)).toHaveText("Walking");
    await expect(page.locator(".tally.superstition .number")).toHaveText("5");
    let games = 0;
    for (; await page.locator(".superstition").count(); games++) {
      await (games ? press(page, "Coach it") : useTool(page, "Coach it"));
      expect(await finish(page, () => page.locator(".suggested").click())).toBe("You win");
    }
    expect(games).toBe(2);
    // Its two best moves are now level, so it has to find the right one by itself.
    while ((await stage(page).textContent()) !== "Unbeatable") {
      await press(page, "Coach it");
      await finish(page, leaveFours(page));
      games++;
    }
    await expect(page.locator(".celebration")).toHaveText(`You made it unbeatable in ${games} games!`);
    expect((await visibleWords(page)).length).toBeLessThanOrEqual(30);
    await expect(page.locator("#app")).not.toContainText("fours");

    await press(page, "Its secret");
    await expect(page.getByText("Leave whole fours")).toBeInViewport();
    const wideGaps = (matches) => {
      const lefts = matches.map((match) => match.getBoundingClientRect().left);
      const mean = (lefts.at(-1) - lefts[0]) / (lefts.length - 1);
      return [...lefts.keys()].filter((index) => lefts[index] - lefts[index - 1] > 1.5 * mean);
    };
    await expect.poll(() => page.locator(".match").evaluateAll(wideGaps)).toEqual([4]);

    await press(page, "Take its seat");
    expect(await finish(page, leaveFours(page))).toBe("You win");
    const { record, trained } = entry(await exported(page), "learner");
    expect([record.won + record.lost, trained]).toEqual([1, games + 1]);
  });

  test("practice is seen a game at a time, can be hurried, and keeps the secret", async ({ page }) => {
    await open(page, "matchsticks");
    await useTool(page, "Practise");
    const dialog = page.getByRole("dialog");
    await expect(dialog.locator(".taken").first()).toBeAttached();
    await expect(dialog.locator(".caption")).toHaveText("Game 1");
    await expect(dialog.locator(".change").first()).toBeVisible();
    await press(page, "Hurry");
    await expect(dialog.locator(".caption")).toHaveText(/^After \d+ games: Unbeatable!$/);
    const learned = await tallies(dialog);
    await press(page, "Play against it");
    await expect(stage(page)).toHaveText("Unbeatable");
    await expect(page.locator("#app")).not.toContainText("fours");
    expect(entry(await exported(page), "learner").tally).toEqual(learned);
  });

  test("the 1998 array loads at one tap, and Undo, Export and Reset stand beside it", async ({ page }) => {
    await open(page, "matchsticks");
    await finish(page);
    const mine = await tallies(page);
    await useTool(page, /^1998/);
    await expect.poll(() => tallies(page)).toEqual(GOLITSINE);
    await expect(page.locator(".change, .strength-change, .celebration")).toHaveCount(0);
    expect(rows(await download(page, /^Export/)).map(([, tally]) => Number(tally))).toEqual(GOLITSINE);
    await expect(page.locator("#app")).toContainText("It has learned from 24 games");
    await useTool(page, /^Undo/);
    await expect.poll(() => tallies(page)).toEqual(mine);
    await useTool(page, /^Reset/);
    await press(page, "Confirm");
    await expect.poll(() => tallies(page)).toEqual(mine.map(() => 0));
  });

  test("a finger lifts the matches that would go, and takes them only when it lets go", async ({ page }) => {
    await open(page, "matchsticks?bot=human");
    const touch = await page.context().newCDPSession(page);
    const finger = async (type, count) => {
      const box = count && (await page.locator(`[data-take="${count}"]`).boundingBox());
      const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [];
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    const glowing = (matches) => matches.filter((match) => / 2px, /.test(getComputedStyle(match).boxShadow)).length;
    const lifted = () => page.locator("[data-take] .match").evaluateAll(glowing);
    await finger("touchStart", 1);
    await expect.poll(lifted).toBe(1);
    await finger("touchMove", 3);
    await expect.poll(lifted).toBe(3);
    await expect(page.locator(".matches .total")).toHaveText("20");
    await finger("touchEnd");
    await expect(page.locator(".matches .total")).toHaveText("17");
    await button(page, "Take 2").hover();
    await expect.poll(lifted).toBe(2);
  });
});

test("a frozen Learner is not offered practice", async ({ page }) => {
  await open(page, "matchsticks");
  await page.locator(".brain summary").click();
  await expect(button(page, "Practise")).toBeVisible();
  await page.locator(".about-bot summary").click();
  await page.getByLabel("Freeze").check();
  await expect(page.locator(".brain summary")).toHaveText("Frozen");
  await expect(button(page, "Practise")).toHaveCount(0);
});

test("the page says where Femto, Fembot and the Learner come from", async ({ page }) => {
  await open(page, "matchsticks");
  await expect(page.getByText("After Mikhail Golitsine, 1998")).toBeVisible();
  await open(page, "femto?bot=fembot");
  await expect(page.getByText("After rbryan/fembot, 2016")).toBeVisible();
  await press(page, "Rules");
  await expect(page.getByRole("dialog")).toContainText("NRICH");
});

test("in Femto the Learner shows what a game taught it, and one tap gains it a stage", async ({ page }) => {
  await open(page, "femto?bot=learner&seed=7");
  expect(await finish(page)).toMatch(/^You lose/);
  await expect(page.locator(".summary")).toHaveText("Your Learner won, and learned!");
  await expect(page.locator(".card-lesson b").first()).toHaveText("+1");
  await expect(page.getByText(/Needs thousands of games/)).toBeVisible();
  await expect(page.getByRole("img", { name: /strength after each: \w+ \(50%\)/ })).toBeVisible();
  await press(page, "Practise");
  await press(page, "Hurry");
  await press(page, "Play against it");
  await expect(stage(page)).toHaveText("Crawling");
  await expect(moves(page)).toHaveCount(4);
});

test("after an Undo, the Learner's move is explained by the tallies that it had then", async ({ page }) => {
  await open(page, "matchsticks?pile=9&seed=1");
  for (const name of ["Take 1", "Take 2", "Take 2", "Undo"]) await press(page, name);
  await expect(page.locator(".reasons .value")).toHaveText(["0", "0", "0"]);
  await expect(page.locator(".reasons")).toContainText("3 tied on 0");
});

test("a game finished in a second tab announces no changes", async ({ page }) => {
  await open(page, "matchsticks?pile=12&seed=7");
  await press(page, "Take 1");
  const other = await newTab(page, "matchsticks");
  await finish(page);
  await finish(other);
  await expect(other.getByText("Already counted")).toBeVisible();
  await expect(other.locator(".change")).toHaveCount(0);
});

test("Reader knows a habit at the first meeting, seals its guess, and forgets on a reset", async ({ page }) => {
  for (let seed = 0; seed < 4; seed++) {
    await open(page, `femto?bot=random&seed=${seed}`);
    await finish(page);
  }
  await open(page, "femto?bot=reader&hand=3,5,7,10&seed=1");
  const habit = page.locator(".frequency", { hasText: "lowest" });
  await expect(habit.locator(".count")).toHaveText(/^(\d+)\/\1$/);
  await expect(habit.locator(".span")).toHaveText("Last 4 games");
  await expect(page.locator(".guess")).toBeVisible();
  await expect(page.locator("#app")).not.toContainText(/guessed/i);
  await press(page, "Play 5");
  await page.reload();
  await expect(status(page)).toContainText("Reader guessed 3");
  await expect(page.locator(".flag")).toHaveText("This game: guessed 0/1");
  await finish(page);
  await expect(page.locator(".frequency", { hasText: "I guess" })).toContainText("Last game");

  await open(page, "memory");
  await reset(page, "Reader");
  await expect(page.getByRole("link", { name: /Femto against Random/ })).toHaveCount(4);
  await open(page, "femto?bot=reader");
  await expect(page.getByText("No finished games to read yet")).toBeVisible();
});

test("with no worker, Reader thinks on the page instead", async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = function () {
      throw new Error("blocked");
    };
  });
  await open(page, "femto?bot=reader");
  await moves(page).first().click();
  await expect(status(page)).toContainText(/Reader guessed \d/);
});

test("choosing an untrained Neural offers to train it there and then", async ({ page }) => {
  await open(page, "matchsticks");
  await press(page, /^Opponent/);
  await press(page, /^Neural/);
  await page.getByRole("dialog", { name: "Untrained" }).getByRole("button", { name: "Train it now" }).click();
  await expect(page.getByText(/^It has had [\d,]+ lessons/)).toBeAttached();
  await page.keyboard.press("Escape");
  expect(await finish(page)).toBe("You lose");
});
