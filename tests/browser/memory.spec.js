import { readFileSync } from "node:fs";
import { PHONE } from "./support/budget.js";
import {
  EXPORT_V1,
  GOLITSINE,
  button,
  choose,
  download,
  entry,
  expect,
  exported,
  finish,
  importFile,
  newTab,
  open,
  press,
  quickWin,
  removed,
  reset,
  rows,
  status,
  storage,
  test,
  train,
  unfold,
} from "./support/page.js";

const EXPORT_V2 = "tests/fixtures/export-v2.json";
const read = (file) => JSON.parse(readFileSync(file, "utf8"));

/** Version 1's export, as it is written today. */
const fixture = { ...read(EXPORT_V1), version: 4, notes: [] };
const second = { ...read(EXPORT_V2), version: 4 };
fixture.games = fixture.games.map((game) => ({ ...game, guided: false }));
// Minimax was reset after its one game. A record now follows from the games, so that game counts again.
const minimax = { ...entry(second, "reader"), bot: "minimax", record: { won: 0, lost: 1, drawn: 0 } };
second.bots.splice(second.bots.indexOf(entry(second, "reader")), 0, minimax);
const journal = (backup) => backup.notes.flatMap(({ game }) => game ?? []);

async function store(page, file) {
  await open(page, "memory");
  await page.evaluate((items) => {
    localStorage.clear();
    Object.assign(localStorage, items);
  }, read(file));
}

test("Memory shows the version in Cargo.toml", async ({ page }) => {
  const [, version] = readFileSync("Cargo.toml", "utf8").match(/^version = "(.*)"$/m);
  await open(page, "memory");
  await expect(page.getByText(`Version ${version}`, { exact: true })).toBeVisible();
});

test("export, reset, undo and import lose nothing", async ({ page }) => {
  await quickWin(page);
  await open(page, "memory");
  await expect(page.getByText("Last exported: never")).toBeVisible();
  const text = await download(page, "Export");
  await page.reload();
  await expect(page.getByText(/Last exported: .*20\d\d/)).toBeVisible();
  await reset(page);
  expect((await exported(page)).bots).toEqual([]);
  await press(page, "Undo");
  expect(await download(page, "Export")).toBe(text);
  await reset(page);
  await importFile(page, Buffer.from(text));
  await page.reload();
  expect(await download(page, "Export")).toBe(text);
});

test("two resets both wait under Removed after their tab has closed", async ({ page, context }) => {
  const closed = await context.newPage();
  await importFile(closed, EXPORT_V1);
  await reset(closed, "Learner");
  await reset(closed);
  await closed.close();
  await open(page, "memory");
  await expect(removed(page)).toHaveText([/^Everything.*20\d\d/, /^Learner.*from 24 games/]);
  await expect(button(page, "Undo")).toHaveAccessibleDescription(/^the reset of everything Brings back/);
  await button(removed(page).last(), "Restore").click();
  expect(entry(await exported(page), "learner", "matchsticks").tally).toEqual(GOLITSINE);
  await press(page, "Undo");
  expect(await exported(page)).toEqual(fixture);
  await expect(removed(page)).toHaveCount(0);
});

test("deleting for good takes one thing, or from the Reset dialog everything, in every tab", async ({ page }) => {
  await importFile(page, EXPORT_V1);
  await reset(page, "Neural");
  await press(page, "Delete for good");
  await expect(page.getByRole("dialog").getByText("This cannot be undone")).toBeVisible();
  await press(page, "Confirm");
  await expect(removed(page)).toHaveCount(0);

  const table = await newTab(page, "matchsticks?bot=human&name1=Zelda&name2=Bo&pile=3");
  await press(table, "Take 3");
  await expect(status(table)).toContainText("Zelda wins");
  await press(page, "Reset");
  await page.getByLabel("Delete for good").check();
  await press(page, "Confirm");
  await expect(table.locator("#app")).not.toContainText("Zelda");
  await table.reload();
  await expect(button(table, "Take 1")).toBeVisible();
  expect(await table.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]))).not.toContain(
    "Zelda",
  );
  expect(await exported(page)).toMatchObject({ bots: [], games: [], notes: [] });
  await expect(button(page, "Undo")).toBeDisabled();
});

