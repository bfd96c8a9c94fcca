import { expect } from "@playwright/test";

/** Runs in the page. Its "language" is English in capitals, between ‹ and ›. */
function translator(manner) {
  const translate = (text) => `‹${text.toUpperCase()}›`;
  const isEnglish = (node) => node.nodeType === Node.TEXT_NODE && /\S/.test(node.data) && !/^‹[^›]*›$/.test(node.data);
  const inFonts = (text) => {
    const outer = document.createElement("font");
    outer.appendChild(document.createElement("font")).append(translate(text));
    return outer;
  };
  const swap = (element) => {
    for (const node of [...element.childNodes].filter(isEnglish)) element.replaceChild(inFonts(node.data), node);
  };
  const manners = {
    swap,
    rewrite(element) {
      for (const node of [...element.childNodes].filter(isEnglish)) node.data = translate(node.data);
    },
    merge(element) {
      element.normalize();
      swap(element);
    },
    reorder(element) {
      manners.merge(element);
      const inline = [...element.children].filter((child) => child.matches("span, b, strong, em"));
      const wrapper = document.createElement("font");
      wrapper.append(...inline.map((child) => child.cloneNode(true)));
      for (const child of inline) child.remove();
      element.prepend(wrapper);
    },
  };
  const sweep = () => {
    for (const element of document.querySelectorAll("#app :not(option, textarea, svg *)")) {
      if ([...element.childNodes].some(isEnglish)) manners[manner](element);
    }
  };
  new MutationObserver(() => setTimeout(sweep)).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
  sweep();
}

/**
 * What translators do to an element that holds text: swap each text node for `<font>` elements; rewrite it in place;
 * merge its neighbours first; or also move copies of the sentence's inline elements to its front.
 */
export const MANNERS = ["swap", "rewrite", "merge", "reorder"];

/** Translates the open page, and goes on translating what changes. Find things by /name/i from then on. */
export const startTranslator = (page, manner = "merge") => page.evaluate(translator, manner);

/** Waits until no English is left, and returns an element's text without the translator's marks. */
export async function translated(locator) {
  const english = (element) => {
    const copy = element.cloneNode(true);
    for (const untouched of copy.querySelectorAll("option, textarea, svg")) untouched.remove();
    return copy.textContent.replace(/‹[^›]*›/g, "").trim();
  };
  await expect.poll(() => locator.evaluate(english)).toBe("");
  return (await locator.textContent()).replace(/[‹›]/g, "");
}
