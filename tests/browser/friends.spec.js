import {
  FILE,
  RESULT,
  button,
  expect,
  finish,
  moves,
  newTab,
  open,
  press,
  status,
  storage,
  test,
} from "./support/page.js";

/** Another device, with storage of its own. */
async function device(browser, address) {
  const page = await (await browser.newContext({ reducedMotion: "reduce" })).newPage();
  await page.goto(address);
  return page;
}

async function linkFrom(page, name) {
  await press(page, name);
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link).toMatch(/^(https?:[^#]+)?#\/game\/\w+$/);
  await press(page, "Close");
  // From a file, a link holds no path.
  return link.startsWith("#") ? FILE + link : link;
}

async function moveAndSend(page) {
  for (;;) {
    await page.locator(".felt .next:not([aria-disabled])").first().waitFor();
    if (await button(page, "Send").count()) return linkFrom(page, "Send");
    await moves(page).first().click();
  }
}

test("a shared game opens elsewhere, unspoilt, and its challenge ends side by side for both", async ({
  page,
  browser,
}) => {
  await open(page, "femto?bot=fembot&hand=2,3,7,10&seed=7");
  const [, totals] = (await finish(page)).match(/ (\d+–\d+)$/);
  const link = await linkFrom(page, "Share");

  const friend = await device(browser, `${link}).`);
  await expect(friend.getByRole("heading", { level: 2 })).toContainText(`${totals} against Fembot`);
  await expect(status(friend)).not.toContainText("played");
  await press(friend, "Review");
  await expect(friend.locator(".review")).toBeVisible();
  expect(await storage(friend)).toEqual({});

  await press(friend, "Play this deal");
  await expect(button(friend, /^Play 10/)).toBeVisible();
  const [, own] = (await finish(friend, () => moves(friend).last().click())).match(/ (\d+–\d+)$/);
  await friend.reload();
  const results = friend.getByRole("group", { name: "Both results" }).locator("b");
  await expect(results).toHaveText([new RegExp(own), new RegExp(totals)]);

  await page.goto(await linkFrom(friend, "Send yours"));
  await expect(page.getByRole("group", { name: "Both results" })).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".challenge-results b")).toHaveText([new RegExp(totals), new RegExp(own)]);
  const later = await newTab(friend, "friends");
  await expect(later.getByText(new RegExp(`You: \\w+ ${own}. Friend: \\w+ ${totals}`))).toBeInViewport();
});

for (const game of ["femto?hand=2,3,7,10", "matchsticks?pile=9"]) {
  test(`${game} is played by link to its end, and enters both journals once`, async ({ page, browser }) => {
    await open(page, `${game}&bot=link`);
    let [mover, other, link] = [page, await device(browser, FILE), ""];
    while (!RESULT.test(await status(mover).textContent()) || (await button(mover, "Send").count())) {
      link = await moveAndSend(mover);
      [mover, other] = [other, mover];
      await mover.goto(link);
      await expect(mover).not.toHaveURL(link);
    }
    await mover.goto(link);
    await expect(mover.getByRole("alert")).toHaveText("You have opened this link already.");
    const verdicts = await Promise.all(
      [mover, other].map(async (one) => (await status(one).textContent()).match(RESULT)[1]),
    );
    expect(["You lose,You win", "Draw,Draw"]).toContain(verdicts.sort().join());
    for (const one of [mover, other]) {
      await expect(button(one, "Hand in")).toHaveCount(game.startsWith("femto") ? 1 : 0);
      await open(one, "memory");
      await expect(one.locator("a[href^='#/memory?game=']")).toHaveCount(1);
    }
  });
}

test("in Checkers an unsent move survives a reload, and a draw can be agreed", async ({ page, browser }) => {
  await open(page, "checkers?bot=link");
  await press(page, "Your name");
  await page.getByRole("textbox", { name: "Your name" }).fill("<b>Ada</b>");
  await press(page, "Save");
  await press(page, /^Square 11\b/);
  await press(page, /^Square 15\b/);
  await page.reload();
  await press(page, "Offer draw");
  const link = await linkFrom(page, "Send");

  const friend = await device(browser, `${FILE}#/friends`);
  await friend
    .getByLabel("Paste it here")
    .fill(`Your move: file:///elsewhere/index.html${link.slice(link.indexOf("#"))} !`);
  await press(friend, "Open");
  await expect(status(friend)).toContainText("<b>Ada</b> played 11-15");
  await open(friend, "friends");
  await friend.getByRole("link", { name: /Checkers with <b>Ada<\/b>.*Your turn/ }).click();
  await press(friend, "Accept draw");
  await page.goto(await linkFrom(friend, "Send"));
  await expect(status(page)).toHaveText(/A draw was agreed.*Draw$/);
});

test("a damaged link names its cause and changes nothing", async ({ page, browser }) => {
  await open(page, "matchsticks?bot=link");
  const link = await moveAndSend(page);
  const slip = `${link.slice(0, -20)}${link.at(-20) === "a" ? "b" : "a"}${link.slice(-19)}`;
  for (const [address, cause] of [
    [link.slice(0, -5), "cut short"],
    [slip, "mistyped"],
  ]) {
    const friend = await device(browser, address);
    await expect(friend.getByRole("alert")).toContainText(cause);
    expect(await storage(friend)).toEqual({});
  }
});

test("the share sheet is used where there is one, and nothing is called copied that was not", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
    if (sessionStorage.hasSheet) navigator.share = async ({ url }) => void (window.sharedUrl = url);
  });
  await open(page, "matchsticks?bot=link", host.address);
  await moveAndSend(page);
  await press(page, "Send again");
  await expect(page.getByRole("dialog")).toContainText("Select it and copy it.");
  await expect(page.getByRole("dialog")).not.toContainText("Copied");

  await page.evaluate(() => void (sessionStorage.hasSheet = true));
  await page.reload();
  const link = await linkFrom(page, "Send again");
  expect(await page.evaluate(() => window.sharedUrl)).toBe(link);
});

test("a share sheet that is refused says so and copies the link, and one that is closed says nothing", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = async (text) => void (window.copied = text);
    navigator.share = () => Promise.reject(new DOMException("No.", sessionStorage.refusal ?? "AbortError"));
  });
  await open(page, "matchsticks?bot=link", host.address);
  const link = await moveAndSend(page);
  await press(page, "Send again");
  await press(page, "Choose an app");
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveCount(0);
  await page.evaluate(() => void (sessionStorage.refusal = "NotAllowedError"));
  await press(page, "Choose an app");
  await expect(page.getByText("would not open its list of apps")).toBeInViewport();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => window.copied)).toBe(link);
});

test("on iOS, both the home screen and Safari say where a game's links belong", async ({ page, host }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
    navigator.standalone = !sessionStorage.inSafari;
  });
  await open(page, "matchsticks?bot=link", host.address);
  await moveAndSend(page);
  await press(page, "Send again");
  await expect(page.getByText("reply will open in Safari")).toBeVisible();
  await page.evaluate(() => void (sessionStorage.inSafari = true));
  await page.reload();
  await open(page, "friends", host.address);
  await expect(page.getByText("open the page from your home screen")).toBeVisible();
});
