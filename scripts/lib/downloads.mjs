// What each essay costs its reader, in kB gzipped.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { attributesOf, elementsIn, parsePage } from './html-figures.mjs';

/** @typedef {import('esbuild').Metafile} Metafile */

/** In kB, each file counted once and compressed by itself, as a server would. @param {string[]} files */
export function gzippedSize(files) {
  const bytes = [...new Set(files)].map(
    (file) => gzipSync(readFileSync(file), { level: 9 }).length,
  );
  return Math.round(bytes.reduce((sum, one) => sum + one, 0) / 100) / 10;
}

/**
 * The element's script and all that it imports. Of what it imports on demand, that is only the
 * chunks whose source is `wanted`.
 * @param {Metafile} metafile @param {(source: string) => boolean} wanted
 */
function elementScripts({ outputs }, wanted) {
  const files = new Set(['dist/halftwist.js']);
  for (const file of files) {
    for (const { path, kind, external } of outputs[file]?.imports ?? []) {
      if (external) continue;
      if (kind === 'import-statement' || wanted(outputs[path]?.entryPoint ?? '')) files.add(path);
    }
  }
  return [...files];
}

/**
 * All that an essay loads to show, cue and run its figures, but for their posters. Share is loaded
 * only when it is pressed.
 * @param {string} essay @param {Metafile} metafile @param {Record<string, { subject: string }>} figures
 */
function filesOf(essay, metafile, figures) {
  const page = parsePage(readFileSync(`dist/${essay}`, 'utf8'));
  const named = (/** @type {string} */ tag, /** @type {string} */ attribute) =>
    elementsIn(page, tag).flatMap((element) => attributesOf(element)[attribute] ?? []);
  const modules = named('half-twist', 'figure').map((id) => `halftwist-${figures[id]?.subject}`);
  const scripts = elementScripts(
    metafile,
    (source) =>
      source.startsWith('web/js/page/') || modules.some((name) => source.endsWith(`${name}.mjs`)),
  );
  const beside = [
    essay,
    ...named('link', 'href'),
    ...named('script', 'src'),
    ...modules.flatMap((name) => [`${name}.wasm`, `${name}.worker.js`]),
  ];
  return [...new Set([...scripts, ...beside.map((file) => `dist/${file}`)])];
}

/**
 * `first` is the script that loads before a figure is near.
 * @param {string[]} essays @param {Metafile} metafile @param {Record<string, { subject: string }>} figures
 */
export function downloads(essays, metafile, figures) {
  const files = essays.map((essay) => filesOf(essay, metafile, figures));
  return {
    first: gzippedSize(elementScripts(metafile, () => false)),
    essays: Object.fromEntries(essays.map((essay, i) => [essay, gzippedSize(files[i] ?? [])])),
    files: Object.fromEntries(essays.map((essay, i) => [essay, files[i]])),
  };
}
