// The failure screen and downloads, which must work when nothing else does.
// This file is ES5, so that a browser too old to parse the other scripts still runs it.
/* exported rescue */
"use strict";

var rescue = (function () {
  var STORAGE_PREFIXES = ["femto-matchsticks/", "femto-matchsticks.2/", "femto-matchsticks.4/"];
  var say = language.say;

  /**
   * @param {string} id
   * @returns {HTMLElement}
   */
  function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  function download(name, text) {
    /** @type {Record<string, string>} */
    var types = { csv: "text/csv", html: "text/html", json: "application/json" };
    var type = types[name.replace(/.*\./, "")] || "text/plain";
    // Excel reads a CSV as UTF-8 only after a byte-order mark. ASCII is the same either way, and scripts are spared it.
    var mark = type === types.csv && /[^\s -~]/.test(text) ? "\ufeff" : "";
    var link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([mark, text], { type: type }));
    link.download = name;
    link.click();
    setTimeout(function () {
      URL.revokeObjectURL(link.href);
    }, 60000);
  }

  /** @returns {string | undefined} Every key of ours as JSON, unless the browser denies storage. */
  function rawData() {
    /** @type {Record<string, string | null>} */
    var ours = {};
    try {
      Object.keys(localStorage).forEach(function (key) {
        STORAGE_PREFIXES.forEach(function (prefix) {
          if (key.indexOf(prefix) === 0) ours[key] = localStorage.getItem(key);
        });
      });
    } catch (_denied) {
      return undefined;
    }
    return JSON.stringify(ours, null, 2);
  }

  function downloadRawData() {
    var text = rawData();
    if (text) download("femto-matchsticks-raw.json", text);
  }

  /**
   * Replaces the page with the failure screen. Only the first failure is shown, since the rest follow from it.
   * @param {string} cause The id of its message.
   * @param {unknown} detail
   */
  function stop(cause, detail) {
    if (!byId("failure").hidden) return;
    var text = rawData();
    byId("failure-cause").textContent = say(cause);
    byId("failure-detail").textContent = String(detail);
    byId("failure-text").setAttribute("aria-label", say("failure-data"));
    byId("failure-text").textContent = text || "";
    byId("failure-data").hidden = byId("failure-download").hidden = !text;
    byId("failure-no-data").hidden = Boolean(text);
    // An open dialog would leave the rest of the page inert.
    Array.prototype.forEach.call(document.querySelectorAll("dialog"), function (/** @type {Element} */ dialog) {
      dialog.remove();
    });
    byId("app").hidden = true;
    byId("failure").hidden = false;
  }

  /** @returns {string[]} The newest things that the page relies on, if this browser lacks them. */
  function missingFeatures() {
    /** @param {string} declaration */
    function styles(declaration) {
      return typeof CSS !== "undefined" && CSS.supports("(" + declaration + ")");
    }
    // The smallest module that uses SIMD: it declares a type of function that returns a vector.
    var simd = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
    /** @type {Record<string, boolean>} */
    var features = {
      "failure-lacks-simd": typeof WebAssembly !== "undefined" && WebAssembly.validate(new Uint8Array(simd)),
      // Before 17.2, Safari's optimiser is reported to get SIMD wrong. It takes only code that has run for a while,
      // so a known answer at start-up would pass. `linear()` came in 17.2, and every browser on iOS is Safari inside.
      "failure-lacks-reliable-simd":
        !/^Apple/.test(navigator.vendor) || styles("transition-timing-function: linear(0, 1)"),
      "failure-lacks-decompression": typeof DecompressionStream !== "undefined",
      "failure-lacks-dialogs": typeof HTMLDialogElement !== "undefined",
      "failure-lacks-container-queries": styles("container-type: size"),
      "failure-lacks-viewport-units": styles("height: 1dvh"),
    };
    return Object.keys(features)
      .filter(function (id) {
        return !features[id];
      })
      .map(function (id) {
        return say(id);
      });
  }

  /** @returns {string | undefined} What the site's Content Security Policy forbids, of what the page needs. */
  function forbidden() {
    if (!(/** @type {HTMLStyleElement} */ (byId("styles")).sheet)) return say("failure-no-styles");
    try {
      // An empty module, so only a policy can refuse it.
      new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]));
    } catch (refusal) {
      return String(refusal);
    }
    return undefined;
  }

  /** @returns {boolean} Whether the page can run here. If not, the failure screen says why. */
  function admit() {
    var missing = missingFeatures();
    var refusal = missing.length ? undefined : forbidden();
    var features = missing.join(say("failure-between-features") + " ");
    if (missing.length) stop("failure-browser", say("failure-lacks").replace(/\{.*\}/, features));
    if (refusal) stop("failure-policy", refusal);
    return !missing.length && !refusal;
  }

  byId("no-scripts").hidden = true;
  byId("failure-download").addEventListener("click", downloadRawData);
  byId("failure-reload").addEventListener("click", function () {
    location.reload();
  });
  byId("failure-text").addEventListener("focus", function () {
    /** @type {HTMLTextAreaElement} */ (byId("failure-text")).select();
  });
  addEventListener("securitypolicyviolation", function (event) {
    if (event.disposition === "enforce" && event.blockedURI.indexOf("blob") === 0) byId("no-workers").hidden = false;
  });

  return { byId: byId, canRun: admit(), download: download, downloadRawData: downloadRawData, stop: stop };
})();
