// Every screen in a made-up language, which shows what a translation would break or miss, and then in the real ones.
import { setScreen, sidewaysFaults } from "./support/layout.js";
import { MADE_UP, useMadeUpLanguage } from "./support/made-up-language.js";
import { expect, open, speak, test } from "./support/page.js";
import { scenes } from "./support/scenes.js";
import { TRANSLATIONS } from "./support/translations.js";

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
    .concat(document.title, document.querySelector("meta[name=description]").content)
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
    // A line of moves is the same in every language, and may be cut short on purpose.
    if (/^[\dx -]+$/.test(walker.currentNode.data)) continue;
    words.selectNodeContents(walker.currentNode);
    const [inner, outer] = [words.getBoundingClientRect(), control.getBoundingClientRect()];
    if (inner.width > outer.width + 8) spilling.add(`“${control.textContent}” spills out of its control`);
  }
  return [...spilling];
}

/** Runs in the page. The rows of buttons that have no room to wrap. */
function crowdedRows() {
  return [".story > footer > button", ".table .header > .chip"].flatMap((row) => {
    const boxes = [...document.querySelectorAll(row)].map((it) => it.getBoundingClientRect()).filter((it) => it.width);
    boxes.sort((one, other) => one.left - other.left);
    const isOneRow = boxes.slice(1).every((box, at) => box.left >= boxes[at].right && box.top < boxes[at].bottom);
    return isOneRow ? [] : [`${row} overlap or wrap`];
  });
}

async function englishIn(page) {
  const texts = (await page.evaluate(wording)).map((text) => text.replace(/[\u2066\u2069]/g, ""));
  return [
    ...new Set(texts.filter((text) => /[A-Za-z]{2}/.test(text.replace(PEOPLES_WORDS, "").replace(NOTATION, "")))),
  ];
}

async function overflowIn(page) {
  return [...(await page.evaluate(sidewaysFaults)), ...(await page.evaluate(spillingControls))];
}

const failure = (page) => open(page, `memory?lang=${MADE_UP}`).then(() => page.evaluate("femtoPage.fail('a test')"));

// Each scene is reached once, in English. Whatever is not redrawn in the new language shows as English left over.
for (const [name, reach] of Object.entries({ ...scenes, failure })) {
  test(`${name} has no English left, and fits in every language`, async ({ page }) => {
    await reach(page);
    await speak(page, MADE_UP);
    expect.soft(await englishIn(page)).toEqual([]);
    expect.soft(await page.evaluate(faultsOfDirection)).toEqual([]);
    for (const screen of [
      [1280, 720],
      [667, 320],
      [360, 640],
    ]) {
      await setScreen(page, ...screen);
      expect.soft(await overflowIn(page), `${screen}`).toEqual([]);
    }
    for (const language of TRANSLATIONS) {
      await speak(page, language);
      expect.soft(await overflowIn(page), language).toEqual([]);
      expect.soft(await page.evaluate(crowdedRows), language).toEqual([]);
    }
  });
}

test("the check finds English that is in the code", async ({ page }) => {
  await open(page, "lessons");
  await speak(page, MADE_UP);
  await page.locator("nav").evaluate((nav) => {
    nav.append("Left over");
    nav.setAttribute("title", "Unheard");
  });
  expect(await englishIn(page)).toEqual(["Left over", "Unheard"]);
});
