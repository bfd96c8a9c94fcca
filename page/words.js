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

  /** @param {string} id An element that holds base64 of gzip. Fetching a `data:` address would need a wider policy. */
  function gunzip(id) {
    const characters = atob(byId(id).textContent);
    // A loop, because `Uint8Array.from` with a callback is many times slower.
    const gzipped = new Uint8Array(characters.length);
    for (let index = 0; index < gzipped.length; index++) gzipped[index] = characters.charCodeAt(index);
    // As a stream, so that it is used while it is unpacked. A blob would go by way of another process.
    return new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  }

  /** @param {string} tag */
  async function load(tag) {
    wanted = tag;
    const unpacked = (await new Response(gunzip(`locales/${tag}/words`)).text()).split("\f");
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
