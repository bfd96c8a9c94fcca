// A tally goes out as CSV, through a real spreadsheet, and back.
import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { download, entry, expect, exported, importFile, reset, test } from "./support/page.js";

const TALLY = [15, -3, 0, 1250, -1250, 1_000_000_000, -7];

/** LibreOffice's numbers for encodings. */
const [WINDOWS_1252, UTF_8, UTF_16] = [1, 76, 65535];

/** Its options for a CSV in which text is quoted, and numbers are as they are shown. */
const csvFilter = (separator, encoding) =>
  `csv:Text - txt - csv (StarCalc):${separator.charCodeAt(0)},34,${encoding},1,,0,true,true,true`;

/** Makes a profile with this locale, and returns a function that opens a file there and saves it in another format. */
function libreOffice(locale) {
  const profile = test.info().outputPath("profile");
  mkdirSync(`${profile}/user`, { recursive: true });
  writeFileSync(
    `${profile}/user/registrymodifications.xcu`,
    `<oor:items xmlns:oor="http://openoffice.org/2001/registry"><item oor:path="/org.openoffice.Setup/L10N">
      <prop oor:name="ooSetupSystemLocale" oor:op="fuse"><value>${locale}</value></prop>
    </item></oor:items>`,
  );
  return async (file, filter) => {
    const folder = test.info().outputPath("saved");
    const flags = [`-env:UserInstallation=${pathToFileURL(profile)}`, "--headless", "--outdir", folder];
    await promisify(execFile)(process.env.LIBREOFFICE ?? "soffice", ["--convert-to", filter, ...flags, file]);
    return `${folder}/tally.${filter.split(":")[0]}`;
  };
}

/** Gives every cell two decimals, as a press on the toolbar would. The locale chooses the mark. */
function showDecimals(sheet) {
  const format = `<number:number-style style:name="Decimals">
    <number:number number:decimal-places="2" number:min-decimal-places="2" number:min-integer-digits="1"/>
  </number:number-style>`;
  const cells = '<style:style style:name="Default" style:family="table-cell"';
  writeFileSync(
    sheet,
    readFileSync(sheet, "utf8").replace(cells, `${format}${cells} style:data-style-name="Decimals"`),
  );
}

for (const { locale, separator, encoding, shown } of [
  { locale: "en-GB", separator: ",", encoding: UTF_8, shown: ",-1250.00," },
  { locale: "de-DE", separator: ";", encoding: WINDOWS_1252, shown: ";-1250,00;" },
]) {
  test(`a tally comes back the same from LibreOffice in ${locale}`, async ({ page }) => {
    await importFile(page, Buffer.from(TALLY.join(" ")));
    const original = test.info().outputPath("tally.csv");
    writeFileSync(original, await download(page, "Download CSV"));
    const { rules } = entry(await exported(page), "learner");

    const saveAs = libreOffice(locale);
    const sheet = await saveAs(original, "fods");
    const comesBack = async (filter) => {
      const file = await saveAs(sheet, filter);
      await reset(page);
      await importFile(page, file);
      expect((await exported(page)).bots, filter).toMatchObject([{ rules, tally: TALLY }]);
      return readFileSync(file, "latin1");
    };

    await comesBack("csv");
    showDecimals(sheet);
    expect(await comesBack(csvFilter(separator, encoding))).toContain(shown);
    await comesBack(csvFilter(",", UTF_8));
    await comesBack(csvFilter("\t", UTF_16));
  });
}