test("a reload keeps a game from the ladder with its result, and offers one that was set aside", async ({ page }) => {
  await open(page, "femto?bot=fembot&hand=2,3,7,10");
  await press(page, "Play 3");
  for (const name of [/^Random/, /^Minimax/, /^Random/]) {
    await press(page, /^Opponent/);
    await page.getByRole("dialog").getByRole("button", { name }).click();
    await page.reload();
    await expect(button(page, /^Resume/)).toBeVisible();
    const result = await finish(page);
    await page.reload();
    await expect(status(page)).toContainText(result);
  }
  const other = await newTab(page, "femto");
  await press(other, /^Resume/);
  await expect(status(other)).toContainText("You played 3");
});

test("an export is offered between screens once there is much to lose, until it is put off", async ({ page }) => {
  await page.addInitScript(() => (StorageManager.prototype.persisted = async () => false));
  const notes = Array.from({ length: 20 }, (_, day) => ({
    puzzle: { puzzle: `puzzles?day=2026-11-${10 + day}`, at: day + 1 },
  }));
  await importFile(page, Buffer.from(JSON.stringify({ ...fixture, notes })));
  await open(page, "femto");
  await expect(page.getByRole("note").getByText("may erase")).toBeVisible();
  await press(page, "Later");
  await page.reload();
  await expect(button(page, "Rules")).toBeVisible();
  await expect(page.getByRole("note")).toHaveCount(0);
});

test("training after a reset does not cost the way back from the reset", async ({ page }) => {
  await importFile(page, EXPORT_V1);
  await reset(page);
  await train(page, "game=matchsticks&games=1,000");
  await open(page, "memory");
  for (const action of ["the training run of 1,000 games for Learner", "the reset of everything"]) {
    await expect(button(page, "Undo")).toHaveAccessibleDescription(new RegExp(`^${action}`));
    await press(page, "Undo");
    await expect(status(page)).toContainText(`You have undone ${action}`);
    await page.reload();
  }
  expect((await exported(page)).bots).toEqual(fixture.bots);
});

test("version 1 opens from a file, twice running, and from storage", async ({ page }) => {
  await importFile(page, EXPORT_V1);
  await importFile(page, EXPORT_V1);
  await expect(status(page)).toContainText("Nothing in it is new");
  expect(await exported(page)).toEqual(fixture);
  await store(page, "tests/fixtures/storage-v1.json");
  const tab = await newTab(page, "memory");
  expect(await exported(tab)).toEqual(fixture);
  await open(tab, "femto");
  await expect(status(tab)).toContainText("You kept 8");
});

test("version 2 opens from a file, from storage and from a raw download", async ({ page }) => {
  const raw = "tests/fixtures/storage-v2.json";
  await store(page, raw);
  await page.reload();
  expect(await exported(page)).toEqual(second);
  for (const file of [EXPORT_V2, raw]) {
    await reset(page);
    await importFile(page, file);
    expect(await exported(page)).toEqual(second);
  }
});

test("the screen opens on what the bots have learned, and lists the games to review and to download", async ({
  page,
}) => {
  await open(page, "femto?bot=random&seed=7");
  expect(await finish(page)).toBe("You lose 4–21");
  for (let game = 0; game < 10; game++) await quickWin(page);
  await open(page, "memory");
  await expect(page.getByRole("heading", { level: 2 }).first()).toHaveText("What the bots have learned");
  await page.setViewportSize(PHONE);
  for (const name of ["Export", "Import", "Reset"])
    await expect(page.getByText(name, { exact: true })).toBeInViewport();
  await expect(page.getByText(/You won 10, Learner won 0/)).toBeInViewport();
  await expect(page.getByText("In 10 games, your moves have given nothing away.")).toBeVisible();

  const csv = await download(page, "Download games");
  expect(csv).toMatch(/^game,opponent,result,your_total,their_total,rounds,/);
  expect(rows(csv).map((row) => row.slice(0, 5).join())).toEqual([
    "femto,random,loss,4,21",
    ...Array(10).fill("matchsticks,learner,win,,"),
  ]);

  await press(page, "Older");
  await page.getByRole("link", { name: /You lose 4–21 Femto against Random/ }).click();
  await page.reload();
  await expect(page.getByRole("heading", { name: /You lose 4–21/ })).toBeVisible();
  await page.goBack();
  await expect(page.getByText("7–11 of 11")).toBeVisible();
  await open(page, "memory?game=1");
  await expect(status(page)).toContainText("not among yours");
});

