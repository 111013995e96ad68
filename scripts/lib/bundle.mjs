// Makes dist/ from the wasm, the TypeScript and the pages.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import * as esbuild from 'esbuild';
import { fewChunks } from './chunks.mjs';
import { downloads } from './downloads.mjs';
import { trimmed } from './glue.mjs';
import { cataloguesModule, gatherTexts, listings } from './messages.mjs';
import { addPosters } from './posters.mjs';
import { addPreviews } from './previews.mjs';
import { filesModule, modulePaths, readModules, SUBJECTS, workerModule } from './subjects.mjs';

const ESSAYS = ['index.html', 'atlas.html', 'play.html', 'ring.html', 'polyforms.html'];

/** What the modules say of themselves, and the catalogue's listings. @param {string} built */
async function readAll(built) {
  const modules = await readModules(built);
  const ids = await imported('web/js/core/message-id.ts', { bundle: true, format: 'esm' });
  const { entries, ...catalogue } = listings(gatherTexts(modules.tables), ids);
  writeFileSync('build/messages.json', JSON.stringify(entries, null, 2));
  return { ...modules, ...catalogue };
}

/**
 * Supplies the modules that web/js/generated.d.ts declares, for a bundle that has those subjects.
 * @param {string} built @param {Awaited<ReturnType<typeof readAll>>} modules @param {string[]} subjects
 * @returns {esbuild.Plugin}
 */
function generatedModules(built, { registry, schemas, english, places }, subjects) {
  /** @type {Record<string, string>} */
  const sources = {
    registry,
    schemas: `export default ${JSON.stringify(JSON.stringify(schemas))};`,
    english: `export default ${JSON.stringify(english)};`,
    places: `export default ${JSON.stringify(places)};`,
    catalogues: cataloguesModule(subjects === SUBJECTS),
    files: filesModule(subjects),
    ...Object.fromEntries(subjects.map((subject) => [`worker/${subject}`, workerModule(subject)])),
  };
  return {
    name: 'halftwist',
    setup(build) {
      build.onResolve({ filter: /^halftwist:/ }, ({ path }) => {
        const [, name = '', subject = ''] = path.split(/[:/]/);
        if (name === 'glue') return { path: resolve(modulePaths(built, subject).glue) };
        return { path: path.replace('halftwist:', ''), namespace: 'generated' };
      });
      build.onLoad({ filter: /./, namespace: 'generated' }, ({ path }) => ({
        contents: sources[path],
        resolveDir: 'web/js',
      }));
      // The glue's own way to find the wasm is never used, and would mislead other people's bundlers.
      build.onLoad({ filter: /\/halftwist-\w+\.mjs$/ }, async ({ path }) => {
        const glue = readFileSync(path, 'utf8').replaceAll('import.meta.url', '""');
        return { contents: build.initialOptions.minify ? await trimmed(glue) : glue };
      });
      build.onLoad({ filter: /web\/js\/.*\.css$/ }, async ({ path }) => {
        const { code } = await esbuild.transform(readFileSync(path), {
          loader: 'css',
          minify: true,
        });
        return { contents: code, loader: 'text' };
      });
    },
  };
}

/** @param {string} built */
function copyFiles(built) {
  mkdirSync('dist');
  for (const subject of [...SUBJECTS, 'robot'])
    cpSync(modulePaths(built, subject).wasm, `dist/halftwist-${subject}.wasm`);
  cpSync('index.html', 'dist/index.html');
  for (const file of readdirSync('web/site').filter((name) => /\.(html|css|svg)$/.test(name)))
    cpSync(`web/site/${file}`, file.endsWith('.html') ? `dist/${file}` : `dist/site/${file}`);
  cpSync(`${built}/licences`, 'dist/licences', { recursive: true });
  cpSync('web/fonts/OFL.txt', 'dist/licences/Inter.txt');
  cpSync('node_modules/gifenc/LICENSE.md', 'dist/licences/gifenc.txt');
  cpSync('LICENSE', 'dist/licences/Halftwist.txt');
}

