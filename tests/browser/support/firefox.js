import { inflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

/** Firefox lists a PDF's pages inside compressed streams of objects. */
function countPages(pdf) {
  const text = Buffer.from(pdf).toString("latin1");
  const streams = [...text.matchAll(/\/ObjStm.*?stream\r?\n(.*?)endstream/gs)];
  const objects = streams.map(([, stream]) => inflateSync(Buffer.from(stream, "latin1")));
  return [text, ...objects].join().match(/\/Type\s*\/Page\b/g).length;
}

/** Starts Firefox with `folder` for its downloads, and hands `use` a driver, as `Visitor` describes. */
export async function withFirefox(folder, use) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": folder,
      "browser.download.alwaysOpenPanel": false,
    },
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use({
      goto: (address) => page.goto(address),
      reload: () => page.reload(),
      evaluate: (expression) => page.evaluate(expression),
      click: async (expression) => (await page.evaluateHandle(expression)).click(),
      upload: async (expression, path) => (await page.evaluateHandle(expression)).uploadFile(path),
      printedSheets: async () => countPages(await page.pdf({ format: "A4" })),
    });
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
}
