// Whether typing in the lab slows down as a class's codes pile up.
import { PAGE, cold, until } from "./browser.js";
import { medianOf } from "./median.js";
import { report } from "./report.js";

const ALPHABET = "23456789CDFHJKMNPRTVWXY";
const MODULUS = 12_163;
const ONE_GAME = "F5RX5F87YNX32N9C";
const KEYS = 40;

/** Base 23, least significant digit first. @param {number} number @param {number} length */
const digitsOf = (number, length) => Array.from({ length }, (_, place) => Math.floor(number / 23 ** place) % 23);

/** The same game as another device would hand it in. `src/teaching/lab/code.rs` has the format. @param {number} tag */
function codeWithTag(tag) {
  const digits = [...ONE_GAME.slice(0, -3)].map((character) => ALPHABET.indexOf(character));
  digits.splice(2, 4, ...digitsOf(tag, 4));
  const remainder = [...digits, 0, 0, 0].reduce((sum, digit) => (sum * 23 + digit) % MODULUS);
  const check = digitsOf((MODULUS + 1 - remainder) % MODULUS, 3).reverse();
  return [...digits, ...check].map((digit) => ALPHABET[digit]).join("");
}

/** Runs in the page. The milliseconds of each keystroke, until it is laid out. @param {[string, number]} trial */
async function timeKeys([selector, keys]) {
  const box = /** @type {HTMLInputElement} */ (document.querySelector(selector));
  const times = [];
  for (let key = 0; key < keys; key++) {
    await new Promise((resolve) => setTimeout(resolve, 30));
    const start = performance.now();
    box.value = key % 2 ? "6" : "5";
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
    // Yew updates in microtasks, and these queue behind them.
    for (let turn = 0; turn < 20; turn++) await null;
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

/** The median keystroke among the results, and in a guess. @param {number} codes @param {string} file */
const keystrokes = (codes, file) =>
  cold(
    "lab?question=length",
    async (page) => {
      await until(page, `/^Solved/.test(document.querySelector("[role=status]").textContent)`);
      await page.getByLabel("Your results").fill(Array.from({ length: codes }, (_, tag) => codeWithTag(tag)).join(" "));
      await page.getByRole("button", { name: "Add", exact: true }).click();
      await page.locator(".game-count", { hasText: `${codes.toLocaleString("en")} games` }).waitFor();
      /** @param {string} box */
      const time = async (box) =>
        medianOf(await page.evaluate(timeKeys, /** @type {[string, number]} */ ([box, KEYS])));
      return [await time(".results-box textarea"), await time(".slide-actions input")];
    },
    { file },
  );

export async function classTyping(file = PAGE) {
  const [few, many] = [await keystrokes(30, file), await keystrokes(2_200, file)];
  for (const [index, box] of ["among the results", "in a guess"].entries()) {
    report(`A keystroke ${box}, 2,200 codes, ms`, many[index]);
    report(`A keystroke ${box}, 2,200 codes, times 30 codes`, many[index] / few[index], { most: 2 });
  }
}
