import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { MADE_UP, useMadeUpLanguage } from "./support/made-up-language.js";
import { FILE, expect, newTab, open, press, status, test } from "./support/page.js";
import { TRANSLATIONS } from "./support/translations.js";

test.beforeEach(({ context }) => useMadeUpLanguage(context));

const expectLanguage = (page, language) => expect(page.locator("html")).toHaveAttribute("lang", language);

async function pick(page, language) {
  await page.locator(".language > button").click();
  await page.locator(`dialog button[lang="${language}"]`).click();
  await expectLanguage(page, language);
}

const preferring = (page, languages) =>
  page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), languages);

test("the browser's first language that the page has is chosen", async ({ page }) => {
  await preferring(page, ["tlh", `${MADE_UP}-EG`, "en"]);
  await open(page, "memory");
  await expectLanguage(page, MADE_UP);
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
});

test("the control changes the language there and back without disturbing a game, and is remembered", async ({
  page,
}) => {
  await open(page, "matchsticks?bot=perfect&pile=20&seed=1");
  await press(page, "Take 2");
  await expect(status(page)).toContainText("Your turn");
  const before = await status(page).textContent();
  await pick(page, MADE_UP);
  await expect(status(page)).not.toContainText("Your turn");
  await expect(page.locator(".language > button")).toBeFocused();
  await expectLanguage(await newTab(page, "memory"), MADE_UP);
  await pick(page, "en");
  await expect(status(page)).toHaveText(before);
  expect(before).not.toMatch(/\p{Cf}/u);
});

test("a link's language overrides the choice in its own tab, until another is chosen", async ({ page }) => {
  await open(page, "memory");
  await pick(page, MADE_UP);
  await open(page, "lab?lang=en&play=random");
  await expectLanguage(page, "en");
  await expect(page).not.toHaveURL(/lang=/);
  await page.reload();
  await expectLanguage(page, "en");
  await expectLanguage(await newTab(page, "memory"), MADE_UP);
  await pick(page, MADE_UP);
  await page.reload();
  await expectLanguage(page, MADE_UP);
});

test("a language that the page lacks is named, with those that it has", async ({ page }) => {
  await open(page, "memory?lang=tlh");
  await expect(page.getByRole("alert")).toContainText(/“tlh” is not one of: .*en/);
});

test("a class's link is the same in any language", async ({ page, host }) => {
  await page.goto(`${host.address}?lang=en#/lessons?lesson=maths`);
  await press(page, /^Share/);
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(`${host.address}#/femto?bot=human`);
});

test("numbers and lists follow the language's formats", async ({ page, host }) => {
  const spanish = readFileSync("dist/index.html", "utf8").replace(/(?<=id="locales\/en\/language">)[^<]*/, (file) =>
    encodeURIComponent(decodeURIComponent(file).replace("language-formats = en-GB", "language-formats = es")),
  );
  host.files.set("index.html", spanish);
  await open(page, "lab?play=random&question=length", host.address);
  await press(page, "Reveal all");
  await expect(page.getByRole("main")).toContainText("5,81");
  expect(await page.evaluate("pageWords.series(['7', '8'], true)")).toBe("7 u 8");
});

test("a message that a language lacks is packed in English", () => {
  const file = test.info().outputPath("page.ftl");
  writeFileSync(file, "page-close = Cerrar\n");
  const packing = ["-v", "output=texts", "-f", "scripts/pack-words.awk", "locales/en/page.ftl", file];
  const texts = spawnSync("awk", packing, { encoding: "utf8" }).stdout.split("\f");
  expect(["Cerrar", "Cancel", "Close"].map((text) => texts.includes(text))).toEqual([true, true, false]);
});

for (const language of [MADE_UP, ...TRANSLATIONS]) {
  test(`${language} says who translated it, and has its own failure screen`, async ({ page }) => {
    await preferring(page, [language]);
    await open(page, "memory");
    await page.locator(".language > button").click();
    await expect(page.locator("dialog .note")).toHaveText(/^(?!.*native speaker).+/);
    await page.addInitScript(() => delete window.HTMLDialogElement);
    await page.goto(FILE);
    await expectLanguage(page, language);
    await expect(page.locator("#failure-detail")).toBeVisible();
    await expect(page.locator("#failure")).not.toContainText(/has stopped|It lacks|dialogs/);
  });
}
