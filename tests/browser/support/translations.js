// Compares a folder of `locales` with the English one.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { Visitor, parse } from "@fluent/syntax";

export const TRANSLATIONS = readdirSync("locales", { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== "en")
  .map(({ name }) => name);

const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];
/** Every language's rules for whole numbers have shown all their forms by here. */
const COUNTS = Array.from({ length: 200 }, (_, count) => count);

const without = (all, others) => [...new Set(all)].filter((item) => ![...others].includes(item));

/** Names what is in only one of two lists. */
const differences = (kind, wanted, found) => [
  ...without(wanted, found).map((item) => `lacks ${kind}${item}`),
  ...without(found, wanted).map((item) => `should not have ${kind}${item}`),
];

/** What a piece of Fluent is made of. */
class Parts extends Visitor {
  shown = [];
  forms = [];
  selects = [];
  tags = [];
  unsupported = [];

  constructor(node) {
    super();
    this.visit(node);
  }
  visitVariableReference({ id }) {
    const [name, ...form] = id.name.split("-");
    this.shown.push(name);
    if (form.length) this.forms.push(form.join("-"));
  }
  visitTextElement({ value }) {
    this.tags.push(...(value.match(/<\/?\w+>/g) ?? []));
  }
  visitSelectExpression({ selector, variants }) {
    const keys = variants.map(({ key }) => key.name ?? key.value);
    this.selects.push({ name: selector.id?.name, keys, variants });
    variants.forEach((variant) => this.visit(variant));
  }
  visitFunctionReference(call) {
    if (call.id.name !== "CAPITAL") this.unsupported.push(call.id.name);
    this.genericVisit(call);
  }
  visitMessageReference({ id }) {
    this.unsupported.push(id.name);
  }
  visitTermReference({ id }) {
    this.unsupported.push(id.name);
  }
}

const isPlural = ({ keys }) => keys.includes("other") && keys.every((key) => PLURAL_FORMS.includes(key) || key >= 0);

function pluralFaults({ name, keys, variants }, language) {
  const rules = new Intl.PluralRules(language);
  const counts = COUNTS.filter((count) => !keys.includes(String(count)));
  const forms = counts.map((count) => rules.select(count));
  const named = keys.filter((key) => !(key >= 0) && key !== "other");
  const shows = variants.map((variant) => new Parts(variant).shown.includes(name));
  // In Ukrainian, [one] is also for 21.
  const hides = (key, at) => shows.includes(true) && !shows[at] && forms.filter((form) => form === key).length > 1;
  return [
    ...(named.length ? without(forms, keys) : []).map((form) => `lacks the plural form [${form}] of $${name}`),
    ...without(named, rules.resolvedOptions().pluralCategories).map((key) => `has no use for [${key}] of $${name}`),
    ...keys.filter(hides).map((key) => `must show $${name} in [${key}], which is for many numbers`),
  ];
}

/** A language may choose by form and by number as it likes, and need not tell "you" from a name. Other choices stay. */
function messageFaults(original, translation, language) {
  const [english, ours] = [new Parts(original), new Parts(translation)];
  const keyed = english.selects.filter((select) => !isPlural(select));
  const keysOf = (name) => keyed.filter((select) => select.name === name).flatMap(({ keys }) => keys);
  const counted = english.selects.filter(isPlural).map(({ name }) => name);
  const choices = ours.selects.filter(({ name }) => name !== "form");
  const selected = choices.map(({ name }) => name?.replace(/-count$/, ""));
  const known = [...english.shown, ...english.selects.map(({ name }) => name)];
  const needed = keyed.map(({ name }) => name).filter((name) => !name.endsWith("_you"));
  return [
    ...without(english.shown, ours.shown).map((name) => `does not show $${name}`),
    ...without(ours.shown, [...english.shown, ...counted]).map((name) => `cannot show $${name}`),
    ...without(selected, known).map((name) => `cannot choose by $${name}`),
    ...without(needed, selected).map((name) => `must choose by $${name}`),
    ...choices.flatMap((select) => {
      const keys = keysOf(select.name);
      return keys.length ? differences(`$${select.name}'s key `, keys, select.keys) : pluralFaults(select, language);
    }),
    ...differences("the tag ", english.tags, ours.tags),
    ...(/^(<(\w+)><\/\2>)*$/.test(ours.tags.join("")) ? [] : ["has tags that do not pair up"]),
    ...ours.unsupported.map((name) => `cannot use ${name}`),
  ];
}

