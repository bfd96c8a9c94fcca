import {
  EXPORT_V1,
  FILE,
  PREFIX,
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
  reset,
  startEndlessRun,
  status,
  storage,
  test,
  unfold,
} from "./support/page.js";

const wins = async (page, address) => entry(await exported(page, address), "learner", "pile=3&")?.record.won ?? 0;

/** Another site on the origin takes all the room that is left. */
const fill = (page, area) =>
  page.evaluate((name) => {
    for (let size = 1 << 22, filler = ""; size >= 1; size /= 2) {
      try {
        window[name].setItem("neighbour", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        continue;
      }
    }
  }, area);

test("storage is denied: both games play, a notice says so, and export works", async ({ page }) => {
  await page.addInitScript(() => {
    const deny = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: deny });
  });
  await open(page, "femto");
  await finish(page);
  await quickWin(page);
  await expect(page.getByRole("alert")).toContainText("nothing is being saved");
  expect(JSON.parse(await download(page, "Export")).bots).toHaveLength(2);
});

test("closing a tab whose play could not be saved asks first", async ({ page }) => {
  const asked = [];
  page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
  await quickWin(page);
  await page.reload();
  await fill(page, "localStorage");
  await quickWin(page);
  expect(asked).toEqual([]);
  await page.reload();
  expect(asked).toEqual(["beforeunload"]);
});

test("storage is full: old data stays whole, nothing claims to be saved, and export has it all", async ({ page }) => {
  await quickWin(page);
  await fill(page, "localStorage");
  await quickWin(page);
  await expect(page.getByRole("alert")).toContainText("not saved");
  expect(entry(JSON.parse(await download(page, "Export")), "learner").record.won).toBe(2);
  await open(page, "memory");
  const before = await storage(page);
  await choose(page, EXPORT_V1);
  await expect(page.getByRole("dialog").getByText(/will not fit: storage needs \d+ KB/)).toBeVisible();
  await press(page, "Confirm");
  await expect(status(page)).toContainText("too full");
  expect(await storage(page)).toEqual(before);
  await unfold(page, "Storage");
  await expect(page.getByRole("listitem").filter({ hasText: "KB used" })).toContainText(/100%|>99%/);
  expect(await wins(await newTab(page, "memory"))).toBe(1);
});

test("a game finished with storage full is saved as soon as there is room", async ({ page }) => {
  await open(page, "memory");
  await fill(page, "localStorage");
  await quickWin(page);
  await expect(page.getByRole("alert")).toContainText("not saved");
  await page.evaluate(() => localStorage.removeItem("neighbour"));
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await wins(await newTab(page, "memory"))).toBe(1);
});

test("with storage full, a reset can still be undone, even after a reload", async ({ page }) => {
  await importFile(page, EXPORT_V1);
  await fill(page, "localStorage");
  await quickWin(page);
  const before = await exported(page);
  await reset(page);
  await page.reload();
  await press(page, "Undo");
  expect(await exported(page)).toEqual(before);
});

test("nearly full storage offers the export, then Removed, and then a trim of the oldest games", async ({ page }) => {
  await importFile(page, "tests/fixtures/export-v2.json");
  await reset(page, "Puzzles");
  await page.evaluate(() => (localStorage.neighbour = "x".repeat(4_800_000)));
  await quickWin(page);
  await expect(page.getByRole("alert")).toContainText("nearly full");
  const games = ({ notes }) => notes.flatMap(({ game }) => game ?? []);
  const all = games(JSON.parse(await download(page, "Export")));
  await expect(button(page, "Delete oldest games")).toHaveCount(0);
  await press(page, "Empty Removed");
  await press(page, "Confirm");
  await press(page, "Delete oldest games");
  await press(page, "Confirm");
  expect([all.length, games(await exported(page))]).toEqual([8, all.slice(4)]);
});

