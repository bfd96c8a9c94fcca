// The oldest browsers are not to hand, so the shipped files are checked against MDN's record of them.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { missingInScript, missingStyles } from "./support/compatibility.js";

const shipped = (pattern) => [...readFileSync("dist/index.html", "utf8").matchAll(pattern)].map(([, text]) => text);

/** Properties that only add polish, so that a browser without them loses nothing. */
const OPTIONAL_STYLES = [
  // Unregistered, a board's lengths come out the same, only more slowly.
  "@property",
  // Safari has no forced colours to adjust.
  "forced-color-adjust",
];

/** Names in wasm-bindgen's script that the check takes for missing features. */
const HARMLESS_NAMES = [
  ".capture", // an option of addEventListener
  ".detached", // read with a fallback for browsers that lack it
  ".memory", // the wasm's own export
  ".share", // called only where it has been found
];

test("the shipped styles use nothing that Safari 17.2, Chrome 109 or Firefox 115 lacks", () => {
  const sheets = shipped(/<style[^>]*>(.*?)<\/style>/gs);
  expect(sheets).toHaveLength(1);
  expect(missingStyles(sheets[0])).toEqual(OPTIONAL_STYLES);
});

test("nor do the shipped scripts, including those that the wasm calls through", () => {
  const scripts = shipped(/<script(?: id="glue")?>(.*?)<\/script>/gs);
  // The failure screen, the wasm's glue, and start-up.
  expect(scripts).toHaveLength(3);
  expect(
    [...scripts, readFileSync("dist/service-worker.js", "utf8")]
      .flatMap(missingInScript)
      .filter((name) => !HARMLESS_NAMES.includes(name)),
  ).toEqual([]);
});

test("the check notices what those browsers lack", () => {
  for (const sheet of [
    "a:has(b){color:red}",
    "a{& b{color:red}}",
    "a{b{color:red}}",
    "a{grid-template-columns:subgrid}",
    "a{--tint:color-mix(in srgb,var(--up) 5%,white)}",
    "a{color:rgb(from red r g b)}",
    'a:after{content:"?" / ""}',
    "a{user-select:none}",
    "a{text-wrap:balance}",
    "a{height:1lh}",
    "a:nth-child(2 of b){color:red}",
    "@starting-style{a{color:red}}",
    "@container style(--x:1){a{color:red}}",
    "@media (scripting:none){a{color:red}}",
  ]) {
    expect.soft(missingStyles(sheet), sheet).not.toEqual([]);
  }
  for (const script of ["a.toSorted()", "a.showPopover()", "URL.canParse(a)", "Object.groupBy(a)", "new Highlight()"]) {
    expect.soft(missingInScript(script), script).not.toEqual([]);
  }
  expect(() => missingInScript("/a/v")).toThrow();
});
