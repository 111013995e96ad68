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
 * Scripts and all that they import. Of what they import on demand, that is only the chunks whose
 * source is `wanted`.
 * @param {string[]} scripts @param {Metafile} metafile @param {(source: string) => boolean} wanted
 */
function withImports(scripts, { outputs }, wanted) {
  const files = new Set(scripts.map((script) => `dist/${script}`));
  for (const file of files) {
    for (const { path, kind, external } of outputs[file]?.imports ?? []) {
      if (external) continue;
      if (kind === 'import-statement' || wanted(outputs[path]?.entryPoint ?? '')) files.add(path);
    }
  }
  return [...files];
}

/** @param {string} source */
function isForEveryEssay(source) {
  if (source === 'web/js/page/messages-file.ts') return false;
  return source.startsWith('web/js/page/') || source === 'web/js/core/typeface.ts';
}

/**
 * The script, wasm and font that an essay loads to show, cue and run its figures. Share is loaded
 * only when it is pressed, and the scripts for catalogues only by a page that has one.
 * @param {string} essay @param {Metafile} metafile @param {Record<string, { subject: string }>} figures
 */
function filesOf(essay, metafile, figures) {
  const page = parsePage(readFileSync(`dist/${essay}`, 'utf8'));
  const named = (/** @type {string} */ tag, /** @type {string} */ attribute) =>
    elementsIn(page, tag).flatMap((element) => attributesOf(element)[attribute] ?? []);
  const modules = named('half-twist', 'figure').map((id) => `halftwist-${figures[id]?.subject}`);
  const scripts = withImports(
    [...named('script', 'src'), ...modules.map((name) => `${name}.worker.js`)],
    metafile,
    (source) => isForEveryEssay(source) || modules.some((name) => source.endsWith(`${name}.mjs`)),
  );
  return [...new Set([...scripts, ...modules.map((name) => `dist/${name}.wasm`)])];
}

/**
 * `first` is the script that loads before a figure is near.
 * @param {string[]} essays @param {Metafile} metafile @param {Record<string, { subject: string }>} figures
 */
export function downloads(essays, metafile, figures) {
  const files = essays.map((essay) => filesOf(essay, metafile, figures));
  return {
    first: gzippedSize(withImports(['halftwist.js'], metafile, () => false)),
    essays: Object.fromEntries(essays.map((essay, i) => [essay, gzippedSize(files[i] ?? [])])),
    files: Object.fromEntries(essays.map((essay, i) => [essay, files[i]])),
  };
}
