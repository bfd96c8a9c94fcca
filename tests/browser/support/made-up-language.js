// A made-up language: English with accents, 40% longer, and running right to left.
import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { FILE } from "./page.js";

/** English plurals, in a script that runs right to left. */
export const MADE_UP = "en-Arab";
/** Arabic's dates and lists have no Latin letters. */
const RIGHT_TO_LEFT = "language-direction = rtl\nlanguage-formats = ar\n";
const LETTERS = { plain: "abcdefghijklmnopqrstuvwxyz", accented: "åƀçďéƒĝĥîĵķļɱñöþɋŕšţûṽŵẋýž", padding: "ø" };

/** Fluent's own syntax: an id, a variant's key, a selector, a value or a tag. Otherwise, a word. */
const SYNTAX_OR_WORD = /^[\w-]+ *=|^\s*\*?\[.*?\]|\{[^{}\n]*(?:->|\})|<\/?\w+>|([A-Za-z]+)/gm;

function madeUp(english) {
  const { plain, accented, padding } = LETTERS;
  const accent = (letter) => accented[plain.indexOf(letter)] ?? accent(letter.toLowerCase()).toUpperCase();
  // A word is padded for the space after it too.
  const lengthened = (word) => [...word].map(accent).join("") + padding.repeat(Math.round(0.4 * (word.length + 1)));
  return english.replace(SYNTAX_OR_WORD, (match, word) => (word ? lengthened(word) : match));
}

/** A lesson is in the form that `LessonText::read` takes. */
function madeUpLesson(lesson) {
  const inHtml = (html) =>
    html.replace(/(?<=^|>)[^<]+|(?<=aria-label=")[^"]+/g, (it) => madeUp(it.replace(/&\w+;/g, "?")));
  const inRecord = (record) => record.split("\x1f").map((field, at) => (at > 1 && at % 2 ? field : inHtml(field)));
  const records = lesson.split("\x1e").map(inRecord);
  records[0][0] = MADE_UP;
  return records.map((fields) => fields.join("\x1f")).join("\x1e");
}

/** Gives the built page one more language, as a folder in `locales` would. */
export async function useMadeUpLanguage(context) {
  const plain = (change) => (encoded) => encodeURIComponent(change(decodeURIComponent(encoded)));
  const translate = {
    language: plain((english) => madeUp(english.replace(/^language-(direction|formats).*/gm, "")) + RIGHT_TO_LEFT),
    failure: plain(madeUp),
    words(packed) {
      const english = String(gunzipSync(Buffer.from(packed, "base64"))).split("\f");
      const texts = english.map((text) => (text.startsWith("en\x1f") ? madeUpLesson(text) : madeUp(text)));
      return gzipSync(texts.join("\f")).toString("base64");
    },
  };
  const body = readFileSync("dist/index.html", "utf8").replace(
    /(<[^<>]* id="locales\/)en\/(\w+)">([^<]*)(<\/\w+>)/g,
    (english, start, name, text, end) => `${english}${start}${MADE_UP}/${name}">${translate[name](text)}${end}`,
  );
  await context.route(FILE, (route) => route.fulfill({ body, contentType: "text/html" }));
}
