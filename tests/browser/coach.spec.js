import { PHONE, visibleWords } from "./support/budget.js";
import { openGames, playOn, square } from "./support/checkers.js";
import { TWELVE, button, expect, exported, finish, moves, newTab, open, press, status, test } from "./support/page.js";

const graph = (page) => page.getByRole("slider", { name: /chances/ });
const marked = (page, kind) => page.locator(`.card:has(.move-mark.${kind}) .front`);
const SOLVING = { timeout: 80_000 };

const reviewed = async (page, options) => {
  await expect(graph(page)).toBeAttached();
  await expect(page.getByRole("progressbar", { name: "Moves reviewed" })).toHaveCount(0, options);
};

/** A sure win is thrown away in round 2, and a guess is lost after it. */
async function reviewThrownWin(page) {
  const choices = [
    "Play 8",
    "Play 7",
    /^Keep 7/,
    "Play 10",
    "Play 2",
    /^Keep 2/,
    "Play 4",
    "Play 6",
    /^Keep 6/,
    "Play 3",
  ];
  await open(page, "femto?bot=fembot&hand=2,7,8,10&seed=7");
  await finish(page, () => press(page, choices.shift()));
  await press(page, "Review");
  await reviewed(page);
}

test.use({ viewport: PHONE });

test("a hint marks its cards, covers none, closes on Escape, and makes the game practice", async ({ page }) => {
  const hint = page.getByRole("region", { name: "Hint" });
  await open(page, "femto?bot=learner&hand=6,7,8,10");
  await press(page, "Hint");
  await expect(hint).toContainText("A guess: mix 6 and 10");
  await expect(marked(page, "right")).toHaveText(["6", "10"]);
  await press(page, "Explain");
  await expect(hint).toContainText(/this is a guess.*perfect play: 26%.*Mix your play/);
  for (const card of await page.locator(".card .front").all()) {
    await expect(card).toBeInViewport({ ratio: 1 });
    const bottom = () => card.boundingBox().then(({ y, height }) => y + height);
    await expect.poll(bottom).toBeLessThan((await hint.boundingBox()).y);
  }
  await page.keyboard.press("Escape");
  await expect(page.locator(".hint, .move-mark")).toHaveCount(0);
  await page.reload();
  await finish(page);
  expect((await exported(page)).bots).toEqual([]);
});

test("with twelve cards there are hints and reviews, and Perfect plays", async ({ page }) => {
  test.slow();
  await open(page, `femto?bot=perfect&pack=${TWELVE}&seed=3`);
  await press(page, "Hint");
  await expect(page.locator(".card .move-mark.right").first()).toBeVisible(SOLVING);
  await finish(page);
  await press(page, "Review");
  await reviewed(page, SOLVING);
  await expect(graph(page)).toHaveAttribute("aria-valuetext", /^Round \d+ .*%$/);
});

test("progress shows for as long as a bot or the coach is thinking", async ({ page }) => {
  await page.addInitScript(() => (Worker.prototype.postMessage = () => {}));
  for (const bot of ["fembot", "minimax", "perfect"]) {
    await open(page, `femto?bot=${bot}&pack=${TWELVE}`);
    await press(page, /^Play \d/);
    await expect(page.getByRole("progressbar", { name: /is thinking/ })).toBeVisible();
  }
  await open(page, "matchsticks?bot=perfect&pile=7");
  await press(page, "Hint");
  await expect(page.getByRole("progressbar", { name: "Thinking" })).toBeVisible();
  await finish(page);
  await press(page, "Review");
  await expect(page.getByRole("progressbar", { name: "Moves reviewed" })).toBeVisible();
  await press(page, "Step back");
  await expect(status(page)).toContainText("Thinking…");
});

test("where no worker can start, the coach still answers", async ({ page }) => {
  await page.addInitScript(() => (window.Worker = undefined));
  await open(page, "matchsticks?bot=perfect&pile=7");
  await press(page, "Hint");
  await expect(page.locator(".hint")).toContainText("Leave a multiple: take 3");
});

test("undo goes back to my last choice, and makes the game practice", async ({ page }) => {
  await open(page, "matchsticks?pile=6");
  await press(page, "Take 1");
  await expect(status(page)).toContainText("Learner took");
  await press(page, "Undo");
  await expect(status(page)).toContainText("The pile has 6.");
  await finish(page);
  expect((await exported(page)).bots).toEqual([]);
});