test("a duplicated tab has its own game, and cannot undo what the original has undone", async ({ page, host }) => {
  await quickWin(page, host.address);
  await open(page, "memory", host.address);
  await reset(page);
  await open(page, "femto?bot=random&hand=2,3,7,10", host.address);
  await press(page, "Play 3");
  // A window that a page opens starts with a copy of its session, as a duplicated tab does.
  const [copy] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void window.open(location.href))]);
  await expect(status(copy)).toContainText("You played 3");
  await open(copy, "femto?bot=fembot&hand=2,3,7,10", host.address);
  await press(copy, "Play 7");
  await page.reload();
  await expect(status(page)).toContainText("You played 3");
  expect((await exported(copy, host.address)).games).toHaveLength(2);
  await open(page, "memory", host.address);
  await press(page, "Undo");
  await expect(button(copy, "Undo")).toBeDisabled();
  expect(await wins(page, host.address)).toBe(1);
});

for (const [value, cause] of [
  ['{"version":1,"data":{"ep', "is damaged"],
  ['{"version":9,"data":[]}', "newer release"],
]) {
  test(`saved data that ${cause} is reported, kept and offered, and the rest works`, async ({ page }) => {
    await importFile(page, EXPORT_V1);
    const keys = Object.keys(await storage(page)).filter((key) =>
      /snapshot\/.*learner\/matchsticks|unfinished\//.test(key),
    );
    expect(keys).toHaveLength(2);
    const broken = Object.fromEntries(keys.map((key) => [key, value]));
    await page.evaluate((items) => Object.assign(localStorage, items), broken);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(cause);
    await open(page, "femto?bot=fembot");
    await finish(page);
    await open(page, "matchsticks?take=3&pile=20&first=bot");
    expect((await exported(page)).bots.filter(({ tally }) => tally?.some(Boolean))).toHaveLength(0);
    expect((await exported(page)).bots).toHaveLength(5);
    expect(JSON.parse(await download(page, "Download raw data"))).toMatchObject(broken);
    await press(page, "Reset unreadable data");
    await press(page, "Confirm");
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect((await exported(page)).bots.filter(({ tally }) => tally?.some(Boolean))).toHaveLength(0);
    expect((await exported(page)).bots).toHaveLength(5);
  });
}

