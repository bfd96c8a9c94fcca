import { expect, hurried, open, test } from "./support/page.js";

const SCREENS = [
  "femto?bot=reader",
  "matchsticks?pile=7",
  "femto?bot=human",
  "puzzles",
  "train",
  "lab",
  "memory",
  "lessons",
  "checkers?fen=B:W14,15,22,K23:BK10,27",
  "checkers?bot=human",
  "femto?bot=link",
  "friends",
  "train?game=matchsticks&memory=blank",
];
const PRESSES = 70;
const TYPED = ["", "7", "２１", "2 3 4 5", "1 2 3 5 8 13", "<b>x</b>", "-3"];

/** Mulberry32. */
function dice(seed) {
  return (limit) => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) % limit;
  };
}

/** Runs in the page: uses one control, picked by the rolls, and says which. */
function useAControl([pick, option, typed]) {
  const within = document.querySelector("dialog[open]") ?? document.querySelector("#app main");
  const controls = [...within.querySelectorAll("button, a[href^='#'], select, input:not([type=file]), summary")].filter(
    (control) =>
      control.checkVisibility() && !control.matches(":disabled, [aria-disabled]") && !/Print/.test(control.textContent),
  );
  const control = controls[pick % controls.length];
  if (!control) return "nothing";
  if (control.matches("select")) {
    control.selectedIndex = option % control.length;
    control.dispatchEvent(new Event("change", { bubbles: true }));
  } else if (control.matches("input[type=text]")) {
    control.value = typed;
    control.dispatchEvent(new Event("input", { bubbles: true }));
  } else {
    control.click();
  }
  return `${location.hash} ${control.ariaLabel ?? control.textContent} ${control.value ?? ""}`;
}

/** Runs in the page: what is wrong with it. The address is the workshop's and the lab's own account of their state. */
function faults() {
  const found = [];
  if (!document.querySelector("#failure").hidden) return [document.querySelector("#failure-detail").textContent];
  if (document.querySelectorAll("[role=status]").length > 1) found.push("two status lines");
  if (document.documentElement.scrollWidth > innerWidth) found.push("the page overflows sideways");
  found.push(
    ...(
      document
        .querySelector("#app")
        .innerText.match(/\bNaN\b|\bundefined\b|(?<![\d,.])1 (game|position|move|round|day)s\b/) ?? []
    ).slice(0, 1),
  );
  const [screen, query] = location.hash.slice(2).split("?");
  const link = new URLSearchParams(query);
  const parameters = { Game: "game", Student: "student", Teacher: "teacher", "Both play like": "play" };
  for (const select of document.querySelectorAll("select")) {
    const [label, shown] = [select.ariaLabel, select.selectedOptions[0]?.textContent.toLowerCase()];
    const real = /^(train|lab)$/.test(screen) && !select.closest("dialog .rules") && link.get(parameters[label]);
    if (!shown || (real && shown !== real)) found.push(`${label} shows ${shown}, and is ${real}`);
  }
  return found;
}

for (const [seed, screen] of SCREENS.entries()) {
  test(`pressing at random from #/${screen} leaves every control showing the real state`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await open(page, "femto");
    await page.evaluate((route) => (location.hash = `#/${route}`), screen);
    const [roll, trail] = [dice(seed), []];
    await hurried(page, async () => {
      for (let press = 0; press < PRESSES; press++) {
        if (roll(25) === 0) await page.evaluate((route) => (location.hash = `#/${route}`), screen);
        trail.push(await page.evaluate(useAControl, [roll(1e6), roll(1e6), TYPED[roll(TYPED.length)]]));
        await page.waitForTimeout(40);
        expect(await page.evaluate(faults), trail.slice(-6).join("\n")).toEqual([]);
      }
    });
    expect(new Set(trail).size).toBeGreaterThan(8);
  });
}