/** `page/language.js` reads these without Fluent. */
function plainFaults(id, source) {
  const form = id === "language-direction" ? /^\S+ = (ltr|rtl)$/ : /^\S+ = [^{\n]*(\{ \$\w+ \})?[^{\n]*$/;
  return form.test(source) ? [] : ["must be one plain line, like the English"];
}

function fluentFaults(file, english, ours, language) {
  const entries = (text) => parse(text).body.filter(({ type }) => !type.endsWith("Comment"));
  const originals = new Map(entries(english).map((message) => [message.id.name, message]));
  const seen = [];
  const faults = entries(ours).flatMap((entry) => {
    if (entry.type !== "Message" || entry.attributes.length) {
      return `line ${ours.slice(0, entry.span.start).split("\n").length} is not a message`;
    }
    const id = entry.id.name;
    if (seen.includes(id)) return `${id} is defined twice`;
    seen.push(id);
    if (!originals.has(id)) return `${id} is stale`;
    const isPlain = ["language.ftl", "failure.ftl"].includes(file);
    return [
      ...messageFaults(originals.get(id), entry, language),
      ...(isPlain ? plainFaults(id, ours.slice(entry.id.span.start, entry.span.end)) : []),
    ].map((fault) => `${id} ${fault}`);
  });
  return [...faults, ...without(originals.keys(), seen).map((id) => `${id} is missing`)];
}

/** A form that no message offers would quietly show the plain one. */
function formFaults(files) {
  const fluent = Object.keys(files).filter((file) => file.endsWith(".ftl"));
  const { forms, selects } = new Parts(parse(fluent.map((file) => files[file]).join("\n")));
  const offered = selects.filter(({ name }) => name === "form").flatMap(({ keys }) => keys);
  return without(forms, offered).map((form) => `no message has the form [${form}]`);
}

function lessonFaults(english, ours) {
  const links = (text) => text.match(/(?<=\]\()[^)]+/g) ?? [];
  const count = (text, pattern) => text.match(pattern)?.length ?? 0;
  const shapes = { headings: /^#+ /gm, "rows of tables": /^\|/gm, "items of lists": /^(-|\d+\.) /gm };
  return [
    ...differences("the link ", links(english), links(ours)),
    ...Object.entries(shapes)
      .filter(([, pattern]) => count(english, pattern) !== count(ours, pattern))
      .map(([name, pattern]) => `should have ${count(english, pattern)} ${name}`),
  ];
}

/** @returns {Record<string, string>} The texts of a language's files, by their paths in its folder. */
export function filesOf(language) {
  const folder = `locales/${language}`;
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  const texts = paths.filter((path) => /\.(ftl|md)$/.test(path));
  return Object.fromEntries(texts.map((path) => [path, readFileSync(`${folder}/${path}`, "utf8")]));
}

/** @returns {string[]} All that is missing, stale or wrong. Both sets of files are as `filesOf` gives them. */
export function translationFaults(english, ours, language) {
  const inFiles = Object.keys({ ...english, ...ours }).flatMap((file) => {
    if (!(file in ours)) return `${file} is missing`;
    if (!(file in english)) return `${file} is stale`;
    if (file === "glossary.md") return [];
    const texts = [english[file], ours[file]];
    const faults = file.endsWith(".ftl") ? fluentFaults(file, ...texts, language) : lessonFaults(...texts);
    return [...new Set(faults)].map((fault) => `${file}: ${fault}`);
  });
  return [...inFiles, ...formFaults(ours)];
}