test("two tabs play at once: every game counts once, and each sees the other's", async ({ page }) => {
  await open(page, "matchsticks?pile=3");
  const tabs = [page, await newTab(page, "matchsticks")];
  const playFast = async () => {
    for (let click = 0; click < 50; click++) {
      const newGame = [...document.querySelectorAll(".ended ~ .tools button")].find(
        (it) => it.innerText === "New game",
      );
      (newGame ?? [...document.querySelectorAll(".felt .next")].at(-1)).click();
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  };
  await Promise.all(tabs.map((tab) => tab.evaluate(playFast)));
  for (const tab of tabs) await expect(tab.getByText("You won 50, Learner won 0")).toBeVisible();
});

test("one game finished in two tabs counts once, and each tab resumes its own game", async ({ page }) => {
  await open(page, "femto?bot=random&seed=7");
  await press(page, /^Play/);
  const other = await newTab(page, "femto");
  for (const tab of [page, other]) expect(await finish(tab)).toBe("You lose 4–21");
  await press(other, "New game");
  await page.reload();
  await expect(status(page)).toHaveText(/You lose 4–21$/);
  await expect(page.getByText("You won 0, Random won 1")).toBeVisible();
});

test("one tab trains while the other plays, and both count", async ({ page }) => {
  await startEndlessRun(page);
  const other = await newTab(page, "matchsticks");
  await finish(other);
  await press(page, "Stop");
  const run = Number((await status(page).textContent()).match(/Stopped after (\d+)/)[1]);
  await expect(other.getByText(`It has learned from ${run + 1} games`)).toBeAttached();
  await press(page, /^Undo the run/);
  await expect(other.getByText("It has learned from 1 game.")).toBeAttached();
});

for (const [name, replace] of [
  ["reset", reset],
  ["import", (tab) => importFile(tab, EXPORT_V1)],
]) {
  test(`after a ${name} in another tab, a run's data does not come back`, async ({ page }) => {
    await quickWin(page);
    await startEndlessRun(page);
    const other = await newTab(page, "memory");
    await replace(other);
    const { bots } = await exported(other);
    await expect(status(page)).toContainText("this run was dropped");
    await page.reload();
    expect((await exported(page)).bots).toEqual(bots);
  });
}

test("a tab that dies after any write reopens on the old state or the new", async ({ page }) => {
  await page.addInitScript(() => {
    window.snapshots = [];
    for (const method of ["setItem", "removeItem"]) {
      const write = Storage.prototype[method];
      Storage.prototype[method] = function (...args) {
        write.apply(this, args);
        if (this === localStorage) window.snapshots.push([{ ...localStorage }, { ...sessionStorage }]);
      };
    }
  });
  const reopenAfterEachWrite = async (act, inspect) => {
    await page.evaluate(() => (window.snapshots = []));
    await act();
    const seen = [];
    for (const snapshot of await page.evaluate(() => window.snapshots)) {
      await page.evaluate((saved) => {
        for (const [index, area] of [localStorage, sessionStorage].entries()) {
          area.clear();
          Object.assign(area, saved[index]);
        }
      }, snapshot);
      await page.reload();
      seen.push(await inspect());
      await expect(page.getByRole("alert")).toHaveCount(0);
    }
    return [...new Set(seen)];
  };
  const bots = async () => (await exported(page)).bots.map(({ record, trained }) => record.won + trained).join();

  await open(page, "femto?bot=learner&pack=2,3,4,5&hand=4,5&seed=1");
  await press(page, "Play 4");
  await press(page, /^Keep 4/);
  await press(page, "Play 5");
  const finishAndCount = async () => {
    await finish(page);
    return page.locator(".record").textContent();
  };
  expect(await reopenAfterEachWrite(() => finish(page), finishAndCount)).toHaveLength(1);

  const old = await bots();
  expect(await reopenAfterEachWrite(() => importFile(page, EXPORT_V1), bots)).toEqual([old, await bots()]);
});

test("a tab closed in mid-run keeps a whole number of games", async ({ page }) => {
  const other = await newTab(page, "memory");
  await startEndlessRun(page);
  await page.goto("about:blank");
  await expect(other.getByText(/Tallies: \d+, from \d+ game/)).toBeVisible();
});

test("a panic leaves a plain message, and the data can be downloaded", async ({ page, errors }) => {
  await quickWin(page);
  await page.evaluate(() => {
    Crypto.prototype.getRandomValues = () => {
      throw new Error("no entropy");
    };
    location.hash = "#/matchsticks?pile=3";
  });
  await expect(page.getByRole("alert")).toContainText("Something went wrong");
  expect(await download(page, "Download raw data")).toContain(`${PREFIX}game/`);
  await press(page, "Reload");
  await expect(page.getByText("You won 1, Learner won 0")).toBeVisible();
  await expect(page.locator("#failure")).toBeHidden();
  // A panic ends in a trap, and the stopped page can trap again at any event until it is gone.
  expect([...new Set(errors.splice(0))]).toEqual(["unreachable"]);
});

test("without wasm there is a plain message, and the data can be downloaded", async ({ page }) => {
  await quickWin(page);
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(FILE);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
  expect(await download(page, "Download raw data")).toContain(`${PREFIX}game/`);
});

for (const [fault, source] of [
  ["cannot start", null],
  ["crashes", "throw new Error('worker fault')"],
]) {
  test(`a worker that ${fault} is reported, and play goes on`, async ({ page, errors }) => {
    await page.addInitScript((source) => {
      window.Worker = class extends Worker {
        constructor() {
          if (!source) throw new Error("blocked");
          super(URL.createObjectURL(new Blob([source])));
        }
      };
    }, source);
    await open(page, "train");
    await press(page, "Start");
    await expect(page.getByRole("alert")).toContainText("worker failed");
    await expect(button(page, "Start")).toBeVisible();
    await open(page, "lab");
    await expect(status(page)).toContainText("worker failed");
    await quickWin(page);
    errors.splice(0, errors.length, ...errors.filter((error) => !error.includes("worker fault")));
  });
}
