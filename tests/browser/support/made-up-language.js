// A made-up language: English with accents, 40% longer, and running right to left.
import { readFileSync } from "node:fs";
import { FILE } from "./page.js";

/** English plurals, in a script that runs right to left. */
const TAG = "en-Arab";
const LETTERS = { plain: "abcdefghijklmnopqrstuvwxyz", accented: "åƀçďéƒĝĥîĵķļɱñöþɋŕšţûṽŵẋýž", padding: "ø" };

/** Fluent's own syntax: an id, a variant's key, a selector, a value or a tag. Otherwise, a word. */
const SYNTAX_OR_WORD = /^[\w-]+ *=|^\s*\*?\[.*?\]|\{[^{}\n]*(?:->|\})|<\/?\w+>|([A-Za-z]+)/gm;

export function madeUp(english) {
  const { plain, accented, padding } = LETTERS;
  const accent = (letter) => accented[plain.indexOf(letter)] ?? accent(letter.toLowerCase()).toUpperCase();
  // A word is padded for the space after it too.
  const lengthened = (word) => [...word].map(accent).join("") + padding.repeat(Math.round(0.4 * (word.length + 1)));
  return english.replace(SYNTAX_OR_WORD, (match, word) => (word ? lengthened(word) : match));
}

/**
 * Runs before the page does. The scenes find their way by English names, so each text that the page writes is turned
 * back into English on its way to the document, until `showMadeUp` puts in what was written.
 */
function showEnglishMeanwhile({ plain, accented, padding }) {
  const [from, to] = [accented, plain].map((letters) => letters + letters.toUpperCase());
  const english = (text) =>
    text.replace(new RegExp(`[${padding}\u2068\u2069]`, "g"), "").replace(/./g, (it) => to[from.indexOf(it)] ?? it);
  const backwards = (text) => text.replace(new RegExp(`[${from}${padding}]+`, "g"), "\u200f\u202e$&\u202c\u200f");
  let convert = english;

  const written = new WeakMap();
  const note = (node, text) => (written.set(node, text), node);
  const { createTextNode } = Document.prototype;
  const { setAttribute } = Element.prototype;
  const nodeValue = Object.getOwnPropertyDescriptor(Node.prototype, "nodeValue");
  Document.prototype.createTextNode = function (text) {
    return note(createTextNode.call(this, convert(text)), text);
  };
  Object.defineProperty(Node.prototype, "nodeValue", {
    ...nodeValue,
    set(text) {
      nodeValue.set.call(note(this, text), text && convert(text));
    },
  });
  Element.prototype.setAttribute = function (name, text) {
    setAttribute.call(this, name, convert(String(text)));
    note(this.getAttributeNode(name), String(text));
  };

  globalThis.showMadeUp = () => {
    convert = backwards;
    for (const element of document.body.querySelectorAll("*")) {
      for (const node of [...element.childNodes, ...element.attributes]) {
        if (written.has(node)) node.nodeValue = written.get(node);
      }
    }
  };
}

/** Gives the built page one more language, as a folder in `locales` would, and chooses it. */
export async function useMadeUpLanguage(context) {
  const body = readFileSync("dist/index.html", "utf8")
    .replace('<html lang="en"', `<html lang="${TAG}"`)
    .replace(/(?<=id="locales\/)en(\/[\w-]+">)([^]*?)(?=<\/script>)/g, (_, name, text) => TAG + name + madeUp(text));
  await context.route(FILE, (route) => route.fulfill({ body, contentType: "text/html" }));
  await context.addInitScript(showEnglishMeanwhile, LETTERS);
}