test("the review opens on the sure win that was thrown away, marked wrong and right", async ({ page }) => {
  await reviewThrownWin(page);
  await expect(status(page)).toHaveText(/Big mistake: Lose on purpose: play 3$/);
  await expect(graph(page)).toHaveAttribute("aria-valuetext", "Round 2 100% → 75%");
  await expect(marked(page, "wrong")).toHaveText("7");
  await expect(marked(page, "right")).toHaveText("3");
  await expect(page.locator(".drop.big")).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Retry from here")).toBeInViewport({ ratio: 1 });
  await press(page, "Why?");
  await expect(page.getByRole("dialog")).toContainText("Playing 3 was a sure win, and playing 7 let it go.");
});

test("a tap on the graph or an arrow key steps, and no step shows more than 40 words", async ({ page }) => {
  await reviewThrownWin(page);
  const { width } = await graph(page).boundingBox();
  const stretches = Number(await graph(page).getAttribute("max")) + 1;
  for (let turn = 0; turn < stretches; turn++) {
    await graph(page).click({ position: { x: (width * (turn + 0.5)) / stretches, y: 20 } });
    await expect(graph(page)).toHaveValue(String(turn));
    expect((await visibleWords(page)).length).toBeLessThanOrEqual(40);
  }
  await expect(graph(page)).toHaveAttribute("aria-valuetext", "End 0%");
  await page.keyboard.press("ArrowLeft");
  await button(page, "Step back").press("ArrowLeft");
  await expect(graph(page)).toHaveValue(String(stretches - 3));
  await page.getByText("The percentages").click();
  await expect(page.locator(".review .bars li")).toContainText([
    /position/,
    /Luck/,
    /Fembot’s mistakes/,
    /Your mistakes/,
  ]);
});

test("Show me plays out the win, and a retry from Memory is practice", async ({ page }) => {
  await open(page, "matchsticks?bot=perfect&pile=7");
  expect(await finish(page)).toBe("You lose");
  await open(page, "memory");
  await page.locator("main a[href^='#/memory?game=']").click();
  await expect(status(page)).toHaveText(/The pile has 7\..*Leave a multiple: take 3$/);
  expect((await visibleWords(page)).length).toBeLessThanOrEqual(40);
  await press(page, "Show me");
  await expect(status(page)).toContainText("You took 3, leaving 4.");
  await expect(status(page)).toHaveText(/You win\.$/, { timeout: 10_000 });
  await press(page, "Retry from here");
  await press(page, "Take 3");
  await expect(status(page)).toContainText("Perfect took 1, leaving 3");
  await press(page, "Take 3");
  await expect(status(page)).toHaveText(/You win$/);
  await expect(page.locator(".practice-mark")).toHaveText("Practice");
  await expect(page.locator(".record")).toContainText("You won 0, Perfect won 1");
});

test("a Checkers review is an estimate, finds the move that lost a man, and shows a better line", async ({ page }) => {
  await openGames(page, '[Black "Ada"] [White "Bo"] 1. 9-14 21-17 2. 14x21 24-19 1-0');
  await page.getByRole("link", { name: /Ada – Bo/ }).click();
  await reviewed(page, SOLVING);
  await expect(graph(page)).toHaveAccessibleName("Ada’s chances (estimate)");
  await expect(status(page)).toContainText(/Bo’s big mistake: Loses a piece/);
  await expect(page.locator(".review .felt .wrong-move").first()).toBeVisible();
  expect((await visibleWords(page)).length).toBeLessThanOrEqual(40);
  await press(page, "Show me");
  await expect(page.locator(".review .felt .wrong-move")).toHaveCount(0);
  await expect(status(page)).toContainText(/Level on pieces/, { timeout: 20_000 });
  await playOn(page, "Random");
  await expect(square(page, 21)).toHaveAccessibleName(/white/i);
});

test("swapping hands totals both games", async ({ page }) => {
  const totals = (result) => result.match(/\d+/g).map(Number);
  await open(page, "femto?hand=2,3,4,10");
  const first = totals(await finish(page));
  await press(page, "Swap hands");
  await expect(status(page)).toContainText("you 5, 6, 7, 8");
  await expect(page.locator(".flag")).toHaveText(`First game ${first[0]}–${first[1]}`);
  const second = totals(await finish(page));
  await expect(status(page)).toContainText(
    `Both games together: you ${first[0] + second[0]}, Fembot ${first[1] + second[1]}.`,
  );
});

test("a copied link gives the same game", async ({ page, context, host }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "femto?bot=random&pack=5,7,9,13,16,18,20,24", host.address);
  await press(page, "Settings");
  await press(page, "Copy link");
  await expect(page.getByRole("dialog")).toContainText("Copied.");
  const [address, route] = (await page.evaluate(() => navigator.clipboard.readText())).split("#/");
  await button(page, "Close").click();
  const other = await newTab(page, route, address);
  await expect(moves(other)).toHaveCount(4);
  expect(await finish(other)).toBe(await finish(page));
});
