// Uses the page in a browser that Playwright cannot drive, knowing only the routes and names in docs/links.md.
import { readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { FILE, RESULT, expect } from "./page.js";

const PATIENCE = { timeout: 20_000, intervals: [100] };
const MOVE = /^(Play|Keep|Take) \d/;

/** Runs in the page. The first control that can be used now, and whose name matches. */
function control(pattern) {
  const name = (element) => element.getAttribute("aria-label") ?? (element.labels?.[0] ?? element).textContent.trim();
  const scope = document.querySelector("dialog:modal") ?? document;
  return [...scope.querySelectorAll("button, input[type=file]")].find(
    (element) =>
      pattern.test(name(element)) &&
      !element.matches(":disabled, [aria-disabled=true]") &&
      element.getClientRects().length > 0,
  );
}

/** Runs in the page. Waits until every animation that has an end has reached it, and that has been drawn. */
async function stillness() {
  const frame = () => new Promise(requestAnimationFrame);
  const ending = () => document.getAnimations().filter(({ effect }) => effect.getTiming().iterations < Infinity);
  await frame();
  await Promise.allSettled(ending().map(({ finished }) => finished));
  await frame();
  await frame();
}

const find = (name) => `(${control})(${name instanceof RegExp ? name : `/^${name}$/`})`;

export class Visitor {
  /**
   * A driver has `goto(address)`, `reload()` and `evaluate(expression)`; `click(expression)` and
   * `upload(expression, path)`, on the element that the expression gives; and `printedSheets()`, if it can print.
   * It saves downloads somewhere in `folder`.
   */
  constructor(driver, folder) {
    Object.assign(this, { driver, folder });
  }

  async open(route, address = FILE) {
    await this.driver.goto("about:blank");
    await this.driver.goto(`${address}#/${route}`);
  }

  status = () => this.driver.evaluate(`document.querySelector("[role=status]")?.textContent ?? ""`);

  waitForStatus = (pattern) => expect.poll(this.status, { ...PATIENCE, timeout: 40_000 }).toMatch(pattern);

  can = (name) => this.driver.evaluate(`Boolean(${find(name)})`);

  waitFor = (name) => expect.poll(() => this.can(name), { ...PATIENCE, message: `${name} is on offer` }).toBe(true);

  async press(name) {
    await this.waitFor(name);
    // A driver aims first and clicks later, so it would miss a card that is still being dealt.
    await this.driver.evaluate(`(${stillness})()`);
    await this.driver.click(find(name));
  }

  move = () => this.press(MOVE);

  /** Makes the first move on offer until the game ends, and returns its result. */
  async finish() {
    const result = async () => (await this.status()).match(RESULT)?.[0];
    for (;;) {
      await expect.poll(async () => (await result()) ?? this.can(MOVE), PATIENCE).toBeTruthy();
      if (await result()) return result();
      await this.move();
    }
  }

  /** Presses Export, and returns what the file holds. */
  async export() {
    const files = () =>
      readdirSync(this.folder, { recursive: true })
        .filter((path) => /femto[^/]*\.json$/.test(path))
        .map((path) => join(this.folder, path));
    for (const earlier of files()) rmSync(earlier);
    await this.press("Export");
    let saved;
    await expect(() => void (saved = JSON.parse(readFileSync(files()[0], "utf8")))).toPass(PATIENCE);
    return saved;
  }

  async upload(name, path) {
    await this.waitFor(name);
    await this.driver.upload(find(name), path);
  }

  async import(path) {
    await this.upload("Import", path);
    await this.press("Confirm");
  }
}
