// Looks up what a style sheet or a script uses in MDN's tables, for the oldest browsers that package.json names.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse as parseScript } from "acorn";
import { full as walkScript } from "acorn-walk";
import { parse as parseStyles, walk as walkStyles } from "css-tree";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const OLDEST = JSON.parse(readFileSync("package.json", "utf8"))
  .browserslist.map((line) => line.replace("ios_saf", "safari_ios").split(" "))
  // MDN marks what a touch screen has no use for, such as cursors, as missing. The engine is Safari's.
  .filter(([browser]) => browser !== "safari_ios");

const own = (table, name) => (table && Object.hasOwn(table, name) ? table[name] : undefined);
const rank = (version) =>
  version
    .replace("≤", "")
    .split(".")
    .reduce((sum, part, place) => sum + part / 100 ** place, 0);

/** Whether all the oldest browsers have a feature, plainly or under one of the prefixes given. */
function isSupported(feature, prefixes = []) {
  return OLDEST.every(([browser, oldest]) =>
    [feature.__compat.support[browser]]
      .flat()
      .some(
        ({ version_added: added, version_removed: removed, flags, prefix, alternative_name: alias }) =>
          added &&
          !flags &&
          !alias &&
          (!prefix || prefixes.includes(prefix)) &&
          rank(added) <= rank(oldest) &&
          !(removed && rank(removed) <= rank(oldest)),
      ),
  );
}

/** Every table entry with a given name, at any depth. */
function named(table, name) {
  return Object.entries(table)
    .filter(([key]) => key !== "__compat")
    .flatMap(([key, entry]) => [...(key === name && entry.__compat ? [entry] : []), ...named(entry, name)]);
}

/** A name can stand for several features. It is certainly missing when all of them are. */
const allMissing = (features) => features.length > 0 && !features.some((feature) => isSupported(feature));

/** MDN files these under a description, rather than under the word that a sheet would hold. */
const UNIT_FAMILIES = [
  [/^[dsl]v(h|w|i|b|min|max)$/, "viewport_percentage_units_dynamic"],
  [/^cq/, "container_query_length_units"],
];
const SYNTAX = [
  [/^content:.*["')]\s*\/\s*["']/, css.properties.content.alt_text],
  [/(rgb|hsl|hwb|lab|lch|color)\(from /, css.types.color.rgb.relative_syntax],
];

/** What a style sheet uses that one of the oldest browsers lacks. */
export function missingStyles(sheet) {
  const missing = new Set();
  const check = (label, feature, prefixes) => feature && !isSupported(feature, prefixes) && missing.add(label);
  const tree = parseStyles(sheet, {
    positions: true,
    parseCustomProperty: true,
    onParseError: ({ message }) => missing.add(`syntax: ${message}`),
  });
  walkStyles(tree, function (node) {
    const { type, name, property, unit } = node;
    if (type === "Declaration" && !property.startsWith("-")) {
      const has = (prefix) => this.block?.children.some((sibling) => sibling.property === prefix + property);
      check(property, own(css.properties, property), ["-webkit-", "-moz-"].filter(has));
    }
    if (type === "Declaration") {
      const text = sheet.slice(node.loc.start.offset, node.loc.end.offset);
      for (const [pattern, feature] of SYNTAX) if (pattern.test(text)) check(text, feature);
    }
    // A prefixed twin was checked with its property.
    if (type === "Identifier" && this.declaration) {
      const entry = own(css.properties, this.declaration.property);
      if (entry && isSupported(entry)) check(`${this.declaration.property}: ${name}`, own(entry, name));
    }
    if (type === "Function" && allMissing(named(css.types, name))) missing.add(`${name}()`);
    if (type === "Dimension") {
      check(unit, own(css.types.length, UNIT_FAMILIES.find(([pattern]) => pattern.test(unit))?.[1] ?? unit));
    }
    if (type.startsWith("Pseudo") && !name.startsWith("-")) check(`:${name}`, own(css.selectors, name));
    if (type === "NestingSelector" || (type === "Rule" && this.rule)) check("nesting", css.selectors.nesting);
    if (type === "Nth" && node.selector) check(":nth-child(of)", css.selectors["nth-child"].of_syntax);
    if (type === "Atrule") check(`@${name}`, own(css["at-rules"], name));
    if (type === "Feature") check(`(${name})`, own(css["at-rules"].media, name));
    if (type === "FeatureFunction") missing.add(`${node.feature}() query`);
  });
  return [...missing].sort();
}

/**
 * What a script uses that one of the oldest browsers lacks. Syntax newer than ES2022 throws.
 * A script has no types to go by, so a method counts as missing when every interface's method of that name is.
 */
export function missingInScript(script) {
  const interfaces = { ...api, ...javascript.builtins, ...javascript.builtins.Intl };
  const members = (name) =>
    Object.values(interfaces).flatMap((entry) => (own(entry, name)?.__compat ? [entry[name]] : []));
  const missing = new Set();
  const tree = parseScript(script, { ecmaVersion: 2022 });
  const declared = new Set();
  walkScript(tree, ({ id, params = [] }) => [id, ...params].forEach((local) => declared.add(local?.name)));
  walkScript(tree, (node) => {
    if (node.type === "Identifier" && !declared.has(node.name)) {
      const global = own(interfaces, node.name) ?? own(api.Window, node.name);
      if (global?.__compat && !isSupported(global)) missing.add(node.name);
    }
    if (node.type === "MemberExpression" && !node.computed) {
      const { name } = node.property;
      const owner = own(interfaces, node.object.name);
      const exact = own(owner, `${name}_static`) ?? own(owner, name);
      if (allMissing(exact ? [exact] : members(name))) missing.add(`.${name}`);
    }
  });
  return [...missing].sort();
}
