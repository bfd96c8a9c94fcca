import { readFileSync } from "node:fs";
import {
  EXPORT_V1,
  GOLITSINE,
  choose,
  download,
  entry,
  expect,
  exported,
  importFile,
  open,
  press,
  quickWin,
  reset,
  status,
  storage,
  test,
  train,
} from "./support/page.js";

const fixture = JSON.parse(readFileSync(EXPORT_V1, "utf8"));

test("export, reset, undo and import lose nothing", async ({ page }) => {
  await quickWin(page);
  await open(page, "memory");
  await expect(page.getByText("Last exported: never")).toBeVisible();
  const text = await download(page, "Export");
  await expect(page.getByText(/Last exported: \d/)).toBeVisible();
  await reset(page);
  expect((await exported(page)).bots).toEqual([]);
  await press(page, "Undo");
  expect(await download(page, "Export")).toBe(text);
  await reset(page);
  await importFile(page, Buffer.from(text));
  await page.reload();
  expect(await download(page, "Export")).toBe(text);
});

test("training after a reset does not cost the way back from the reset", async ({ page }) => {
  await importFile(page, EXPORT_V1);
  await reset(page);
  await train(page, "game=matchsticks&games=1,000");
  await open(page, "memory");
  for (const deed of ["training run", "reset"]) {
    await press(page, "Undo");
    await expect(status(page)).toHaveText(`The ${deed} is undone.`);
  }
  expect((await exported(page)).bots).toEqual(fixture.bots);
});

test("version 1 opens from a file, twice running, and from storage", async ({ page }) => {
  await importFile(page, EXPORT_V1);
  await importFile(page, EXPORT_V1);
  expect(await exported(page)).toEqual(fixture);
  await page.evaluate(
    (items) => {
      localStorage.clear();
      Object.assign(localStorage, items);
    },
    JSON.parse(readFileSync("tests/fixtures/storage-v1.json", "utf8")),
  );
  await page.reload();
  expect(await exported(page)).toEqual(fixture);
  await open(page, "femto");
  await expect(status(page)).toContainText("You kept 8");
});

test("one bot can be reset alone, and an import can be cancelled or undone", async ({ page }) => {
  await importFile(page, EXPORT_V1);
  await page.getByLabel("What to forget").selectOption("Learner");
  await reset(page);
  const left = await exported(page);
  expect(left.bots).toEqual(fixture.bots.filter(({ bot }) => bot !== "learner"));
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
      await page.locator(".memory").dispatchEvent("drop", { dataTransfer });
    },
    async () => {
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

test("persistent storage is asked for once there is something to keep", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    StorageManager.prototype.persist = async () => !++window.asked;
  });
  await open(page, "femto");
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await quickWin(page);
  await quickWin(page);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});
