import { readFileSync } from "node:fs";
import {
  button,
  entry,
  enter,
  expect,
  exported,
  finish,
  moves,
  open,
  press,
  rows,
  status,
  storage,
  test,
} from "./support/page.js";

/** The turns of the game that was saved last. A key's third part is the time of its write. */
async function savedTurns(page, name) {
  const stamp = ([key]) => parseInt(key.split("/")[2], 16);
  return Object.entries(await storage(page))
    .filter(([key]) => /^[^/]+\/(table|unfinished|game)\//.test(key))
    .sort((one, other) => stamp(other) - stamp(one))
    .map(([, value]) => JSON.parse(value).note)
    .map((note) => note.game?.game ?? note.unfinished.value)
    .find((game) => game.link.startsWith(name)).turns;
}

for (const [link, turns, result] of rows(readFileSync("tests/fixtures/seeded-games.csv", "utf8"))) {
  test(`${link} is the same game as natively`, async ({ page }) => {
    await open(page, link);
    expect(await finish(page)).toBe(result);
    expect((await savedTurns(page, link.split("?")[0])).map((turn) => turn.join(":")).join(" ")).toBe(turns);
  });
}

for (const bot of ["random", "learner", "neural", "fembot", "minimax", "perfect", "reader"]) {
  test(`${bot} plays both games and explains itself`, async ({ page }) => {
    for (const link of [`femto?bot=${bot}`, `matchsticks?bot=${bot}&pile=6&first=bot`]) {
      await open(page, link);
      await finish(page);
      await expect(page.locator(".reasons .marked").first()).toContainText("chosen");
    }
    expect((await exported(page)).bots.map(({ record }) => record.won + record.lost + record.drawn)).toEqual([1, 1]);
  });
}

test("Femto opens dealt, and a round is explained without giving the next card away", async ({ page }) => {
  await open(page, "femto");
  await expect(moves(page)).toHaveCount(4);
  await open(page, "femto?hand=6,7,8,10");
  await expect(page.locator(".side .bars")).toHaveCount(0);
  await press(page, "Play 7");
  await expect(status(page)).toContainText("Fembot played 2. Fembot won the round. 2 beats 7: 7 is more than twice 2.");
  await expect(page.locator(".reasons .marked").first()).toContainText(/Play 2.*524,827/);
  await expect(status(page)).toContainText(/7 is more than twice 2\. Fembot kept \d and gave you the/);
  await expect(page.locator(".reasons .marked")).toContainText(["Play 2", "Keep"]);
  await press(page, "Rules");
  await expect(page.getByRole("dialog")).toContainText("3 beats 10");
});

test("the Learner shows what it compared, and each change when the game ends", async ({ page }) => {
  await open(page, "matchsticks?pile=12&seed=7");
  await press(page, "Take 1");
  await expect(page.locator(".cell.chosen .number")).toHaveText("10");
  await expect(page.locator(".cell.compared .number")).toHaveText(["8", "9"]);
  expect(await finish(page)).toBe("You lose");
  await expect(page.locator(".cell:has(.change) .number")).toHaveText(["0", "2", "6", "8", "10"]);
  await expect(page.getByText("You won 0, Learner won 1")).toBeVisible();
  expect(entry(await exported(page), "learner").tally).toEqual([1, 0, 1, 0, 0, 0, 1, 0, 1, 0, 1, 0]);
});

test("a reload resumes, and a finished game counts once", async ({ page }) => {
  await open(page, "femto?bot=random&seed=7");
  await moves(page).first().click();
  await expect(status(page)).toContainText("Random kept");
  const before = await status(page).textContent();
  await page.reload();
  await expect(status(page)).toHaveText(before);
  expect(await finish(page)).toBe("You lose 4–21");
  await page.reload();
  await expect(status(page)).toHaveText(/You lose 4–21$/);
  await expect(page.getByText("You won 0, Random won 1")).toBeVisible();
});

for (const [name, twice] of Object.entries({
  click: (target) => target.dblclick(),
  "tap with no click count": async (target, page) => {
    const { x, y } = await target.boundingBox();
    for (const stray of [0, 5]) await page.mouse.click(x + 10 + stray, y + 10);
  },
  Enter: async (target, page) => {
    await target.press("Enter");
    await page.keyboard.press("Enter");
  },
})) {
  test(`a double ${name} makes one move, no keep and no new game`, async ({ page }) => {
    // With time stopped, the two presses are close together however busy the machine is.
    await page.clock.install();
    for (const [link, move, turns] of [
      ["matchsticks?bot=human", "Take 2", [[2, 0]]],
      ["matchsticks?bot=human&pile=2&take=2&last=loses", "Take 1", [[1, 0]]],
      ["matchsticks?bot=random&pile=2&take=2", "Take 2", [[2, 0]]],
      ["femto?hand=2,3,7,10&seed=7", "Play 7", [[7, 4]]],
    ]) {
      await open(page, link);
      await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
      await twice(button(page, move), page);
      expect(await savedTurns(page, link.split("?")[0])).toEqual(turns);
      await page.clock.resume();
    }
  });
}

test("looking at the settings or the ladder leaves the game as it was", async ({ page }) => {
  await open(page, "femto?bot=random&seed=7");
  await press(page, /^Play/);
  await expect(status(page)).toContainText("Random kept");
  const game = await status(page).textContent();
  await press(page, "Settings");
  await press(page, "NRICH’s second pack");
  await expect(page.getByLabel("Pack")).toHaveValue("5 7 9 13 16 18 20 24");
  await press(page, "Close");
  await press(page, /^Opponent/);
  await press(page, /^Random/);
  await enter(page, "Play", "Femto");
  await expect(status(page)).toHaveText(game);
});

test("hands can be picked in turn, against a bot or a friend", async ({ page }) => {
  await open(page, "femto?bot=perfect");
  await press(page, "Settings");
  await expect(page.getByLabel(/^Who/)).toHaveCount(0);
  await page.getByLabel("Hands are").selectOption("Picked in turn");
  await page.getByLabel("Who picks first").selectOption("Perfect");
  await press(page, "Begin");
  await expect(status(page)).toContainText("Perfect picked the 3.");
  await finish(page);
  await open(page, "femto?bot=human&deal=draft");
  await press(page, "Pick 7");
  await expect(status(page)).toContainText(/Player 1 picked the 7\..*Player 2, pick a card/);
});

test("the end of a game gives its rounds and its deal, and offers the other hand", async ({ page }) => {
  await open(page, "femto?bot=random&hand=2,3,7,10");
  await finish(page);
  await expect(page.getByText(/^\d rounds\. Hands: you 2, 3, 7, 10; Random 4, 5, 6, 8\.$/)).toBeVisible();
  await press(page, "Swap hands");
  await expect(status(page)).toContainText("Hands: you 4, 5, 6, 8;");
});

test("a bot remarks on an undercut", async ({ page }) => {
  await open(page, "femto?hand=6,7,8,10");
  await press(page, "Play 10");
  await expect(page.locator(".quip")).toHaveText("I counted on that.");
  await expect(page.locator(".header .face.pleased")).toBeVisible();
});

test("friends can give names, which stay text, and both are judged", async ({ page }) => {
  await open(page, "matchsticks?bot=human&pile=5");
  await press(page, "Take 2");
  await press(page, "Give your names");
  await page.getByLabel("Player 1’s name").fill("<b>Ada</b>");
  await page.getByLabel("Player 2’s name").fill("Bo & co");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Give your names" })).toBeHidden();
  await page.reload();
  await expect(status(page)).toContainText(/^<b>Ada<\/b> took 2.*Bo & co, your turn/);
  await press(page, "Take 3");
  await expect(status(page)).toHaveText(/Bo & co wins$/);
  await press(page, "Review");
  await expect(page.locator(".mistakes .grade")).toHaveText(["<b>Ada</b>’s big mistake"]);
  expect((await exported(page)).games).toEqual([]);
});

test("a link that has been through chat or mail still opens its game", async ({ page, host }) => {
  for (const ending of [
    "#/matchsticks?pile=9.",
    "#/matchsticks?take=3&amp;pile=9&fbclid=x)",
    "?pile=9&utm_source=x#/matchsticks",
  ]) {
    await page.goto("about:blank");
    await page.goto(host.address + ending);
    await expect(status(page)).toContainText("The pile has 9.");
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  await press(page, "Settings");
  await press(page, "Copy link");
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(
    new RegExp(`^${host.address}#/matchsticks\\?pile=9&seed=\\d+$`),
  );
});

test("a bot's pending move never lands in a new game", async ({ page }) => {
  await page.clock.install();
  await open(page, "matchsticks?first=bot");
  await expect(status(page)).toContainText("Your turn");
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "Take 2");
  await page.clock.runFor(400);
  await press(page, "New game");
  await page.clock.runFor(400);
  await expect(page.locator(".slot.taken")).toHaveCount(0);
  await page.clock.runFor(5000);
  expect((await status(page).textContent()).match(/ took /g)).toHaveLength(1);
});

test("both games play by keyboard alone, and the focus is never lost", async ({ page }) => {
  for (const link of ["femto", "femto?reveal=face-up&bot=random&seed=1", "matchsticks?pile=7"]) {
    await open(page, link);
    while (!(await page.locator(".next:focus").count())) await page.keyboard.press("Tab");
    await finish(page, async () => {
      await expect(page.locator(".next:focus")).toHaveCount(1);
      await page.keyboard.press("Enter");
    });
    await expect(page.locator(".actions .primary")).toBeFocused();
  }
  await press(page, "New game");
  await button(page, "Rules").press("Enter");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(button(page, "Rules")).toBeFocused();
});

test("a dialog leaves the screen under it alone, and gives the focus back", async ({ page }) => {
  for (const route of ["femto", "train?game=matchsticks", "lab"]) {
    await open(page, route);
    const before = await status(page).elementHandle();
    await button(page, "Settings").press("Enter");
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(button(page, "Settings")).toBeFocused();
    expect(await before.evaluate((element) => element.isConnected)).toBe(true);
  }
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a game plays by touch, with no scrolling", async ({ page }) => {
    await open(page, "femto");
    await finish(page, () => moves(page).first().tap());
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await expect(button(page, "Settings")).toBeInViewport({ ratio: 1 });
  });
});

