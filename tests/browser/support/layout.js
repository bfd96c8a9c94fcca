// Screens to lay the page out on, and the faults to look for there.

/** Sets the browser's default font, which unlike a style also moves the breakpoints. */
export async function setScreen(page, width, height, font = 16) {
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: font } });
  await page.setViewportSize({ width, height });
}

/** Runs in the page. */
export function sidewaysFaults() {
  const boxes = [document.documentElement, ...document.querySelectorAll("dialog, .panel, .felt")];
  return boxes
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => `${box.className || box.localName} is ${box.scrollWidth - box.clientWidth} px too wide`);
}

/** Runs in the page. What lies over something else on the table that must be read. */
export function coveredOnTheTable() {
  const boxes = (selector) =>
    [...document.querySelectorAll(`.table :is(${selector})`)]
      .filter((element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
      .map((element) => [element.className, element.getBoundingClientRect()]);
  // Less than this is only the space around a line of text.
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 4 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
  return [
    [".card", ".points .name, .points .total"],
    [".card.hand", ".card.played, .comparison"],
    [".brain-tools, .raising, .header, .tools", ".prompt, .talk button"],
  ].flatMap(([upper, lower]) =>
    boxes(upper).flatMap(([one, box]) =>
      boxes(lower).flatMap(([other, under]) => (overlap(box, under) ? `${one} covers ${other}` : [])),
    ),
  );
}
