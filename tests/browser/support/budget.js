// What a sighted person has before them without scrolling.

export const PHONE = { width: 360, height: 640 };

/** Runs in the page. */
function survey() {
  const isInSight = (element, box = element.getBoundingClientRect()) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(".unseen, .masthead") &&
    Math.min(box.width, box.height, box.bottom, box.right, innerHeight - box.top, innerWidth - box.left) > 1;

  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  const words = [];
  const walker = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const range = new Range();
    range.selectNodeContents(walker.currentNode);
    if (isInSight(walker.currentNode.parentElement, range.getBoundingClientRect()))
      words.push(...walker.currentNode.data.split(/\s+/).filter((word) => /\p{L}{2}|^[aI]$/u.test(word)));
  }
  const controls = [...document.querySelectorAll("#app :is(button, a, input, select, textarea, summary)")]
    .filter((control) => isInSight(control) && !control.closest(".board"))
    .map((control) => control.ariaLabel ?? control.textContent)
    .filter((name) => !/^Take \d/.test(name));
  return { words, controls };
}

/** Every word in sight, navigation and numbers aside. */
export const visibleWords = async (page) => (await page.evaluate(survey)).words;

/** The name of every control in sight, beside the navigation and the game's moves. */
export const visibleControls = async (page) => (await page.evaluate(survey)).controls;
