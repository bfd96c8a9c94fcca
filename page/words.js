// Unpacks the language in use, and gives the wasm its words and the browser's `Intl`.
/* exported pageWords */
"use strict";

// A `var`, so that the wasm's glue finds it on the global object too.
var pageWords = (() => {
  const { byId, canRun, stop } = rescue;
  const DAY = 86_400_000;

  /** @type {Map<string, string>} Each message's Fluent and each lesson, by id. */
  let texts = new Map();
  /** @type {Map<string, any>} Those for the language in use, since each is slow to make. */
  const formats = new Map();
  let wanted = "";

  /** @param {string} base64 Fetching it as a `data:` address would need a wider policy. */
  function bytesOf(base64) {
    const characters = atob(base64);
    // A loop, because `Uint8Array.from` with a callback is many times slower.
    const bytes = new Uint8Array(characters.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
    return bytes;
  }

  /** @param {string} selector Finds the templates that hold one gzip file between them, as base64. */
  function gunzip(selector) {
    const pieces = /** @type {NodeListOf<HTMLTemplateElement>} */ (document.querySelectorAll(selector));
    // As a stream, so that it is used while it is unpacked. A blob would go by way of another process.
    const gzipped = new ReadableStream({
      start(stream) {
        for (const piece of pieces) stream.enqueue(bytesOf(piece.content.textContent));
        stream.close();
      },
    });
    return gzipped.pipeThrough(new DecompressionStream("gzip"));
  }

  /** @param {string} tag */
  async function load(tag) {
    wanted = tag;
    const unpacked = (await new Response(gunzip(`[id="locales/${tag}/words"]`)).text()).split("\f");
    if (tag !== wanted) return;
    const ids = byId("words").textContent.trim().split(" ");
    texts = new Map(ids.map((id, index) => [id, unpacked[index]]));
    formats.clear();
    language.show(tag);
    dispatchEvent(new Event("wordschange"));
  }

  /** @param {string | undefined} tag */
  async function change(tag) {
    if (canRun && tag && tag !== wanted) await load(tag).catch((error) => stop("failure-file", error));
  }

  /**
   * @template Format
   * @param {string} name
   * @param {(tag: string) => Format} make
   * @returns {Format}
   */
  function format(name, make) {
    if (!formats.has(name)) formats.set(name, make(language.say("language-formats")));
    return formats.get(name);
  }

  /**
   * @param {number} time In milliseconds since 1970.
   * @param {Intl.DateTimeFormatOptions} style
   */
  function moment(time, style) {
    // Countries that share a language differ in their dates and clocks, so the browser's own country comes first.
    const local = navigator.languages.find((tag) => language.nearest(tag) === document.documentElement.lang);
    const options = { ...style, calendar: "gregory", numberingSystem: "latn" };
    return format(JSON.stringify(style), (tag) => new Intl.DateTimeFormat(local ?? tag, options)).format(time);
  }

  addEventListener("hashchange", ({ newURL }) => change(language.linked(newURL)));

  return {
    gunzip,
    ready: change(document.documentElement.lang),
    tags: () => language.tags,
    name: (/** @type {string} */ tag) => language.say("language-name", tag),
    has: (/** @type {string} */ tag) => Boolean(language.nearest(tag)),
    text: (/** @type {string} */ id) => texts.get(id),
    choose(/** @type {string} */ tag) {
      language.remember(tag);
      change(tag);
    },
    number(/** @type {string} */ plain) {
      const places = plain.split(".")[1]?.length ?? 0;
      const options = { minimumFractionDigits: places, maximumFractionDigits: places, numberingSystem: "latn" };
      const digits = format(`number ${places}`, (tag) => new Intl.NumberFormat(tag, options));
      return digits.format(places ? Number(plain) : BigInt(plain));
    },
    series(/** @type {string[]} */ items, /** @type {boolean} */ isChoice) {
      const type = isChoice ? "disjunction" : "conjunction";
      return format(type, (tag) => new Intl.ListFormat(tag, { type })).format(items);
    },
    date: (/** @type {number} */ day, /** @type {boolean} */ isWeekday) =>
      moment(day * DAY, { timeZone: "UTC", ...(isWeekday ? { weekday: "short" } : { dateStyle: "full" }) }),
    dateAndTime: (/** @type {number} */ time) => moment(time, { dateStyle: "medium", timeStyle: "short" }),
  };
})();