/** The notice of each npm package that went into a build. @param {esbuild.Metafile} metafile */
function copyLicences({ inputs }) {
  const packages = Object.keys(inputs).flatMap(
    (file) => /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? [],
  );
  for (const name of new Set(packages)) {
    const notice = `dist/licences/${name.replace('@', '').replace('/', '-')}.txt`;
    cpSync(`node_modules/${name}/LICENSE`, notice);
  }
}

/** All the notices, for a file that travels without dist/. */
function licenceComment() {
  const notices = readdirSync('dist/licences').map(
    (file) => `${basename(file, '.txt')}\n\n${readFileSync(`dist/licences/${file}`, 'utf8')}`,
  );
  return notices.join('\n').replace(/^/gm, '// ');
}

/**
 * Writes dist/, and returns what the essays download.
 * @param {string} built  CMake's build folder. @param {{ minify: boolean }} options
 */
export async function bundle(built, { minify }) {
  rmSync('dist', { recursive: true, force: true });
  copyFiles(built);
  const modules = await readAll(built);
  /** @type {esbuild.BuildOptions} */
  const shared = {
    bundle: true,
    format: 'esm',
    target: 'es2022',
    minify,
    outdir: 'dist',
    loader: { '.woff2': 'base64', '.inc': 'text' },
    plugins: [generatedModules(built, modules, SUBJECTS)],
    logLevel: 'warning',
  };
  // Chunks lie beside the entry points, so that all find the wasm and the worker next to them.
  const entryPoints = {
    halftwist: 'web/js/halftwist.ts',
    core: 'web/js/core.ts',
    ...Object.fromEntries(
      SUBJECTS.map((subject) => [`halftwist-${subject}.worker`, `halftwist:worker/${subject}`]),
    ),
  };
  const { metafile } = await esbuild.build({
    ...shared,
    plugins: [generatedModules(built, modules, SUBJECTS), fewChunks],
    entryPoints,
    splitting: true,
    charset: 'utf8',
    metafile: true,
  });
  for (const subject of SUBJECTS) {
    await esbuild.build({
      ...shared,
      plugins: [generatedModules(built, modules, [subject])],
      entryNames: `halftwist-${subject}.[name]`,
      entryPoints: ['web/js/offline.ts'],
      // Nothing lies beside a single file, so it must not look for a worker there.
      define: { 'import.meta.url': '"about:blank"' },
      footer: { js: licenceComment() },
    });
  }
  await esbuild.build({ ...shared, entryPoints: ['web/js/cli.ts'], external: ['node:*'] });
  await esbuild.build({
    ...shared,
    entryPoints: { 'halftwist-robot.sandbox': 'web/js/cli/score/sandbox.ts' },
    external: ['node:*'],
  });
  // Only the command line holds these, so their notices come after those of the single file.
  cpSync('node_modules/@exodus/bytes/LICENSE', 'dist/licences/exodus-bytes.txt');
  cpSync('node_modules/@resvg/resvg-wasm/index_bg.wasm', 'dist/resvg.wasm');
  cpSync('scripts/licences/resvg.txt', 'dist/licences/resvg.txt');
  const siteScripts = readdirSync('web/site').filter((file) => file.endsWith('.ts'));
  const site = await esbuild.build({
    ...shared,
    entryPoints: siteScripts.map((file) => `web/site/${file}`),
    outdir: 'dist/site',
    metafile: true,
  });
  copyLicences(site.metafile);
  // They take seconds, and nobody links to a development build.
  if (minify)
    await addPreviews([...ESSAYS, 'lab.html', 'workbench.html'], process.env.HALFTWIST_SITE);
  const { placeholder } = await imported('web/js/page/placeholder.ts', shared);
  const posters = await addPosters(ESSAYS, placeholder, modules.figures);
  return { ...downloads(ESSAYS, metafile, modules.figures), posters };
}

/** A module of web/js, for the build's own use. @param {string} file @param {esbuild.BuildOptions} options */
async function imported(file, options) {
  const { outputFiles } = await esbuild.build({ ...options, entryPoints: [file], write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`);
}
