// The files of each language, against the English ones.
import { expect, test } from "@playwright/test";
import { TRANSLATIONS, filesOf, translationFaults } from "./support/translations.js";

test("the page has its four translations", () => {
  expect(TRANSLATIONS).toEqual(expect.arrayContaining(["ar", "es", "uk", "zh"]));
});

// English is checked too, so that it asks nothing of a translator that it does not do itself.
for (const language of ["en", ...TRANSLATIONS]) {
  test(`locales/${language} has nothing missing, stale or wrong`, () => {
    expect(translationFaults(filesOf("en"), filesOf(language), language)).toEqual([]);
  });
}

test("the check finds each kind of fault, and allows a language its own grammar", () => {
  const choice = (name, ...keys) => `a = { $${name} ->\n${keys.join(` { $n }\n`)} { $n }\n}`;
  const games = choice("n", "[one]", "*[other]");
  for (const [english, ukrainian, ...faults] of [
    ["a = A", "b = Б", "b is stale", "a is missing"],
    ["a = { $x }", "a = { $y }", "a does not show $x", "a cannot show $y"],
    ["a = <b>A</b>", "a = <b>А", "a lacks the tag </b>", "a has tags that do not pair up"],
    ["a = A", "a = { А", "line 1 is not a message", "a is missing"],
    [games, choice("n", "[one]", "[few]", "*[other]"), "a lacks the plural form [many] of $n"],
    [
      games,
      "a = { $n ->\n[one] одна\n[few] { $n }\n*[many] { $n }\n}",
      "a must show $n in [one], which is for many numbers",
    ],
    [games, choice("n", "[one]", "[few]", "*[many]")],
    [games, "a = Ігор: { $n }"],
    ["a = { $n }", choice("n-count", "[one]", "[few]", "*[many]")],
    ["a = { $n }", "a = { $form ->\n[genitive] { $n-genitive }\n*[plain] { $n }\n}"],
    [
      choice("is_up", "[yes]", "*[no]"),
      choice("is_up", "[yes]", "*[ni]"),
      "a lacks $is_up's key no",
      "a should not have $is_up's key ni",
    ],
    [choice("is_up", "[yes]", "*[no]"), "a = { $n }", "a must choose by $is_up"],
  ]) {
    const found = translationFaults({ "a.ftl": english }, { "a.ftl": ukrainian }, "uk");
    expect.soft(found).toEqual(faults.map((fault) => `a.ftl: ${fault}`));
  }
  expect(translationFaults({ "a.ftl": "a = { $n }" }, { "a.ftl": "a = { $n-dative }" }, "uk")).toEqual([
    "no message has the form [dative]",
  ]);
  expect(translationFaults({ "a.md": "# A\n[a](#/lab)", "b.md": "" }, { "a.md": "[а](#/lab)" }, "uk")).toEqual([
    "a.md: should have 1 headings",
    "b.md is missing",
  ]);
});
