// Every screen in a made-up language, which shows what a translation would break or miss.
import { setScreen, sidewaysFaults } from "./support/layout.js";
import { madeUp, useMadeUpLanguage } from "./support/made-up-language.js";
import { expect, open, test } from "./support/page.js";
import { scenes } from "./support/scenes.js";

// The browser itself writes the times of day, in its own language.
test.use({ locale: "ar" });
test.beforeEach(({ context }) => useMadeUpLanguage(context));

/** What the scenes type, and the files that they open. */
const PEOPLES_WORDS =
  /Maximilian Smith|Wilhelmina Jones|Ada <b>|\b(Bo|Cy|Di|Sam)\b|Zoë|oops|Club night|A problem|<img src=x> A quiet start/g;

/** The product's name, links, file names, class codes and Checkers positions are the same in every language. */
const NOTATION = /Femto & Matchsticks|\S*#\/\S*|\S+\.(txt|pdn|json|csv)\b|\b[A-Z\d]{4}\b|[BW]:W\S*/g;

/** Runs in the page. All that can be seen or heard, but for what is marked as being in no language or in English. */
function wording() {
  const elements = [...document.body.querySelectorAll(":not(script, textarea, #no-scripts *)")];
  return elements
    .filter((element) => !element.closest("[translate=no], [lang=en]"))
    .flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
      ...["aria-label", "aria-valuetext", "title", "placeholder", "alt", "label"].map((it) => element.getAttribute(it)),
      ...["::before", "::after"].map((it) => getComputedStyle(element, it).content.match(/^"(.*)"$/)?.[1]),
    ])
    .concat(document.title)
    .filter(Boolean);
}

/** Runs in the page. */
function faultsOfDirection() {
  const runs = (selector, direction) =>
    [...document.querySelectorAll(selector)]
      .filter((element) => getComputedStyle(element).direction !== direction)
      .map((element) => `${element.className || element.localName} does not run ${direction}`);
  return [...runs("main", "rtl"), ...runs(".checkerboard, .pile, .card, .track, .curve-chart, .histogram", "ltr")];
}

/** Runs in the page. */
function spillingControls() {
  const spilling = new Set();
  const walker = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [words, holder] = [new Range(), walker.currentNode.parentElement];
    const control = holder.closest(":is(button, .button, nav a, summary):not(.board *)");
    // Words for a screen reader alone are in a box of one pixel.
    if (!control || !holder.checkVisibility() || holder.closest(".unseen") || holder.offsetWidth <= 1) continue;
    words.selectNodeContents(walker.currentNode);
    const [inner, outer] = [words.getBoundingClientRect(), control.getBoundingClientRect()];
    if (inner.width > outer.width + 8) spilling.add(`“${control.textContent}” spills out of its control`);
  }
  return [...spilling];
}

async function englishIn(page) {
  const texts = (await page.evaluate(wording)).map((text) => text.replace(/[\u2068\u2069]/g, ""));
  return [
    ...new Set(texts.filter((text) => /[A-Za-z]{2}/.test(text.replace(PEOPLES_WORDS, "").replace(NOTATION, "")))),
  ];
}

/** A language with no lessons of its own shows the English ones, and marks them so. They stand in for a translation. */
async function translateLesson(page) {
  const texts = page.locator("main [lang=en]");
  const translated = (await texts.evaluateAll((all) => all.map((it) => it.innerHTML))).map((html) =>
    html.replace(/(?<=^|>)[^<]+|(?<=aria-label=")[^"]+/g, (text) => madeUp(text.replace(/&\w+;/g, "?"))),
  );
  await texts.evaluateAll((all, html) => {
    all.forEach((element, index) => Object.assign(element, { innerHTML: html[index], lang: "", dir: "" }));
  }, translated);
}

const failure = (page) => open(page, "femto").then(() => page.evaluate("femtoPage.fail('a test')"));

for (const [name, reach] of Object.entries({ ...scenes, failure })) {
  test(`${name} has no English left, and fits`, async ({ page }) => {
    await reach(page);
    await page.evaluate("showMadeUp()");
    await translateLesson(page);
    expect.soft(await englishIn(page)).toEqual([]);
    expect.soft(await page.evaluate(faultsOfDirection)).toEqual([]);
    for (const screen of [
      [360, 640],
      [667, 320],
      [1280, 720],
    ]) {
      await setScreen(page, ...screen);
      const faults = [...(await page.evaluate(sidewaysFaults)), ...(await page.evaluate(spillingControls))];
      expect.soft(faults, `${screen}`).toEqual([]);
    }
  });
}

test("the check finds English that is in the code", async ({ page }) => {
  await open(page, "lessons");
  await page.evaluate("showMadeUp()");
  await page.locator("nav").evaluate((nav) => {
    nav.append("Left over");
    nav.setAttribute("title", "Unheard");
  });
  expect(await englishIn(page)).toEqual(["Left over", "Unheard"]);
});
