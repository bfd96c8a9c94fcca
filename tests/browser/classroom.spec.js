import AxeBuilder from "@axe-core/playwright";
import jsQR from "jsqr";
import { installed } from "./support/host.js";
import { FILE, enter, expect, open, press, test } from "./support/page.js";

/** @import { Locator, Page } from "@playwright/test" */

const LESSONS = ["maths", "computing", "workshop"];
const PIXELS_PER_MM = 96 / 25.4;

/** @param {Page | Locator} scope */
const codes = (scope) => scope.getByRole("img", { name: "QR code of the link" });

/**
 * What a decoder that shares nothing with the page reads in a screenshot. It is refused a light-on-dark code.
 * @param {Page} page
 * @param {Page | Locator} subject
 * @returns {Promise<string | undefined>}
 */
async function scan(page, subject = page) {
  const png = (await subject.screenshot()).toString("base64");
  const { width, height, pixels } = await page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return { width, height, pixels: new Uint8Array(canvas.getImageData(0, 0, width, height).data).toBase64() };
  }, png);
  const bytes = new Uint8ClampedArray(Buffer.from(pixels, "base64"));
  return jsQR(bytes, width, height, { inversionAttempts: "dontInvert" })?.data;
}

/**
 * @param {Page} page
 * @param {string} lesson
 * @param {string} address
 */
async function openLesson(page, lesson, address = FILE) {
  await page.goto(`${address}#/lessons?lesson=${lesson}`);
  await expect(page.getByRole("heading", { name: `A ${lesson} lesson` })).toBeVisible();
}

/** @param {Page} page */
async function expectToFitAndPassAxe(page) {
  const session = await page.context().newCDPSession(page);
  const tooWide = () =>
    [document.documentElement, ...document.querySelectorAll("dialog, .panel")]
      .filter((box) => box.scrollWidth > box.clientWidth + 1)
      .map((box) => box.className || box.localName);
  for (const [width, height, font] of [
    [320, 568, 32],
    [1280, 720, 32],
    [320, 568, 16],
    [640, 360, 16],
  ]) {
    await session.send("Page.setFontSizes", { fontSizes: { standard: font } });
    await page.setViewportSize({ width, height });
    expect.soft(await page.evaluate(tooWide), `${width} px wide, ${font} px text`).toEqual([]);
  }
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  }
}

test("a camera reads the copied link from its QR code, on any screen and in any colours", async ({ page, host }) => {
  await open(page, "femto?bot=perfect&hand=6,7,8,10&seed=7", host.address);
  await press(page, "Settings");
  await press(page, "Copy link");
  const link = `${host.address}#/femto?bot=perfect&hand=6,7,8,10&seed=7`;
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(link);
  await expect(page.getByRole("dialog")).toContainText("works only on this computer");
  for (const [width, height, least, colorScheme, forcedColors] of [
    [1280, 720, 600, "light", "none"],
    [320, 568, 260, "dark", "none"],
    [640, 360, 260, "dark", "active"],
  ]) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme, forcedColors });
    expect(await scan(page), `${width}×${height}`).toBe(link);
    expect((await codes(page).boundingBox()).width).toBeGreaterThan(least);
  }
  await page.emulateMedia({ forcedColors: "none" });
  await expectToFitAndPassAxe(page);
});

test("where a code would be no use, the link comes with the reason instead", async ({ page, host }) => {
  for (const [address, reason] of [
    [FILE, "not on a website"],
    [`${host.address}?ticket=${"x".repeat(600)}`, "too long"],
  ]) {
    await page.goto(`${address}#/femto?seed=7`);
    await press(page, "Settings");
    await press(page, "Copy link");
    await expect(page.getByRole("dialog")).toContainText(reason);
    await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(`${address.replace(FILE, "")}#/femto?seed=7`);
    await expect(codes(page)).toHaveCount(0);
  }
});

test("the lab leads to the lessons", async ({ page }) => {
  await open(page, "lab");
  await enter(page, "Teach");
  await expect(page.getByRole("link", { name: /^Open the \w+ lesson/ })).toHaveCount(LESSONS.length);
});

test("the lessons open with the host gone", async ({ page, host }) => {
  await page.goto(`${host.address}#/lessons`);
  await installed(page);
  host.stop();
  await page.reload();
  await expectToFitAndPassAxe(page);
  for (const lesson of LESSONS) {
    await page.getByRole("link", { name: `Open the ${lesson} lesson` }).click();
    await expect(page).toHaveTitle(new RegExp(`^${lesson} lesson`, "i"));
    await expect(page.locator("nav [aria-current]")).toHaveText("Teach");
    await expectToFitAndPassAxe(page);
    await page.getByRole("link", { name: "Lessons", exact: true }).click();
  }
});

test("the lab's link can be scanned, and closing it returns the focus", async ({ page, host }) => {
  await open(page, "lab?pack=1,2,3,4", host.address);
  const share = page.getByRole("button", { name: "Copy link" });
  await share.click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(`${host.address}#/lab?pack=1,2,3,4`);
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(share).toBeFocused();
});

test("a lesson's link starts its game, Back returns, and the class can scan it", async ({ page, host }) => {
  await openLesson(page, "maths", host.address);
  await page.getByRole("link", { name: "play 2 3 4 10" }).first().click();
  await expect(page.getByRole("button", { name: /^Play \d/ })).toHaveCount(4);
  for (const card of [2, 3, 4, 10]) await expect(page.getByRole("button", { name: `Play ${card}` })).toBeVisible();
  await page.goBack();
  await press(page, "Share “play each other”");
  expect(await scan(page)).toBe(`${host.address}#/femto?bot=human`);
});

test("on paper, each link has its address and a code", async ({ page, host }) => {
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  for (const lesson of LESSONS) {
    await openLesson(page, lesson, host.address);
    const links = await page.locator(".prose a[href^='#/']").evaluateAll((links) => links.map(({ href }) => href));
    await expect(page.locator(".on-paper")).toContainText(links);
    await expect(codes(page)).toHaveCount(links.length);
    for (const [index, link] of links.entries()) expect(await scan(page, codes(page).nth(index))).toBe(link);
    await expect(page.getByRole("button")).toHaveCount(0);
  }
  await openLesson(page, "maths");
  await expect(page.getByText("Add #/femto?bot=human to the page’s address.").first()).toBeVisible();
});

test("the worksheet and the pack each take one sheet of A4 or US Letter, and the cards are full size", async ({
  page,
  host,
}) => {
  await openLesson(page, "maths", host.address);
  await page.evaluate(() => (window.print = () => (document.body.dataset.printed = "yes")));
  await press(page, "Print");
  await expect(page.locator("body")).toHaveAttribute("data-printed");

  await page.emulateMedia({ media: "print" });
  const cards = page.locator(".cut-out [data-value]");
  await expect(cards).toHaveText(["2", "3", "4", "5", "6", "7", "8", "10"]);
  const { width, height } = await cards.last().boundingBox();
  expect([width, height].map((pixels) => Math.round(pixels / PIXELS_PER_MM))).toEqual([87, 56]);

  const margin = { top: "13mm", right: "13mm", bottom: "13mm", left: "13mm" };
  const sheetsOf = async (format) => (await page.pdf({ format, margin })).toString().match(/\/Type \/Page\b/g).length;
  const sheets = async () => [await sheetsOf("A4"), await sheetsOf("Letter")];
  const all = await sheets();
  for (const [index, part] of [".cut-out", ".worksheet"].entries()) {
    await page.locator(part).evaluate((section) => (section.hidden = true));
    expect(await sheets(), `without ${part}`).toEqual(all.map((count) => count - index - 1));
  }
});
