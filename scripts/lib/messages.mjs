// Gathers every text that a reader can meet: from the source, and from the figures' own tables.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseExpressionAt } from 'acorn';

const SOURCE_FOLDERS = ['core', 'web/shell', 'web/bindings', 'web/js', 'web/site'];
const CATALOGUES = 'web/messages';

const CPP_STRING = String.raw`"(?:[^"\\\n]|\\.)*"`;
/** Comments and characters are matched too, so that a quotation mark in one begins no string. */
const CPP_TOKEN = new RegExp(
  String.raw`//.*|/\*[^]*?\*/|'(?:[^'\\]|\\.)'|(\b(?:say|translated)\(\s*)?(${CPP_STRING}(?:\s*${CPP_STRING})*)(_en\b)?`,
  'g',
);
const SCRIPT_TOKEN = /^\s*(?:\/\/|\/?\*).*|\b(?:say|en)\(\s*(?=['"])/gm;

/** @param {string} source @param {number} at */
function literalAt(source, at) {
  const literal = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"/y;
  literal.lastIndex = at;
  const node = parseExpressionAt(literal.exec(source)?.[0] ?? '', 0, { ecmaVersion: 2022 });
  return String(Reflect.get(node, 'value'));
}

/** The templates of `say("…")` and `"…"_en`. @param {string} source */
export function textsInCpp(source) {
  return [...source.matchAll(CPP_TOKEN)].flatMap(([, said, strings = '', kept]) => {
    if (!said && !kept) return [];
    const pieces = [...strings.matchAll(new RegExp(CPP_STRING, 'g'))];
    return pieces.map(({ index }) => literalAt(strings, index)).join('');
  });
}

/** The templates of `say('…')` and `en('…')`. @param {string} source */
export function textsInScript(source) {
  return [...source.matchAll(SCRIPT_TOKEN)].flatMap(({ 0: token, index }) =>
    /^(say|en)\(/.test(token) ? literalAt(source, index + token.length) : [],
  );
}

/** @param {string} file */
function subjectOfFile(file) {
  if (/^core\/halftwist\/(figures\/)?ring\//.test(file)) return 'ring';
  if (/^core\/halftwist\/(figures\/)?(polyform|words)\//.test(file)) return 'polyform';
  return file.startsWith('core/halftwist/figures/play/') ? 'play' : 'floor';
}

/** @typedef {{ english: string, source: string, subject: string }} Text */

/** @returns {Text[]} */
function textsInSource() {
  const files = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => `${folder}/${file}`),
  );
  return files.sort().flatMap((source) => {
    if (!/\.(cpp|h|ts)$/.test(source)) return [];
    const texts = (source.endsWith('.ts') ? textsInScript : textsInCpp)(
      readFileSync(source, 'utf8'),
    );
    return texts.map((english) => ({ english, source, subject: subjectOfFile(source) }));
  });
}

/**
 * Each text once. What the subjects share counts as the floor's.
 * @param {{ id: string, subject: string, texts: string[] }[]} figures
 */
export function gatherTexts(figures) {
  const inTables = figures.flatMap(({ id, subject, texts }) =>
    texts.map((english) => ({ english, source: id, subject })),
  );
  /** @type {Map<string, Text>} */
  const texts = new Map();
  const order = ['floor', 'play', 'ring', 'polyform'];
  const all = [...inTables, ...textsInSource()];
  all.sort((a, b) => order.indexOf(a.subject) - order.indexOf(b.subject));
  for (const text of all) {
    const isBarePlace = /^(\{\w+\})?$/.test(text.english);
    if (!isBarePlace && !texts.has(text.english)) texts.set(text.english, text);
  }
  return [...texts.values()];
}

/** The source of `halftwist:catalogues`. A single file carries its own, and so has none. @param {boolean} wanted */
export function cataloguesModule(wanted) {
  const entries = (wanted ? readdirSync(CATALOGUES) : []).map(
    (file) =>
      `${file.replace('.json', '')}: () => import(${JSON.stringify(resolve(CATALOGUES, file))})`,
  );
  return `export default { ${entries.join()} };`;
}

/**
 * The catalogue in English; what a check needs, which is each template with only its places left;
 * and for translators, where each text is said.
 * @param {Text[]} texts @param {typeof import('../../web/js/core/message-id.ts')} ids
 */
export function listings(texts, { idOf, entriesOf, placesOnly }) {
  const places = Object.fromEntries(
    texts.map(({ english }) => [idOf(english), placesOnly(english)]),
  );
  if (Object.keys(places).length < texts.length) throw new Error('Two texts have the same id.');
  const entries = texts.flatMap(({ english, source, subject }) =>
    entriesOf(english).map(([id, template]) => ({ id, template, source, subject })),
  );
  const english = Object.fromEntries(entries.map(({ id, template }) => [id, template]));
  return { english, places, entries };
}
