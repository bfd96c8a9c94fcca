// Chooses the page's language, and reads the few messages that must work when nothing else does.
// This file is ES5, as `failure.js` is.
/* exported language */
"use strict";

var language = (function () {
  // Outside the prefixes of saved data, since it belongs to the device and is never exported.
  var KEY = "femto-matchsticks.language";
  var root = document.documentElement;

  /** @param {string} selector */
  function all(selector) {
    return /** @type {Element[]} */ (Array.prototype.slice.call(document.querySelectorAll(selector)));
  }

  /** The folders in `locales`. */
  var tags = all('script[id^="locales/"][id$="/language"]').map(function (file) {
    return file.id.split("/")[1];
  });

  /**
   * @param {string | null | undefined} wanted Such as `es-MX`.
   * @returns {string | undefined} The nearest language that the page has, such as `es`.
   */
  function nearest(wanted) {
    if (!wanted) return undefined;
    var exact = tags.filter(function (tag) {
      return tag.toLowerCase() === wanted.toLowerCase();
    });
    return exact[0] || nearest(wanted.slice(0, Math.max(wanted.lastIndexOf("-"), 0)));
  }

  /**
   * A line of `language.ftl` or `failure.ftl`. It is in English if the language lacks it.
   * @param {string} id
   * @param {string} [tag] The page's language, unless given.
   * @returns {string}
   */
  function say(id, tag) {
    var file = document.getElementById("locales/" + (tag || root.lang) + "/" + id.split("-")[0]);
    var rest = file && ("\n" + decodeURIComponent(file.textContent)).split("\n" + id + " = ")[1];
    if (rest) return rest.split("\n")[0];
    return tag === "en" ? id : say(id, "en");
  }

  /**
   * Reads a stored choice, or with a tag, changes it. A browser may deny storage, and then nothing is remembered.
   * @param {"localStorage" | "sessionStorage"} area
   * @param {string} [tag]
   */
  function stored(area, tag) {
    try {
      if (tag === "") window[area].removeItem(KEY);
      if (tag) window[area].setItem(KEY, tag);
      return window[area].getItem(KEY);
    } catch (_denied) {
      return null;
    }
  }

  /**
   * The language that an address asks for. The address bar soon loses it, so the tab keeps it for a reload.
   * @param {string} address
   */
  function linked(address) {
    var tag = nearest((/.*(?:[?&;]|%3B)lang=([a-z\d-]+)/i.exec(address) || [])[1]);
    if (tag) stored("sessionStorage", tag);
    return tag;
  }

  /** @param {string} tag The person's own choice, which ends that of a link. */
  function remember(tag) {
    stored("sessionStorage", "");
    stored("localStorage", tag);
  }

  /** @param {string} tag */
  function show(tag) {
    root.lang = tag;
    root.dir = say("language-direction");
    all("meta[name=description]")[0].setAttribute("content", say("language-description"));
    all("[data-message]").forEach(function (element) {
      element.textContent = say(element.getAttribute("data-message") || "");
    });
  }

  var wishes = [linked(location.href), stored("sessionStorage"), stored("localStorage")];
  var preferred = wishes.concat(navigator.languages || navigator.language);
  show(preferred.map(nearest).filter(Boolean)[0] || "en");

  return { linked: linked, nearest: nearest, remember: remember, say: say, show: show, tags: tags };
})();
