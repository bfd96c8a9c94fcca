// What is painted when the browser, not the page, has the last word on colour.
import { inflateSync } from "node:zlib";
import { expect, open, press, status, test } from "./support/page.js";
import { scenes } from "./support/scenes.js";

/** Runs in the page: marks one of each kind of shape that says something by its paint alone. */
function markShapes() {
  const kinds = new Set();
  for (const element of document.querySelectorAll("#app *")) {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const { width, height } = element.getBoundingClientRect();
    const isPainted = backgroundImage !== "none" || backgroundColor !== "rgba(0, 0, 0, 0)";
    const isShape = element.matches("[style*='--size']:not(.heat), .front") || !element.textContent.trim();
    const isShown = element.checkVisibility({ visibilityProperty: true }) && Math.min(width, height) >= 3;
    const kind = `${element.parentElement.classList[0]} > ${element.localName}.${element.classList[0]}`;
    if (isPainted && isShape && isShown && !element.matches("input, textarea, .taken") && !kinds.has(kind)) {
      kinds.add(kind);
      element.dataset.shape = kind;
    }
  }
  return [...kinds];
}

/** Whether taking an element's background away changes any pixel. */
async function backgroundShows(element) {
  const painted = await element.screenshot();
  await element.evaluate(({ style }) => style.setProperty("background", "none"));
  return !painted.equals(await element.screenshot());
}

for (const name of ["table", "pile", "room", "lab"]) {
  test(`with forced colours, every kind of shape in ${name} is still painted`, async ({ page }) => {
    await scenes[name](page);
    const kinds = await page.evaluate(markShapes);
    expect(kinds.length).toBeGreaterThan(1);
    await page.emulateMedia({ forcedColors: "active", colorScheme: name === "pile" ? "dark" : "light" });
    for (const kind of kinds) {
      const shape = page.locator(`[data-shape="${kind}"]`);
      const isOutlined = await shape.evaluate((element) => getComputedStyle(element).outlineStyle !== "none");
      expect.soft(isOutlined || (await backgroundShows(shape)), kind).toBe(true);
    }
  });
}

test("with forced colours, the progress bar shows its progress", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await scenes.room(page);
  const bar = page.getByRole("progressbar");
  const full = await bar.screenshot();
  await bar.evaluate((element) => (element.value = 0));
  expect(full.equals(await bar.screenshot())).toBe(false);
});

/** How many shapes a PDF fills with a colour. */
function fills(pdf, colour) {
  const streams = [...pdf.toString("latin1").matchAll(/FlateDecode[^>]*>>\s*stream\n([^]*?)\nendstream/g)];
  const drawing = streams.map(([, packed]) => inflateSync(Buffer.from(packed, "latin1"))).join("\n");
  let [count, isCurrent] = [0, false];
  for (const [, ...channels] of drawing.matchAll(/([\d.]+) ([\d.]+) ([\d.]+) rg|^f$/gm)) {
    if (channels[0]) isCurrent = channels.every((channel, index) => Math.round(channel * 255) === colour[index]);
    else if (isCurrent) count++;
  }
  return count;
}

test("printed without backgrounds, from the dark theme, the lab has every bar, in the light theme's blue", async ({
  page,
}) => {
  await open(page, "lab");
  await press(page, "Reveal all");
  await expect(status(page)).toContainText("Solved");
  const bars = await page
    .locator(".histogram i, .bars i")
    .evaluateAll((all) =>
      all.filter((bar) => bar.offsetHeight && bar.offsetWidth).map((bar) => getComputedStyle(bar).backgroundColor),
    );
  expect(bars.length).toBeGreaterThan(10);
  await page.emulateMedia({ colorScheme: "dark" });
  const blue = bars[0].match(/\d+/g).map(Number);
  const expected = bars.filter((colour) => colour === bars[0]).length;
  expect(fills(await page.pdf({ printBackground: false }), blue)).toBeGreaterThanOrEqual(expected);
});