test("your games can be reset alone, and that undone and redone", async ({ page }) => {
  await importFile(page, EXPORT_V2);
  await reset(page, "Your games");
  await expect(status(page)).toBeFocused();
  const left = await exported(page);
  const brains = ({ bots }) => bots.filter(({ trained }) => trained > 0).map((bot) => ({ ...bot, record: undefined }));
  expect([journal(left), brains(left)]).toEqual([[], brains(second)]);
  expect(left.bots.map(({ record }) => record)).toEqual(left.bots.map(() => ({ won: 0, lost: 0, drawn: 0 })));
  await press(page, "Undo");
  expect(await exported(page)).toEqual(second);
  await press(page, "Redo");
  expect(await exported(page)).toEqual(left);
});

test("another tab's game is exported, and can be resumed", async ({ page }) => {
  await open(page, "femto?bot=random&seed=1");
  const other = await newTab(page, "femto?bot=fembot&hand=2,3,7,10");
  await press(other, "Play 3");
  await expect.poll(async () => (await exported(page)).games.length).toBe(1);
  await press(page, "Resume Femto against Fembot");
  await expect(status(page)).toContainText("You played 3");
});

test("an imported tally is shown whole, and leads to its table", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await importFile(page, Buffer.from("int tally[] = {518675, (3), －１000000000, 0, 7};"));
  const clipped = (cells) => cells.filter((cell) => cell.scrollWidth > cell.clientWidth || cell.offsetHeight > 50);
  await expect(page.getByText("+518,675")).toBeVisible();
  expect(await page.locator(".strip > div").evaluateAll(clipped)).toEqual([]);
  await page
    .getByRole("link", { name: /^Play it/ })
    .last()
    .click();
  await expect(page.getByText(/of the 5 matches/)).toBeVisible();
});

test("a file dropped on any other screen does not take the browser away", async ({ page }) => {
  await open(page, "femto");
  const isLeftToBrowser = await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["1 2 3"], "tally.csv"));
    return document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  expect(isLeftToBrowser).toBe(false);
});

test("one bot can be reset alone, and an import can be cancelled or undone", async ({ page }) => {
  await importFile(page, EXPORT_V1);
  await reset(page, "Learner");
  const left = await exported(page);
  const others = ({ bots }) => bots.filter(({ bot }) => bot !== "learner");
  expect(others(left)).toEqual(others(fixture));
  expect(entry(left, "learner", "matchsticks")).toMatchObject({ trained: 0, record: { won: 9, lost: 15 } });
  await choose(page, EXPORT_V1);
  await expect(page.getByRole("dialog")).toContainText("You won 9, Learner won 15");
  await press(page, "Cancel");
  expect(await exported(page)).toEqual(left);
  await importFile(page, EXPORT_V1);
  await press(page, "Undo");
  expect(await exported(page)).toEqual(left);
});

test("a file, a drop and pasted text give the same tally", async ({ page }) => {
  const csv = readFileSync("tests/fixtures/tally-v1.csv", "utf8");
  const ways = [
    () => choose(page, Buffer.from(`\ufeffMy class\n${csv.replaceAll(",", "\t")}`, "utf16le")),
    async () => {
      const dataTransfer = await page.evaluateHandle((text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], "tally.csv"));
        return transfer;
      }, csv);
      await page.locator("nav").dispatchEvent("drop", { dataTransfer });
    },
    async () => {
      await unfold(page, "Paste");
      await page.getByLabel("Pasted text").fill(`[${GOLITSINE.join(", ").replaceAll("-", "−")}]`);
      await press(page, "Preview the text");
    },
  ];
  await open(page, "memory");
  for (const bringIn of ways) {
    await bringIn();
    await expect(page.getByRole("dialog")).toContainText("Matchsticks from 20, take up to 3, last match wins");
    await press(page, "Confirm");
    expect(await download(page, "Download CSV")).toBe(csv);
    expect(entry(await exported(page), "learner").tally).toEqual(GOLITSINE);
    await reset(page);
  }
});

test("a bad file is refused with its cause, and storage stays identical", async ({ page }) => {
  await importFile(page, EXPORT_V1);
  const [before, text] = [await storage(page), readFileSync(EXPORT_V1, "utf8")];
  for (const [bad, cause] of [
    [text.slice(0, 900), "cut short at line"],
    [text.replace("[15,-3,", "["), "has 18 numbers"],
    [text.replace('"version": 1', '"version": 9'), "newer release"],
    ["1 2 <b>x</b>", "Item 3: “<b>x</b>”"],
  ]) {
    await choose(page, Buffer.from(bad));
    await expect(status(page)).toContainText(cause);
    expect(await storage(page)).toEqual(before);
  }
});