test("the opponent and the settings can be chosen, and bad settings change nothing", async ({ page }) => {
  await open(page, "matchsticks");
  await press(page, /^Opponent/);
  await press(page, /^Perfect/);
  await press(page, "Settings");
  await page.getByLabel("Pile").fill("101");
  await press(page, "Begin");
  await expect(page.getByRole("alert")).toHaveText("A pile has 2 to 100 matches, not 101.");
  await page.getByLabel("Pile").fill("９");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.getByLabel("Largest take").selectOption("5");
  await page.getByLabel("Last match").selectOption("Loses");
  await page.getByLabel("Who starts").selectOption("Perfect");
  await press(page, "Begin");
  await expect(status(page)).toContainText("Perfect took 2, leaving 7.");
});

test("two people share a device without seeing each other's choice", async ({ page }) => {
  const afterChoosing = async (card) => {
    await open(page, "femto?bot=human&hand=2,3,7,10");
    await press(page, `Play ${card}`);
    await page.reload();
    await press(page, "Continue");
    await expect(moves(page)).toHaveCount(4);
    return page.locator(".play").innerHTML();
  };
  expect(await afterChoosing(2)).toBe(await afterChoosing(10));
  await press(page, "Play 5");
  await expect(status(page)).toContainText("10 beats 5");
  await finish(page);
  expect((await exported(page)).bots).toEqual([]);
});

test("a mangled link is named, and Back and Forward keep the game", async ({ page }) => {
  await open(page, "femto?hand=2,3,7,10&seed=7");
  await press(page, "Play 3");
  await expect(status(page)).not.toContainText("thinking");
  const game = await status(page).textContent();
  for (const [hash, cause] of [
    ["#/femto?hand=2,3,7,9", /“hand”.*9 is not in the pack/],
    ["#/femto?bot=<b>x</b>y", /“bot”.*“<b>x<\/b>y”/],
    ["#main", /no page called “main”/],
  ]) {
    await page.evaluate((hash) => (location.hash = hash), hash);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(status(page)).toHaveText(game);
  }
  await page.getByRole("link", { name: "Memory" }).click();
  await expect(button(page, "Export")).toBeVisible();
  await page.goBack();
  await expect(status(page)).toHaveText(game);
  await page.goForward();
  await expect(button(page, "Export")).toBeVisible();
});
