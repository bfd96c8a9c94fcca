// What each release's own page stored and exported after some real play. tests/fixtures/README.md says what is in it.
import { readFileSync } from "node:fs";
import { expect, exported, importFile, newTab, open, removed, reset, test } from "./support/page.js";

const read = (file) => JSON.parse(readFileSync(file, "utf8"));

/** Everything in an export, by a key for each item: a later release may add fields, and change the order. */
function contents({ bots, games, notes = [] }) {
  const noteKey = (note) =>
    note.game?.game.id ?? note.puzzle?.puzzle ?? note["fresh-start"]?.scope ?? Object.values(note)[0].at;
  return Object.fromEntries([
    ...bots.map((bot) => [`${bot.bot} ${bot.rules}`, bot]),
    ...games.map((game) => [`unfinished ${game.id}`, game]),
    ...notes.map((note) => [`${Object.keys(note)} ${noteKey(note)}`, note]),
    ["counts", [bots.length, games.length, notes.length]],
  ]);
}

/** The keys of games that a release stored but did not export: 9a2fdcc left out those of other tabs. */
const ONLY_IN_STORAGE = { "9a2fdcc": ["femto-matchsticks/game/femto/192435607"], "44d81fa": [], ee07709: [] };

/** The release reset this bot after a game. A record now follows from the games, so that game counts again. */
const RECOUNTED = {
  "44d81fa": [{ bot: "minimax", rules: "femto?pack=2,3,4,5,6,7,8,10&reveal=together", record: { lost: 1 } }],
};

async function expectWhole(page, data) {
  expect(contents(await exported(page))).toMatchObject(contents(data));
  await expect(page.getByRole("alert")).toHaveCount(0);
}

for (const [release, keys] of Object.entries(ONLY_IN_STORAGE)) {
  const [storageFile, exportFile] = ["storage", "export"].map((kind) => `tests/fixtures/${kind}-${release}.json`);
  const inExport = read(exportFile);
  inExport.bots.push(...(RECOUNTED[release] ?? []));
  const otherGames = keys.map((key) => JSON.parse(read(storageFile)[key]).data[1]);
  const inStorage = { ...inExport, games: [...inExport.games, ...otherGames] };

  test(`the storage of ${release} opens whole, and is still whole the next time`, async ({ page }) => {
    await open(page, "memory");
    await page.evaluate((items) => {
      localStorage.clear();
      Object.assign(localStorage, items);
    }, read(storageFile));
    const tab = await newTab(page, "memory");
    await expectWhole(tab, inStorage);
    await tab.reload();
    await expectWhole(tab, inStorage);
  });

  for (const [kind, file, data] of [
    ["export", exportFile, inExport],
    ["raw download", storageFile, inStorage],
  ]) {
    test(`the ${kind} of ${release} imports whole`, async ({ page }) => {
      await importFile(page, file);
      await page.reload();
      await expectWhole(page, data);
    });
  }
}

test("version 4 opens from a file, from storage and from a raw download", async ({ page }) => {
  const [storageFile, exportFile] = ["storage", "export"].map((kind) => `tests/fixtures/${kind}-v4.json`);
  await open(page, "memory");
  await page.evaluate((items) => void Object.assign(localStorage, items), read(storageFile));
  await page.reload();
  expect(await exported(page)).toEqual(read(exportFile));
  await expect(removed(page)).not.toHaveCount(0);
  for (const file of [exportFile, storageFile]) {
    await reset(page);
    await importFile(page, file);
    expect(await exported(page)).toEqual(read(exportFile));
  }
});