test("persistent storage is asked for after a tap, once a visit while there is work and the answer is no", async ({
  page,
}) => {
  await page.addInitScript(() => {
    StorageManager.prototype.persisted = async () => localStorage.agrees === "yes";
    StorageManager.prototype.persist = async () => !(localStorage.asked = Number(localStorage.asked ?? 0) + 1);
  });
  const asked = () => page.evaluate(() => Number(localStorage.asked ?? 0));
  await open(page, "femto?bot=random");
  await press(page, /^Play \d/);
  expect(await asked()).toBe(0);
  await quickWin(page);
  await quickWin(page);
  await expect.poll(asked).toBe(1);
  await page.reload();
  await expect(status(page)).toHaveText(/You win$/);
  expect(await asked()).toBe(1);
  await quickWin(page);
  await expect.poll(asked).toBe(2);
  await page.evaluate(() => (localStorage.agrees = "yes"));
  await page.reload();
  await quickWin(page);
  await open(page, "memory");
  expect(await asked()).toBe(2);
  await page.evaluate(() => (localStorage.agrees = "no"));
  await unfold(page, "Storage");
  await press(page, "Ask the browser not to erase it");
  await expect(page.getByText("has not agreed")).toBeVisible();
});

test("an import keeps this device's games, and can be undone after its tab has closed", async ({ page, context }) => {
  await quickWin(page);
  const [before, closed] = [await exported(page), await context.newPage()];
  await importFile(closed, EXPORT_V2);
  await closed.close();
  await page.reload();
  const merged = await exported(page);
  expect(journal(merged)).toHaveLength(journal(second).length + 1);
  const theirs = entry(second, "learner", "pile=3&");
  const both = { ...theirs, record: { ...theirs.record, won: theirs.record.won + 1 } };
  expect(merged.bots).toEqual(second.bots.map((bot) => (bot === theirs ? both : bot)));
  await expect(removed(page)).toHaveText([/^Learner.*Matchsticks from 3/]);
  await press(page, "Undo");
  expect(await exported(page)).toEqual(before);
});

test("a game that a link replaces waits under Unfinished, where it can be discarded", async ({ page }) => {
  await open(page, "femto?bot=fembot&hand=2,3,7,10");
  await press(page, "Play 3");
  await open(page, "femto?bot=random");
  await open(page, "memory");
  await press(page, "Discard Femto against Fembot");
  await expect(button(page, /^Resume/)).toHaveCount(0);
  await press(page, "Bring it back");
  await press(page, "Resume Femto against Fembot");
  await expect(status(page)).toContainText("You played 3");
});

test("the bars of getting better stand as high as their costs", async ({ page }) => {
  await importFile(page, EXPORT_V2);
  for (const seed of [1, 7]) {
    await open(page, `femto?bot=random&seed=${seed}`);
    await finish(page);
  }
  await open(page, "memory");
  const bars = page.locator(".cost-bars > div");
  await expect(bars.first()).toBeVisible();
  const measure = (bar) => ({ cost: Number(bar.firstChild.textContent), height: bar.children[1].offsetHeight });
  const drawn = await Promise.all((await bars.all()).map((bar) => bar.evaluate(measure)));
  const tallest = drawn.reduce((one, other) => (other.cost > one.cost ? other : one));
  expect(tallest.height).toBeGreaterThan(60);
  for (const { cost, height } of drawn)
    expect(Math.abs(height - (tallest.height * cost) / tallest.cost)).toBeLessThan(5);
});

test.describe("east of Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("downloads have the local day, and names of their own", async ({ page }) => {
    await page.clock.setFixedTime("2026-12-25T20:00:00Z");
    await quickWin(page);
    await open(page, "memory");
    expect(await download(page, "Download games")).toMatch(/,2026-12-25T20:00:00.000Z,.*,2026-12-26,played-out\r\n$/);
    const names = [];
    for (const name of ["Export", "Download games", "Download CSV"]) {
      const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
      names.push(file.suggestedFilename());
    }
    expect(names).toEqual([
      "femto-matchsticks-2026-12-26.json",
      "femto-matchsticks-games-2026-12-26.csv",
      "learner-matchsticks-pile-3-take-3-last-wins-2026-12-26.csv",
    ]);
  });
});
