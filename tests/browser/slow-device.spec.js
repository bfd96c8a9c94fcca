// A drawing that takes long must still be made in one piece. See Yew's version in Cargo.toml.
import { expect, open, test } from "./support/page.js";

/** Runs in the page. Time jumps at each look at the clock, so that every drawing seems slow. */
function drawSlowly() {
  const { now } = Date;
  let lost = 0;
  Date.now = () => now() + (lost += 20);
}

/** Runs in the page. Lists in `window.teachers` each teacher that is drawn, beside the one that the address names. */
function watchTeacher() {
  window.teachers = [];
  const note = () => {
    const shown = document.querySelector("select[aria-label=Teacher]")?.value;
    const pair = `${shown} for ${location.hash.match(/teacher=(\w+)/)?.[1]}`;
    if (shown && pair !== window.teachers.at(-1)) window.teachers.push(pair);
  };
  new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
}

test("a menu is never drawn with the wrong choice, before or after it is touched", async ({ page }) => {
  await open(page, "lessons");
  await page.evaluate(drawSlowly);
  await page.evaluate(watchTeacher);
  await open(page, "train?teacher=fembot");
  await page.getByLabel("Teacher").selectOption("Random");
  await open(page, "train?game=matchsticks&teacher=perfect");
  await expect
    .poll(() => page.evaluate(() => window.teachers))
    .toEqual(["Fembot for fembot", "Random for random", "Perfect for perfect"]);
});
